format: 1
like: split
op: Split
summary: Cut a tensor into equal parts along one dimension.
types: {T: all}
inputs:
  axis: {type: int32, role: static, form: scalar}
  value: T
attrs:
  num_split: {type: int}
let:
  lengths: "[value.shape[axis] // num_split] * num_split"
constraints:
  size-divides:
    says: The size along axis is a multiple of num_split.
    rule: value.shape[axis] % num_split == 0
    basis: documented
outputs:
  output: {type: T, shapes: "[replaced(value.shape, axis, n) for n in lengths]"}
draw:
  each: whole[axis] if prod(whole) < 100 else ceil(whole[axis] / num_split)
  value: tensor(replaced(whole, axis, each * num_split))
examples:
  - attrs: {num_split: 2}
    inputs:
      axis: {dtype: int32, shape: [], values: [-1]}
      value: {dtype: int32, shape: [2, 4], values: [0, 1, 2, 3, 4, 5, 6, 7]}
    outputs:
      - {dtype: int32, shape: [2, 2], values: [0, 1, 4, 5]}
      - {dtype: int32, shape: [2, 2], values: [2, 3, 6, 7]}
