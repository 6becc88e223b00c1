format: 1
like: scatter
op: TensorScatterAdd
summary: Add updates to the elements or slices of tensor that the tuples of indices name, and copy the rest.
types: {T: numeric, Tindices: [int32, int64]}
omits: {bool: Booleans have no addition.}
inputs:
  tensor: T
  indices: {type: Tindices, role: index}
  updates: T
attrs:
  bad_indices_policy: {type: string, default: ""}
outputs:
  output: {type: T, shape: target}
accuracy: sum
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
      tensor: {dtype: int32, shape: [8], values: [1, 1, 1, 1, 1, 1, 1, 1]}
      indices: {dtype: int32, shape: [4, 1], values: [4, 3, 1, 7]}
      updates: {dtype: int32, shape: [4], values: [9, 10, 11, 12]}
    outputs:
      - {dtype: int32, shape: [8], values: [1, 12, 1, 11, 10, 1, 1, 13]}
