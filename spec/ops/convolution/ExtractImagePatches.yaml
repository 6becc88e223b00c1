like: patches
op: ExtractImagePatches
summary: The cells of each window, by row, column and channel, along the last dimension. Padding is +0.
types: {T: all}
inputs: {images: T}
attrs:
  ksizes: {type: ints}
let:
  sizes: images.shape
  taps: ksizes[1:3]
constraints:
  four-sizes: {says: ksizes has four entries., rule: len(ksizes) == 4, basis: documented}
  sizes-positive: {says: Each window size is at least 1., rule: min(ksizes) >= 1, basis: ruling}
  sizes-are-spatial:
    says: The window is 1 along the batch and the channels. The docs allow more, but give it no place in the output.
    rule: ksizes[0] == ksizes[3] == 1
    else: undefined
    basis: ruling
  sizes-not-negative: {says: No output size is negative., rule: all(w.outputs >= 0 for w in window), basis: ruling}
  window-fits:
    says: The window fits in the padded input, so that the output is not empty for want of room.
    rule: all(w.outputs > 0 for w in window[1:3])
    else: lenient
    basis: ruling
outputs:
  patches: {type: T, shape: "(*[w.outputs for w in window[:3]], prod(taps) * sizes[3])"}
accuracy: moves-data
draw:
  images: tensor(sizes)
workload:
  images: tensor((1, side // 4, side // 4, 4))
  ksizes: (1, 2, 2, 1)
examples:
  - attrs: {ksizes: [1, 1, 2, 1], strides: [1, 1, 1, 1], rates: [1, 1, 2, 1], padding: SAME}
    inputs:
      images: {dtype: float32, shape: [1, 1, 3, 1], values: [1, 2, 3]}
    outputs:
      - {dtype: float32, shape: [1, 1, 3, 2], values: [0, 2, 1, 3, 2, 0]}
