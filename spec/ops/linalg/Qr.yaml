format: 1
like: [matrix-decomposition, matrix-decomposition-layers]
op: Qr
summary: Each matrix as the product of one with orthonormal columns and an upper triangle.
notes:
  - Any signs or phases pass, and any completion of q. Below its diagonal, r is exactly zero.
  - A matrix is not judged if a column is not finite, or so large or small that its squares leave the dtype's range.
types: {T: [float16, float32, float64, complex]}
inputs: {input: T}
attrs:
  full_matrices: {type: bool, default: false}
let:
  inner: height if full_matrices else min(height, width)
outputs:
  q: {type: T, shape: "(*batch, height, inner)"}
  r: {type: T, shape: "(*batch, inner, width)"}
terms: 4 * max(height, width)
weight: 0.38
draw:
  input: general_matrices((*members, *shuffled((rows, others))))
workload:
  input: general_matrices((side, side))
  flops: 8 * side**3 // 3
examples:
  - inputs:
      input: {dtype: float32, shape: [2, 2], values: [3, -1, 4, 7]}
    outputs:
      - {dtype: float32, shape: [2, 2], values: [0.6, -0.8, 0.8, 0.6]}
      - {dtype: float32, shape: [2, 2], values: [5, 5, 0, 5]}
