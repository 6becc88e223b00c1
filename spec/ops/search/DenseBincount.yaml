format: 1
like: bincount
op: DenseBincount
summary: For each row and each integer in [0, size), whether or how often it occurs, or the sum of its weights.
types: {T: [int32, int64, float32, float64], Tidx: [int32, int64]}
inputs:
  input: {type: Tidx, role: index}
  size: {type: Tidx, role: static, form: scalar, ceiling: 1000}
  weights: T
attrs:
  binary_output: {type: bool, default: false}
constraints:
  input-rank: {says: input has two dimensions at most., rule: input.ndim <= 2, basis: documented}
  input-not-bare: {says: input is not a scalar., rule: input.ndim > 0, else: lenient, basis: ruling}
  weights-match:
    says: weights has the shape of input, or no elements.
    rule: weights.shape == input.shape or weights.size == 0 or weights.shape + input.shape == (1,)
    basis: documented
  weights-plain:
    says: weights has exactly the shape of input, or is a vector of length 0.
    rule: weights.shape in (input.shape, (0,))
    else: lenient
    basis: ruling
  binary-unweighted: {says: binary_output comes without weights., rule: not binary_output or weights.size == 0, basis: documented}
preconditions:
  values-not-negative: {says: No value is negative., rule: all(k >= 0 for k in input), else: lenient, basis: ruling}
outputs:
  output: {type: T, shape: "(*input.shape[:-1], size)"}
terms: ceil(prod(input.shape[-1:]) / max(size, 1))
draw:
  given: shape(min_rank=1, max_rank=2)
  size: choice([1, 2, 3, 5, 17, given[-1] // 3 + 1, given[-1] + 2] * 2 + [0])
  input: indices(given, 0, choice([size, size, size + 1, size + 3, 2 * size] * 2 + [min(Tidx.max, 2**32 + 1)]) or 1)
  weights: tensor(given if not binary_output and chance(0.7) else (0,))
largest: 1000000  # The reference reads the whole input.
workload:
  input: indices((side, side), 0, side // 4)
  size: side // 4
  weights: tensor((side, side))
examples:
  - inputs:
      input: {dtype: int32, shape: [2, 4], values: [1, 2, 3, 0, 0, 0, 1, 2]}
      size: {dtype: int32, shape: [], values: [4]}
      weights: {dtype: int32, shape: [0], values: []}
    outputs:
      - {dtype: int32, shape: [2, 4], values: [1, 1, 1, 1, 2, 1, 1, 0]}
  - attrs: {binary_output: true}
    inputs:
      input: {dtype: int32, shape: [4], values: [0, 0, 2, 9]}
      size: {dtype: int32, shape: [], values: [3]}
      weights: {dtype: float32, shape: [0], values: []}
    outputs:
      - {dtype: float32, shape: [3], values: [1, 0, 1]}
