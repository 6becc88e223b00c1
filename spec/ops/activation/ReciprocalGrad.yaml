format: 1
op: ReciprocalGrad
summary: -dy·y², the gradient of Reciprocal from its result y.
notes:
  - >-
    A complex y is conjugated, though the formula in the docs is written for real numbers. TensorFlow's gradient of a
    holomorphic f is dy·conj(f′), and its gradient function hands this op the forward result as it is.
  - Where dy is zero and the slope is not finite, NaN or zero passes.
types: {T: [float, complex]}
inputs: {y: T, dy: T}
constraints:
  same-shape:
    says: y and dy have one shape, that of the forward op's result. The docs offer no broadcasting.
    rule: y.shape == dy.shape
    basis: ruling
outputs:
  z: {type: T, shape: y.shape}
elementwise: true
accuracy: product
ruled: T.is_complex
weight: 0.3
draw:
  y: tensor(shape())
  dy: tensor(y.shape)
workload:
  y: tensor((n,))
  dy: tensor((n,))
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
