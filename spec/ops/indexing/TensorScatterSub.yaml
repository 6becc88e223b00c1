like: tensor-scatter
op: TensorScatterSub
summary: Subtract updates from the elements or slices of tensor that the tuples of indices name, and copy the rest.
types: {T: numeric, Tindices: [int32, int64]}
omits: {bool: Booleans have no subtraction.}
accuracy: sum
examples:
  - inputs:
      tensor: {dtype: int32, shape: [8], values: [1, 1, 1, 1, 1, 1, 1, 1]}
      indices: {dtype: int32, shape: [4, 1], values: [4, 3, 1, 7]}
      updates: {dtype: int32, shape: [4], values: [9, 10, 11, 12]}
    outputs:
      - {dtype: int32, shape: [8], values: [1, -10, 1, -9, -8, 1, 1, -11]}
