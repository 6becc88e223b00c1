format: 1
like: [binary, broadcast-layers]
op: Sub
summary: x - y, element by element.
types: {T: numeric}
inputs: {x: T, y: T}
outputs:
  z: {type: T, shape: "broadcast(x.shape, y.shape)"}
accuracy: correctly-rounded
weight: 0.5
examples:
  - inputs:
      x: {dtype: int32, shape: [5], values: [1, 2, 3, 4, 5]}
      y: {dtype: int32, shape: [], values: [1]}
    outputs:
      - {dtype: int32, shape: [5], values: [0, 1, 2, 3, 4]}
  - inputs:
      x: {dtype: int32, shape: [], values: [1]}
      y: {dtype: int32, shape: [5], values: [1, 2, 3, 4, 5]}
    outputs:
      - {dtype: int32, shape: [5], values: [0, -1, -2, -3, -4]}
  - inputs:
      x: {dtype: int32, shape: [5], values: [5, 4, 3, 2, 1]}
      y: {dtype: int32, shape: [5], values: [1, 2, 3, 4, 5]}
    outputs:
      - {dtype: int32, shape: [5], values: [4, 2, 0, -2, -4]}
  - inputs:
      x: {dtype: float64, shape: [2, 3, 1], values: [1, 1, 1, 1, 1, 1]}
      y: {dtype: float64, shape: [2, 1, 3], values: [1, 1, 1, 1, 1, 1]}
    outputs:
      - {dtype: float64, shape: [2, 3, 3], values: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}
