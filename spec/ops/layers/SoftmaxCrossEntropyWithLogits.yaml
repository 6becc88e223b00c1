format: 1
like: [cross-entropy, cross-entropy-layers]
op: SoftmaxCrossEntropyWithLogits
summary: The sum of -labels * LogSoftmax(features) in each row, and its gradient, Softmax(features) - labels.
notes:
  - The docs ask for two matrices of one shape, but the op's shape function broadcasts. Shapes that only broadcast are undefined.
types: {T: float}
inputs: {features: T, labels: T}
constraints:
  shapes-fit:
    says: features and labels give a matrix of one batch size and one number of classes.
    rule: max(features.ndim, labels.ndim) == 2 and broadcasts(features.shape, labels.shape)
    basis: documented
  shapes-equal: {says: Neither input needs broadcasting., rule: features.shape == labels.shape, else: undefined, basis: ruling}
preconditions:
  labels-are-distributions:
    says: No label is negative, and each row of labels adds up to 1, to within 4 eps.
    rule: are_distributions(labels)
    basis: documented
outputs:
  loss: {type: T, shape: "features.shape[:1]"}
  backprop: {type: T, shape: features.shape}
draw:
  labels: distributions(features.shape)
workload:
  labels: distributions((side, side))
examples:
  - inputs:
      features: {dtype: float32, shape: [2, 3], values: [4, 2, 1, 0, 5, 1]}
      labels: {dtype: float32, shape: [2, 3], values: [1, 0, 0, 0, 0.8, 0.2]}
    outputs:
      - {dtype: float32, shape: [2], values: [0.16984602, 0.8247449]}
      - {dtype: float32, shape: [2, 3], values: [-0.15620527, 0.1141952, 0.042010065, 0.006573263, 0.17555875, -0.18213202]}
