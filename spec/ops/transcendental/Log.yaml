format: 1
like: elementary
op: Log
summary: The natural logarithm of each element.
types: {T: [float, complex]}
inputs: {x: T}
outputs:
  y: {type: T, shape: x.shape}
landmarks: (1,)
examples:
  - inputs:
      x: {dtype: float32, shape: [4], values: [0, 0.5, 1, 5]}
    outputs:
      - {dtype: float32, shape: [4], values: [-inf, -0.6931472, 0, 1.609438]}
