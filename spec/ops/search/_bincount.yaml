format: 1
notes:
  - The op's docs say that a negative value is ignored, and those of tf.math.bincount that it is an error. Either passes.
types: {T: [int32, int64, float32, float64]}
constraints:
  size-not-negative: {says: size is not negative., rule: size >= 0, basis: documented}
accuracy: sum
weight: 0.5
