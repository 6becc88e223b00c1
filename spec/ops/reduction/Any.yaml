like: logical-reduction
op: Any
summary: Whether some element along the given dimensions is true.
examples:
  - inputs:
      input: {dtype: bool, shape: [3, 2], values: [true, true, false, true, false, false]}
      axis: {dtype: int32, shape: [], values: [1]}
    outputs:
      - {dtype: bool, shape: [3], values: [true, true, false]}
