format: 1
like: [channel-statistics, channel-statistics-layers]
op: FusedBatchNormV3
summary: y = (x - m) / sqrt(v + epsilon) * scale + offset, with each channel's own mean and variance in training, and the given ones otherwise.
notes:
  - In training, batch_mean and batch_variance are (1 - f) * the given one + f * the batch's, where f is exponential_avg_factor. Otherwise, and for an empty batch, their values are not judged.
  - y takes the batch's variance over n. batch_variance estimates the population's, so it is over n - 1, as in the paper that the docs cite. For n = 1 it is 0 or NaN.
  - The variance may be taken in one pass, as the mean square less the squared mean, but it may not come out negative.
  - Intermediates have the precision and range of float32 (ruling 14). A backend that declares that it accumulates in the storage precision may compute in U, and take the last steps to y in T.
types: {T: [float16, bfloat16, float32], U: [bfloat16, float32]}
inputs: {x: T, scale: U, offset: U, mean: U, variance: U}
attrs:
  epsilon: {type: float, default: 0.0001}
  data_format: {type: string, default: NHWC, values: [NHWC, NCHW, NDHWC, NCDHW]}
  is_training: {type: bool, default: true}
  exponential_avg_factor: {type: float, default: 1}
let:
  starts_afresh: is_training and exponential_avg_factor == 1
constraints:
  one-offset-a-channel: {says: offset has one element for each channel., rule: offset.shape in per_channel, basis: documented}
  one-mean-a-channel:
    says: mean has one element for each channel, where it is used.
    rule: starts_afresh or mean.shape in per_channel
    basis: documented
  one-variance-a-channel:
    says: variance has one element for each channel, where it is used.
    rule: starts_afresh or variance.shape in per_channel
    basis: documented
  vectors-not-bare: {says: No vector is given as a scalar., rule: "all(v.ndim for v in (scale, offset, mean, variance))", else: lenient, basis: ruling}
  unused-are-empty:
    says: mean and variance are empty vectors in training with a factor of 1.
    rule: not starts_afresh or mean.shape == variance.shape == (0,)
    else: lenient
    basis: ruling
outputs:
  y: {type: T, shape: x.shape}
  batch_mean: {type: U, shape: "(channels,)"}
  batch_variance: {type: U, shape: "(channels,)"}
  reserve_space_1: {type: U, opaque: true}
  reserve_space_2: {type: U, opaque: true}
  reserve_space_3: {type: U, opaque: true}
ruled: exponential_avg_factor != 1
weight: 0.4
draw:
  U: U if T is bfloat16 or chance(0.2) else float32
  offset: parameters(each)
  exponential_avg_factor: choice([1, 1, 1, 0.1, 0.01, 0.6, 0])
  given: (0,) if is_training and exponential_avg_factor == 1 else each
  mean: parameters(given)
  variance: parameters(given, signed=False)
layers:
  any: {U: float32, exponential_avg_factor: "choice([1, 1, 0.1])"}
workload:
  U: float32
  offset: tensor((16,))
  mean: tensor((0,))
  variance: tensor((0,))
examples:
  - attrs: {epsilon: 3}
    inputs:
      x: {dtype: float32, shape: [2, 1, 1, 1], values: [1, 3]}
      scale: {dtype: float32, shape: [1], values: [4]}
      offset: {dtype: float32, shape: [1], values: [10]}
      mean: {dtype: float32, shape: [0], values: []}
      variance: {dtype: float32, shape: [0], values: []}
    outputs:
      - {dtype: float32, shape: [2, 1, 1, 1], values: [8, 12]}
      - {dtype: float32, shape: [1], values: [2]}
      - {dtype: float32, shape: [1], values: [2]}
      - &reserve {dtype: float32, shape: [0], values: []}
      - *reserve
      - *reserve
