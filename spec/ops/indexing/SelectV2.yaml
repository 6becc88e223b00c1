format: 1
op: SelectV2
summary: Take from t where condition is true and from e elsewhere, after broadcasting all three.
types: {T: all}
inputs: {condition: bool, t: T, e: T}
constraints:
  shapes-broadcast:
    says: Aligned at their last dimensions, the sizes of the three inputs are equal or 1.
    rule: broadcasts(condition.shape, t.shape, e.shape)
    basis: documented
outputs:
  output: {type: T, shape: "broadcast(condition.shape, t.shape, e.shape)"}
elementwise: true
accuracy: moves-data
draw:
  left, right: broadcasting(shape())
  shapes: shuffled([left, *broadcasting(right)])
  condition, t, e: "[tensor(s) for s in shapes]"
workload:
  condition, t, e: "[tensor((n,)) for _ in range(3)]"
weight: 0.5
examples:
  - inputs:
      condition: {dtype: bool, shape: [2], values: [true, false]}
      t: {dtype: int32, shape: [2, 2], values: [1, 2, 3, 4]}
      e: {dtype: int32, shape: [], values: [9]}
    outputs:
      - {dtype: int32, shape: [2, 2], values: [1, 9, 3, 9]}
