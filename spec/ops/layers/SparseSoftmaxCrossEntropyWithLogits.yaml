format: 1
like: cross-entropy-layers
op: SparseSoftmaxCrossEntropyWithLogits
summary: -LogSoftmax(features) at the label of each row, and its gradient, Softmax(features) less 1 at the label.
notes:
  - The other classes count as having a label of 0, so a logit of -inf among them may give a loss of NaN (ruling 5).
types: {T: float, Tlabels: [int32, int64]}
inputs:
  features: T
  labels: {type: Tlabels, role: index, form: vector}
constraints:
  features-is-matrix: {says: features has two dimensions., rule: features.ndim == 2, basis: documented}
  one-label-a-row: {says: labels has one entry for each row., rule: "labels.size == features.shape[0]", basis: documented}
  has-classes:
    says: There is a class. Without one no label can be right, and a softmax has no meaning.
    rule: features.shape[1] >= 1
    else: undefined
    basis: ruling
preconditions:
  labels-in-range:
    says: Each label is in [0, number of classes).
    rule: all(0 <= k < features.shape[1] for k in labels)
    error_with: cpu-kernels
    basis: documented
outputs:
  loss: {type: T, shape: "features.shape[:1]"}
  backprop: {type: T, shape: features.shape}
accuracy: composite
terms: dear_terms(min(features.shape[1], 128), features.size)  # A row's elements share its sum.
weight: 0.35
draw:
  features: tensor(shape(2, scale=0.5))
  labels: indices(features.shape[:1], 0, features.shape[1])
workload:
  features: tensor((side, side))
  labels: indices((side,), 0, side)
examples:
  - inputs:
      features: {dtype: float32, shape: [2, 2], values: [1, 1, -100, 100]}
      labels: {dtype: int32, shape: [2], values: [1, 0]}
    outputs:
      - {dtype: float32, shape: [2], values: [0.6931472, 200]}
      - {dtype: float32, shape: [2, 2], values: [0.5, -0.5, -1, 1]}
