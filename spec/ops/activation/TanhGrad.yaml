format: 1
like: output-gradient
op: TanhGrad
summary: dy·(1 - y²), the gradient of Tanh from its result y.
notes:
  - A complex y is not conjugated. TensorFlow's gradient function does that before it calls the op.
types: {T: [float, complex]}
inputs: {y: T, dy: T}
outputs:
  z: {type: T, shape: y.shape}
landmarks: (1,)
examples:
  - inputs:
      y: {dtype: float32, shape: [3], values: [0, -0.5, 1]}
      dy: {dtype: float32, shape: [3], values: [3, 4, 2]}
    outputs:
      - {dtype: float32, shape: [3], values: [3, 3, 0]}
  - inputs:
      y: {dtype: complex64, shape: [1], values: [1+1j]}
      dy: {dtype: complex64, shape: [1], values: [2]}
    outputs:
      - {dtype: complex64, shape: [1], values: [2-4j]}
