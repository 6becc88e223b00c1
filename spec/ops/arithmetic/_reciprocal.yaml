like: unary
notes:
  - An integer quotient is truncated, so only 1 and -1 have a reciprocal other than 0.
types: {T: [signed, float, complex]}
preconditions:
  divisor-not-zero: {says: An integer divisor is not 0., rule: x != 0, each: true, when: T.is_integer, basis: ruling}
accuracy: quotient
weight: 0.25
