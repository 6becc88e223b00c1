format: 1
like: [binary, broadcast-layers]
op: SquaredDifference
summary: The square of |x - y|, element by element.
types: {T: [int32, int64, float, complex]}
inputs: {x: T, y: T}
outputs:
  z: {type: T, shape: "broadcast(x.shape, y.shape)"}
accuracy: composite
weight: 0.25
examples:
  - inputs:
      x: {dtype: float32, shape: [2], values: [1, 4.5]}
      y: {dtype: float32, shape: [], values: [4]}
    outputs:
      - {dtype: float32, shape: [2], values: [9, 0.25]}
  - inputs:
      x: {dtype: complex64, shape: [1], values: [4+6j]}
      y: {dtype: complex64, shape: [1], values: [1+2j]}
    outputs:
      - {dtype: complex64, shape: [1], values: [25]}
