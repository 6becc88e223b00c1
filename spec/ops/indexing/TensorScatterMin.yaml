format: 1
like: scatter
op: TensorScatterMin
summary: The minimum of each element of tensor and the updates that the tuples of indices send to it.
types: {T: [bool, real], Tindices: [int32, int64]}
omits: {complex64: Complex numbers have no order., complex128: Complex numbers have no order.}
inputs:
  tensor: T
  indices: {type: Tindices, role: index}
  updates: T
attrs:
  bad_indices_policy: {type: string, default: ""}
outputs:
  output: {type: T, shape: target}
accuracy: exact
draw:
  tensor: tensor(grid + rest)
layers:
  any:
    whole: shape(min_rank=1)
    cut: integer(1, max(len(whole) - 1, 1))
    grid, wanted: (whole[:cut], (min(prod(whole[:cut]) // choice([1, 2, 4]) + 1, 70001),))
workload:
  tensor: tensor((side, side))
examples:
  - inputs:
      tensor: {dtype: int32, shape: [8], values: [0, 0, 0, 0, 0, 0, 0, 0]}
      indices: {dtype: int32, shape: [3, 1], values: [1, 4, 5]}
      updates: {dtype: int32, shape: [3], values: [1, -1, 1]}
    outputs:
      - {dtype: int32, shape: [8], values: [0, 0, 0, 0, -1, 0, 0, 0]}
