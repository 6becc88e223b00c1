format: 1
like: reverse
op: Reverse
summary: Reverse the order of the elements along some dimensions.
types: {T: all}
inputs:
  tensor: T
  dims: {type: bool, role: static, form: vector}
let:
  axes: "[d for d, flag in enumerate(dims) if flag]"
constraints:
  flag-per-dimension: {says: dims has an entry for each dimension., rule: len(dims) == tensor.ndim, basis: documented}
outputs:
  output: {type: T, shape: tensor.shape}
draw:
  dims: "[d in chosen for d in range(tensor.ndim)]"
workload:
  dims: (False, True)
examples:
  - inputs:
      tensor: {dtype: int32, shape: [1, 2, 3, 4], values: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23]}
      dims: {dtype: bool, shape: [4], values: [false, false, false, true]}
    outputs:
      - {dtype: int32, shape: [1, 2, 3, 4], values: [3, 2, 1, 0, 7, 6, 5, 4, 11, 10, 9, 8, 15, 14, 13, 12, 19, 18, 17, 16, 23, 22, 21, 20]}
  - inputs:
      tensor: {dtype: int32, shape: [1, 2, 3, 4], values: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23]}
      dims: {dtype: bool, shape: [4], values: [false, true, false, false]}
    outputs:
      - {dtype: int32, shape: [1, 2, 3, 4], values: [12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]}
  - inputs:
      tensor: {dtype: int32, shape: [1, 2, 3, 4], values: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23]}
      dims: {dtype: bool, shape: [4], values: [false, false, true, false]}
    outputs:
      - {dtype: int32, shape: [1, 2, 3, 4], values: [8, 9, 10, 11, 4, 5, 6, 7, 0, 1, 2, 3, 20, 21, 22, 23, 16, 17, 18, 19, 12, 13, 14, 15]}
