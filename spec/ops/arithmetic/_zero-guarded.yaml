like: binary
notes:
  - The zero may have either sign, and stands even where the other operand is infinite or NaN.
types: {T: [float, complex]}
weight: 0.25
