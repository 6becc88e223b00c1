like: reduction
op: Sum
summary: Add up the elements along the given dimensions.
types: {T: numeric}
accuracy: sum
examples:
  - attrs: {keep_dims: true}
    inputs:
      input: {dtype: float32, shape: [2, 3], values: [1, 2, 3, 4, 5, 6]}
      axis: {dtype: int32, shape: [1], values: [-1]}
    outputs:
      - {dtype: float32, shape: [2, 1], values: [6, 15]}
