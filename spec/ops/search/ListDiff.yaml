format: 1
op: ListDiff
summary: The elements of x that are not in y, in their order and with their repeats, and their positions in x.
notes:
  - +0 and -0 are equal. A NaN in y may remove those of x, or not.
types: {T: all}
inputs:
  x: {type: T, form: vector}
  y: {type: T, form: vector}
attrs:
  out_idx: {type: dtype, default: int32, values: [int32, int64]}
outputs:
  out: {type: T, shape: "(None,)"}
  idx: {type: out_idx, shape: "(None,)"}
accuracy: ordering
draw:
  shapes: shuffled([shape(1), (choice([1, 2, 3, 5, 9, 20]),)])
  x: tensor(shapes[0])
  y: tensor(shapes[1])
largest: 1000000  # The reference reads the whole input.
workload:
  x: tensor((n // 16,))
  y: tensor((side,))
  moved: 0
weight: 0.5
examples:
  - inputs:
      x: {dtype: int32, shape: [6], values: [1, 2, 3, 4, 5, 6]}
      y: {dtype: int32, shape: [3], values: [1, 3, 5]}
    outputs:
      - {dtype: int32, shape: [3], values: [2, 4, 6]}
      - {dtype: int32, shape: [3], values: [1, 3, 5]}
