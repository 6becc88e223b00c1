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
workload:
  x: tensor((16, side // 4, side // 4))
  y: tensor((16, side // 4, side // 4))
  flops: side**3 // 2
