format: 1
like: incomplete-gamma
op: Igamma
summary: P(a, x), the share of the integral for Γ(a) that lies below x, element by element.
types: {T: float}
inputs: {a: T, x: T}
outputs:
  z: {type: T, shape: "broadcast(a.shape, x.shape)"}
largest: 1000000  # Kernels take many steps for each element.
examples:
  - inputs:
      a: {dtype: float32, shape: [3], values: [1, 2, 0.5]}
      x: {dtype: float32, shape: [3], values: [1, 0, 4]}
    outputs:
      - {dtype: float32, shape: [3], values: [0.63212056, 0, 0.99532227]}
