format: 1
like: bincount
op: Bincount
summary: For each integer in [0, size), how often it occurs, or the sum of the weights where it does.
types: {T: [int32, int64, float32, float64]}
inputs:
  arr: {type: int32, role: index}
  size: {type: int32, role: static, form: scalar, ceiling: 1000}
  weights: T
constraints:
  weights-match:
    says: weights has the shape of arr, or no elements.
    rule: weights.shape == arr.shape or weights.size == 0 or weights.shape + arr.shape == (1,)
    basis: documented
  weights-plain:
    says: weights has exactly the shape of arr, or is a vector of length 0.
    rule: weights.shape in (arr.shape, (0,))
    else: lenient
    basis: ruling
preconditions:
  values-not-negative: {says: No value is negative., rule: all(k >= 0 for k in arr), else: lenient, basis: ruling}
outputs:
  bins: {type: T, shape: "(size,)"}
terms: ceil(arr.size / max(size, 1))
draw:
  given: shape()
  size: choice([1, 2, 3, 5, 17, prod(given) // 3 + 1, prod(given) + 2] * 2 + [0])
  arr: indices(given, 0, choice([size, size, size + 1, size + 3, 2 * size] * 2 + [2**31]) or 1)
  weights: tensor(given if chance(0.6) else (0,))
largest: 1000000  # The reference reads the whole input.
workload:
  arr: indices((n,), 0, side)
  size: side
  weights: tensor((n,))
examples:
  - inputs:
      arr: {dtype: int32, shape: [8], values: [1, 1, 2, 3, 2, 4, 4, 5]}
      size: {dtype: int32, shape: [], values: [5]}
      weights: {dtype: int32, shape: [0], values: []}
    outputs:
      - {dtype: int32, shape: [5], values: [0, 2, 2, 1, 2]}
  - inputs:
      arr: {dtype: int32, shape: [2, 2], values: [2, 0, 2, 7]}
      size: {dtype: int32, shape: [], values: [3]}
      weights: {dtype: float32, shape: [2, 2], values: [0.5, 3, 0.25, 9]}
    outputs:
      - {dtype: float32, shape: [3], values: [3, 0, 0.75]}
