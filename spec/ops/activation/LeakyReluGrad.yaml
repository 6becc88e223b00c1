like: activation-gradient
op: LeakyReluGrad
summary: gradients where features is positive, and alpha times gradients elsewhere.
notes:
  - >-
    The docs let LeakyRelu's result stand for features. A negative operand can give the result 0, so the slope at 0 is
    alpha.
  - alpha may be rounded as in LeakyRelu. Above 1 that op has two readings, so either slope passes.
  - A NaN in features may give NaN, or count as lying on any piece.
attrs:
  alpha: {type: float, default: 0.2}
accuracy: correctly-rounded
draw:
  alpha: choice((0.2, 0.01, 0.1, 0.3, 1 / 3, 0.5, 0.999, 1e-6, 0.0, 1.0, -0.7, -3.0, 2.5))
weight: 0.4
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
