format: 1
like: activation
op: Selu
summary: scale·alpha·(exp(features) - 1) where features is negative, and scale·features elsewhere.
notes:
  - scale and alpha are those of the paper that the docs cite, to the precision of T.
  - exp(features) - 1 defines a function and not an algorithm, so a small result needs as many right digits as any other.
types: {T: float}
inputs: {features: T}
outputs:
  activations: {type: T, shape: features.shape}
landmarks: exp_limits(T)
examples:
  - inputs:
      features: {dtype: float32, shape: [4], values: [1, 0, -1000, -1]}
    outputs:
      - {dtype: float32, shape: [4], values: [1.050701, 0, -1.7580993, -1.1113307]}
