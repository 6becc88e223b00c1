format: 1
known:
  - backend: neg
    op: Neg
    verdict: wrong-value
    rule: exact
    classes: [nan]
    dtypes: [float32]
    reason: Not explained yet.
    witness: {inputs: {x: {dtype: float32, shape: [1], values: [nan]}}}
kernels:
  neg:
    Neg: [bfloat16, float16, float32, float64, int16, int32, int64, int8]
