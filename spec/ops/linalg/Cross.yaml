format: 1
op: Cross
summary: The cross products of the vectors of three in the last dimension.
types: {T: real}
inputs: {a: T, b: T}
constraints:
  vectors-of-three: {says: The last dimension of a has size 3., rule: "a.shape[-1:] == (3,)", basis: documented}
  shapes-equal: {says: a and b have the same shape., rule: a.shape == b.shape, basis: documented}
outputs:
  product: {type: T, shape: a.shape}
accuracy: sum
terms: 4
weight: 0.5
draw:
  batch: shape(max_rank=6, scale=0.25)
  a: tensor((*batch, 3))
  b: tensor((*batch, 3))
workload:
  a: tensor((n // 3, 3))
  b: tensor((n // 3, 3))
examples:
  - inputs:
      a: {dtype: float32, shape: [2, 3], values: [1, 0, 0, 1, 2, 3]}
      b: {dtype: float32, shape: [2, 3], values: [0, 1, 0, 4, 5, 6]}
    outputs:
      - {dtype: float32, shape: [2, 3], values: [0, 0, 1, -3, 6, -3]}
