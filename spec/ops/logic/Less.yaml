format: 1
like: comparison
op: Less
summary: Whether x is below y, element by element.
types: {T: real}
inputs: {x: T, y: T}
outputs:
  z: {type: bool, shape: "broadcast(x.shape, y.shape)"}
examples:
  - inputs:
      x: {dtype: int32, shape: [3], values: [5, 4, 6]}
      y: {dtype: int32, shape: [1], values: [5]}
    outputs:
      - {dtype: bool, shape: [3], values: [false, true, false]}
  - inputs:
      x: {dtype: int32, shape: [3], values: [5, 4, 6]}
      y: {dtype: int32, shape: [3], values: [5, 6, 7]}
    outputs:
      - {dtype: bool, shape: [3], values: [false, true, true]}
