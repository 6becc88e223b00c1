like: [window-2d, ksize-2d, pooling]
op: AvgPool
summary: The mean of each window of a 4-D tensor. Padding is neither added nor counted.
types: {T: float}
inputs: {value: T}
let:
  sizes: value.shape
accuracy: composite
draw:
  value: input
workload:
  value: input
examples:
  - attrs: {ksize: [1, 1, 2, 1], strides: [1, 1, 2, 1], padding: SAME}
    inputs:
      value: {dtype: float32, shape: [1, 1, 3, 1], values: [1, 2, 5]}
    outputs:
      - {dtype: float32, shape: [1, 1, 2, 1], values: [1.5, 5]}
