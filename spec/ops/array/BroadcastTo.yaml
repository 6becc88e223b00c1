format: 1
op: BroadcastTo
summary: Repeat a tensor along its dimensions of size 1, and along new leading ones, until it has a given shape.
types: {T: all, Tidx: [int32, int64]}
inputs:
  input: T
  shape: {type: Tidx, role: static, form: vector}
constraints:
  sizes-not-negative: {says: shape has no negative size., rule: all(n >= 0 for n in shape), basis: documented}
  rank-fits: {says: input has no more dimensions than shape., rule: input.ndim <= len(shape), basis: documented}
  sizes-fit:
    says: Aligned at their last dimensions, each size of input is 1 or that in shape.
    rule: stretches_to(input.shape, shape)
    basis: documented
outputs:
  output: {type: T, shape: shape}
accuracy: moves-data
allocates: prod(max(n, 1) for n in shape)
weight: 0.5
draw:
  hollow: chance(0.08)
  shape: hollow_shape(Tidx.max) if hollow else shape(scale=2)
  dropped: integer(0, len(shape)) if chance(0.4) else 0
  input: tensor([1 if chance(0.45) or (hollow and n > 3) else n for n in shape[dropped:]])
workload:
  input: tensor((side,))
  shape: (side, side)
examples:
  - inputs:
      input: {dtype: int32, shape: [1, 3], values: [1, 2, 3]}
      shape: {dtype: int32, shape: [2], values: [2, 3]}
    outputs:
      - {dtype: int32, shape: [2, 3], values: [1, 2, 3, 1, 2, 3]}
  - inputs:
      input: {dtype: int32, shape: [3], values: [1, 2, 3]}
      shape: {dtype: int32, shape: [2], values: [2, 3]}
    outputs:
      - {dtype: int32, shape: [2, 3], values: [1, 2, 3, 1, 2, 3]}
