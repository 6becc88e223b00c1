format: 1
like: unsorted-segment-reduction
types: {T: numeric, Tindices: [int32, int64], Tnumsegments: [int32, int64]}
inputs:
  data: T
  segment_ids: {type: Tindices, role: index}
  num_segments: {type: Tnumsegments, role: static, form: scalar, basis: ruling, ceiling: 1000}
outputs:
  output: {type: T, shape: "(num_segments, *data.shape[segment_ids.ndim:])"}
