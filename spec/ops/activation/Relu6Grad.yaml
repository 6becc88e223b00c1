format: 1
op: Relu6Grad
summary: gradients where features lies strictly between 0 and 6, and 0 elsewhere.
notes:
  - The docs let Relu6's result stand for features, so the slope at 0 and at 6 is 0.
  - A NaN in features may give NaN, or count as lying on any piece.
types: {T: real}
inputs: {gradients: T, features: T}
constraints:
  same-shape:
    says: gradients and features have one shape, that of the forward op's result. The docs offer no broadcasting.
    rule: gradients.shape == features.shape
    basis: ruling
outputs:
  backprops: {type: T, shape: gradients.shape}
elementwise: true
landmarks: (6,) if T.is_float else (5, 6, 7)
accuracy: exact
weight: 0.5
draw:
  gradients: tensor(shape())
  features: tensor(gradients.shape)
workload:
  gradients: tensor((n,))
  features: tensor((n,))
examples:
  - inputs:
      gradients: {dtype: float32, shape: [5], values: [1, 2, 3, 4, 5]}
      features: {dtype: float32, shape: [5], values: [-2, 0, 3, 6, 7]}
    outputs:
      - {dtype: float32, shape: [5], values: [0, 0, 3, 0, 0]}
