like: batch-blocks
types: {Tpaddings: [int32, int64]}
let:
  margins: margins_in(paddings)
  padded: with_margins(spatial, margins)
constraints:
  pair-per-block:
    says: paddings has two columns, and a row for each spatial dimension.
    rule: paddings.shape == (len(block), 2)
    basis: documented
  paddings-not-negative: {says: No padding is negative., rule: all(p >= 0 for p in paddings), basis: documented}
  blocks-divide:
    says: Each padded size is a multiple of its block size.
    rule: all(n % b == 0 for n, b in zip(padded, block))
    basis: documented
outputs:
  output: {type: T, shape: "(input.shape[0] * prod(block), *(n // b for n, b in zip(padded, block)), *remaining)"}
allocates: prod(max(n, 1) for n in padded)
draw:
  input: tensor((grid[0], *kept, *grid[1 + len(kept):]))
  paddings: edges
workload:
  paddings: ((1, 1), (0, 2))
