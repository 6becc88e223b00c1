format: 1
like: padding-cases
op: Pad
summary: Add zeros before and after the contents of each dimension.
types: {T: all, Tpaddings: [int32, int64]}
inputs:
  input: T
  paddings: {type: Tpaddings, role: static}
outputs:
  output: {type: T, shape: "with_margins(input.shape, margins)"}
examples:
  - inputs:
      input: {dtype: int32, shape: [2, 2], values: [1, 1, 2, 2]}
      paddings: {dtype: int32, shape: [2, 2], values: [1, 1, 2, 2]}
    outputs:
      - {dtype: int32, shape: [4, 6], values: [0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 2, 2, 0, 0, 0, 0, 0, 0, 0, 0]}
