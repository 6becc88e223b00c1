format: 1
like: elementary
op: Log1p
summary: log(1 + x), element by element, without the cancellation near 0.
types: {T: [float, complex]}
inputs: {x: T}
outputs:
  y: {type: T, shape: x.shape}
landmarks: (1,)
examples:
  - inputs:
      x: {dtype: float32, shape: [4], values: [0, 0.5, 1, 5]}
    outputs:
      - {dtype: float32, shape: [4], values: [0, 0.4054651, 0.6931472, 1.7917595]}
