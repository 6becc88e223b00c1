like: concat
op: ConcatV2
types: {Tidx: [int32, int64]}
inputs:
  values: {type: T, at_least: 2}
  axis: {type: Tidx, role: static, form: scalar}
examples:
  - inputs:
      values:
        - {dtype: int32, shape: [2, 1], values: [1, 2]}
        - {dtype: int32, shape: [2, 2], values: [3, 4, 5, 6]}
      axis: {dtype: int32, shape: [], values: [-1]}
    outputs:
      - {dtype: int32, shape: [2, 3], values: [1, 3, 4, 2, 5, 6]}
