like: reciprocal
op: Inv
summary: 1 / x, element by element, with the same results as Reciprocal.
examples:
  - inputs:
      x: {dtype: complex64, shape: [1], values: [3+4j]}
    outputs:
      - {dtype: complex64, shape: [1], values: [0.12-0.16j]}
