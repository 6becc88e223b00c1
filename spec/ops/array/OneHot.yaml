format: 1
op: OneHot
summary: Add a dimension of depth elements at axis, with on_value at each index and off_value elsewhere.
notes:
  - An index outside [0, depth) is valid, and gives off_value alone.
types: {T: all, TI: [int8, uint8, int32, int64]}
inputs:
  indices: {type: TI, role: index}
  depth: {type: int32, role: static, form: scalar}
  on_value: {type: T, form: scalar}
  off_value: {type: T, form: scalar}
attrs:
  axis: {type: int, default: -1}
let:
  dim: axis % (indices.ndim + 1)
constraints:
  depth-not-negative: {says: depth is not negative., rule: depth >= 0, basis: ruling}
  axis-exists: {says: axis is a dimension of the output., rule: "is_axis(axis, indices.ndim + 1)", basis: documented}
  axis-from-front: {says: The only negative axis is -1., rule: axis >= -1, else: lenient, basis: ruling}
outputs:
  output: {type: T, shape: "(*indices.shape[:dim], depth, *indices.shape[dim:])"}
accuracy: moves-data
allocates: extent(indices.shape) * extent(depth)
draw:
  whole: shape(min_rank=1)
  at: some_axis(len(whole)) % len(whole)
  axis: -1 if at == len(whole) - 1 and chance(0.7) else at
  batch: without(whole, at)
  # An 8-bit type cannot count to every depth.
  depth: 2**TI.bits + integer(1, 40) if TI.bits == 8 and prod(batch) <= 12 and chance(0.3) else whole[at]
  indices: indices(batch, 0, max(1, min(depth, TI.max + 1)), strays=chance(0.7))
  on_value: tensor(())
  off_value: tensor(())
layers:
  vocabulary: {whole: "(tiled(4, 256), choice([1000, 30522, 32000]))", at: 1}
workload:
  indices: indices((side,), 0, side)
  depth: side
  on_value: tensor(())
  off_value: tensor(())
  moved: n
weight: 0.5
examples:
  - inputs:
      indices: {dtype: int32, shape: [4], values: [0, 2, -1, 1]}
      depth: {dtype: int32, shape: [], values: [3]}
      on_value: {dtype: float32, shape: [], values: [5]}
      off_value: {dtype: float32, shape: [], values: [0]}
    outputs:
      - {dtype: float32, shape: [4, 3], values: [5, 0, 0, 0, 0, 5, 0, 0, 0, 0, 5, 0]}
  - attrs: {axis: 0}
    inputs:
      indices: {dtype: int32, shape: [4], values: [0, 2, -1, 1]}
      depth: {dtype: int32, shape: [], values: [3]}
      on_value: {dtype: float32, shape: [], values: [0]}
      off_value: {dtype: float32, shape: [], values: [3]}
    outputs:
      - {dtype: float32, shape: [3, 4], values: [0, 3, 3, 3, 3, 3, 3, 0, 3, 0, 3, 3]}
  - inputs:
      indices: {dtype: int32, shape: [2, 2], values: [0, 2, 1, -1]}
      depth: {dtype: int32, shape: [], values: [3]}
      on_value: {dtype: float32, shape: [], values: [1]}
      off_value: {dtype: float32, shape: [], values: [0]}
    outputs:
      - {dtype: float32, shape: [2, 2, 3], values: [1, 0, 0, 0, 0, 1, 0, 1, 0, 0, 0, 0]}
