format: 1
like: unary
op: Erf
summary: The error function of each element.
types: {T: float}
inputs: {x: T}
outputs:
  y: {type: T, shape: x.shape}
landmarks: gaussian_limits(T)
accuracy: hard-function
weight: 0.25
examples:
  - inputs:
      x: {dtype: float32, shape: [2, 3], values: [1, 2, 3, 0, -1, -2]}
    outputs:
      - {dtype: float32, shape: [2, 3], values: [0.8427007, 0.9953223, 0.999978, 0, -0.8427007, -0.9953223]}
