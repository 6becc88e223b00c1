# The layer cases of batch normalisation and its gradient.
layers:
  feature-maps:
    data_format: choice(["NHWC", "NHWC", "NCHW"])
    x: activations(arranged((*feature_maps(7, 56), tiled(32, 1024)), "NHWC", data_format))
  long-sum:
    data_format: '"NHWC"'
    is_training: true
    # With more than 4,096 terms, the bound on the mean would be larger than any one of them.
    x: activations((*choice([(1, 64, 64), (4, 32, 32), (16, 16, 16)]), tiled(16, 128)))
