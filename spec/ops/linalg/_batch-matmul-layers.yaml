# The layer cases of the batched matrix products.
layers:
  attention-scores:
    x_batch, y_batch: "[(integer(1, 2), choice([4, 8, 12, 16]))] * 2"
    k, m, p: (choice([32, 64, 64, 80, 128]), *[tiled(64, 512)] * 2)
  attention-values:
    x_batch, y_batch: "[(choice([4, 8, 12, 16]),)] * 2"
    k, m, p: (*[tiled(64, 512)] * 2, choice([32, 64, 64, 80, 128]))
  single-row:
    x_batch, y_batch: "[(integer(1, 4), choice([4, 8, 12]))] * 2"
    k, m, p: choice([(64, 1, tiled(128, 2048)), (tiled(128, 2048), 1, 64)])
  shared-weights:
    x_batch, y_batch: ((tiled(2, 32),), choice([(), (1,)]))
    k, m, p: (tiled(128, 1024), tiled(32, 256), tiled(64, 1024))
