format: 1
types: {T: real}
inputs: {x: T, y: T}
constraints:
  shapes-broadcast:
    says: Aligned at their last dimensions, the sizes of x and y are equal or one of them is 1.
    rule: broadcasts(x.shape, y.shape)
    basis: documented
outputs:
  z: {type: bool, shape: "broadcast(x.shape, y.shape)"}
elementwise: true
accuracy: comparison
weight: 0.5
draw:
  left, right: broadcasting(shape())
  x: tensor(left)
  y: tensor(right)
workload:
  x: tensor((n,))
  y: tensor((n,))
