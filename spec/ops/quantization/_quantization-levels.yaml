# An op that rounds each value to one of the evenly spaced levels of a range.
notes:
  - The range has 2^num_bits - 1 steps, and one fewer with narrow_range, whose lowest level is 1.
  - The docs name no rounding mode. Where the step is an exact power of two, a half goes up, for a value and for the
    level of zero alike. Otherwise a value within its error of a half may go either way.
  - A range so narrow or wide that its step or a reciprocal may be flushed is not judged.
let:
  steps: 2**num_bits - 1 - narrow_range
constraints:
  bits-in-range: {says: "num_bits is in [2, 16].", rule: 2 <= num_bits <= 16, basis: documented}
accuracy: composite
terms: 3 if inputs.size < 2**17 else 1  # One set of values is enough for a large case.
draw:
  num_bits: choice([8, 8, 2, 4, 16, integer(2, 16), integer(2, 16)])
  steps: 2**num_bits - 1 - narrow_range
