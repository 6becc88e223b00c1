format: 1
like: unary
op: Rint
summary: The whole number nearest to each float, with ties to even.
types: {T: float}
inputs: {x: T}
outputs:
  y: {type: T, shape: x.shape}
accuracy: exact
weight: 0.25
examples:
  - inputs:
      x: {dtype: float32, shape: [], values: [-1.5]}
    outputs:
      - {dtype: float32, shape: [], values: [-2]}
  - inputs:
      x: {dtype: float32, shape: [], values: [0.5000001]}
    outputs:
      - {dtype: float32, shape: [], values: [1]}
  - inputs:
      x: {dtype: float32, shape: [7], values: [-1.7, -1.5, -0.2, 0.2, 1.5, 1.7, 2]}
    outputs:
      - {dtype: float32, shape: [7], values: [-2, -2, -0.0, 0, 2, 2, 2]}
  - inputs:  # Adding 0.5 to these is not exact.
      x: {dtype: float32, shape: [3], values: [0.49999997, 8388609, -8388609]}
    outputs:
      - {dtype: float32, shape: [3], values: [0, 8388609, -8388609]}
