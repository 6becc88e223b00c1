like: binary
types: {T: numeric}
preconditions:
  divisor-not-zero: {says: An integer divisor is not 0., rule: y != 0, each: true, when: T.is_integer, basis: ruling}
accuracy: quotient
weight: 0.5
