like: unary
op: Twice
summary: Double each element.
types: {T: [float32, float64]}
accuracy: correctly-rounded
examples:
  - inputs:
      x: {dtype: float32, shape: [2], values: [1.5, -3]}
    outputs:
      - {dtype: float32, shape: [2], values: [3, -6]}
