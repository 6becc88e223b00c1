like: binary
types: {T: [int32, int64, float]}
preconditions:
  divisor-not-zero: {says: An integer divisor is not 0., rule: y != 0, each: true, when: T.is_integer, basis: ruling}
accuracy: correctly-rounded
weight: 0.25
