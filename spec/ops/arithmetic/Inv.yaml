format: 1
like: reciprocal
op: Inv
summary: 1 / x, element by element, with the same results as Reciprocal.
types: {T: [signed, float, complex]}
inputs: {x: T}
outputs:
  y: {type: T, shape: x.shape}
ruled: T.is_integer
examples:
  - inputs:
      x: {dtype: complex64, shape: [1], values: [3+4j]}
    outputs:
      - {dtype: complex64, shape: [1], values: [0.12-0.16j]}
