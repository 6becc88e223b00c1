format: 1
like: [matrix-decomposition, matrix-decomposition-layers]
op: Svd
summary: Each matrix as u times its descending singular values times the adjoint of v, with orthonormal columns in u and v.
notes:
  - The op's docs write a transpose. Those of tf.linalg.svd, which passes the outputs on, give the adjoint and the order.
  - Any signs or phases pass, and any basis for equal singular values. Without compute_uv, u and v may have any shape.
  - A matrix is not judged if it is so large or small that its squares leave the dtype's range.
types: {T: [float16, float32, float64, complex]}
inputs: {input: T}
attrs:
  compute_uv: {type: bool, default: true}
  full_matrices: {type: bool, default: false}
let:
  count: min(height, width)
preconditions:
  finite: {says: "Each element is finite, so that an iteration can converge.", rule: all_finite(input), basis: ruling}
outputs:
  s: {type: T, shape: "(*batch, count)"}
  u: {type: T, shape: "(*batch, height, height if full_matrices else count) if compute_uv else (0,)"}
  v: {type: T, shape: "(*batch, width, width if full_matrices else count) if compute_uv else (0,)"}
terms: 4 * max(height, width) * (1 if compute_uv else count)
weight: 0.35
draw:
  input: general_matrices((*members, *shuffled((rows, others))))
workload:
  input: general_matrices((side // 4, side // 4))
  flops: 21 * (side // 4)**3
examples:
  - inputs:
      input: {dtype: float32, shape: [2, 2], values: [0, -2, 3, 0]}
    outputs:
      - {dtype: float32, shape: [2], values: [3, 2]}
      - {dtype: float32, shape: [2, 2], values: [0, -1, 1, 0]}
      - {dtype: float32, shape: [2, 2], values: [1, 0, 0, 1]}
