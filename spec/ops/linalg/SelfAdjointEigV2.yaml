format: 1
like: [matrix-decomposition, matrix-decomposition-layers]
op: SelfAdjointEigV2
summary: The ascending eigenvalues of each self-adjoint matrix, and orthonormal eigenvectors as the columns of v.
notes:
  - The part above the diagonal is not read, as the docs of tf.linalg.eigh, which passes its input on, say.
  - Any signs or phases pass, and any basis for equal eigenvalues. Without compute_v, v may have any shape.
  - A matrix is not judged if it is so large or small that its squares leave the dtype's range.
types: {T: [float16, float32, float64, complex]}
inputs: {input: T}
attrs:
  compute_v: {type: bool, default: true}
let:
  order: input.shape[-1]
constraints:
  matrices-are-square: {says: The last two dimensions have one size., rule: height == width, basis: documented}
preconditions:
  self-adjoint:
    says: The diagonal is real, and the lower triangle is finite, so that an iteration can converge.
    rule: triangles_finite(input, True) and not any(z.imag for z in main_diagonals(input))
    basis: ruling
outputs:
  e: {type: T, shape: "(*batch, order)"}
  v: {type: T, shape: "input.shape if compute_v else (0,)"}
terms: 4 * order * (1 if compute_v else order)
weight: 0.3
draw:
  input: self_adjoint_matrices((*members, rows, rows))
workload:
  input: self_adjoint_matrices((side // 4, side // 4))
  flops: 9 * (side // 4)**3
examples:
  - inputs:
      input: {dtype: float32, shape: [2, 2], values: [41, 12, 12, 34]}
    outputs:
      - {dtype: float32, shape: [2], values: [25, 50]}
      - {dtype: float32, shape: [2, 2], values: [-0.6, 0.8, 0.8, 0.6]}
