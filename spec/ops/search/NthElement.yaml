format: 1
op: NthElement
summary: The element that sorting the last dimension, upwards or downwards, would put at position n.
types: {T: real}
inputs:
  input: T
  n: {type: int32, role: static, form: scalar}
attrs:
  reverse: {type: bool, default: false}
constraints:
  input-has-rows: {says: input has one dimension or more., rule: input.ndim >= 1, basis: documented}
  n-in-row: {says: n is a position in the last dimension., rule: "0 <= n < input.shape[-1]", basis: documented}
outputs:
  values: {type: T, shape: "input.shape[:-1]"}
accuracy: ordering
terms: input.shape[-1]
draw:
  input: tensor(shape(min_rank=1))
  n: up_to(max(input.shape[-1] - 1, 0)) if chance(0.5) else integer(0, max(input.shape[-1] - 1, 0))
largest: 1000000  # The reference reads the whole input.
workload:
  input: tensor((side, side))
  n: side // 2
weight: 0.5
examples:
  - inputs:
      input: {dtype: int32, shape: [2, 4], values: [7, 1, 9, 3, 2, 2, 8, 5]}
      n: {dtype: int32, shape: [], values: [1]}
    outputs:
      - {dtype: int32, shape: [2], values: [3, 2]}
  - attrs: {reverse: true}
    inputs:
      input: {dtype: int32, shape: [4], values: [7, 1, 9, 3]}
      n: {dtype: int32, shape: [], values: [1]}
    outputs:
      - {dtype: int32, shape: [], values: [7]}
