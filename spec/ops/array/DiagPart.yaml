format: 1
like: tensor-diagonal
op: DiagPart
summary: The elements at which both halves of the index agree.
types: {T: [float, complex, int32, int64]}
inputs: {input: T}
constraints:
  input-not-scalar: {says: input has dimensions., rule: input.ndim > 0, basis: documented}
  rank-is-even: {says: The rank is even., rule: input.ndim % 2 == 0, basis: documented}
  halves-equal:
    says: The second half of the shape repeats the first.
    rule: input.shape[:input.ndim // 2] == input.shape[(input.ndim + 1) // 2:]
    basis: documented
outputs:
  diagonal: {type: T, shape: "input.shape[:input.ndim // 2]"}
draw:
  input: tensor(half * 2)
workload:
  input: tensor((side, side))
  moved: 2 * side
examples:
  - inputs:
      input: {dtype: int32, shape: [4, 4], values: [1, 0, 0, 0, 0, 2, 0, 0, 0, 0, 3, 0, 0, 0, 0, 4]}
    outputs:
      - {dtype: int32, shape: [4], values: [1, 2, 3, 4]}
