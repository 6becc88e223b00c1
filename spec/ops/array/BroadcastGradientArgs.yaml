format: 1
like: broadcast-args
op: BroadcastGradientArgs
summary: For each of two shapes, the dimensions of their broadcast over which its gradient must be summed.
notes:
  - A sum over a dimension of size 1 changes nothing, so such a dimension may be listed or not. Any order passes.
types: {T: [int32, int64]}
inputs:
  s0: {type: T, role: static, form: vector}
  s1: {type: T, role: static, form: vector}
outputs:
  r0: {type: T, shape: "(None,)"}
  r1: {type: T, shape: "(None,)"}
largest: 0  # Its tensors hold shapes.
examples:
  - inputs:
      s0: {dtype: int32, shape: [3], values: [2, 1, 3]}
      s1: {dtype: int32, shape: [2], values: [4, 1]}
    outputs:
      - {dtype: int32, shape: [1], values: [1]}
      - {dtype: int32, shape: [2], values: [0, 2]}
