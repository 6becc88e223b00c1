like: [window-2d, ksize-2d, pooling]
op: MaxPoolWithArgmax
summary: The largest element in each window of NHWC images, and its row-major position in its image or in the batch.
notes:
  - Any of the cells that tie may be named. A NaN propagates to output, and may rank highest or lowest for argmax.
types: {T: real}
inputs: {input: T}
attrs:
  data_format: null
  Targmax: {type: dtype, default: int64, values: [int32, int64]}
  include_batch_in_index: {type: bool, default: false}
let:
  layout: '"NHWC"'
outputs:
  argmax: {type: Targmax, shape: result}
accuracy: exact
weight: 1
draw:
  layout: '"NHWC"'
examples:
  - attrs: {ksize: [1, 1, 2, 1], strides: [1, 1, 2, 1], padding: SAME}
    inputs:
      input: {dtype: float32, shape: [2, 1, 2, 1], values: [1, 2, 4, 3]}
    outputs:
      - {dtype: float32, shape: [2, 1, 1, 1], values: [2, 4]}
      - {dtype: int64, shape: [2, 1, 1, 1], values: [1, 0]}
  - attrs: {ksize: [1, 1, 2, 1], strides: [1, 1, 2, 1], padding: SAME, include_batch_in_index: true}
    inputs:
      input: {dtype: float32, shape: [2, 1, 2, 1], values: [1, 2, 4, 3]}
    outputs:
      - {dtype: float32, shape: [2, 1, 1, 1], values: [2, 4]}
      - {dtype: int64, shape: [2, 1, 1, 1], values: [1, 2]}
