format: 1
types: {T: all, Tperm: [int32, int64]}
inputs:
  x: T
  perm: {type: Tperm, role: static, form: vector}
constraints:
  axis-per-dimension: {says: perm has an entry for each dimension., rule: len(perm) == x.ndim, basis: documented}
  axes-exist: {says: Each entry of perm is a dimension of x., rule: "all(is_axis(d, x.ndim) for d in perm)", basis: documented}
  axes-distinct: {says: No dimension is named twice., rule: distinct(d % x.ndim for d in perm), basis: documented}
  axes-not-negative: {says: perm counts from the front., rule: all(d >= 0 for d in perm), else: lenient, basis: ruling}
outputs:
  y: {type: T, shape: "[x.shape[d] for d in perm]"}
accuracy: moves-data
weight: 0.75
draw:
  # Kernels merge dimensions of size 1, so the highest ranks need none of those.
  x: tensor((2,) * integer(5, 10) if chance(0.1) else shape(scale=2))
  perm: range(x.ndim)[::-1] if chance(0.3) else shuffled(range(x.ndim))
workload:
  x: tensor((side, side))
  perm: (1, 0)
