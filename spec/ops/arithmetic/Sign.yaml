format: 1
like: unary
op: Sign
summary: -1, 0 or 1 as each element is negative, zero or positive; x / |x| for a complex one other than 0.
notes:
  - A zero gives a zero of either sign, and NaN gives NaN.
  - A complex result has the budget of a quotient.
types: {T: [signed, float, complex]}
inputs: {x: T}
outputs:
  y: {type: T, shape: x.shape}
accuracy: exact
weight: 0.25
examples:
  - inputs:
      x: {dtype: float32, shape: [3], values: [0, 2, -3]}
    outputs:
      - {dtype: float32, shape: [3], values: [0, 1, -1]}
  - inputs:
      x: {dtype: complex64, shape: [2], values: [3-4j, 0]}
    outputs:
      - {dtype: complex64, shape: [2], values: [0.6-0.8j, 0]}
