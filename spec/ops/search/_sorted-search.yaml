format: 1
types: {T: [real, bool]}
omits: {complex64: Complex numbers have no order., complex128: Complex numbers have no order.}
inputs: {sorted_inputs: T, values: T}
attrs:
  out_type: {type: dtype, default: int32, values: [int32, int64]}
constraints:
  sorted-is-matrix: {says: sorted_inputs has two dimensions., rule: sorted_inputs.ndim == 2, basis: documented}
  values-is-matrix: {says: values has two dimensions., rule: values.ndim == 2, basis: documented}
  rows-match: {says: Both have the same number of rows., rule: "sorted_inputs.shape[0] == values.shape[0]", basis: documented}
preconditions:
  rows-ascend: {says: "Each row of sorted_inputs ascends, and so holds no NaN.", rule: rows_ascend(sorted_inputs), basis: documented}
outputs:
  output: {type: out_type, shape: values.shape}
accuracy: ordering
draw:
  rows, length: shape(2)
  lengths: shuffled([length, choice([1, 2, 3, 7, length, length])])
  sorted_inputs: tensor((rows, lengths[0]), ascending=True)
  values: tensor((rows, lengths[1]))
workload:
  sorted_inputs: tensor((side, side), ascending=True)
  values: tensor((side, side // 16))
  moved: 0
weight: 0.5
