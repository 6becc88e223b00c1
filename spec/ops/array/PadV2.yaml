format: 1
like: padding-cases
op: PadV2
summary: Add copies of one value before and after the contents of each dimension.
types: {T: all, Tpaddings: [int32, int64]}
inputs:
  input: T
  paddings: {type: Tpaddings, role: static}
  constant_values: {type: T, form: scalar}
outputs:
  output: {type: T, shape: "with_margins(input.shape, margins)"}
draw:
  constant_values: tensor(())
workload:
  constant_values: tensor(())
examples:
  - inputs:
      input: {dtype: int32, shape: [2, 2], values: [1, 1, 2, 2]}
      paddings: {dtype: int32, shape: [2, 2], values: [1, 1, 2, 2]}
      constant_values: {dtype: int32, shape: [], values: [0]}
    outputs:
      - {dtype: int32, shape: [4, 6], values: [0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 2, 2, 0, 0, 0, 0, 0, 0, 0, 0]}
  - inputs:
      input: {dtype: int32, shape: [2], values: [1, 2]}
      paddings: {dtype: int32, shape: [1, 2], values: [2, 1]}
      constant_values: {dtype: int32, shape: [], values: [7]}
    outputs:
      - {dtype: int32, shape: [5], values: [7, 7, 1, 2, 7]}
