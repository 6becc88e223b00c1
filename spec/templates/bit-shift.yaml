like: bitwise
inputs:
  y: {type: T, role: index}
preconditions:
  shift-fits:
    says: A shift is at least 0, and less than the width of the type.
    rule: 0 <= y < T.bits
    each: true
    basis: documented
draw:
  y: indices(right, 0, T.bits)
workload:
  y: indices((n,), 0, T.bits)
