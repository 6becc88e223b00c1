like: constant-padding
op: Pad
summary: Add zeros before and after the contents of each dimension.
examples:
  - inputs:
      input: {dtype: int32, shape: [2, 2], values: [1, 1, 2, 2]}
      paddings: {dtype: int32, shape: [2, 2], values: [1, 1, 2, 2]}
    outputs:
      - {dtype: int32, shape: [4, 6], values: [0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 2, 2, 0, 0, 0, 0, 0, 0, 0, 0]}
