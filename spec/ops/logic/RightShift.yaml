format: 1
like: bit-shift
op: RightShift
summary: x shifted right by y bits, element by element; a signed type keeps its sign.
types: {T: integer}
inputs:
  x: T
  y: {type: T, role: index}
outputs:
  z: {type: T, shape: "broadcast(x.shape, y.shape)"}
largest: 1000000  # Its preconditions are checked element by element.
examples:
  - inputs:
      x: {dtype: int16, shape: [4], values: [-1, -5, -3, -14]}
      y: {dtype: int16, shape: [4], values: [5, 0, 7, 11]}
    outputs:
      - {dtype: int16, shape: [4], values: [-1, -5, -1, -1]}
  - inputs:
      x: {dtype: uint8, shape: [2], values: [255, 128]}
      y: {dtype: uint8, shape: [2], values: [7, 1]}
    outputs:
      - {dtype: uint8, shape: [2], values: [1, 64]}
