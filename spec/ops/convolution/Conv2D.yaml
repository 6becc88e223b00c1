like: [filter-2d, convolution]
op: Conv2D
summary: Slide a filter of shape [height, width, in channels, out channels] over a batch of images, summing products.
types: {T: [float, int32]}
inputs: {input: T, filter: T}
weight: 1.5
draw:
  lenient: false
  free: shape(5, scale=0.75)
  dilate: true
  plainly: "[window_for(n, padding, dilate, c in 'HW') for n, c in zip((*free[1:-1], channels), plain)]"
examples:
  - attrs: {strides: [1, 1, 1, 1], padding: SAME}
    inputs:
      input: {dtype: float32, shape: [1, 1, 3, 1], values: [1, 2, 3]}
      filter: {dtype: float32, shape: [1, 2, 1, 1], values: [10, 1]}
    outputs:
      - {dtype: float32, shape: [1, 1, 3, 1], values: [12, 23, 30]}
