format: 1
like: [unsorted-segment-reduction, unsorted-segment-reduction-layers]
op: UnsortedSegmentMax
summary: >-
  The elementwise maximum of the slices of data with each id. Slices with a negative id are dropped, and an id without
  slices gets the lowest finite value.
types: {T: real, Tindices: [int32, int64], Tnumsegments: [int32, int64]}
inputs:
  data: T
  segment_ids: {type: Tindices, role: index}
  num_segments: {type: Tnumsegments, role: static, form: scalar, basis: ruling, ceiling: 1000}
outputs:
  output: {type: T, shape: "(num_segments, *data.shape[segment_ids.ndim:])"}
accuracy: exact
examples:
  - inputs:
      data: {dtype: int32, shape: [3, 4], values: [1, 2, 3, 4, 5, 6, 7, 8, 4, 3, 2, 1]}
      segment_ids: {dtype: int32, shape: [3], values: [0, 1, 0]}
      num_segments: {dtype: int32, shape: [], values: [2]}
    outputs:
      - {dtype: int32, shape: [2, 4], values: [4, 3, 3, 4, 5, 6, 7, 8]}
  - inputs:
      data: {dtype: int32, shape: [2], values: [7, 9]}
      segment_ids: {dtype: int32, shape: [2], values: [0, -1]}
      num_segments: {dtype: int32, shape: [], values: [2]}
    outputs:
      - {dtype: int32, shape: [2], values: [7, -2147483648]}
