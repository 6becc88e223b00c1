format: 1
op: Tile
summary: Repeat a whole tensor along each dimension.
types: {T: all, Tmultiples: [int32, int64]}
inputs:
  input: T
  multiples: {type: Tmultiples, role: static, form: vector}
constraints:
  multiple-per-dimension:
    says: multiples has an entry for each dimension.
    rule: len(multiples) == input.ndim
    basis: documented
  multiples-not-negative: {says: No multiple is negative., rule: all(m >= 0 for m in multiples), basis: ruling}
outputs:
  output: {type: T, shape: "[n * m for n, m in zip(input.shape, multiples)]"}
accuracy: moves-data
allocates: input.size * prod(max(m, 1) for m in multiples)
weight: 0.5
draw:
  hollow: chance(0.08)
  free: hollow_shape(Tmultiples.max) if hollow else shape(integer(8, 10) if chance(0.1) else None, scale=0.5)
  few: factors(len(free), 12 if prod(free) < 1000 else 2)
  pairs: "[(n, k) if (hollow and n == 0) or chance(0.6) else (k, n) for n, k in zip(free, few)]"
  input: tensor([n for n, _ in pairs])
  multiples: "[m for _, m in pairs]"
workload:
  input: tensor((side // 2, side // 2))
  multiples: (2, 2)
examples:
  - inputs:
      input: {dtype: int32, shape: [2, 3], values: [1, 2, 3, 4, 5, 6]}
      multiples: {dtype: int32, shape: [2], values: [1, 2]}
    outputs:
      - {dtype: int32, shape: [2, 6], values: [1, 2, 3, 1, 2, 3, 4, 5, 6, 4, 5, 6]}
  - inputs:
      input: {dtype: int32, shape: [2, 3], values: [1, 2, 3, 4, 5, 6]}
      multiples: {dtype: int32, shape: [2], values: [2, 1]}
    outputs:
      - {dtype: int32, shape: [4, 3], values: [1, 2, 3, 4, 5, 6, 1, 2, 3, 4, 5, 6]}
  - inputs:
      input: {dtype: int32, shape: [2, 3], values: [1, 2, 3, 4, 5, 6]}
      multiples: {dtype: int32, shape: [2], values: [2, 2]}
    outputs:
      - {dtype: int32, shape: [4, 6], values: [1, 2, 3, 1, 2, 3, 4, 5, 6, 4, 5, 6, 1, 2, 3, 1, 2, 3, 4, 5, 6, 4, 5, 6]}
