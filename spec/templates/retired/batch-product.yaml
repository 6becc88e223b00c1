format: 1
like: batch-matmul
attrs:
  adj_x: {type: bool, default: false}
  adj_y: {type: bool, default: false}
  grad_x: {type: bool, default: false}
  grad_y: {type: bool, default: false}
weight: 0.55
