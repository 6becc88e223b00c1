format: 1
like: activation
op: Elu
summary: exp(features) - 1 where features is negative, and features elsewhere.
notes:
  - The docs define it by exp(features) - 1, so that difference may cancel, and below zero the bound is absolute.
types: {T: float}
inputs: {features: T}
outputs:
  activations: {type: T, shape: features.shape}
landmarks: exp_limits(T)
examples:
  - inputs:
      features: {dtype: float32, shape: [4], values: [1, 0, -1000, -1]}
    outputs:
      - {dtype: float32, shape: [4], values: [1, 0, -1, -0.63212056]}
