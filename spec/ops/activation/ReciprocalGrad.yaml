like: conjugating-gradient
op: ReciprocalGrad
summary: -dy·y², the gradient of Reciprocal from its result y.
accuracy: product
examples:
  - inputs:
      y: {dtype: float32, shape: [2], values: [0.5, -2]}
      dy: {dtype: float32, shape: [2], values: [4, 3]}
    outputs:
      - {dtype: float32, shape: [2], values: [-1, -12]}
  - inputs:
      y: {dtype: complex64, shape: [1], values: [1+1j]}
      dy: {dtype: complex64, shape: [1], values: [2]}
    outputs:
      - {dtype: complex64, shape: [1], values: [4j]}
