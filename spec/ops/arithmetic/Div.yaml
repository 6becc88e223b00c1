format: 1
like: division
op: Div
summary: x / y, element by element.
notes:
  - An integer quotient is truncated, as an integer mean is.
types: {T: numeric}
inputs: {x: T, y: T}
outputs:
  z: {type: T, shape: "broadcast(x.shape, y.shape)"}
ruled: T.is_integer
examples:
  - inputs:
      x: {dtype: float32, shape: [3], values: [7, 1, 0]}
      y: {dtype: float32, shape: [3], values: [2, -0.0, 0]}
    outputs:
      - {dtype: float32, shape: [3], values: [3.5, -inf, nan]}
  - inputs:
      x: {dtype: int32, shape: [2], values: [7, -7]}
      y: {dtype: int32, shape: [], values: [5]}
    outputs:
      - {dtype: int32, shape: [2], values: [1, -1]}
