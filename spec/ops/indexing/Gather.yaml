format: 1
op: Gather
summary: Take the slices of params along its first dimension that indices names. validate_indices has no effect.
types: {Tparams: all, Tindices: [int32, int64]}
inputs:
  params: Tparams
  indices: {type: Tindices, role: index}
attrs:
  validate_indices: {type: bool, default: true}
constraints:
  params-has-rows: {says: params has a first dimension., rule: params.ndim >= 1, basis: documented}
preconditions:
  indices-in-range:
    says: Each index is in [0, params.shape[0]).
    rule: all(0 <= k < params.shape[0] for k in indices)
    when: params.size > 0
    error_with: cpu-kernels
    basis: documented
  nothing-to-take:
    says: Each index is in range, also where params has no elements and no index need be read.
    rule: all(0 <= k < params.shape[0] for k in indices)
    when: params.size == 0
    basis: documented
outputs:
  output: {type: Tparams, shape: "indices.shape + params.shape[1:]"}
accuracy: moves-data
draw:
  whole: shape(min_rank=1)
  params: tensor(whole if chance(0.7) else (integer(1, 7), *whole[1:]))
  taken: choice([(), (1,), (integer(0, 9),), (integer(2, 20),), whole[:1], whole[:1], (2, 3), (2, 1, 2)])
  indices: indices(taken if params.shape[0] else (*taken, 0), 0, params.shape[0])
layers:
  embedding-table:
    params: tensor((choice([tiled(1000, 8192), 30522, 32000, 50257]), tiled(32, 1024)))
    indices: indices((integer(1, 8), tiled(128, 1024)), 0, params.shape[0])
workload:
  params: tensor((side, side))
  indices: indices((side,), 0, side)
weight: 0.5
examples:
  - inputs:
      params: {dtype: int32, shape: [3, 2], values: [1, 2, 3, 4, 5, 6]}
      indices: {dtype: int32, shape: [3], values: [2, 0, 1]}
    outputs:
      - {dtype: int32, shape: [3, 2], values: [5, 6, 1, 2, 3, 4]}
