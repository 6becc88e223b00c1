format: 1
like: elementary
op: Acos
summary: The inverse cosine of each element; a real one is from 0 to π.
types: {T: [float, complex]}
inputs: {x: T}
outputs:
  y: {type: T, shape: x.shape}
landmarks: (1,)
examples:
  - inputs:
      x: {dtype: float32, shape: [5], values: [-1, 0, 0.5, 1, 2]}
    outputs:
      - {dtype: float32, shape: [5], values: [3.1415927, 1.5707964, 1.0471976, 0, nan]}
