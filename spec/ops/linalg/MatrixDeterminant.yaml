format: 1
like: [matrix-decomposition, matrix-decomposition-layers]
op: MatrixDeterminant
summary: The determinant of each matrix.
notes:
  - The product of the pivots may be taken through logarithms, and a matrix of up to four rows may use a closed formula.
  - A NaN among real entries that are moderate and all of different sizes must give NaN. Other matrices that are not finite
    are not judged, and nor are those whose squares or partial products can leave the dtype's range.
types: {T: [float16, float32, float64, complex]}
inputs: {input: T}
let:
  order: input.shape[-1]
constraints:
  matrices-are-square: {says: The last two dimensions have one size., rule: height == width, basis: documented}
outputs:
  output: {type: T, shape: batch}
terms: 4 * order**3
weight: 0.38
draw:
  input: general_matrices((*members, rows, rows))
workload:
  input: general_matrices((n // 256, 16, 16))
  flops: 32 * n // 3
examples:
  - inputs:
      input: {dtype: float32, shape: [2, 2, 2], values: [0, 2, 4, 1, 1, 2, 2, 4]}
    outputs:
      - {dtype: float32, shape: [2], values: [-8, 0]}
