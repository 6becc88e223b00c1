format: 1
notes:
  - +0 and -0 are equal, and either may stand for both. NaNs may be kept apart or merged.
types: {T: all}
inputs:
  x: {type: T, form: vector}
attrs:
  out_idx: {type: dtype, default: int32, values: [int32, int64]}
outputs:
  y: {type: T, shape: "(None,)"}
  idx: {type: out_idx, shape: "(x.size,)"}
accuracy: ordering
draw:
  x: tensor(shape(1))
workload:
  x: tensor((n // 16,))
  moved: 0
