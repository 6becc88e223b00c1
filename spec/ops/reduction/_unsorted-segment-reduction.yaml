# An op that combines the slices of `data` that have the same id. The ids are in any order.
constraints:
  count-not-negative: {says: num_segments is not negative., rule: num_segments >= 0, basis: ruling}
  ids-match-data:
    says: The shape of data starts with that of segment_ids.
    rule: data.shape[:segment_ids.ndim] == segment_ids.shape
    basis: documented
preconditions:
  ids-in-range:
    says: Each id is less than num_segments.
    rule: all(k < num_segments for k in segment_ids)
    when: data.size > 0
    error_with: cpu-kernels
    basis: documented
  unused-ids-in-range:
    says: Each id is in range, also where data has no elements and no id need be read.
    rule: all(k < num_segments for k in segment_ids)
    when: data.size == 0
    basis: documented
terms: ceil(segment_ids.size / max(num_segments, 1))
weight: 0.5
draw:
  data: tensor(shape())
  prefix: data.shape[:choice([1, 1, 1, 2, data.ndim, integer(0, data.ndim)])]
  num_segments: choice([1, 2, 3, 3, 5, prod(prefix) // 3 + 1, prod(prefix) + 2] * 2 + [0])
  low: choice([0, 0, 0, 0, -1, -1, -3, -magnitude(min(Tindices.max, 2**40))])
  high: min(num_segments, Tindices.max + 1)
  segment_ids: indices(prefix, min(low, high - 1), high)
workload:
  data: tensor((side, side))
  segment_ids: indices((side,), 0, side // 4)
  num_segments: side // 4
