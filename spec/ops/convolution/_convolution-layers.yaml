# The layer cases of Conv2D and its gradients. `free` holds the in channels, the batch, the image and the out channels.
layers:
  any:
    free: shape(5)
    side, step: choice([(1, 1), (2, 2), (3, 1), (3, 1), (3, 2), (5, 1)])
    groups, spacing: (1, 1)
    plainly: square_windows((*free[1:-1], free[0] * groups), side, step, padding, spacing)
  1x1: {free: "(tiled(64, 1024), *feature_maps(7, 56), tiled(64, 512))", "side, step": "(1, 1)"}
  1x1-stride-2: {free: "(tiled(64, 512), *feature_maps(14, 56), tiled(64, 512))", "side, step": "(1, 2)"}
  3x3: {free: "(tiled(32, 256), *feature_maps(14, 56), tiled(32, 256))", "side, step": "(3, 1)"}
  3x3-stride-2: {free: "(tiled(32, 256), *feature_maps(14, 65), tiled(32, 256))", "side, step": "(3, 2)"}
  7x7-of-colours: {free: "(3, *feature_maps(56, 224), choice([32, 64, 64]))", "side, step": "(7, 2)"}
  other-of-colours:
    free: (3, *feature_maps(32, 224), tiled(16, 128))
    side, step: choice([(3, 1), (3, 2), (7, 1), (16, 16)])
  grouped-or-dilated:
    groups, spacing: choice([(2, 1), (4, 1), (8, 1), (1, 2), (1, 2)])
    free: (tiled(32, 256) // groups, *feature_maps(14, 56), tiled(32, 256) // groups)
    side, step: (3, 1)
