format: 1
types: {T: numeric, Tidx: [int32, int64]}
inputs:
  x: T
  axis: {type: Tidx, role: static, form: scalar, basis: ruling}
attrs:
  exclusive: {type: bool, default: false}
  reverse: {type: bool, default: false}
constraints:
  axis-exists: {says: "axis is in [-rank, rank).", rule: "is_axis(axis, x.ndim)", basis: documented}
outputs:
  out: {type: T, shape: x.shape}
terms: x.shape[axis]
draw:
  x: tensor(shape(min_rank=1))
  axis: some_axis(x.ndim)
workload:
  x: tensor((side, side))
  axis: 1
