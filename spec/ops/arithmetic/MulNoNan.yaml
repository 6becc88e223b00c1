format: 1
like: zero-guarded
op: MulNoNan
summary: x * y, or 0 where y is 0, element by element.
types: {T: [float, complex]}
inputs: {x: T, y: T}
outputs:
  z: {type: T, shape: "broadcast(x.shape, y.shape)"}
accuracy: correctly-rounded
examples:
  - inputs:
      x: {dtype: float32, shape: [4], values: [3, inf, nan, 0]}
      y: {dtype: float32, shape: [4], values: [2, 0, 0, inf]}
    outputs:
      - {dtype: float32, shape: [4], values: [6, 0, 0, nan]}
