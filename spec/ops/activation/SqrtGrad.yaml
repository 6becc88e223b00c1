format: 1
like: output-gradient
op: SqrtGrad
summary: dy / (2y), the gradient of Sqrt from its result y.
notes:
  - >-
    A complex y is conjugated, though the formula in the docs is written for real numbers. TensorFlow's gradient of a
    holomorphic f is dy·conj(f′), and its gradient function hands this op the forward result as it is.
  - Where dy is zero and the slope is not finite, NaN or zero passes.
types: {T: [float, complex]}
inputs: {y: T, dy: T}
outputs:
  z: {type: T, shape: y.shape}
ruled: T.is_complex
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
