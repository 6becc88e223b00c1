format: 1
op: AddN
summary: Add tensors of one shape, element by element.
types: {T: numeric}
inputs:
  inputs: {type: T, at_least: 1}
constraints:
  shapes-equal: {says: All tensors have the same shape., rule: same(t.shape for t in inputs), basis: documented}
outputs:
  sum: {type: T, shape: "inputs[0].shape"}
accuracy: sum
terms: len(inputs)
draw:
  common: shape(scale=0.5)
  count: choice([1, 2, 2, 3, 3, integer(4, 10), integer(4, 10), integer(11, 35)])
  inputs: "[tensor(common) for _ in range(count if prod(common) < 5000 else min(count, 2 + (prod(common) < 10**6)))]"
workload:
  inputs: "[tensor((n,)) for _ in range(3)]"
weight: 0.5
examples:
  - inputs:
      inputs:
        - {dtype: int32, shape: [], values: [9]}
        - {dtype: int32, shape: [], values: [7]}
        - {dtype: int32, shape: [], values: [10]}
    outputs:
      - {dtype: int32, shape: [], values: [26]}
