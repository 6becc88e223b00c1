format: 1
like: output-gradient
op: SigmoidGrad
summary: dy·y·(1 - y), the gradient of Sigmoid from its result y.
notes:
  - A complex y is not conjugated. TensorFlow's gradient function does that before it calls the op.
types: {T: [float, complex]}
inputs: {y: T, dy: T}
outputs:
  z: {type: T, shape: y.shape}
landmarks: (1,)
examples:
  - inputs:
      y: {dtype: float32, shape: [3], values: [0, 0.25, 0.5]}
      dy: {dtype: float32, shape: [3], values: [1, 4, 2]}
    outputs:
      - {dtype: float32, shape: [3], values: [0, 0.75, 0.5]}
  - inputs:
      y: {dtype: complex64, shape: [1], values: [1+1j]}
      dy: {dtype: complex64, shape: [1], values: [2]}
    outputs:
      - {dtype: complex64, shape: [1], values: [2-2j]}
