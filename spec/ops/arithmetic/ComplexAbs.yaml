format: 1
op: ComplexAbs
summary: The modulus of each element.
types: {T: complex}
inputs: {x: T}
attrs:
  Tout: {type: dtype, values: [float32, float64], default: float32}
constraints:
  precisions-match: {says: Tout is the type of the parts of x., rule: Tout == T.component, basis: documented}
outputs:
  y: {type: Tout, shape: x.shape}
elementwise: true
accuracy: function
draw:
  Tout: T.component
  x: tensor(shape())
workload:
  x: tensor((n,))
weight: 0.25
examples:
  - inputs:
      x: {dtype: complex64, shape: [], values: [3+4j]}
    outputs:
      - {dtype: float32, shape: [], values: [5]}
