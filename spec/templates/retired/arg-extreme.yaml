format: 1
types: {T: [real, bool], Tidx: [int32, int64]}
inputs:
  input: T
  dimension: {type: Tidx, role: static, form: scalar, basis: ruling}
attrs:
  output_type: {type: dtype, default: int64, values: [int32, int64]}
constraints:
  axis-exists: {says: "dimension is in [-rank, rank).", rule: "is_axis(dimension, input.ndim)", basis: documented}
  axis-not-empty: {says: There is an element to choose., rule: "input.shape[dimension] > 0", basis: ruling}
outputs:
  output: {type: output_type, shape: "without(input.shape, dimension)"}
accuracy: ordering
terms: input.shape[dimension]
draw:
  input: tensor(shape(min_rank=1))
  dimension: some_axis(input.ndim)
workload:
  input: tensor((side, side))
  dimension: 1
