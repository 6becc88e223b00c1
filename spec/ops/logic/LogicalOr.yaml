format: 1
like: connective
op: LogicalOr
summary: Whether x or y is true, element by element.
inputs: {x: bool, y: bool}
outputs:
  z: {type: bool, shape: "broadcast(x.shape, y.shape)"}
examples:
  - inputs:
      x: {dtype: bool, shape: [4], values: [false, false, true, true]}
      y: {dtype: bool, shape: [4], values: [false, true, false, true]}
    outputs:
      - {dtype: bool, shape: [4], values: [false, true, true, true]}
  - inputs:
      x: {dtype: bool, shape: [1], values: [false]}
      y: {dtype: bool, shape: [4], values: [false, true, true, false]}
    outputs:
      - {dtype: bool, shape: [4], values: [false, true, true, false]}
  - inputs:
      x: {dtype: bool, shape: [1, 2], values: [true, false]}
      y: {dtype: bool, shape: [2, 1], values: [true, false]}
    outputs:
      - {dtype: bool, shape: [2, 2], values: [true, true, true, false]}
