format: 1
like: zero-guarded
op: DivNoNan
summary: x / y, or 0 where y is 0, element by element.
types: {T: [float, complex]}
inputs: {x: T, y: T}
outputs:
  z: {type: T, shape: "broadcast(x.shape, y.shape)"}
accuracy: quotient
examples:
  - inputs:
      x: {dtype: float32, shape: [3], values: [3, 3, nan]}
      y: {dtype: float32, shape: [3], values: [2, 0, 0]}
    outputs:
      - {dtype: float32, shape: [3], values: [1.5, 0, 0]}
