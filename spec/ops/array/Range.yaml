format: 1
op: Range
summary: start, start + delta, start + 2 * delta and so on, for as long as they come before limit.
notes:
  - A float element is a sum of start and its steps. Where rounding can decide whether an element comes before limit,
    it may be there or not.
types: {Tidx: [float, signed, uint16, uint32, uint64]}
inputs:
  start: {type: Tidx, role: static, form: scalar}
  limit: {type: Tidx, role: static, form: scalar}
  delta: {type: Tidx, role: static, form: scalar}
constraints:
  ends-are-finite: {says: start and limit are finite., rule: isfinite(start) and isfinite(limit), basis: ruling}
  delta-moves: {says: delta is neither zero nor NaN., rule: abs(delta) > 0, basis: ruling}
  length-is-computable:
    says: No float operand, nor limit - start, is subnormal or overflows.
    rule: Tidx.is_integer or all(is_normal_or_zero(x, Tidx) for x in (start, limit, delta, limit - start))
    else: undefined
    basis: ruling
  delta-nears-limit:
    says: delta does not lead away from limit. If it does, the natural result is empty.
    rule: start == limit or (start < limit) == (delta > 0)
    else: lenient
    basis: ruling
outputs:
  output: {type: Tidx, shape: "(steps_between(start, limit, delta) if Tidx.is_integer else None,)"}
accuracy: sum
allocates: most_steps(start, limit, delta)
draw:
  start, limit, delta: progression(shape(1)[0], Tidx)
workload:
  start, limit, delta: 0, n, 1
weight: 1.5
examples:
  - inputs:
      start: {dtype: int32, shape: [], values: [3]}
      limit: {dtype: int32, shape: [], values: [18]}
      delta: {dtype: int32, shape: [], values: [3]}
    outputs:
      - {dtype: int32, shape: [5], values: [3, 6, 9, 12, 15]}
  - inputs:
      start: {dtype: float32, shape: [], values: [3]}
      limit: {dtype: float32, shape: [], values: [1]}
      delta: {dtype: float32, shape: [], values: [-0.5]}
    outputs:
      - {dtype: float32, shape: [4], values: [3, 2.5, 2, 1.5]}
