format: 1
types: {Tidx: [int32, int64]}
inputs:
  input: T
  axis: {type: Tidx, role: static, form: scalar-or-vector, basis: ruling}
attrs:
  keep_dims: {type: bool, default: false}
let:
  axes: sorted(d % input.ndim for d in axis)
constraints:
  axes-exist: {says: "Each axis is in [-rank, rank).", rule: "all(is_axis(d, input.ndim) for d in axis)", basis: documented}
  axes-distinct: {says: "No dimension is named twice, as each entry removes one.", rule: distinct(axes), basis: documented}
outputs:
  output: {type: T, shape: "reduced(input.shape, axes, keep_dims)"}
terms: prod(input.shape[d] for d in axes)
draw:
  input: tensor(shape())
  chosen: "[signed(d, input.ndim) for d in shuffled(range(input.ndim)) if chance(0.65)]"
  axis: chosen[0] if len(chosen) == 1 and chance(0.5) else chosen
workload:
  input: tensor((side, side))
  axis: 1
