format: 1
op: NextAfter
summary: The float that follows x1 in the direction of x2, element by element, as C's nextafter.
notes:
  - The docs promise subnormal results, so those are not flushed. A subnormal operand may be.
types: {T: [float32, float64]}
inputs: {x1: T, x2: T}
constraints:
  shapes-broadcast:
    says: Aligned at their last dimensions, the sizes of x1 and x2 are equal or one of them is 1.
    rule: broadcasts(x1.shape, x2.shape)
    basis: ruling
outputs:
  output: {type: T, shape: "broadcast(x1.shape, x2.shape)"}
elementwise: true
accuracy: exact
draw:
  left, right: broadcasting(shape())
  x1: tensor(left)
  x2: tensor(right)
workload:
  x1: tensor((n,))
  x2: tensor((n,))
weight: 0.25
examples:
  - inputs:
      x1: {dtype: float32, shape: [4], values: [1, 1, 0, 0]}
      x2: {dtype: float32, shape: [4], values: [2, 0, 1, -0.0]}
    outputs:
      - {dtype: float32, shape: [4], values: [1.0000001, 0.99999994, 1e-45, -0.0]}
