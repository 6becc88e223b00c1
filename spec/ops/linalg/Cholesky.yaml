like: square-factorisation
op: Cholesky
summary: The lower triangle with a positive diagonal that, times its adjoint, gives each matrix.
notes:
  - The part above the diagonal is not read, whatever it holds, and is zero in the result.
preconditions:
  positive-definite:
    says: Each matrix is positive definite by more than rounding can take away, with a real diagonal well inside the range.
    rule: all_definite(input, T)
    basis: ruling
outputs:
  output: {type: T, shape: input.shape}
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
