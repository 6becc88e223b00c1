format: 1
like: reshaping
op: Squeeze
summary: The same elements, without the dimensions of size 1 that axis lists, or without all of them if it lists none.
types: {T: all}
inputs: {input: T}
attrs:
  axis: {type: ints, default: []}
let:
  axes: "[d % input.ndim for d in axis] or [d for d, n in enumerate(input.shape) if n == 1]"
  sizes: reduced(input.shape, axes, False)
constraints:
  axes-exist: {says: "Each axis is in [-rank, rank).", rule: "all(is_axis(d, input.ndim) for d in axis)", basis: documented}
  sizes-are-one: {says: Each listed dimension has size 1., rule: "all(input.shape[d] == 1 for d in axis)", basis: documented}
  axes-distinct: {says: No dimension is listed twice., rule: distinct(axes), else: lenient, basis: ruling}
outputs:
  output: {type: T, shape: sizes}
draw:
  kept: hollow_shape(int64.max) if chance(0.08) else shape()
  input: tensor(shuffled([*kept, *[1] * integer(0, 3)]))
  ones: "[d for d, n in enumerate(input.shape) if n == 1]"
  axis: "[] if chance(0.25) else [signed(d, input.ndim) for d in shuffled(ones) if chance(0.7)]"
workload:
  input: tensor((side, 1, side))
examples:
  - inputs:
      input: {dtype: int32, shape: [1, 2, 1, 3, 1, 1], values: [0, 1, 2, 3, 4, 5]}
    outputs:
      - {dtype: int32, shape: [2, 3], values: [0, 1, 2, 3, 4, 5]}
  - attrs: {axis: [2, 4]}
    inputs:
      input: {dtype: int32, shape: [1, 2, 1, 3, 1, 1], values: [0, 1, 2, 3, 4, 5]}
    outputs:
      - {dtype: int32, shape: [1, 2, 3, 1], values: [0, 1, 2, 3, 4, 5]}
