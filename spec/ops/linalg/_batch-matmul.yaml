# Products of the matrices in the last two dimensions, over batches that broadcast.
let:
  left: x.shape[:-3:-1] if adj_x else x.shape[-2:]
  right: y.shape[:-3:-1] if adj_y else y.shape[-2:]
  product_shape: (*broadcast(x.shape[:-2], y.shape[:-2]), left[0], right[1])
constraints:
  both-hold-matrices: {says: x and y have two dimensions or more., rule: x.ndim >= 2 and y.ndim >= 2, basis: documented}
  inner-sizes-equal: {says: "After taking adjoints, x has as many columns as y has rows.", rule: "left[1] == right[0]", basis: documented}
  batches-broadcast: {says: The batch dimensions broadcast., rule: "broadcasts(x.shape[:-2], y.shape[:-2])", basis: documented}
accuracy: sum
terms: left[1]
draw:
  free: shape(min_rank=choice((3, 4, 4, 5)), max_rank=7, scale=1.5)
  k, m, p: free[:3]
  x_batch, y_batch: broadcasting(free[3:])
  x: tensor((*x_batch, *((k, m) if adj_x else (m, k))))
  y: tensor((*y_batch, *((p, k) if adj_y else (k, p))))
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
workload:
  x: tensor((16, side // 4, side // 4))
  y: tensor((16, side // 4, side // 4))
  flops: side**3 // 2
