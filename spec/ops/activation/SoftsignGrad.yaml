like: activation-gradient
op: SoftsignGrad
summary: gradients / (1 + |features|)², element by element.
examples:
  - inputs:
      gradients: {dtype: float32, shape: [3], values: [8, 3, 4]}
      features: {dtype: float32, shape: [3], values: [-3, 0, 1]}
    outputs:
      - {dtype: float32, shape: [3], values: [0.5, 3, 1]}
