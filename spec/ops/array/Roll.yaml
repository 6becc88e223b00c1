format: 1
op: Roll
summary: Move the elements towards higher indices along some dimensions, and those that pass the end to the start.
types: {T: all, Tshift: [int32, int64], Taxis: [int32, int64]}
inputs:
  input: T
  shift: {type: Tshift, role: static}
  axis: {type: Taxis, role: static}
constraints:
  shift-is-vector: {says: shift has one dimension at most., rule: shift.ndim <= 1, basis: documented}
  axis-is-vector: {says: axis has one dimension at most., rule: axis.ndim <= 1, basis: documented}
  shift-per-axis: {says: shift and axis have equally many entries., rule: shift.size == axis.size, basis: documented}
  forms-equal:
    says: shift and axis are both scalars or both vectors.
    rule: shift.ndim == axis.ndim
    else: lenient
    basis: ruling
  axes-exist: {says: Each axis is a dimension of input., rule: "all(is_axis(d, input.ndim) for d in axis)", basis: documented}
  axes-not-negative: {says: Each axis counts from the front., rule: all(d >= 0 for d in axis), else: lenient, basis: ruling}
  input-not-scalar:
    says: input has a dimension, even where axis names none.
    rule: input.ndim >= 1
    else: lenient
    basis: ruling
outputs:
  output: {type: T, shape: input.shape}
accuracy: moves-data
weight: 0.75
draw:
  input: tensor(shape(min_rank=1, scale=2))
  axes: "[some_axis(input.ndim) % input.ndim for _ in range(choice([0, 1, 1, 1, 1, 2, 2, 2, 3, 5]))]"
  wide: chance(0.3)
  near: "[integer(-2 * input.shape[d] - 1, 2 * input.shape[d] + 1) for d in axes]"
  far: "[choice([magnitude(Tshift.max), -magnitude(Tshift.max), Tshift.max, Tshift.min]) for _ in axes]"
  shifts: far if wide else near
  shift, axis: (shifts[0], axes[0]) if len(axes) == 1 and chance(0.5) else (shifts, axes)
workload:
  input: tensor((side, side))
  shift: 3
  axis: 1
examples:
  - inputs:
      input: {dtype: int32, shape: [5], values: [0, 1, 2, 3, 4]}
      shift: {dtype: int32, shape: [], values: [2]}
      axis: {dtype: int32, shape: [], values: [0]}
    outputs:
      - {dtype: int32, shape: [5], values: [3, 4, 0, 1, 2]}
  - inputs:
      input: {dtype: int32, shape: [2, 5], values: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]}
      shift: {dtype: int32, shape: [2], values: [1, -2]}
      axis: {dtype: int32, shape: [2], values: [0, 1]}
    outputs:
      - {dtype: int32, shape: [2, 5], values: [7, 8, 9, 5, 6, 2, 3, 4, 0, 1]}
  - inputs:
      input: {dtype: int32, shape: [2, 5], values: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]}
      shift: {dtype: int32, shape: [2], values: [2, -3]}
      axis: {dtype: int32, shape: [2], values: [1, 1]}
    outputs:
      - {dtype: int32, shape: [2, 5], values: [1, 2, 3, 4, 0, 6, 7, 8, 9, 5]}
