like: mirror-padding
op: MirrorPadGrad
summary: The gradient of MirrorPad. Each output element is the sum over the places that MirrorPad would copy it to.
types: {T: numeric}
omits: {bool: Truth values have no sum.}
let:
  inner: without_margins(input.shape, margins)
outputs:
  output: {type: T, shape: inner}
accuracy: sum
terms: prod(1 + (before > 0) + (after > 0) for before, after in margins)
allocates: input.size
draw:
  input: tensor(with_margins(core, pairs))
examples:
  - attrs: {mode: SYMMETRIC}
    inputs:
      input: {dtype: int32, shape: [3, 3], values: [1, 2, 3, 4, 5, 6, 7, 8, 9]}
      paddings: {dtype: int32, shape: [2, 2], values: [0, 1, 0, 1]}
    outputs:
      - {dtype: int32, shape: [2, 2], values: [1, 5, 11, 28]}
  - attrs: {mode: REFLECT}  # The gradient of [a, b, c] -> [b, a, b, c, b, a].
    inputs:
      input: {dtype: int32, shape: [6], values: [1, 2, 4, 8, 16, 32]}
      paddings: {dtype: int32, shape: [1, 2], values: [1, 2]}
    outputs:
      - {dtype: int32, shape: [3], values: [34, 21, 8]}
