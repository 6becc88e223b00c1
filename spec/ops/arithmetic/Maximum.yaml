format: 1
like: [binary, broadcast-layers]
op: Maximum
summary: The larger of x and y, element by element.
notes:
  - "The API page has `x > y ? x : y`, which drops a NaN in x alone. Ruling 5 and IEEE 754 propagate both."
types: {T: real}
inputs: {x: T, y: T}
outputs:
  z: {type: T, shape: "broadcast(x.shape, y.shape)"}
accuracy: exact
examples:
  - inputs:
      x: {dtype: float32, shape: [4], values: [0, 0, 0, 0]}
      y: {dtype: float32, shape: [4], values: [-2, 0, 2, 5]}
    outputs:
      - {dtype: float32, shape: [4], values: [0, 0, 2, 5]}
  - inputs:
      x: {dtype: float32, shape: [4], values: [-5, 0, 0, 0]}
      y: {dtype: float32, shape: [1], values: [-3]}
    outputs:
      - {dtype: float32, shape: [4], values: [-3, 0, 0, 0]}
