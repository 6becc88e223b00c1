format: 1
op: Relu6
summary: features limited to the range from 0 to 6, element by element.
types: {T: real}
inputs: {features: T}
outputs:
  activations: {type: T, shape: features.shape}
elementwise: true
landmarks: (6,) if T.is_float else (5, 6, 7)
accuracy: exact
weight: 0.5
draw:
  features: tensor(shape())
workload:
  features: tensor((n,))
examples:
  - inputs:
      features: {dtype: float32, shape: [5], values: [-2, 0, 3, 6, 7]}
    outputs:
      - {dtype: float32, shape: [5], values: [0, 0, 3, 6, 6]}
