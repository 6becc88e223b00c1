format: 1
op: ClipByValue
summary: Each element of t, raised to a lower bound and lowered to an upper one.
notes:
  - Where the lower bound is above the upper one, the docs' two rules conflict, and either bound passes.
  - A NaN in t or in a bound gives NaN.
  - The real and imaginary parts of a complex number are clipped separately. The docs are silent, and tf.saturate_cast relies on it.
types: {T: numeric}
inputs: {t: T, clip_value_min: T, clip_value_max: T}
constraints:
  min-fits:
    says: clip_value_min is a scalar, or has the shape of t.
    rule: clip_value_min.shape in ((), (1,), t.shape)
    basis: documented
  min-not-boxed:
    says: A scalar clip_value_min is not a vector of one.
    rule: clip_value_min.shape in ((), t.shape)
    else: lenient
    basis: ruling
  max-fits:
    says: clip_value_max is a scalar, or has the shape of t.
    rule: clip_value_max.shape in ((), (1,), t.shape)
    basis: documented
  max-not-boxed:
    says: A scalar clip_value_max is not a vector of one.
    rule: clip_value_max.shape in ((), t.shape)
    else: lenient
    basis: ruling
outputs:
  output: {type: T, shape: t.shape}
elementwise: true
accuracy: exact
ruled: T.is_complex
draw:
  t: tensor(shape())
  clip_value_min: tensor(choice(((), t.shape)))
  clip_value_max: tensor(choice(((), t.shape)))
workload:
  t: tensor((n,))
  clip_value_min: -1
  clip_value_max: 1
weight: 1
examples:
  - inputs:
      t: {dtype: float32, shape: [3], values: [-10, 0.5, 10]}
      clip_value_min: {dtype: float32, shape: [], values: [-1]}
      clip_value_max: {dtype: float32, shape: [], values: [2]}
    outputs:
      - {dtype: float32, shape: [3], values: [-1, 0.5, 2]}
  - inputs:
      t: {dtype: int32, shape: [3], values: [0, 0, 9]}
      clip_value_min: {dtype: int32, shape: [3], values: [1, 2, 0]}
      clip_value_max: {dtype: int32, shape: [], values: [3]}
    outputs:
      - {dtype: int32, shape: [3], values: [1, 2, 3]}
