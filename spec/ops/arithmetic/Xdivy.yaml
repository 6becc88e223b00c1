format: 1
like: zero-guarded
op: Xdivy
summary: x / y, or 0 where x is 0, element by element.
types: {T: [float, complex]}
inputs: {x: T, y: T}
outputs:
  z: {type: T, shape: "broadcast(x.shape, y.shape)"}
accuracy: quotient
examples:
  - inputs:
      x: {dtype: float32, shape: [4], values: [3, 0, 0, 1]}
      y: {dtype: float32, shape: [4], values: [2, 0, nan, 0]}
    outputs:
      - {dtype: float32, shape: [4], values: [1.5, 0, 0, inf]}
