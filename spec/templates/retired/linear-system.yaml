format: 1
like: square-system
inputs: {matrix: T, rhs: T}
attrs:
  adjoint: {type: bool, default: false}
outputs:
  output: {type: T, shape: "(*batch, *rhs.shape[-2:])"}
weight: 0.35
