format: 1
like: activation-gradient
op: SoftplusGrad
summary: gradients / (1 + exp(-features)), element by element.
types: {T: float}
inputs: {gradients: T, features: T}
outputs:
  backprops: {type: T, shape: gradients.shape}
landmarks: exp_limits(T)
examples:
  - inputs:
      gradients: {dtype: float32, shape: [2], values: [2, 4]}
      features: {dtype: float32, shape: [2], values: [0, 1]}
    outputs:
      - {dtype: float32, shape: [2], values: [1, 2.9242344]}
