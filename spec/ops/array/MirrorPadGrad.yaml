format: 1
op: MirrorPadGrad
summary: The gradient of MirrorPad. Each output element is the sum over the places that MirrorPad would copy it to.
types: {T: numeric, Tpaddings: [int32, int64]}
omits: {bool: Truth values have no sum.}
inputs:
  input: T
  paddings: {type: Tpaddings, role: static}
attrs:
  mode: {type: string, values: [REFLECT, SYMMETRIC]}
let:
  margins: margins_in(paddings)
  inner: without_margins(input.shape, margins)
constraints:
  pair-per-dimension:
    says: paddings has two columns, and a row for each dimension of input.
    rule: paddings.shape == (input.ndim, 2)
    basis: documented
  paddings-not-negative: {says: No padding is negative., rule: all(p >= 0 for p in paddings), basis: ruling}
  paddings-fit:
    says: No padding exceeds the unpadded size, less one for REFLECT, which does not repeat the border.
    rule: all(n >= 0 and max(pair) <= max(n - (mode == "REFLECT"), 0) for n, pair in zip(inner, margins))
    basis: documented
  border-exists:
    says: REFLECT has no empty dimension. There the documented limit is -1, though a padding of 0 has a plain meaning.
    rule: mode != "REFLECT" or 0 not in inner
    else: lenient
    basis: ruling
outputs:
  output: {type: T, shape: inner}
accuracy: sum
terms: prod(1 + (before > 0) + (after > 0) for before, after in margins)
allocates: input.size
weight: 0.5
draw:
  core: '[max(n, 1) if mode == "REFLECT" else n for n in shape()]'
  room: '[min(max(n - (mode == "REFLECT"), 0), 300) for n in core]'
  share: 0.8 if len(core) < 4 and prod(core) < 200 else 0.45
  pairs: "[[up_to(most) if chance(share) else 0 for _ in range(2)] for most in room]"
  paddings: margin_matrix(pairs)
  input: tensor(with_margins(core, pairs))
workload:
  input: tensor((side, side))
  paddings: ((1, 1), (2, 2))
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
