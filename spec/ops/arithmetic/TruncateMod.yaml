format: 1
like: truncated-remainder
op: TruncateMod
summary: x - trunc(x / y) * y, element by element, with the same results as Mod.
types: {T: [int32, int64, float]}
inputs: {x: T, y: T}
outputs:
  z: {type: T, shape: "broadcast(x.shape, y.shape)"}
examples:
  - inputs:
      x: {dtype: float32, shape: [3], values: [7.5, -7.5, -4]}
      y: {dtype: float32, shape: [], values: [2]}
    outputs:
      - {dtype: float32, shape: [3], values: [1.5, -1.5, -0.0]}
