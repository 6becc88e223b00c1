format: 1
types: {T: float}
inputs: {features: T}
outputs:
  activations: {type: T, shape: features.shape}
elementwise: true
accuracy: composite
draw:
  features: tensor(shape())
workload:
  features: tensor((n,))
weight: 0.3
