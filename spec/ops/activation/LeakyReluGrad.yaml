format: 1
op: LeakyReluGrad
summary: gradients where features is positive, and alpha times gradients elsewhere.
notes:
  - >-
    The docs let LeakyRelu's result stand for features. A negative operand can give the result 0, so the slope at 0 is
    alpha.
  - alpha may be rounded as in LeakyRelu. Above 1 that op has two readings, so either slope passes.
  - A NaN in features may give NaN, or count as lying on any piece.
types: {T: float}
inputs: {gradients: T, features: T}
attrs:
  alpha: {type: float, default: 0.2}
constraints:
  same-shape:
    says: gradients and features have one shape, that of the forward op's result. The docs offer no broadcasting.
    rule: gradients.shape == features.shape
    basis: ruling
outputs:
  backprops: {type: T, shape: gradients.shape}
elementwise: true
accuracy: correctly-rounded
weight: 0.4
draw:
  gradients: tensor(shape())
  features: tensor(gradients.shape)
  alpha: choice((0.2, 0.01, 0.1, 0.3, 1 / 3, 0.5, 0.999, 1e-6, 0.0, 1.0, -0.7, -3.0, 2.5))
workload:
  gradients: tensor((n,))
  features: tensor((n,))
examples:
  - inputs:
      gradients: {dtype: float32, shape: [3], values: [5, 10, 7]}
      features: {dtype: float32, shape: [3], values: [-2, 0, 3]}
    outputs:
      - {dtype: float32, shape: [3], values: [1, 2, 7]}
  - attrs: {alpha: -3}
    inputs:
      gradients: {dtype: float32, shape: [3], values: [5, 10, 7]}
      features: {dtype: float32, shape: [3], values: [-2, 0, 3]}
    outputs:
      - {dtype: float32, shape: [3], values: [-15, -30, 7]}
  - attrs: {alpha: 0}
    inputs:
      gradients: {dtype: float32, shape: [3], values: [5, 10, 7]}
      features: {dtype: float32, shape: [3], values: [-2, 0, 3]}
    outputs:
      - {dtype: float32, shape: [3], values: [0, 0, 7]}
