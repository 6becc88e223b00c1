# An op that combines the rows of `data` that have the same id. The ids ascend.
constraints:
  data-has-rows: {says: data has a first dimension., rule: data.ndim >= 1, basis: documented}
  one-id-per-row: {says: There is one id for each row of data., rule: "segment_ids.size == data.shape[0]", basis: documented}
preconditions:
  ids-ascend: {says: No id is less than the one before it., rule: is_ascending(segment_ids), error_with: cpu-kernels, basis: documented}
  ids-not-negative: {says: No id is negative., rule: all(k >= 0 for k in segment_ids), basis: ruling}
terms: ceil(segment_ids.size / (max((0, *segment_ids)) + 1))
weight: 0.5
draw:
  data: tensor(shape(min_rank=1))
  rows: data.shape[0]
  top: choice([0, 1, 2, 5, rows // 3, rows // 3, rows, 2 * rows + 1])
  # The ids decide the output's shape, so they are drawn once for a signature.
  segment_ids: >-
    sorted(integer(0, top) for _ in range(rows)) if rows < 300 else [k * (top + 1) // rows for k in range(rows)]
workload:
  data: tensor((side, side))
  segment_ids: "[k // 4 for k in range(side)]"
