format: 1
op: EnsureShape
summary: The input, unchanged, if it has the given shape. A size of -1 matches any.
notes:
  - A shape of unknown rank has no form in a case file, so no case has one.
types: {T: all}
inputs: {input: T}
attrs:
  shape: {type: shape}
constraints:
  rank-matches: {says: shape has an entry for each dimension., rule: len(shape) == input.ndim, basis: documented}
  sizes-match:
    says: Each entry of shape is -1 or the size of its dimension.
    rule: all(wanted in (-1, n) for wanted, n in zip(shape, input.shape))
    basis: documented
outputs:
  output: {type: T, shape: input.shape}
elementwise: false
accuracy: moves-data
weight: 0.5
draw:
  input: tensor(shape())
  shape: "[-1 if chance(0.3) else n for n in input.shape]"
workload:
  input: tensor((n,))
  moved: 0  # The output may share the input's memory.
  shape: (n,)
examples:
  - attrs: {shape: [-1, 3]}
    inputs:
      input: {dtype: int32, shape: [2, 3], values: [1, 2, 3, 4, 5, 6]}
    outputs:
      - {dtype: int32, shape: [2, 3], values: [1, 2, 3, 4, 5, 6]}
