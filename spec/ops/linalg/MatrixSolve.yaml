format: 1
like: [square-system, square-system-layers]
op: MatrixSolve
summary: The x for which matrix, or its adjoint, times x is rhs.
notes:
  - A system is not judged if a column of rhs is not finite, or so large or small that its squares leave the dtype's range.
types: {T: [float16, float32, float64, complex]}
inputs: {matrix: T, rhs: T}
attrs:
  adjoint: {type: bool, default: false}
constraints:
  batches-equal: {says: matrix and rhs have the same batch dimensions., rule: "matrix.shape[:-2] == rhs.shape[:-2]", basis: documented}
preconditions:
  invertible:
    says: Each matrix is further from a singular one than rounding can take it, and its squares and its inverse's are in range.
    rule: all_invertible(matrix, T)
    basis: ruling
outputs:
  output: {type: T, shape: "(*batch, *rhs.shape[-2:])"}
weight: 0.35
draw:
  matrix: general_matrices((*members, rows, rows), singular=False)
  rhs: right_hand_sides((*members, rows, others))
workload:
  matrix: general_matrices((side // 4, side // 4))
  rhs: right_hand_sides((side // 4, side // 4))
  flops: 8 * (side // 4)**3 // 3
examples:
  - attrs: {adjoint: true}
    inputs:
      matrix: {dtype: float32, shape: [2, 2], values: [0, 2, 4, 1]}
      rhs: {dtype: float32, shape: [2, 1], values: [8, 8]}
    outputs:
      - {dtype: float32, shape: [2, 1], values: [3, 2]}
