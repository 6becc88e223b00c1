format: 1
like: [matrix-decomposition, matrix-decomposition-layers]
op: Cholesky
summary: The lower triangle with a positive diagonal that, times its adjoint, gives each matrix.
notes:
  - The part above the diagonal is not read, whatever it holds, and is zero in the result.
types: {T: [float16, float32, float64, complex]}
inputs: {input: T}
let:
  order: input.shape[-1]
constraints:
  matrices-are-square: {says: The last two dimensions have one size., rule: height == width, basis: documented}
preconditions:
  positive-definite:
    says: Each matrix is positive definite by more than rounding can take away, with a real diagonal well inside the range.
    rule: all_definite(input, T)
    basis: ruling
outputs:
  output: {type: T, shape: input.shape}
terms: 4 * max(height, width)
weight: 0.38
draw:
  input: self_adjoint_matrices((*members, rows, rows), definite=True)
workload:
  input: self_adjoint_matrices((side // 4, side // 4), definite=True)
  flops: (side // 4)**3 // 3
examples:
  - inputs:
      input: {dtype: float32, shape: [2, 2], values: [4, 99, 2, 10]}
    outputs:
      - {dtype: float32, shape: [2, 2], values: [2, 0, 1, 3]}
