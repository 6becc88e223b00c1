format: 1
op: XlaConcatND
summary: Tile equal slices, given in row-major order, into one tensor, and strip padding from the end of each dimension.
types: {T: all}
inputs:
  inputs: {type: T, at_least: 1}
attrs:
  num_concats: {type: ints}
  paddings: {type: ints, default: []}
let:
  merged: "[size * ways for size, ways in zip(inputs[0].shape, num_concats)]"
constraints:
  shapes-equal: {says: All slices have one shape., rule: same(t.shape for t in inputs), basis: documented}
  ways-per-dimension: {says: num_concats has an entry for each dimension., rule: "len(num_concats) == inputs[0].ndim", basis: documented}
  ways-positive: {says: Each entry of num_concats is at least 1., rule: all(n >= 1 for n in num_concats), basis: ruling}
  slices-fill-grid: {says: The number of slices is the product of num_concats., rule: prod(num_concats) == len(inputs), basis: documented}
  paddings-per-dimension:
    says: paddings is empty or has an entry for each dimension.
    rule: len(paddings) in (0, len(num_concats))
    basis: documented
  paddings-not-negative: {says: No padding is negative., rule: all(p >= 0 for p in paddings), basis: ruling}
  paddings-fit: {says: No padding exceeds the merged size., rule: "all(p <= n for p, n in zip(paddings, merged))", basis: documented}
outputs:
  output: {type: T, shape: "[n - p for n, p in zip(merged, paddings or [0] * len(merged))]"}
accuracy: moves-data
draw:
  piece: shape(scale=0.25)
  num_concats: factors(len(piece), 12)
  inputs: "[tensor(piece) for _ in range(prod(num_concats))]"
  paddings: "[] if chance(0.3) else [n * ways - up_to(n * ways) for n, ways in zip(piece, num_concats)]"
workload:
  inputs: "[tensor((side // 2, side // 2)) for _ in range(4)]"
  num_concats: (2, 2)
examples:
  - attrs: {num_concats: [2, 2], paddings: [1, 1]}
    inputs:
      inputs:
        - {dtype: int32, shape: [2, 2], values: [0, 1, 4, 5]}
        - {dtype: int32, shape: [2, 2], values: [2, 3, 6, 7]}
        - {dtype: int32, shape: [2, 2], values: [8, 9, 12, 13]}
        - {dtype: int32, shape: [2, 2], values: [10, 11, 14, 15]}
    outputs:
      - {dtype: int32, shape: [3, 3], values: [0, 1, 2, 4, 5, 6, 8, 9, 10]}
