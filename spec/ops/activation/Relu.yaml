format: 1
op: Relu
summary: max(features, 0), element by element.
types: {T: real}
inputs: {features: T}
outputs:
  activations: {type: T, shape: features.shape}
elementwise: true
accuracy: exact
weight: 0.5
draw:
  features: tensor(shape())
workload:
  features: tensor((n,))
examples:
  - inputs:
      features: {dtype: float32, shape: [3], values: [-2, 0, 3]}
    outputs:
      - {dtype: float32, shape: [3], values: [0, 0, 3]}
