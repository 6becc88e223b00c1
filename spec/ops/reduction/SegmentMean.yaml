format: 1
like: [segment-reduction, segment-reduction-layers]
op: SegmentMean
summary: The mean of the rows with each id, from 0 to the last. An id without rows gets 0.
notes:
  - An integer mean truncates. Where its sum does not fit T, that element is not judged.
types: {T: numeric, Tindices: [int32, int64]}
inputs:
  data: T
  segment_ids: {type: Tindices, role: index, form: vector, ceiling: 1000}
outputs:
  output: {type: T, shape: "(None, *data.shape[1:])"}
accuracy: composite
ruled: T.is_integer
examples:
  - inputs:
      data: {dtype: float32, shape: [3, 4], values: [1, 2, 3, 4, 4, 3, 2, 1, 5, 6, 7, 8]}
      segment_ids: {dtype: int32, shape: [3], values: [0, 0, 1]}
    outputs:
      - {dtype: float32, shape: [2, 4], values: [2.5, 2.5, 2.5, 2.5, 5, 6, 7, 8]}
  - inputs:
      data: {dtype: float32, shape: [2], values: [-7, 7]}
      segment_ids: {dtype: int32, shape: [2], values: [1, 3]}
    outputs:
      - {dtype: float32, shape: [4], values: [0, -7, 0, 7]}
