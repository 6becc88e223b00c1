format: 1
like: [reduction, reduction-layers]
op: EuclideanNorm
summary: The square root of the sum of the squared magnitudes along the given dimensions.
notes:
  - An integer norm truncates, as a mean does. Where its sum of squares does not fit T, that element is not judged.
types: {Tidx: [int32, int64], T: numeric}
inputs:
  input: T
  axis: {type: Tidx, role: static, form: scalar-or-vector, basis: ruling}
attrs:
  keep_dims: {type: bool, default: false}
outputs:
  output: {type: T, shape: "reduced(input.shape, axes, keep_dims)"}
accuracy: composite
ruled: T.is_integer
weight: 0.5
examples:
  - inputs:
      input: {dtype: float32, shape: [2, 2], values: [3, -4, 5, 12]}
      axis: {dtype: int32, shape: [], values: [1]}
    outputs:
      - {dtype: float32, shape: [2], values: [5, 13]}
  - inputs:
      input: {dtype: int32, shape: [2, 3], values: [1, 2, 3, 1, 1, 1]}
      axis: {dtype: int32, shape: [2], values: [0, 1]}
    outputs:
      - {dtype: int32, shape: [], values: [4]}
