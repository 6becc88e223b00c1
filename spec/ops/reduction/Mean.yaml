format: 1
like: [reduction, reduction-layers]
op: Mean
summary: The sum of the elements along the given dimensions, divided by their number.
notes:
  - The mean of no floats is 0 / 0, which is NaN.
  - An integer mean truncates. Where its sum does not fit T, that element is not judged.
types: {Tidx: [int32, int64], T: numeric}
inputs:
  input: T
  axis: {type: Tidx, role: static, form: scalar-or-vector, basis: ruling}
attrs:
  keep_dims: {type: bool, default: false}
constraints:
  integers-to-average:
    says: A mean of integers has at least one.
    rule: not T.is_integer or all(input.shape[d] for d in axes)
    else: undefined
    basis: ruling
outputs:
  output: {type: T, shape: "reduced(input.shape, axes, keep_dims)"}
accuracy: composite
layers:
  long-sum:
    # The bound is tightest for a power of two, by which a kernel can divide exactly.
    axis: integer(0, 1)
    input: tensor(replaced([tiled(32, 256)] * 2, axis, choice([4096, 8192])))
  longest-sum:
    input: tensor((tiled(1, 16), tiled(16384, 65536)))
    axis: choice([1, (0, 1)])
weight: 0.5
examples:
  - inputs:
      input: {dtype: float32, shape: [2, 2], values: [1, 1, 2, 2]}
      axis: {dtype: int32, shape: [2], values: [0, 1]}
    outputs:
      - {dtype: float32, shape: [], values: [1.5]}
  - inputs:
      input: {dtype: int32, shape: [2, 2], values: [3, 4, -3, -4]}
      axis: {dtype: int32, shape: [], values: [1]}
    outputs:
      - {dtype: int32, shape: [2], values: [3, -3]}
