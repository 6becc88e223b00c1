format: 1
op: QuantizeAndDequantizeV4
summary: Round to the multiples of the smallest step with which the integers of num_bits bits reach both ends of a range.
notes:
  - Where the step is an exact power of two, a half goes as round_mode says. Otherwise a value within its error of a
    half may go either way. narrow_range changes nothing for unsigned levels.
  - The range [0, 0] makes every number zero. A slice is not judged if neither end of another range decides a step, if
    its measured range is not finite, if its step or a reciprocal may be flushed, or if its highest level overflows the
    dtype. A NaN stays NaN in all of them.
types: {T: float}
inputs: {input: T, input_min: T, input_max: T}
attrs:
  signed_input: {type: bool, default: true}
  num_bits: {type: int, default: 8}
  range_given: {type: bool, default: false}
  round_mode: {type: string, default: HALF_TO_EVEN, values: [HALF_TO_EVEN, HALF_UP]}
  narrow_range: {type: bool, default: false}
  axis: {type: int, default: -1}
let:
  lowest: level_limits(num_bits, signed_input, narrow_range)[0]
  highest: level_limits(num_bits, signed_input, narrow_range)[1]
  channels: "() if axis == -1 else (input.shape[axis],)"
constraints:
  bits-positive: {says: num_bits is positive., rule: num_bits >= 1, basis: ruling}
  bits-are-few: {says: num_bits is at most 32., rule: num_bits <= 32, else: lenient, basis: ruling}
  axis-exists:
    says: axis is a dimension of input, or -1 for none.
    rule: axis == -1 or is_axis(axis, input.ndim)
    basis: documented
  axis-not-negative: {says: axis is not below -1., rule: axis >= -1, else: lenient, basis: ruling}
  one-range-per-slice:
    says: A given range has one start and one end, or one for each position along axis.
    rule: not range_given or all(end.ndim <= 1 and end.size == prod(channels) for end in (input_min, input_max))
    basis: documented
  range-has-form:
    says: input_min and input_max are scalars or, with an axis, vectors as long as it, even if they are not used.
    rule: input_min.shape == input_max.shape == channels
    else: lenient
    basis: ruling
preconditions:
  ranges-ascend:
    says: No given range ends below its start, and each is finite.
    when: range_given
    rule: all(start <= end and isfinite(start) and isfinite(end) for start, end in zip(input_min, input_max))
    basis: ruling
  # A rule of its own gives this an input class, so that a fault here hides no other.
  unsigned-not-negative:
    says: Unsigned levels with a measured range get no negative value. One gives 0, since the range is made to start there.
    when: not (signed_input or range_given)
    rule: not any(x < 0 for x in input)
    else: lenient
    basis: documented
outputs:
  output: {type: T, shape: input.shape}
accuracy: composite
terms: 3
draw:
  num_bits: choice([8, 8, 8, 2, 3, 4, integer(1, 8), integer(1, 16), integer(1, 32)])
  sizes: shape()
  axis: some_axis(len(sizes)) % len(sizes) if sizes and chance(0.4) else -1
  lowest, highest: level_limits(num_bits, signed_input, narrow_range)
  input, input_min, input_max: in_scaled_ranges(sizes, None if axis == -1 else axis, lowest, highest, T, range_given)
largest: 1000000  # Values near the levels are slow to draw.
workload:
  range_given: true
  input: tensor((n,))
  input_min: -6
  input_max: 6
weight: 0.6
examples:
  - attrs: {range_given: true}
    inputs:
      input: {dtype: float32, shape: [4], values: [-11, 0, 5, 11]}
      input_min: {dtype: float32, shape: [], values: [-10]}
      input_max: {dtype: float32, shape: [], values: [5]}
    outputs:
      - {dtype: float32, shape: [4], values: [-10, 0, 5, 9.921875]}
  - attrs: {range_given: true}
    inputs:
      input: {dtype: float32, shape: [2], values: [-11, 11]}
      input_min: {dtype: float32, shape: [], values: [-10]}
      input_max: {dtype: float32, shape: [], values: [10]}
    outputs:
      - {dtype: float32, shape: [2], values: [-10.07874, 10]}
  - attrs: {round_mode: HALF_UP}
    inputs:
      input: {dtype: float32, shape: [3], values: [7.5, -7.5, -128]}
      input_min: {dtype: float32, shape: [], values: [0]}
      input_max: {dtype: float32, shape: [], values: [0]}
    outputs:
      - {dtype: float32, shape: [3], values: [8, -7, -128]}
