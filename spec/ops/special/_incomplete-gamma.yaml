format: 1
notes:
  - An infinite operand gives the limit, and two are not judged.
  - The allowance for conditioning moves a and x by at most √a / 8, so the result at a huge mean must be about a half.
types: {T: float}
inputs: {a: T, x: T}
constraints:
  shapes-broadcast:
    says: Aligned at their last dimensions, the sizes of a and x are equal or one of them is 1.
    rule: broadcasts(a.shape, x.shape)
    basis: ruling
preconditions:
  a-is-positive: {says: a is positive or NaN., rule: not a <= 0, each: true, basis: ruling}
  x-not-negative: {says: x is not negative., rule: not x < 0, each: true, basis: ruling}
outputs:
  z: {type: T, shape: "broadcast(a.shape, x.shape)"}
elementwise: true
accuracy: special-function
draw:
  left, right: broadcasting(shape(scale=0.5))
  a: cyclic(shape_parameters(left))
  x: cyclic(gamma_variates(right, a))
workload:
  a: shape_parameters((n,))
  x: gamma_variates((n,), a)
weight: 0.25
