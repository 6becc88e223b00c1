# An op on the matrices in the last two dimensions. Small ones are drawn a little larger, to have several diagonals.
format: 1
types: {T: all}
accuracy: moves-data
weight: 0.5
draw:
  free: shape(min_rank=2, scale=0.75)
  batch: free[:-2]
  height, width: "[n + integer(0, 3) if n and prod(free) < 200 and chance(0.8) else n for n in free[-2:]]"
