like: elementary
op: Erf
summary: The error function of each element.
types: {T: float}
accuracy: hard-function
landmarks: gaussian_limits(T)
examples:
  - inputs:
      x: {dtype: float32, shape: [2, 3], values: [1, 2, 3, 0, -1, -2]}
    outputs:
      - {dtype: float32, shape: [2, 3], values: [0.8427007, 0.9953223, 0.999978, 0, -0.8427007, -0.9953223]}
