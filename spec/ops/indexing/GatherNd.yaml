like: index-tuples
op: GatherNd
summary: Take the elements or slices of params that the tuples of indices name. An ignored tuple gives zeros.
types: {Tparams: all, Tindices: [int16, int32, int64]}
inputs:
  params: Tparams
  indices: {type: Tindices, role: index}
let:
  target: params.shape
outputs:
  output: {type: Tparams, shape: named}
accuracy: moves-data
draw:
  params: tensor(grid + rest)
workload:
  params: tensor((side, side))
  indices: index_tuples((side,), (side,))
examples:
  - inputs:
      params: {dtype: int32, shape: [2, 2], values: [1, 2, 3, 4]}
      indices: {dtype: int32, shape: [2, 2], values: [0, 0, 1, 1]}
    outputs:
      - {dtype: int32, shape: [2], values: [1, 4]}
  - inputs:
      params: {dtype: int32, shape: [2, 2], values: [1, 2, 3, 4]}
      indices: {dtype: int32, shape: [2, 1], values: [1, 0]}
    outputs:
      - {dtype: int32, shape: [2, 2], values: [3, 4, 1, 2]}
  - inputs:
      params: {dtype: int32, shape: [2, 2, 2], values: [1, 2, 3, 4, 5, 6, 7, 8]}
      indices: {dtype: int32, shape: [2, 2], values: [0, 1, 1, 0]}
    outputs:
      - {dtype: int32, shape: [2, 2], values: [3, 4, 5, 6]}
  - inputs:
      params: {dtype: int32, shape: [2, 2, 2], values: [1, 2, 3, 4, 5, 6, 7, 8]}
      indices: {dtype: int32, shape: [2, 2, 3], values: [0, 0, 1, 1, 0, 1, 0, 1, 1, 1, 1, 0]}
    outputs:
      - {dtype: int32, shape: [2, 2], values: [2, 6, 4, 7]}
  - attrs: {bad_indices_policy: IGNORE}
    inputs:
      params: {dtype: int32, shape: [2, 2], values: [1, 2, 3, 4]}
      indices: {dtype: int32, shape: [3, 2], values: [0, 2, 0, 1, -1, 0]}
    outputs:
      - {dtype: int32, shape: [3], values: [0, 2, 0]}
