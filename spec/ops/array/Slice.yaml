format: 1
op: Slice
summary: The block of a tensor with a given first corner and size. A size of -1 reaches the end of its dimension.
types: {T: all, Index: [int32, int64]}
inputs:
  input: T
  begin: {type: Index, role: static, form: vector}
  size: {type: Index, role: static, form: vector}
let:
  sizes: tuple(n - start if length == -1 else length for n, start, length in zip(input.shape, begin, size))
constraints:
  begin-per-dimension: {says: begin has an entry for each dimension., rule: len(begin) == input.ndim, basis: documented}
  size-per-dimension: {says: size has an entry for each dimension., rule: len(size) == input.ndim, basis: documented}
  begin-inside:
    says: Each entry of begin is from 0 to the size of its dimension.
    rule: all(0 <= start <= n for n, start in zip(input.shape, begin))
    basis: documented
  sizes-not-negative: {says: No size is below -1., rule: all(length >= -1 for length in size), basis: documented}
  end-inside:
    says: The block ends within each dimension.
    rule: all(start + length <= n for n, start, length in zip(input.shape, begin, sizes))
    basis: documented
outputs:
  output: {type: T, shape: sizes}
accuracy: moves-data
weight: 0.5
draw:
  input: tensor(shape(scale=2))
  lengths: "[n if chance(0.35) else up_to(n) for n in input.shape]"
  begin: "[choice([0, integer(0, n - length), n - length]) for n, length in zip(input.shape, lengths)]"
  size: "[-1 if start + length == n and chance(0.4) else length for n, start, length in zip(input.shape, begin, lengths)]"
workload:
  input: tensor((side, side))
  begin: (0, 1)
  size: (side, side // 2)
  moved: n
examples:
  - inputs:
      input: {dtype: int32, shape: [3, 4], values: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]}
      begin: {dtype: int32, shape: [2], values: [1, 1]}
      size: {dtype: int32, shape: [2], values: [-1, 2]}
    outputs:
      - {dtype: int32, shape: [2, 2], values: [5, 6, 9, 10]}
