format: 1
like: comparison
op: GreaterEqual
summary: Whether x is at least y, element by element.
types: {T: real}
inputs: {x: T, y: T}
outputs:
  z: {type: bool, shape: "broadcast(x.shape, y.shape)"}
examples:
  - inputs:
      x: {dtype: int32, shape: [4], values: [5, 4, 6, 7]}
      y: {dtype: int32, shape: [4], values: [5, 2, 5, 10]}
    outputs:
      - {dtype: bool, shape: [4], values: [true, true, true, false]}
  - inputs:
      x: {dtype: int32, shape: [4], values: [5, 4, 6, 7]}
      y: {dtype: int32, shape: [1], values: [5]}
    outputs:
      - {dtype: bool, shape: [4], values: [true, false, true, true]}
