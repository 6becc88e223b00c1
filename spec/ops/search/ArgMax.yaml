like: arg-extreme
op: ArgMax
summary: The position of a largest element along one dimension. Of equal ones, any may be named.
types: {Tidx: [int16, int32, int64]}
attrs:
  output_type: {type: dtype, default: int64, values: [int16, uint16, int32, int64]}
constraints:
  positions-fit:
    says: Every position along the dimension is in the range of output_type.
    rule: input.shape[dimension] - 1 <= output_type.max
    else: lenient
    needs_check: true
    basis: ruling
examples:
  - inputs:
      input: {dtype: float32, shape: [6], values: [1, 10, 26.9, 2.8, 166.32, 62.3]}
      dimension: {dtype: int32, shape: [], values: [0]}
    outputs:
      - {dtype: int64, shape: [], values: [4]}
