format: 1
like: activation
op: Softplus
summary: log(1 + exp(features)), element by element.
notes:
  - >-
    It must not overflow on finite input. The docs promise a positive result, so a small one needs as many right digits
    as any other.
types: {T: float}
inputs: {features: T}
outputs:
  activations: {type: T, shape: features.shape}
landmarks: exp_limits(T)
examples:
  - inputs:
      features: {dtype: float32, shape: [2], values: [0, 1]}
    outputs:
      - {dtype: float32, shape: [2], values: [0.6931472, 1.3132616]}
