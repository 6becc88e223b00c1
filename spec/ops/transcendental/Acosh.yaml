format: 1
like: elementary
op: Acosh
summary: The inverse hyperbolic cosine of each element.
types: {T: [float, complex]}
inputs: {x: T}
outputs:
  y: {type: T, shape: x.shape}
landmarks: (1,)
examples:
  - inputs:
      x: {dtype: float32, shape: [7], values: [-2, -0.5, 1, 1.2, 200, 10000, inf]}
    outputs:
      - {dtype: float32, shape: [7], values: [nan, nan, 0, 0.62236255, 5.9914584, 9.903487, inf]}
