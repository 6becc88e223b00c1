format: 1
like: activation-gradient
op: SoftsignGrad
summary: gradients / (1 + |features|)², element by element.
types: {T: float}
inputs: {gradients: T, features: T}
outputs:
  backprops: {type: T, shape: gradients.shape}
examples:
  - inputs:
      gradients: {dtype: float32, shape: [3], values: [8, 3, 4]}
      features: {dtype: float32, shape: [3], values: [-3, 0, 1]}
    outputs:
      - {dtype: float32, shape: [3], values: [0.5, 3, 1]}
