format: 1
like: bit-shift
op: LeftShift
summary: x shifted left by y bits, element by element; the bits that leave the type are lost.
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
      - {dtype: int16, shape: [4], values: [-32, -5, -384, -28672]}
  - inputs:
      x: {dtype: int8, shape: [3], values: [-1, -5, -3]}
      y: {dtype: int8, shape: [3], values: [5, 0, 7]}
    outputs:
      - {dtype: int8, shape: [3], values: [-32, -5, -128]}
