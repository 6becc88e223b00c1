format: 1
op: GatherV2
summary: Take the slices of params along axis that indices names. The first batch_dims dimensions of both are shared.
types: {Tparams: all, Tindices: [int16, int32, int64], Taxis: [int32, int64]}
inputs:
  params: Tparams
  indices: {type: Tindices, role: index}
  axis: {type: Taxis, role: static, form: scalar, basis: ruling}
attrs:
  batch_dims: {type: int, default: 0}
let:
  dim: axis % params.ndim
  batch: batch_dims + indices.ndim if batch_dims < 0 else batch_dims
constraints:
  axis-exists: {says: axis is a dimension of params., rule: "is_axis(axis, params.ndim)", basis: documented}
  batch-fits-indices: {says: indices has the batch dimensions., rule: 0 <= batch <= indices.ndim, basis: documented}
  batch-not-negative: {says: batch_dims counts from the front., rule: batch_dims >= 0, else: lenient, basis: ruling}
  batch-before-axis: {says: axis is not a batch dimension., rule: batch <= dim, basis: documented}
  batch-sizes-equal:
    says: params and indices agree in the batch dimensions.
    rule: params.shape[:batch] == indices.shape[:batch]
    basis: ruling
  params-not-empty:
    says: params has elements. Without any, the docs give an error on some devices and a result on others.
    rule: params.size > 0
    else: lenient
    basis: documented
preconditions:
  indices-in-range:
    says: Each index is in [0, params.shape[axis]).
    rule: all(0 <= k < params.shape[dim] for k in indices)
    when: params.size > 0
    error_with: cpu-kernels
    basis: documented
  nothing-to-take:
    says: Each index is in range, also where params has no elements and no index need be read.
    rule: all(0 <= k < params.shape[dim] for k in indices)
    when: params.size == 0
    basis: documented
outputs:
  output: {type: Tparams, shape: "params.shape[:dim] + indices.shape[batch:] + params.shape[dim + 1:]"}
accuracy: moves-data
draw:
  whole: shape(min_rank=1, max_rank=7)
  axis: some_axis(len(whole))
  at: axis % len(whole)
  params: tensor(replaced(whole, at, max(whole[at], integer(1, 7))))
  batch_dims: integer(0, at) if chance(0.5) else 0
  taken: choice([(), (1,), (integer(0, 9),), (integer(2, 20),), (whole[at],), (whole[at],), (2, 3), (2, 1, 2)])
  indices: indices(whole[:batch_dims] + taken, 0, min(params.shape[at], Tindices.max + 1))
layers:
  embedding-table:
    params: tensor((choice([tiled(1000, 8192), 30522, 32000, 50257]), tiled(32, 1024)))
    indices: indices((integer(1, 8), tiled(128, 1024)), 0, params.shape[0])
    axis, batch_dims: (0, 0)
  within-rows:
    params: tensor((tiled(32, 512), tiled(256, 4096)))
    axis, batch_dims: (1, integer(0, 1))
    indices: indices((*params.shape[:batch_dims], tiled(32, 1024)), 0, params.shape[1])
workload:
  params: tensor((side, side))
  indices: indices((side,), 0, side)
  axis: 0
examples:
  - attrs: {batch_dims: 1}
    inputs:
      params: {dtype: int32, shape: [2, 3], values: [1, 2, 3, 4, 5, 6]}
      indices: {dtype: int32, shape: [2, 2], values: [2, 0, 1, 1]}
      axis: {dtype: int32, shape: [], values: [1]}
    outputs:
      - {dtype: int32, shape: [2, 2], values: [3, 1, 5, 5]}
