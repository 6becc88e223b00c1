format: 1
op: InvertPermutation
summary: The permutation y for which y[x[i]] is i.
types: {T: [int32, int64]}
inputs:
  x: {type: T, role: index, form: vector}
preconditions:
  indices-in-range: {says: Each element is a position of x., rule: all(0 <= k < x.size for k in x), basis: documented}
  indices-distinct: {says: No position is named twice., rule: distinct(x), basis: documented}
outputs:
  y: {type: T, shape: "(x.size,)"}
accuracy: exact
draw:
  length: shape(1)[0]
  x: distinct_indices(length, length)
largest: 1000000  # Its preconditions are checked element by element.
workload:
  x: distinct_indices(n, n)
weight: 0.25
examples:
  - inputs:
      x: {dtype: int32, shape: [5], values: [3, 4, 0, 2, 1]}
    outputs:
      - {dtype: int32, shape: [5], values: [2, 4, 3, 0, 1]}
