like: activation
op: Relu
summary: max(features, 0), element by element.
types: {T: real}
accuracy: exact
weight: 0.5
examples:
  - inputs:
      features: {dtype: float32, shape: [3], values: [-2, 0, 3]}
    outputs:
      - {dtype: float32, shape: [3], values: [0, 0, 3]}
