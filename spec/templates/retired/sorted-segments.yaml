format: 1
like: segment-reduction
types: {T: numeric, Tindices: [int32, int64]}
inputs:
  data: T
  segment_ids: {type: Tindices, role: index, form: vector, ceiling: 1000}
outputs:
  output: {type: T, shape: "(None, *data.shape[1:])"}
