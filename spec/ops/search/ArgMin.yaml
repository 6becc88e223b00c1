format: 1
op: ArgMin
summary: The position of a smallest element along one dimension. Of equal ones, any may be named.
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
weight: 0.5
draw:
  input: tensor(shape(min_rank=1))
  dimension: some_axis(input.ndim)
layers:
  vocabulary: {input: "tensor((tiled(1, 32), choice([30522, 32000, 50257, 65536])))", dimension: "choice([1, -1])"}
  classes: {input: "tensor((*feature_maps(28, 128), choice([19, 21, 80, 150])))", dimension: "choice([3, -1])"}
workload:
  input: tensor((side, side))
  dimension: 1
examples:
  - inputs:
      input: {dtype: float32, shape: [6], values: [1, 10, 26.9, 2.8, 166.32, 62.3]}
      dimension: {dtype: int32, shape: [], values: [0]}
    outputs:
      - {dtype: int64, shape: [], values: [0]}
