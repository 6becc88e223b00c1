format: 1
op: InTopKV2
summary: For each row, whether fewer than k classes have a higher prediction than its target class.
notes:
  - The docs of tf.math.in_top_k also ask that the target's prediction be finite, and the op's own do not. Where it is
    not finite, false passes too.
types: {T: [int32, int64]}
inputs:
  predictions: float32
  targets: {type: T, role: index, form: vector}
  k: {type: T, role: static, form: scalar, basis: ruling}
constraints:
  predictions-is-matrix: {says: predictions has two dimensions., rule: predictions.ndim == 2, basis: documented}
  one-target-per-row:
    says: There is one target for each row of predictions.
    rule: targets.size == predictions.shape[0]
    basis: documented
  k-not-negative: {says: k is not negative., rule: k >= 0, else: lenient, basis: ruling}
preconditions:
  targets-exist: {says: Each target is a class., rule: "all(0 <= t < predictions.shape[1] for t in targets)", basis: ruling}
outputs:
  precision: {type: bool, shape: "(targets.size,)"}
accuracy: ordering
terms: predictions.shape[1]
draw:
  batch, width: shape(2)
  classes: max(width, min(batch, 1))
  predictions: tensor((batch, classes))
  targets: indices((batch,), 0, classes)
  k: choice([1, classes // 2, classes // 2, up_to(classes), up_to(classes)] * 2 + [0, classes + 1, magnitude(T.max)])
workload:
  predictions: tensor((side, side))
  targets: indices((side,), 0, side)
  k: 5
weight: 0.5
examples:
  - inputs:
      predictions: {dtype: float32, shape: [3, 3], values: [0.5, 0.25, 0.25, 0.5, 0.25, 0.25, 0.1, 0.6, 0.3]}
      targets: {dtype: int32, shape: [3], values: [1, 2, 0]}
      k: {dtype: int32, shape: [], values: [2]}
    outputs:
      - {dtype: bool, shape: [3], values: [true, true, false]}
