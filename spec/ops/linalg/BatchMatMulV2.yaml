format: 1
like: [batch-matmul, batch-matmul-layers]
op: BatchMatMulV2
summary: The products of two batches of matrices, either of which may be conjugated and transposed first.
notes:
  - grad_x and grad_y mark an operand as a gradient, and do not change the result.
types: {T: [float, complex, int16, int32, int64, unsigned]}
inputs: {x: T, y: T}
attrs:
  adj_x: {type: bool, default: false}
  adj_y: {type: bool, default: false}
  grad_x: {type: bool, default: false}
  grad_y: {type: bool, default: false}
outputs:
  output: {type: T, shape: product_shape}
layers:
  long-sum:
    x_batch, y_batch: "[(integer(2, 3),)] * 2"
    k, m, p: (tiled(4096, 8192), tiled(16, 128), tiled(16, 128))
weight: 0.55
examples:
  - attrs: {adj_y: true}
    inputs:
      x: {dtype: float32, shape: [2, 1, 2], values: [1, 2, 3, 4]}
      y: {dtype: float32, shape: [1, 2], values: [10, 100]}
    outputs:
      - {dtype: float32, shape: [2, 1, 1], values: [210, 430]}
  - attrs: {adj_x: true}
    inputs:
      x: {dtype: complex64, shape: [2, 1], values: [1j, 2]}
      y: {dtype: complex64, shape: [2, 1], values: [1j, 1j]}
    outputs:
      - {dtype: complex64, shape: [1, 1], values: [1+2j]}
