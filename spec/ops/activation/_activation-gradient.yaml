format: 1
types: {T: float}
inputs: {gradients: T, features: T}
constraints:
  same-shape:
    says: gradients and features have one shape, that of the forward op's result. The docs offer no broadcasting.
    rule: gradients.shape == features.shape
    basis: ruling
outputs:
  backprops: {type: T, shape: gradients.shape}
elementwise: true
accuracy: composite
draw:
  gradients: tensor(shape())
  features: tensor(gradients.shape)
workload:
  gradients: tensor((n,))
  features: tensor((n,))
weight: 0.3
