format: 1
types: {T: [float, complex]}
inputs: {y: T, dy: T}
constraints:
  same-shape:
    says: y and dy have one shape, that of the forward op's result. The docs offer no broadcasting.
    rule: y.shape == dy.shape
    basis: ruling
outputs:
  z: {type: T, shape: y.shape}
elementwise: true
accuracy: composite
draw:
  y: tensor(shape())
  dy: tensor(y.shape)
workload:
  y: tensor((n,))
  dy: tensor((n,))
weight: 0.3
