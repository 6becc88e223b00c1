like: [window-2d, packed-layout, ksize-2d, pooling]
op: MaxPoolV2
summary: MaxPool, with the window's sizes and strides as inputs.
types: {T: [float, signed, uint8, uint16]}
inputs:
  input: T
  ksize: {type: int32, role: static, form: scalar-or-vector, ceiling: 70}
  strides: {type: int32, role: static, form: scalar-or-vector, ceiling: 70}
attrs:
  ksize: null
  strides: null
  data_format: {type: string, default: NHWC, values: [NHWC, NCHW, NCHW_VECT_C]}
accuracy: exact
weight: 1
examples:
  - attrs: {padding: SAME}
    inputs:
      input: {dtype: float32, shape: [1, 1, 3, 1], values: [-1, -2, -3]}
      ksize: {dtype: int32, shape: [4], values: [1, 1, 2, 1]}
      strides: {dtype: int32, shape: [4], values: [1, 1, 2, 1]}
    outputs:
      - {dtype: float32, shape: [1, 1, 2, 1], values: [-1, -3]}
