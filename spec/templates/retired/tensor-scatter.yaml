like: scatter
inputs:
  tensor: T
  indices: {type: Tindices, role: index}
  updates: T
draw:
  tensor: tensor(grid + rest)
workload:
  tensor: tensor((side, side))
