format: 1
op: MatMul
summary: The product of two matrices, either of which may be transposed first.
notes:
  - grad_a and grad_b mark an operand as a gradient, and do not change the result.
types: {T: [float, complex, int32, int64, unsigned]}
inputs: {a: T, b: T}
attrs:
  transpose_a: {type: bool, default: false}
  transpose_b: {type: bool, default: false}
  grad_a: {type: bool, default: false}
  grad_b: {type: bool, default: false}
let:
  left: a.shape[::-1] if transpose_a else a.shape
  right: b.shape[::-1] if transpose_b else b.shape
constraints:
  both-are-matrices: {says: a and b have two dimensions., rule: a.ndim == 2 and b.ndim == 2, basis: documented}
  inner-sizes-equal: {says: "After transposing, a has as many columns as b has rows.", rule: "left[1] == right[0]", basis: documented}
outputs:
  product: {type: T, shape: "(left[0], right[1])"}
accuracy: sum
terms: left[1]
draw:
  k, m, n: shape(3, scale=2)
  a: tensor((k, m) if transpose_a else (m, k))
  b: tensor((n, k) if transpose_b else (k, n))
layers:
  long-sum: {"k, m, n": "(tiled(4096, 8192), tiled(32, 256), tiled(32, 256))"}
  longest-sum: {"k, m, n": "(tiled(16384, 65536), tiled(4, 64), tiled(4, 64))"}
  square: {"k, m, n": "[tiled(128, 1024)] * 3"}
  dense: {"k, m, n": "(tiled(256, 2048), tiled(32, 1024), tiled(64, 2048))"}
  short-sum: {"k, m, n": "(tiled(32, 128), tiled(128, 4096), tiled(128, 2048))"}
  single-row: {"k, m, n": "(tiled(256, 4096), 1, tiled(256, 4096))"}
  vocabulary: {"k, m, n": "(tiled(32, 128), choice([1, 2, 8, 16]), choice([30522, 32000, 50257]))"}
  single-column: {"k, m, n": "(tiled(256, 4096), tiled(256, 4096), 1)"}
workload:
  a: tensor((side, side))
  b: tensor((side, side))
  flops: 2 * side**3
examples:
  - attrs: {transpose_b: true}
    inputs:
      a: {dtype: float32, shape: [2, 2], values: [1, 2, 3, 4]}
      b: {dtype: float32, shape: [1, 2], values: [10, 100]}
    outputs:
      - {dtype: float32, shape: [2, 1], values: [210, 430]}
