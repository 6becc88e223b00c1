# What a convolution needs for two dimensions. The template `convolution` follows it.
like: [window-2d, explicit-padding]
attrs:
  data_format: {type: string, default: NHWC, values: [NHWC, NCHW]}
  use_cudnn_on_gpu: {type: bool, default: true}
  dilations: {type: ints, default: [1, 1, 1, 1]}
constraints:
  filter-is-4d:
    says: The filter has the shape of a 4-D tensor.
    rule: len(filter_shape) == 4 and min(filter_shape) >= 0
    basis: documented
  four-dilations: {says: dilations has four entries., rule: len(dilations) == 4, basis: documented}
workload:
  filter_sizes: (3, 3, 16, 16)
