format: 1
op: DynamicStitch
summary: Put each slice of each tensor of data in the row that indices names for it. Of two for one row, the later stays.
notes:
  - A row that no index names may hold anything. Without any index there are no rows.
types: {T: all}
inputs:
  indices: {type: int32, role: static, at_least: 1}
  data: {type: T, at_least: 1}
let:
  rows: max([0] + [k + 1 for part in indices for k in part])
constraints:
  lists-pair-up: {says: indices and data have as many tensors., rule: len(indices) == len(data), basis: documented}
  shapes-match:
    says: The shape of each tensor of data starts with that of its indices.
    rule: all(d.shape[:i.ndim] == i.shape for i, d in zip(indices, data))
    basis: documented
  slices-alike:
    says: All slices have the same shape.
    rule: same(d.shape[i.ndim:] for i, d in zip(indices, data))
    basis: documented
  rows-exist:
    says: No index is negative.
    rule: all(k >= 0 for part in indices for k in part)
    else: undefined
    basis: ruling
outputs:
  merged: {type: T, shape: "(rows, *data[0].shape[indices[0].ndim:])"}
accuracy: moves-data
allocates: rows * max(extent(d.shape[i.ndim:]) for i, d in zip(indices, data))
draw:
  whole: shape(min_rank=1, max_rank=7)
  others: "[choice([(), (), (0,), (1,), (3,), (2, 2), (2, 0), (0, 2), (2, 1, 2)]) for _ in range(choice([0, 1, 1, 2, 3, 9]))]"
  batches: shuffled([(min(whole[0], 1025),), *others])
  total: sum(prod(batch) for batch in batches)
  indices: dealt(batches, choice([total, total, total, total - 1, total // 2, total + 3]))
  data: "[tensor(batch + whole[1:]) for batch in batches]"
largest: 1000000  # The reference reads the whole input.
workload:
  indices: dealt([(side // 2,)] * 2, side)
  data: "[tensor((side // 2, side)) for _ in range(2)]"
weight: 0.5
examples:
  - inputs:
      indices:
        - {dtype: int32, shape: [], values: [6]}
        - {dtype: int32, shape: [2], values: [4, 1]}
        - {dtype: int32, shape: [2, 2], values: [5, 2, 0, 3]}
      data:
        - {dtype: int32, shape: [2], values: [61, 62]}
        - {dtype: int32, shape: [2, 2], values: [41, 42, 11, 12]}
        - {dtype: int32, shape: [2, 2, 2], values: [51, 52, 21, 22, 1, 2, 31, 32]}
    outputs:
      - {dtype: int32, shape: [7, 2], values: [1, 2, 11, 12, 21, 22, 31, 32, 41, 42, 51, 52, 61, 62]}
  - inputs:
      indices:
        - {dtype: int32, shape: [3], values: [0, 1, 1]}
        - {dtype: int32, shape: [], values: [0]}
      data:
        - {dtype: int32, shape: [3], values: [6, 7, 8]}
        - {dtype: int32, shape: [], values: [9]}
    outputs:
      - {dtype: int32, shape: [2], values: [9, 8]}
