# Pooling in any number of dimensions. It follows ksize-2d or ksize-3d, and a gradient's template may follow it.
let:
  window: windows(sizes, ksize, strides, [1] * len(plain), padding, margins)
  result: tuple(w.outputs for w in window)
constraints:
  sizes-not-negative: {says: No output size is negative., rule: all(w.outputs >= 0 for w in window), basis: ruling}
  window-fits:
    says: The window fits in the padded input, so that the output is not empty for want of room.
    rule: all(w.outputs > 0 or (d in unwindowed and w.taps == 1) for d, w in enumerate(window))
    else: lenient
    basis: ruling
outputs:
  output: {type: T, shape: result}
terms: prod(ksize)
weight: 0.6
draw:
  lenient: true
  each: sliding(lengths, layout, across, padding, whole=chance(0.15))
  sizes, ksize, strides, _, explicit_paddings, result: window_operands(each, padding)
  input: tensor(sizes)
workload:
  ksize: (1, *[2] * (len(sizes) - 2), 1)
  strides: ksize
  result: "[size // k for size, k in zip(sizes, ksize)]"
  input: tensor(sizes)
