format: 1
like: split
op: SplitV
summary: Cut a tensor into parts of given sizes along one dimension. A size of -1 stands for what the others leave.
types: {T: all, Tlen: [int8, int32, int64]}
inputs:
  value: T
  size_splits: {type: Tlen, role: static, form: vector}
  axis: {type: int32, role: static, form: scalar}
attrs:
  num_split: {type: int}
let:
  left: value.shape[axis] - sum(n for n in size_splits if n != -1)
  lengths: "[left if n == -1 else n for n in size_splits]"
constraints:
  size-per-part: {says: size_splits has num_split entries., rule: len(size_splits) == num_split, basis: documented}
  sizes-not-negative: {says: No size is below -1., rule: all(n >= -1 for n in size_splits), basis: documented}
  one-unknown: {says: At most one size is -1., rule: size_splits.count(-1) <= 1, basis: documented}
  sizes-add-up:
    says: The sizes add up to the size along axis.
    rule: left >= 0 if -1 in size_splits else left == 0
    basis: documented
outputs:
  output: {type: T, shapes: "[replaced(value.shape, axis, n) for n in lengths]"}
draw:
  length: whole[axis] + integer(0, 2 * num_split) * (0 < prod(whole) < 100)
  cuts: "[0, *sorted(integer(0, length) for _ in range(num_split - 1)), length]"
  unknown: integer(0, num_split - 1) if chance(0.4) else None
  sizes: "[min(cuts[k + 1] - cuts[k], length if k == unknown else Tlen.max) for k in range(num_split)]"
  value: tensor(replaced(whole, axis, sum(sizes)))
  size_splits: "[-1 if k == unknown else n for k, n in enumerate(sizes)]"
workload:
  size_splits: (side // 2, side // 4, side // 8, side // 8)
examples:
  - attrs: {num_split: 3}
    inputs:
      value: {dtype: int32, shape: [2, 4], values: [0, 1, 2, 3, 4, 5, 6, 7]}
      size_splits: {dtype: int32, shape: [3], values: [1, -1, 0]}
      axis: {dtype: int32, shape: [], values: [1]}
    outputs:
      - {dtype: int32, shape: [2, 1], values: [0, 4]}
      - {dtype: int32, shape: [2, 3], values: [1, 2, 3, 5, 6, 7]}
      - {dtype: int32, shape: [2, 0], values: []}
