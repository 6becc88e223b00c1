format: 1
types: {T: complex}
inputs: {input: T}
attrs:
  Tout: {type: dtype, values: [float32, float64], default: float32}
constraints:
  precisions-match:
    says: Tout is the type of the input's parts. Otherwise the natural result is cast to it.
    rule: Tout == T.component
    else: lenient
    basis: ruling
outputs:
  output: {type: Tout, shape: input.shape}
elementwise: true
draw:
  Tout: T.component
  input: tensor(shape())
workload:
  input: tensor((n,))
weight: 0.25
