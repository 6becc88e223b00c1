format: 1
op: LeakyRelu
summary: features where it is positive, and alpha times it elsewhere.
notes:
  - alpha may be rounded to float32, and from there to T. A zero may have either sign.
  - >-
    The op's page gives max(features, alpha·features), and that of tf.nn.leaky_relu calls alpha the slope below zero.
    They disagree for an alpha above 1, so either passes there.
types: {T: float}
inputs: {features: T}
attrs:
  alpha: {type: float, default: 0.2}
outputs:
  activations: {type: T, shape: features.shape}
elementwise: true
accuracy: correctly-rounded
weight: 0.4
draw:
  features: tensor(shape())
  alpha: choice((0.2, 0.01, 0.1, 0.3, 1 / 3, 0.5, 0.999, 1e-6, 0.0, 1.0, -0.7, -3.0, 2.5))
workload:
  features: tensor((n,))
examples:
  - inputs:
      features: {dtype: float32, shape: [3], values: [-2, 0, 3]}
    outputs:
      - {dtype: float32, shape: [3], values: [-0.4, 0, 3]}
  - attrs: {alpha: -3}
    inputs:
      features: {dtype: float32, shape: [3], values: [-2, 0, 3]}
    outputs:
      - {dtype: float32, shape: [3], values: [6, 0, 3]}
  - attrs: {alpha: 0}
    inputs:
      features: {dtype: float32, shape: [3], values: [-2, 0, 3]}
    outputs:
      - {dtype: float32, shape: [3], values: [0, 0, 3]}
