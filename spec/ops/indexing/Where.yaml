format: 1
op: Where
summary: The indices of the elements that are not zero, one to a row, in row-major order.
notes:
  - NaN is not zero, and -0 is. A subnormal may be listed or left out.
types: {T: all}
inputs: {condition: T}
outputs:
  index: {type: int64, shape: "(None, condition.ndim)"}
accuracy: exact
draw:
  whole: shape()
  condition: tensor(whole) if T.is_bool or chance(0.6) else indices(whole, 0, 2)
largest: 1000000  # The reference reads the whole input.
workload:
  T: bool
  condition: tensor((side, side))
  moved: 0
weight: 0.5
examples:
  - inputs:
      condition: {dtype: bool, shape: [2, 2], values: [true, false, true, false]}
    outputs:
      - {dtype: int64, shape: [2, 2], values: [0, 0, 1, 0]}
  - inputs:
      condition: {dtype: float32, shape: [3, 2, 2], values: [1.5, 0, -0.5, 0, 0, 0.25, 0, 0.75, 0, 0, 0, 0.01]}
    outputs:
      - {dtype: int64, shape: [5, 3], values: [0, 0, 0, 0, 1, 0, 1, 0, 1, 1, 1, 1, 2, 1, 1]}
  - inputs:
      condition: {dtype: complex64, shape: [3, 2, 2], values: [1.5, 0, 0.5j, 0, 0, 0.25+1.5j, 0, 0.75, 0, 0, 0, 0.01]}
    outputs:
      - {dtype: int64, shape: [5, 3], values: [0, 0, 0, 0, 1, 0, 1, 0, 1, 1, 1, 1, 2, 1, 1]}
