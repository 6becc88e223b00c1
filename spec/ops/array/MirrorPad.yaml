like: mirror-padding
op: MirrorPad
summary: Extend each dimension with its mirror image. SYMMETRIC repeats the border element, and REFLECT does not.
draw:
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
