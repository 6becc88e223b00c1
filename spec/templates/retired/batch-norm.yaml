format: 1
like: channel-statistics
types: {T: [float16, bfloat16, float32]}
attrs:
  epsilon: {type: float, default: 0.0001}
  data_format: {type: string, default: NHWC, values: [NHWC, NCHW, NDHWC, NCDHW]}
  is_training: {type: bool, default: true}
weight: 0.4
