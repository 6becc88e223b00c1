like: arg-extreme
op: ArgMin
summary: The position of a smallest element along one dimension. Of equal ones, any may be named.
weight: 0.5
examples:
  - inputs:
      input: {dtype: float32, shape: [6], values: [1, 10, 26.9, 2.8, 166.32, 62.3]}
      dimension: {dtype: int32, shape: [], values: [0]}
    outputs:
      - {dtype: int64, shape: [], values: [0]}
