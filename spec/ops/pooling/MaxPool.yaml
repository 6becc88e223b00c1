like: [window-2d, explicit-padding, packed-layout, ksize-2d, padded-pooling, pooling]
op: MaxPool
summary: The largest element in each window of a 4-D tensor. Padding takes no part.
types: {T: [float, signed, uint8, uint16]}
inputs: {input: T}
attrs:
  data_format: {type: string, default: NHWC, values: [NHWC, NCHW, NCHW_VECT_C]}
accuracy: exact
weight: 1.5
draw:
  lenient: false
  lengths: shape(4, scale=0.75)
  each: "[window_for(n, padding, slide=c in across) for n, c in zip(lengths, layout)]"
examples:
  - attrs: {ksize: [1, 1, 2, 1], strides: [1, 1, 2, 1], padding: SAME}
    inputs:
      input: {dtype: float32, shape: [1, 1, 3, 1], values: [-1, -2, -3]}
    outputs:
      - {dtype: float32, shape: [1, 1, 2, 1], values: [-1, -3]}
