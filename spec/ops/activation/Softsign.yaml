format: 1
like: activation
op: Softsign
summary: features / (|features| + 1), element by element.
notes:
  - An infinity gives NaN, as the formula does, or the limit, 1 or -1.
types: {T: float}
inputs: {features: T}
outputs:
  activations: {type: T, shape: features.shape}
examples:
  - inputs:
      features: {dtype: float32, shape: [3], values: [-3, 0, 1]}
    outputs:
      - {dtype: float32, shape: [3], values: [-0.75, 0, 0.5]}
