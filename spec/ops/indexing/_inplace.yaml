format: 1
inputs:
  x: T
  i: {type: int32, role: index, form: vector}
  v: T
constraints:
  x-has-rows: {says: x has a first dimension., rule: x.ndim >= 1, basis: documented}
  v-matches:
    says: v has one row for each element of i, and its rows have the shape of those of x.
    rule: v.shape == (i.size, *x.shape[1:])
    basis: documented
preconditions:
  rows-exist: {says: Each element of i is a row of x., rule: "all(0 <= k < x.shape[0] for k in i)", basis: ruling}
  rows-distinct: {says: No row is named twice., rule: distinct(i), basis: documented}
outputs:
  y: {type: T, shape: x.shape, aliases: x}
draw:
  x: tensor(shape(min_rank=1))
  i: distinct_indices(up_to(x.shape[0]), x.shape[0])
  v: tensor((i.size, *x.shape[1:]))
workload:
  x: tensor((side, side))
  i: distinct_indices(side // 2, side)
  v: tensor((side // 2, side))
  moved: 3 * v.size
