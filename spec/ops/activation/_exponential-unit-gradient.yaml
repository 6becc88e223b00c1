format: 1
types: {T: float}
inputs: {gradients: T, outputs: T}
constraints:
  same-shape:
    says: gradients and outputs have one shape, that of the forward op's result. The docs offer no broadcasting.
    rule: gradients.shape == outputs.shape
    basis: ruling
outputs:
  backprops: {type: T, shape: gradients.shape}
elementwise: true
accuracy: composite
draw:
  gradients: tensor(shape())
  outputs: tensor(gradients.shape)
workload:
  gradients: tensor((n,))
  outputs: tensor((n,))
weight: 0.3
