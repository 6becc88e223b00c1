format: 1
op: UniqueV2
summary: The distinct slices along one dimension in order of first appearance, and the place of each slice among them.
notes:
  - +0 and -0 are equal, and either may stand for both. NaNs may be kept apart or merged.
types: {T: all, Taxis: [int32, int64]}
inputs:
  x: T
  axis: {type: Taxis, role: static, form: vector, basis: ruling}
attrs:
  out_idx: {type: dtype, default: int32, values: [int32, int64]}
let:
  sizes: x.shape or (1,)
  dim: axis[0] % x.ndim if axis else 0
constraints:
  one-axis: {says: axis names one dimension or none., rule: len(axis) <= 1, basis: ruling}
  axis-exists: {says: axis is a dimension of x., rule: "all(is_axis(d, x.ndim) for d in axis)", basis: documented}
  axis-not-negative: {says: axis counts from the front., rule: all(d >= 0 for d in axis), else: lenient, basis: ruling}
  x-is-vector: {says: "Without an axis, x has one dimension at most.", rule: len(axis) == 1 or x.ndim <= 1, basis: ruling}
  x-not-bare: {says: x is not a scalar., rule: x.ndim > 0, else: lenient, basis: ruling}
outputs:
  y: {type: T, shape: "replaced(sizes, dim, None)"}
  idx: {type: out_idx, shape: "(sizes[dim],)"}
accuracy: ordering
weight: 0.5
draw:
  x: tensor(shape(min_rank=1))
  axis: "[] if x.ndim == 1 and chance(0.5) else [some_axis(x.ndim) % x.ndim]"
largest: 1000000  # The reference reads the whole input.
workload:
  x: tensor((n // 64, 4))
  moved: 0
  axis: "[0]"
examples:
  - inputs:
      x: {dtype: int32, shape: [9], values: [1, 1, 2, 4, 4, 4, 7, 8, 8]}
      axis: {dtype: int32, shape: [0], values: []}
    outputs:
      - {dtype: int32, shape: [5], values: [1, 2, 4, 7, 8]}
      - {dtype: int32, shape: [9], values: [0, 0, 1, 2, 2, 2, 3, 4, 4]}
  - inputs:
      x: {dtype: int32, shape: [3, 3], values: [1, 0, 0, 1, 0, 0, 2, 0, 0]}
      axis: {dtype: int32, shape: [1], values: [0]}
    outputs:
      - {dtype: int32, shape: [2, 3], values: [1, 0, 0, 2, 0, 0]}
      - {dtype: int32, shape: [3], values: [0, 0, 1]}
  - inputs:
      x: {dtype: int32, shape: [3, 3], values: [1, 0, 0, 1, 0, 0, 2, 0, 0]}
      axis: {dtype: int32, shape: [1], values: [1]}
    outputs:
      - {dtype: int32, shape: [3, 2], values: [1, 0, 1, 0, 2, 0]}
      - {dtype: int32, shape: [3], values: [0, 1, 1]}
