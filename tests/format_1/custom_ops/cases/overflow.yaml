op: Twice
inputs:
  x: {dtype: float32, shape: [3], values: [3e38, -3e38, 0.0625]}
