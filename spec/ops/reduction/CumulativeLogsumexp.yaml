format: 1
op: CumulativeLogsumexp
summary: The logarithm of the running sums of exp(x) along one dimension.
notes:
  - The docs give both -inf and the lowest finite value for the logarithm of an empty sum. Either passes wherever the
    sum is zero.
types: {T: float, Tidx: [int32, int64]}
inputs:
  x: T
  axis: {type: Tidx, role: static, form: scalar, basis: ruling}
attrs:
  exclusive: {type: bool, default: false}
  reverse: {type: bool, default: false}
constraints:
  axis-exists: {says: "axis is in [-rank, rank).", rule: "is_axis(axis, x.ndim)", basis: documented}
outputs:
  out: {type: T, shape: x.shape}
accuracy: composite
terms: x.shape[axis]
weight: 0.5
draw:
  x: tensor(shape(min_rank=1))
  axis: some_axis(x.ndim)
largest: 2000000  # Parallel scans pass over the input many times.
workload:
  x: tensor((side, side))
  axis: 1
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
