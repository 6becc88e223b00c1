format: 1
like: [channel-statistics, channel-statistics-layers]
op: FusedBatchNormGradV3
summary: The gradients of FusedBatchNormV3 for x, scale and offset. In training, the mean and the variance depend on x.
notes:
  - Outside training, reserve_space_1 and reserve_space_2 are the population's mean and variance.
  - In training, the docs allow reserve_space_2 to be the variance or 1 / sqrt(variance + epsilon). Each element may follow either reading, or statistics taken afresh from x. The generator gives the mean and variance of x.
  - Only a backend's own forward pass can fill reserve_space_3, so here it is a placeholder, which is empty or a scalar like those that FusedBatchNormV3 returns. Anything else is undefined. A backend that cannot do without its contents must say that the case is unsupported.
  - Intermediates have the precision and range of float32 (ruling 14). A backend that declares that it accumulates in the storage precision may take the last steps to x_backprop in T.
types: {T: [float16, bfloat16, float32], U: [float32]}
inputs: {y_backprop: T, x: T, scale: float32, reserve_space_1: U, reserve_space_2: U, reserve_space_3: U}
attrs:
  epsilon: {type: float, default: 0.0001}
  data_format: {type: string, default: NHWC, values: [NHWC, NCHW, NDHWC, NCDHW]}
  is_training: {type: bool, default: true}
constraints:
  one-gradient-an-element: {says: y_backprop has the shape of x., rule: y_backprop.shape == x.shape, basis: documented}
  one-mean-a-channel:
    says: reserve_space_1 has one element for each channel.
    rule: reserve_space_1.shape in per_channel
    basis: documented
  one-variance-a-channel:
    says: reserve_space_2 has one element for each channel.
    rule: reserve_space_2.shape in per_channel
    basis: documented
  vectors-not-bare:
    says: No vector is given as a scalar.
    rule: all(v.ndim for v in (scale, reserve_space_1, reserve_space_2))
    else: lenient
    basis: ruling
  no-workspace:
    says: reserve_space_3 is empty or a scalar, and so holds no results of a forward pass.
    rule: reserve_space_3.size == 0 or reserve_space_3.ndim == 0
    else: undefined
    basis: ruling
  placeholder-is-empty:
    says: reserve_space_3 is an empty vector. A backend whose forward op returns no other placeholder may refuse one.
    rule: reserve_space_3.shape == (0,)
    else: lenient
    basis: ruling
outputs:
  x_backprop: {type: T, shape: x.shape}
  scale_backprop: {type: U, shape: "(channels,)"}
  offset_backprop: {type: U, shape: "(channels,)"}
  reserve_space_4: {type: U, opaque: true}
  reserve_space_5: {type: U, opaque: true}
weight: 0.35
draw:
  y_backprop: tensor(x.shape)
  reserve_space_1, reserve_space_2: moments(x, data_format.index("C")) if is_training else (parameters(each), parameters(each, signed=False))
  reserve_space_3: tensor((0,))
workload:
  y_backprop: tensor(x.shape)
  reserve_space_1, reserve_space_2: moments(x, 3)
  reserve_space_3: tensor((0,))
examples:
  - attrs: {epsilon: 3}
    inputs:
      y_backprop: {dtype: float32, shape: [2, 1, 1, 1], values: [1, 5]}
      x: {dtype: float32, shape: [2, 1, 1, 1], values: [1, 3]}
      scale: {dtype: float32, shape: [1], values: [4]}
      reserve_space_1: {dtype: float32, shape: [1], values: [2]}
      reserve_space_2: {dtype: float32, shape: [1], values: [1]}
      reserve_space_3: &reserve {dtype: float32, shape: [0], values: []}
    outputs:
      - {dtype: float32, shape: [2, 1, 1, 1], values: [-3, 3]}
      - {dtype: float32, shape: [1], values: [2]}
      - {dtype: float32, shape: [1], values: [6]}
      - *reserve
      - *reserve
