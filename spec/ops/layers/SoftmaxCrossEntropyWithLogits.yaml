format: 1
like: cross-entropy-layers
op: SoftmaxCrossEntropyWithLogits
summary: The sum of -labels * LogSoftmax(features) in each row, and its gradient, Softmax(features) - labels.
notes:
  - The docs ask for two matrices of one shape, but TensorFlow's own tests broadcast either input. A backend may broadcast or refuse.
types: {T: float}
inputs: {features: T, labels: T}
let:
  matrix: broadcast(features.shape, labels.shape)
constraints:
  shapes-fit:
    says: features and labels give a matrix of one batch size and one number of classes.
    rule: max(features.ndim, labels.ndim) == 2 and broadcasts(features.shape, labels.shape)
    basis: documented
  shapes-equal: {says: Neither input needs broadcasting., rule: features.shape == labels.shape, else: lenient, basis: ruling}
preconditions:
  labels-are-distributions:
    says: No label is negative, and each row of labels, once broadcast, adds up to 1 to within 4 eps.
    rule: are_distributions(labels, matrix)
    basis: documented
outputs:
  loss: {type: T, shape: "matrix[:1]"}
  backprop: {type: T, shape: matrix}
accuracy: composite
terms: dear_terms(min(matrix[1], 128), prod(matrix))  # A row's elements share its sum.
weight: 0.35
draw:
  lenient: true
  whole: shape(2, scale=0.5)
  left, right: broadcasting(whole) if chance(0.15) else (whole, whole)
  features: tensor(left)
  labels: distributions(right) if len(right) == 2 else distributions(whole)
workload:
  features: tensor((side, side))
  labels: distributions((side, side))
examples:
  - inputs:
      features: {dtype: float32, shape: [2, 3], values: [4, 2, 1, 0, 5, 1]}
      labels: {dtype: float32, shape: [2, 3], values: [1, 0, 0, 0, 0.8, 0.2]}
    outputs:
      - {dtype: float32, shape: [2], values: [0.16984602, 0.8247449]}
      - {dtype: float32, shape: [2, 3], values: [-0.15620527, 0.1141952, 0.042010065, 0.006573263, 0.17555875, -0.18213202]}
