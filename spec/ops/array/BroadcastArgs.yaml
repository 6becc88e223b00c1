format: 1
like: broadcast-args
op: BroadcastArgs
summary: The shape to which two shapes broadcast.
types: {T: [int32, int64]}
inputs:
  s0: {type: T, role: static, form: vector}
  s1: {type: T, role: static, form: vector}
outputs:
  r0: {type: T, shape: "(max(len(s0), len(s1)),)"}
largest: 0  # Its tensors hold shapes.
examples:
  - inputs:
      s0: {dtype: int32, shape: [3], values: [2, 1, 3]}
      s1: {dtype: int32, shape: [2], values: [4, 1]}
    outputs:
      - {dtype: int32, shape: [3], values: [2, 4, 3]}
  - inputs:
      s0: {dtype: int32, shape: [2], values: [1, 5]}
      s1: {dtype: int32, shape: [2], values: [0, 1]}
    outputs:
      - {dtype: int32, shape: [2], values: [0, 5]}
