format: 1
like: unique
op: UniqueWithCounts
summary: The distinct elements of a vector in order of first appearance, each element's place among them, and their counts.
types: {T: all}
inputs:
  x: {type: T, form: vector}
attrs:
  out_idx: {type: dtype, default: int32, values: [int32, int64]}
outputs:
  y: {type: T, shape: "(None,)"}
  idx: {type: out_idx, shape: "(x.size,)"}
  count: {type: out_idx, shape: "(None,)"}
largest: 1000000  # The reference reads the whole input.
weight: 0.5
examples:
  - inputs:
      x: {dtype: int32, shape: [9], values: [1, 1, 2, 4, 4, 4, 7, 8, 8]}
    outputs:
      - {dtype: int32, shape: [5], values: [1, 2, 4, 7, 8]}
      - {dtype: int32, shape: [9], values: [0, 0, 1, 2, 2, 2, 3, 4, 4]}
      - {dtype: int32, shape: [5], values: [2, 1, 3, 1, 2]}
