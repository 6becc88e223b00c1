format: 1
op: Atan2
summary: The angle of the point (x, y), from -π to π, element by element.
notes:
  - Zeros and infinities give the angles of IEEE 754's atan2.
types: {T: float}
inputs: {y: T, x: T}
constraints:
  shapes-broadcast:
    says: Aligned at their last dimensions, the sizes of y and x are equal or one of them is 1.
    rule: broadcasts(y.shape, x.shape)
    basis: ruling
outputs:
  z: {type: T, shape: "broadcast(y.shape, x.shape)"}
elementwise: true
accuracy: function
draw:
  left, right: broadcasting(shape())
  y: tensor(left)
  x: tensor(right)
workload:
  y: tensor((n,))
  x: tensor((n,))
weight: 0.25
examples:
  - inputs:
      y: {dtype: float32, shape: [2], values: [1, -1]}
      x: {dtype: float32, shape: [2], values: [1, 1]}
    outputs:
      - {dtype: float32, shape: [2], values: [0.7853982, -0.7853982]}
  - inputs:
      y: {dtype: float32, shape: [3], values: [0, -0.0, -0.0]}
      x: {dtype: float32, shape: [3], values: [-1, -0.0, 0]}
    outputs:
      - {dtype: float32, shape: [3], values: [3.1415927, -3.1415927, -0.0]}
