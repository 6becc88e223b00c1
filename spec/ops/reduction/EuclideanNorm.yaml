like: reduction
op: EuclideanNorm
summary: The square root of the sum of the squared magnitudes along the given dimensions.
notes:
  - An integer norm truncates, as a mean does. Where its sum of squares does not fit T, that element is not judged.
types: {T: numeric}
accuracy: composite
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
