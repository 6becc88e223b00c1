# The layer cases of the reductions.
layers:
  rows: {input: "tensor((tiled(32, 1024), tiled(128, 4096)))", axis: "choice([1, -1])"}
  columns: {input: "tensor((tiled(128, 4096), tiled(32, 1024)))", axis: 0}
  global-pooling: {input: "tensor((*feature_maps(7, 56), tiled(32, 1024)))", axis: "choice([(1, 2), (0, 1, 2)])"}
