format: 1
like: [square-system, square-system-layers]
op: MatrixTriangularSolve
summary: The x for which one triangle of matrix, or that triangle's adjoint, times x is rhs.
notes:
  - The other triangle is not read, whatever it holds.
  - A system is not judged if substitution might overflow, or the squares of a column of rhs leave the dtype's range.
types: {T: [float, complex]}
inputs: {matrix: T, rhs: T}
attrs:
  adjoint: {type: bool, default: false}
  lower: {type: bool, default: true}
constraints:
  batches-broadcast: {says: The batch dimensions broadcast., rule: "broadcasts(matrix.shape[:-2], rhs.shape[:-2])", basis: documented}
preconditions:
  invertible:
    says: The triangle is finite, and nothing on its diagonal is zero or may be flushed to it.
    rule: triangles_finite(matrix, lower) and all(is_safe_divisor(z, T) for z in main_diagonals(matrix))
    basis: ruling
outputs:
  output: {type: T, shape: "(*batch, *rhs.shape[-2:])"}
weight: 0.4
draw:
  matrix_batch, rhs_batch: broadcasting(members)
  matrix: triangular_matrices((*matrix_batch, rows, rows), lower)
  rhs: right_hand_sides((*rhs_batch, rows, others))
workload:
  matrix: triangular_matrices((side, side), True)
  rhs: right_hand_sides((side, side))
  flops: side**3
examples:
  - inputs:
      matrix: {dtype: float32, shape: [4, 4], values: [3, 0, 0, 0, 2, 1, 0, 0, 1, 0, 1, 0, 1, 1, 1, 1]}
      rhs: {dtype: float32, shape: [4, 1], values: [4, 2, 4, 2]}
    outputs:
      - {dtype: float32, shape: [4, 1], values: [1.3333334, -0.66666675, 2.6666665, -1.3333331]}
