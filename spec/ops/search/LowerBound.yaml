format: 1
like: sorted-search
op: LowerBound
summary: For each value, how many elements of the same row of sorted_inputs are less than it.
types: {T: [real, bool]}
omits: {complex64: Complex numbers have no order., complex128: Complex numbers have no order.}
inputs: {sorted_inputs: T, values: T}
attrs:
  out_type: {type: dtype, default: int32, values: [int32, int64]}
outputs:
  output: {type: out_type, shape: values.shape}
largest: 1000000  # Its preconditions are checked element by element.
examples:
  - inputs:
      sorted_inputs: {dtype: int32, shape: [2, 5], values: [0, 3, 9, 9, 10, 1, 2, 3, 4, 5]}
      values: {dtype: int32, shape: [2, 3], values: [2, 4, 9, 0, 2, 6]}
    outputs:
      - {dtype: int32, shape: [2, 3], values: [1, 2, 2, 0, 1, 5]}
