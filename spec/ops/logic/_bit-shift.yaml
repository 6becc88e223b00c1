format: 1
types: {T: integer}
inputs:
  x: T
  y: {type: T, role: index}
constraints:
  shapes-broadcast:
    says: Aligned at their last dimensions, the sizes of x and y are equal or one of them is 1.
    rule: broadcasts(x.shape, y.shape)
    basis: documented
preconditions:
  shift-fits:
    says: A shift is at least 0, and less than the width of the type.
    rule: 0 <= y < T.bits
    each: true
    basis: documented
outputs:
  z: {type: T, shape: "broadcast(x.shape, y.shape)"}
elementwise: true
accuracy: logical
weight: 0.5
draw:
  left, right: broadcasting(shape())
  x: tensor(left)
  y: indices(right, 0, T.bits)
workload:
  x: tensor((n,))
  y: indices((n,), 0, T.bits)
