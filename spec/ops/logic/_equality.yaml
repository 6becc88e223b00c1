format: 1
notes:
  - >-
    Without incompatible_shape_error, tensors whose shapes do not broadcast are unequal, and the result is one scalar.
    The pages of `Tensor.__eq__` and `Tensor.__ne__`, which use that mode, say so.
types: {T: all}
inputs: {x: T, y: T}
attrs:
  incompatible_shape_error: {type: bool, default: true}
let:
  paired: broadcasts(x.shape, y.shape)
constraints:
  shapes-broadcast:
    says: With incompatible_shape_error, the sizes of x and y, aligned at their ends, are equal or one of them is 1.
    rule: paired or not incompatible_shape_error
    basis: documented
outputs:
  z: {type: bool, shape: "broadcast(x.shape, y.shape) if paired else ()"}
elementwise: true
accuracy: comparison
draw:
  whole: shape()
  clash: len(whole) > 0 and not incompatible_shape_error and chance(0.5)
  d: some_axis(len(whole)) if clash else 0
  left, right: >-
    shuffled([replaced(whole, d, max(2, whole[d])), replaced(whole, d, choice((0, max(2, whole[d]) + 1)))])
    if clash else broadcasting(whole)
  x: tensor(left)
  y: tensor(right)
workload:
  x: tensor((n,))
  y: tensor((n,))
weight: 0.75
