format: 1
like: exponential-unit-gradient
op: EluGrad
summary: gradients·(outputs + 1) where Elu's result is negative, and gradients elsewhere.
notes:
  - A NaN in outputs may give NaN, or count as positive.
types: {T: float}
inputs: {gradients: T, outputs: T}
outputs:
  backprops: {type: T, shape: gradients.shape}
landmarks: (1,)
examples:
  - inputs:
      gradients: {dtype: float32, shape: [4], values: [1, 2, 3, 4]}
      outputs: {dtype: float32, shape: [4], values: [-1, -0.25, 0, 2]}
    outputs:
      - {dtype: float32, shape: [4], values: [0, 1.5, 3, 4]}
