format: 1
op: ReluGrad
summary: gradients where features is positive, and 0 elsewhere.
notes:
  - The docs let Relu's result stand for features, so the slope at 0 is 0.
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
      gradients: {dtype: float32, shape: [3], values: [5, 6, 7]}
      features: {dtype: float32, shape: [3], values: [-2, 0, 3]}
    outputs:
      - {dtype: float32, shape: [3], values: [0, 0, 7]}
