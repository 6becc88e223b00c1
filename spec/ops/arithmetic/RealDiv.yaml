format: 1
like: division
op: RealDiv
summary: x / y, element by element, with the same results as Div.
notes:
  - An integer quotient is truncated, as an integer mean is.
types: {T: numeric}
inputs: {x: T, y: T}
outputs:
  z: {type: T, shape: "broadcast(x.shape, y.shape)"}
ruled: T.is_integer
examples:
  - inputs:
      x: {dtype: float32, shape: [2], values: [7, 1]}
      y: {dtype: float32, shape: [2], values: [2, -4]}
    outputs:
      - {dtype: float32, shape: [2], values: [3.5, -0.25]}
  - inputs:
      x: {dtype: complex64, shape: [1], values: [-5+10j]}
      y: {dtype: complex64, shape: [1], values: [3+4j]}
    outputs:
      - {dtype: complex64, shape: [1], values: [1+2j]}
