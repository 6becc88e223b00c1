format: 1
op: LinSpace
summary: num evenly spaced values, of which the first is start and, if there are two or more, the last is stop.
notes:
  - If an end is not finite, any value may be NaN. If stop - start overflows, so may any value but the last.
types: {T: float, Tidx: [int32, int64]}
inputs:
  start: {type: T, form: scalar}
  stop: {type: T, form: scalar}
  num: {type: Tidx, role: static, form: scalar}
constraints:
  num-not-negative: {says: num is not negative., rule: num >= 0, basis: ruling}
  num-not-zero: {says: There is a first value to be start., rule: num > 0, else: lenient, basis: ruling}
outputs:
  output: {type: T, shape: "(num,)"}
accuracy: composite
allocates: extent(num)
draw:
  start: tensor(())
  stop: tensor(())
  num: shape(1)[0] or 2
workload:
  start: tensor(())
  stop: tensor(())
  num: n
weight: 0.5
examples:
  - inputs:
      start: {dtype: float32, shape: [], values: [10]}
      stop: {dtype: float32, shape: [], values: [12]}
      num: {dtype: int32, shape: [], values: [3]}
    outputs:
      - {dtype: float32, shape: [3], values: [10, 11, 12]}
