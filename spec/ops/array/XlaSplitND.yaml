format: 1
op: XlaSplitND
summary: Pad the end of each dimension with zeros, and cut the tensor into equal slices, returned in row-major order.
types: {T: all}
inputs: {input: T}
attrs:
  N: {type: int}
  num_splits: {type: ints}
  paddings: {type: ints, default: []}
let:
  padded: "[n + p for n, p in zip(input.shape, paddings or [0] * input.ndim)]"
  piece: tuple(n // ways for n, ways in zip(padded, num_splits))
constraints:
  ways-per-dimension: {says: num_splits has an entry for each dimension., rule: len(num_splits) == input.ndim, basis: documented}
  ways-positive: {says: Each entry of num_splits is at least 1., rule: all(n >= 1 for n in num_splits), basis: ruling}
  slices-fill-grid: {says: N is the product of num_splits., rule: prod(num_splits) == N, basis: documented}
  paddings-per-dimension:
    says: paddings is empty or has an entry for each dimension.
    rule: len(paddings) in (0, input.ndim)
    basis: documented
  paddings-not-negative: {says: No padding is negative., rule: all(p >= 0 for p in paddings), basis: ruling}
  sizes-divide:
    says: Each padded size is a multiple of its number of slices.
    rule: all(n % ways == 0 for n, ways in zip(padded, num_splits))
    basis: documented
outputs:
  outputs: {type: T, shapes: "[piece] * N"}
accuracy: moves-data
draw:
  each: shape(scale=0.25)
  num_splits: factors(len(each), 12)
  N: prod(num_splits)
  whole: "[n * ways for n, ways in zip(each, num_splits)]"
  input: tensor(whole if chance(0.3) else [up_to(n) for n in whole])
  paddings: "[] if list(input.shape) == whole and chance(0.7) else [n - kept for n, kept in zip(whole, input.shape)]"
workload:
  input: tensor((side, side))
  num_splits: (2, 2)
  N: 4
examples:
  - attrs: {N: 4, num_splits: [2, 2], paddings: [1, 1]}
    inputs:
      input: {dtype: int32, shape: [3, 3], values: [0, 1, 2, 3, 4, 5, 6, 7, 8]}
    outputs:
      - {dtype: int32, shape: [2, 2], values: [0, 1, 3, 4]}
      - {dtype: int32, shape: [2, 2], values: [2, 0, 5, 0]}
      - {dtype: int32, shape: [2, 2], values: [6, 7, 0, 0]}
      - {dtype: int32, shape: [2, 2], values: [8, 0, 0, 0]}
