format: 1
like: exponential-unit-gradient
op: SeluGrad
summary: gradients·(outputs + scale·alpha) where Selu's result is negative, and gradients·scale where it is positive.
notes:
  - Selu has a corner at 0, so the slope of either side passes there.
  - A NaN in outputs may give NaN, or count as positive.
types: {T: float}
inputs: {gradients: T, outputs: T}
outputs:
  backprops: {type: T, shape: gradients.shape}
landmarks: (1.7580993408473768,)
examples:
  - inputs:
      gradients: {dtype: float32, shape: [2], values: [2, 4]}
      outputs: {dtype: float32, shape: [2], values: [-1, 2]}
    outputs:
      - {dtype: float32, shape: [2], values: [1.5161987, 4.202804]}
