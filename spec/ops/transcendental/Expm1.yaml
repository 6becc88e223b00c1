format: 1
like: elementary
op: Expm1
summary: exp(x) - 1, element by element, without the cancellation near 0.
types: {T: [float, complex]}
inputs: {x: T}
outputs:
  y: {type: T, shape: x.shape}
landmarks: exp_limits(T)
examples:
  - inputs:
      x: {dtype: float32, shape: [2], values: [2, 8]}
    outputs:
      - {dtype: float32, shape: [2], values: [6.389056, 2979.958]}
  - inputs:
      x: {dtype: complex128, shape: [], values: ["1+1j"]}
    outputs:
      - {dtype: complex128, shape: [], values: ["0.46869393991588515+2.2873552871788423j"]}
