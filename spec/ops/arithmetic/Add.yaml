format: 1
like: [binary, broadcast-layers]
op: Add
summary: x + y, element by element. AddV2 is the same op with more dtypes.
types: {T: [signed, uint8, float, complex]}
inputs: {x: T, y: T}
outputs:
  z: {type: T, shape: "broadcast(x.shape, y.shape)"}
accuracy: correctly-rounded
weight: 0.5
examples:
  - inputs:
      x: {dtype: int8, shape: [2, 1], values: [127, -127]}
      y: {dtype: int8, shape: [2], values: [1, -127]}
    outputs:
      - {dtype: int8, shape: [2, 2], values: [-128, 0, -126, 2]}
