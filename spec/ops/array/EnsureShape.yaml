like: identity
op: EnsureShape
summary: The input, unchanged, if it has the given shape. A size of -1 matches any.
notes:
  - A shape of unknown rank has no form in a case file, so no case has one.
attrs:
  shape: {type: shape}
constraints:
  rank-matches: {says: shape has an entry for each dimension., rule: len(shape) == input.ndim, basis: documented}
  sizes-match:
    says: Each entry of shape is -1 or the size of its dimension.
    rule: all(wanted in (-1, n) for wanted, n in zip(shape, input.shape))
    basis: documented
elementwise: false
weight: 0.5
draw:
  shape: "[-1 if chance(0.3) else n for n in input.shape]"
workload:
  shape: (n,)
examples:
  - attrs: {shape: [-1, 3]}
    inputs:
      input: {dtype: int32, shape: [2, 3], values: [1, 2, 3, 4, 5, 6]}
    outputs:
      - {dtype: int32, shape: [2, 3], values: [1, 2, 3, 4, 5, 6]}
