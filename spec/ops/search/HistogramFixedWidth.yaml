format: 1
op: HistogramFixedWidth
summary: Count the values in each of nbins equal parts of a range. Those outside it count towards the nearest part.
notes:
  - A value on an edge belongs to the bin above it. Integers are placed exactly. A float within the rounding error of an
    edge may fall on either side, except that one on or above it stays there if the edges are small whole numbers.
types: {T: [int32, int64, float32, float64]}
inputs:
  values: T
  value_range: {type: T, role: static}
  nbins: {type: int32, role: static, form: scalar, ceiling: 1000}
attrs:
  dtype: {type: dtype, default: int32, values: [int32, int64]}
constraints:
  range-is-pair: {says: "value_range has the shape [2].", rule: "value_range.shape == (2,)", basis: documented}
  range-ascends: {says: The range ends above its start., rule: "value_range[0] < value_range[1]", basis: ruling}
  bins-exist: {says: nbins is positive., rule: nbins > 0, basis: ruling}
  range-is-finite: {says: The range is finite., rule: all(isfinite(end) for end in value_range), else: undefined, basis: ruling}
preconditions:
  values-are-numbers: {says: No value is NaN., rule: all(x == x for x in values), basis: ruling}
outputs:
  out: {type: dtype, shape: "(nbins,)"}
accuracy: ordering
terms: ceil(values.size / nbins)
draw:
  values: tensor(shape())
  nbins: choice([1, 2, 3, 5, 10, integer(1, 20), integer(1, 20), 100, 257])
  start: integer(-8, 2) / (1 if T.is_integer else choice([1, 1, 10]))
  usual: "[(start, start + nbins * choice([1, 1, 2, 3])), (start, start + integer(1, 16)), (-4, 4)]"
  extreme: "[(T.min, T.max), (0, T.max), (T.min, 0), (-2**30, 2**30), (0, 1 if T.is_integer else 2.0**-100)]"
  value_range: choice(usual if chance(0.7) else extreme)
largest: 1000000  # The reference reads the whole input.
workload:
  values: tensor((n,))
  value_range: (-8, 8)
  nbins: 100
weight: 0.5
examples:
  - inputs:
      values: {dtype: float32, shape: [6], values: [-1, 0, 1.5, 2, 5, 15]}
      value_range: {dtype: float32, shape: [2], values: [0, 5]}
      nbins: {dtype: int32, shape: [], values: [5]}
    outputs:
      - {dtype: int32, shape: [5], values: [2, 1, 1, 0, 2]}
