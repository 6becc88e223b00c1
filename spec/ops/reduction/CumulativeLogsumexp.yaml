like: scan
op: CumulativeLogsumexp
summary: The logarithm of the running sums of exp(x) along one dimension.
notes:
  - The docs give both -inf and the lowest finite value for the logarithm of an empty sum. Either passes wherever the
    sum is zero.
types: {T: float}
accuracy: composite
weight: 0.5
examples:
  - inputs:
      x: {dtype: float32, shape: [3], values: [1000, 1000, 1000]}
      axis: {dtype: int32, shape: [], values: [0]}
    outputs:
      - {dtype: float32, shape: [3], values: [1000, 1000.6931, 1001.0986]}
  - attrs: {exclusive: true, reverse: true}
    inputs:
      x: {dtype: float32, shape: [3], values: [5, 0, 0]}
      axis: {dtype: int32, shape: [], values: [0]}
    outputs:
      - {dtype: float32, shape: [3], values: [0.6931472, 0, -inf]}
