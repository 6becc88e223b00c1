# The layer cases of pooling in two dimensions.
layers:
  any:
    maps: shape(4)
    side, step: choice([(2, 2), (2, 1), (3, 1), (3, 2), (5, 3)])
    plainly: square_windows(maps, side, step, padding)
    each: arranged(plainly, "NHWC", data_format[:4])
  halving: {maps: "(*feature_maps(28, 112), tiled(32, 256))", "side, step": "(choice([2, 3]), 2)"}
  global: {maps: "(*feature_maps(7, 17), tiled(256, 2048))", "side, step": "(max(maps[1:3]), 1)", padding: '"VALID"'}
