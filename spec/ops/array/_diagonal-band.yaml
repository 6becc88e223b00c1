# An op on the diagonals from `low` to `high`, where diagonal d holds the cells whose column is their row plus d.
# They are packed as rows, the highest first. A single diagonal is packed without that dimension.
format: 1
types: {T: all}
let:
  low: k[0]
  high: k[k.size - 1]
constraints:
  k-is-one-or-pair: {says: k is a scalar or a pair., rule: "k.shape in ((), (1,), (2,))", basis: documented}
  k-not-boxed: {says: k is not a vector of one., rule: "k.shape != (1,)", else: lenient, basis: ruling}
  k-ascends: {says: "k[0] is at most k[1].", rule: low <= high, basis: documented}
accuracy: moves-data
weight: 0.5
draw:
  free: shape(min_rank=2, scale=0.75)
  batch: free[:-2]
  height, width: "[n + integer(0, 3) if n and prod(free) < 200 and chance(0.8) else n for n in free[-2:]]"
  lowest, highest: (min(1 - height, 0), max(width - 1, 0))
  middle: choice([0, 0, 0, 0, 0, lowest, highest, integer(lowest, highest), integer(lowest, highest)])
  below, above: (0, 0) if chance(0.2) else [choice([0, 1, 1, 2, 3, 9]) for _ in range(2)]
  ends: (max(middle - below, lowest), min(middle + above, highest))
  k: ends[0] if same(ends) and chance(0.6) else ends
  packed: packed_diagonals((*batch, height, width), *ends)
workload:
  k: (-1, 1)
