format: 1
like: elementary
op: Sigmoid
summary: 1 / (1 + exp(-x)), element by element.
notes:
  - It is judged as one function, so a small result needs as many right digits as any other.
types: {T: [float, complex]}
inputs: {x: T}
outputs:
  y: {type: T, shape: x.shape}
landmarks: exp_limits(T) + quarter_turns()[1:2]
examples:
  - inputs:
      x: {dtype: float32, shape: [5], values: [-inf, -1, 0, 1, inf]}
    outputs:
      - {dtype: float32, shape: [5], values: [0, 0.26894143, 0.5, 0.7310586, 1]}
