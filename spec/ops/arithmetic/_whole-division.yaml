like: binary
types: {T: real}
omits:
  complex64: Complex numbers have no order to round by.
  complex128: Complex numbers have no order to round by.
preconditions:
  divisor-not-zero: {says: An integer divisor is not 0., rule: y != 0, each: true, when: T.is_integer, basis: ruling}
accuracy: quotient
weight: 0.5
