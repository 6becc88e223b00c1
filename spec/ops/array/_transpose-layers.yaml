# The layer cases of the transposes.
layers:
  matrix: {x: "tensor((tiled(128, 4096), tiled(128, 4096)))", perm: "(1, 0)"}
  attention-heads:
    x: tensor((integer(1, 4), tiled(64, 1024), choice([8, 12, 16]), choice([64, 80, 128])))
    perm: choice([(0, 2, 1, 3), (0, 2, 3, 1)])
  channels-first: {x: "tensor((*feature_maps(14, 112), choice([3, tiled(32, 512)])))", perm: "(0, 3, 1, 2)"}
