like: tensor-scatter
op: TensorScatterUpdate
summary: Replace the elements or slices of tensor that the tuples of indices name with updates.
notes:
  - With the policy IGNORE, a tuple that is out of range is valid, and a negative index is out of range.
  - An element that is named twice may take either update. The docs choose the last, but not on every device.
types: {T: all, Tindices: [int16, int32, int64, uint16]}
constraints:
  indices-has-batch: {says: indices has two dimensions or more., rule: indices.ndim >= 2, basis: documented}
accuracy: moves-data
examples:
  - inputs:
      tensor: {dtype: int32, shape: [8], values: [1, 1, 1, 1, 1, 1, 1, 1]}
      indices: {dtype: int32, shape: [4, 1], values: [4, 3, 1, 7]}
      updates: {dtype: int32, shape: [4], values: [9, 10, 11, 12]}
    outputs:
      - {dtype: int32, shape: [8], values: [1, 11, 1, 10, 9, 1, 1, 12]}
