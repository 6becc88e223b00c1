like: conjugating-gradient
op: SqrtGrad
summary: dy / (2y), the gradient of Sqrt from its result y.
examples:
  - inputs:
      y: {dtype: float32, shape: [2], values: [0.5, 4]}
      dy: {dtype: float32, shape: [2], values: [3, 4]}
    outputs:
      - {dtype: float32, shape: [2], values: [3, 0.5]}
  - inputs:
      y: {dtype: complex64, shape: [1], values: [1+1j]}
      dy: {dtype: complex64, shape: [1], values: [2]}
    outputs:
      - {dtype: complex64, shape: [1], values: [0.5+0.5j]}
