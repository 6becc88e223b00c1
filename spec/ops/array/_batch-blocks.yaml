# An op that trades blocks of the dimensions after the first for batch entries, or the reverse.
format: 1
types: {T: all}
let:
  block: block_shape
  spatial: input.shape[1:1 + len(block)]
  remaining: input.shape[1 + len(block):]
constraints:
  blocks-large-enough: {says: Each block size is at least 1., rule: all(b >= 1 for b in block), basis: documented}
  rank-fits-blocks:
    says: input has a batch dimension, and one more for each block size.
    rule: input.ndim > len(block)
    basis: documented
accuracy: moves-data
weight: 0.5
draw:
  free: shape(min_rank=choice([1, 2, 2, 3]), scale=0.5)
  block_shape: "[choice([1, 2, 2, 3, 4, 5] if len(free) < 5 else [1, 2]) for _ in range(up_to(len(free) - 1))]"
  grid: leaving_room(free, prod(block_shape))
  whole: "[n * b for n, b in zip(grid[1:], block_shape)]"
  kept: "[choice([n, n, up_to(n), max(n - integer(1, 4), min(n, 1))]) for n in whole]"
  starts: "[integer(0, n - k) for n, k in zip(whole, kept)]"
  edges: margin_matrix((start, n - k - start) for n, k, start in zip(whole, kept, starts))
workload:
  input: tensor((4, side // 4, side // 4, 4))
  block_shape: (2, 2)
  block_size: 2
