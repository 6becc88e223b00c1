format: 1
like: reverse
op: ReverseV2
summary: Reverse the order of the elements along some dimensions.
types: {T: all, Tidx: [int32, int64]}
inputs:
  tensor: T
  axis: {type: Tidx, role: static, form: vector}
let:
  axes: "[d % tensor.ndim for d in axis]"
constraints:
  axes-exist: {says: "Each axis is in [-rank, rank).", rule: "all(is_axis(d, tensor.ndim) for d in axis)", basis: documented}
  axes-distinct: {says: No dimension is named twice., rule: distinct(axes), basis: documented}
outputs:
  output: {type: T, shape: tensor.shape}
draw:
  axis: "[signed(d, tensor.ndim) for d in chosen]"
workload:
  axis: (1,)
examples:
  - inputs:
      tensor: {dtype: int32, shape: [1, 2, 3, 4], values: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23]}
      axis: {dtype: int32, shape: [1], values: [-1]}
    outputs:
      - {dtype: int32, shape: [1, 2, 3, 4], values: [3, 2, 1, 0, 7, 6, 5, 4, 11, 10, 9, 8, 15, 14, 13, 12, 19, 18, 17, 16, 23, 22, 21, 20]}
  - inputs:
      tensor: {dtype: int32, shape: [1, 2, 3, 4], values: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23]}
      axis: {dtype: int32, shape: [1], values: [-3]}
    outputs:
      - {dtype: int32, shape: [1, 2, 3, 4], values: [12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]}
  - inputs:
      tensor: {dtype: int32, shape: [1, 2, 3, 4], values: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23]}
      axis: {dtype: int32, shape: [1], values: [2]}
    outputs:
      - {dtype: int32, shape: [1, 2, 3, 4], values: [8, 9, 10, 11, 4, 5, 6, 7, 0, 1, 2, 3, 20, 21, 22, 23, 16, 17, 18, 19, 12, 13, 14, 15]}
