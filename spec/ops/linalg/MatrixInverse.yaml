format: 1
like: [matrix-decomposition, matrix-decomposition-layers]
op: MatrixInverse
summary: The inverse of each matrix, or of its adjoint.
notes:
  - The result must be an inverse from the left or from the right. Sound methods are accurate on one side only.
types: {T: [float16, float32, float64, complex]}
inputs: {input: T}
attrs:
  adjoint: {type: bool, default: false}
let:
  order: input.shape[-1]
constraints:
  matrices-are-square: {says: The last two dimensions have one size., rule: height == width, basis: documented}
preconditions:
  invertible:
    says: Each matrix is further from a singular one than rounding can take it, and its squares and its inverse's are in range.
    rule: all_invertible(input, T)
    basis: ruling
outputs:
  output: {type: T, shape: input.shape}
terms: 4 * max(height, width)
weight: 0.33
draw:
  input: general_matrices((*members, rows, rows), singular=False)
workload:
  input: general_matrices((side // 4, side // 4))
  flops: 2 * (side // 4)**3
examples:
  - inputs:
      input: {dtype: float32, shape: [2, 2], values: [0, 2, 4, 1]}
    outputs:
      - {dtype: float32, shape: [2, 2], values: [-0.125, 0.25, 0.5, 0]}
