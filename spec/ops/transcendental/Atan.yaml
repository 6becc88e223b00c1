format: 1
like: elementary
op: Atan
summary: The inverse tangent of each element; a real one is from -π/2 to π/2.
types: {T: [float, complex]}
inputs: {x: T}
outputs:
  y: {type: T, shape: x.shape}
landmarks: (1,)
examples:
  - inputs:
      x: {dtype: float32, shape: [2], values: [1.731261, 0.99920404]}
    outputs:
      - {dtype: float32, shape: [2], values: [1.047, 0.785]}
