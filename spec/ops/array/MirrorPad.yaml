format: 1
like: padding
op: MirrorPad
summary: Extend each dimension with its mirror image. SYMMETRIC repeats the border element, and REFLECT does not.
types: {T: all, Tpaddings: [int32, int64]}
inputs:
  input: T
  paddings: {type: Tpaddings, role: static}
attrs:
  mode: {type: string, values: [REFLECT, SYMMETRIC]}
let:
  inner: input.shape
constraints:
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
  output: {type: T, shape: "with_margins(input.shape, margins)"}
draw:
  core: '[max(n, 1) if mode == "REFLECT" else n for n in shape()]'
  room: '[min(max(n - (mode == "REFLECT"), 0), 300) for n in core]'
  share: 0.8 if len(core) < 4 and prod(core) < 200 else 0.45
  pairs: "[[up_to(most) if chance(share) else 0 for _ in range(2)] for most in room]"
  paddings: margin_matrix(pairs)
  input: tensor(core)
examples:
  - attrs: {mode: SYMMETRIC}
    inputs:
      input: {dtype: int32, shape: [2, 3], values: [1, 2, 3, 4, 5, 6]}
      paddings: {dtype: int32, shape: [2, 2], values: [1, 1, 2, 2]}
    outputs:
      - {dtype: int32, shape: [4, 7], values: [2, 1, 1, 2, 3, 3, 2, 2, 1, 1, 2, 3, 3, 2, 5, 4, 4, 5, 6, 6, 5, 5, 4, 4, 5, 6, 6, 5]}
  - attrs: {mode: REFLECT}
    inputs:
      input: {dtype: int32, shape: [3], values: [1, 2, 3]}
      paddings: {dtype: int32, shape: [1, 2], values: [0, 2]}
    outputs:
      - {dtype: int32, shape: [5], values: [1, 2, 3, 2, 1]}
  - attrs: {mode: SYMMETRIC}
    inputs:
      input: {dtype: int32, shape: [3], values: [1, 2, 3]}
      paddings: {dtype: int32, shape: [1, 2], values: [0, 2]}
    outputs:
      - {dtype: int32, shape: [5], values: [1, 2, 3, 3, 2]}
