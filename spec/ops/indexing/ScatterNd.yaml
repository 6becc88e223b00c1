like: scatter
op: ScatterNd
summary: Add updates to a tensor of zeros, at the elements or slices that the tuples of indices name.
notes:
  - With the policy IGNORE, a tuple that is out of range is valid, and a negative index is out of range.
  - Booleans have no addition. One true among the updates gives true, and several give either value.
types: {T: all, Tindices: [int16, int32, int64]}
inputs:
  indices: {type: Tindices, role: index}
  updates: T
  shape: {type: Tindices, role: static, form: vector}
let:
  target: shape
constraints:
  sizes-not-negative: {says: No size is negative., rule: all(n >= 0 for n in shape), basis: documented}
accuracy: sum
allocates: extent(shape)
draw:
  whole: tuple(min(n, Tindices.max) for n in shape(min_rank=integer(0, 1)))
  shape: grid + rest
workload:
  shape: (side, side)
examples:
  - inputs:
      indices: {dtype: int32, shape: [4, 1], values: [4, 3, 1, 7]}
      updates: {dtype: int32, shape: [4], values: [9, 10, 11, 12]}
      shape: {dtype: int32, shape: [1], values: [8]}
    outputs:
      - {dtype: int32, shape: [8], values: [0, 11, 0, 10, 9, 0, 0, 12]}
  - inputs:
      indices: {dtype: int32, shape: [3, 1], values: [1, 2, 1]}
      updates: {dtype: int32, shape: [3, 2], values: [1, 2, 3, 4, 5, 6]}
      shape: {dtype: int32, shape: [2], values: [3, 2]}
    outputs:
      - {dtype: int32, shape: [3, 2], values: [0, 0, 6, 8, 3, 4]}
