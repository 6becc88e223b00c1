like: truncated-remainder
op: TruncateMod
summary: x - trunc(x / y) * y, element by element, with the same results as Mod.
examples:
  - inputs:
      x: {dtype: float32, shape: [3], values: [7.5, -7.5, -4]}
      y: {dtype: float32, shape: [], values: [2]}
    outputs:
      - {dtype: float32, shape: [3], values: [1.5, -1.5, -0.0]}
