like: sorted-search
op: UpperBound
summary: For each value, how many elements of the same row of sorted_inputs are less than or equal to it.
examples:
  - inputs:
      sorted_inputs: {dtype: int32, shape: [2, 5], values: [0, 3, 9, 9, 10, 1, 2, 3, 4, 5]}
      values: {dtype: int32, shape: [2, 3], values: [2, 4, 9, 0, 2, 6]}
    outputs:
      - {dtype: int32, shape: [2, 3], values: [1, 2, 4, 0, 2, 5]}
