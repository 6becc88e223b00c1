format: 1
types: {T: [int32, int64]}
inputs:
  s0: {type: T, role: static, form: vector}
  s1: {type: T, role: static, form: vector}
constraints:
  sizes-not-negative: {says: A shape has no negative size., rule: all(n >= 0 for n in s0 + s1), basis: ruling}
  shapes-broadcast:
    says: Aligned at their last entries, the sizes in s0 and s1 are equal or one of them is 1.
    rule: broadcasts(s0, s1)
    basis: documented
accuracy: exact
draw:
  common: shuffled([*shape(), *[magnitude(min(T.max, 2 ** 40))] * chance(0.3)])
  s0, s1: broadcasting(common)
workload:
  s0: (8, 1, 6, 1)
  s1: (7, 1, 5)
