format: 1
types: {T: all, Tpaddings: [int32, int64]}
inputs:
  input: T
  paddings: {type: Tpaddings, role: static}
let:
  margins: margins_in(paddings)
constraints:
  pair-per-dimension:
    says: paddings has two columns, and a row for each dimension of input.
    rule: paddings.shape == (input.ndim, 2)
    basis: documented
  paddings-not-negative: {says: No padding is negative., rule: all(p >= 0 for p in paddings), basis: ruling}
outputs:
  output: {type: T, shape: "with_margins(input.shape, margins)"}
accuracy: moves-data
allocates: prod(n + max(before, 0) + max(after, 0) for n, (before, after) in zip(input.shape, margins))
weight: 0.5
workload:
  input: tensor((side, side))
  paddings: ((1, 1), (2, 2))
