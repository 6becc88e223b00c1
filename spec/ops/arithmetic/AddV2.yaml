format: 1
like: [binary, broadcast-layers]
op: AddV2
summary: x + y, element by element.
types: {T: numeric}
inputs: {x: T, y: T}
outputs:
  z: {type: T, shape: "broadcast(x.shape, y.shape)"}
accuracy: correctly-rounded
examples:
  - inputs:
      x: {dtype: float32, shape: [2, 1], values: [1, 16777216]}
      y: {dtype: float32, shape: [2], values: [1, 3]}
    outputs:
      - {dtype: float32, shape: [2, 2], values: [2, 4, 16777216, 16777220]}
