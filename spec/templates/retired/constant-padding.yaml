like: padding
draw:
  input: tensor(shape())
  reach: 1 if input.ndim > 4 or input.size > 2000 else 3
  near: "[(integer(0, reach), integer(0, reach)) if chance(0.7 if n else 0.45) else (0, 0) for n in input.shape]"
  # One dimension may get a wide margin, and beside an empty one a very wide one. A compiler may still pay for each cell.
  wide: integer(0, max(input.ndim - 1, 0))
  is_free: input.ndim > 0 and 0 in without(with_margins(input.shape, near), wide)
  width: magnitude(2**20) if is_free else choice([0] * 8 + [8, 33]) * (reach > 1)
  paddings: margin_matrix(shuffled((width, pair[1])) if width and d == wide else pair for d, pair in enumerate(near))
