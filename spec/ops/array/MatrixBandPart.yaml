format: 1
like: matrix-batch
op: MatrixBandPart
summary: Keep num_lower diagonals below the main one and num_upper above it, or all for a negative count; zero the rest.
notes:
  - The docs call it a copy, and write it as a product with an indicator. It moves data, so outside the band all is +0.
  - A count may exceed the size of the matrix, since the docs define the band for any count.
types: {T: all, Tindex: [int32, int64]}
inputs:
  input: T
  num_lower: {type: Tindex, role: static, form: scalar}
  num_upper: {type: Tindex, role: static, form: scalar}
constraints:
  input-has-matrices: {says: input has two dimensions or more., rule: input.ndim >= 2, basis: documented}
outputs:
  band: {type: T, shape: input.shape}
draw:
  input: tensor((*batch, height, width))
  num_lower, num_upper: >-
    [choice([-1, 0, min(n, 1), integer(0, n), up_to(n)]) if chance(0.85)
     else choice([-2, Tindex.min, -magnitude(Tindex.max), n + 1, magnitude(Tindex.max)]) for n in (height, width)]
workload:
  input: tensor((side, side))
  num_lower: -1
  num_upper: 0
examples:
  - inputs:
      input: &ramp {dtype: int32, shape: [4, 4], values: [0, 1, 2, 3, -1, 0, 1, 2, -2, -1, 0, 1, -3, -2, -1, 0]}
      num_lower: {dtype: int32, shape: [], values: [1]}
      num_upper: {dtype: int32, shape: [], values: [-1]}
    outputs:
      - {dtype: int32, shape: [4, 4], values: [0, 1, 2, 3, -1, 0, 1, 2, 0, -1, 0, 1, 0, 0, -1, 0]}
  - inputs:
      input: *ramp
      num_lower: {dtype: int32, shape: [], values: [2]}
      num_upper: {dtype: int32, shape: [], values: [1]}
    outputs:
      - {dtype: int32, shape: [4, 4], values: [0, 1, 0, 0, -1, 0, 1, 0, -2, -1, 0, 1, 0, -2, -1, 0]}
