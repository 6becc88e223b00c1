format: 1
summary: Reverse the order of the elements along some dimensions.
notes:
  - The docs promise 8 dimensions, so no case has more.
types: {T: all}
outputs:
  output: {type: T, shape: tensor.shape}
accuracy: moves-data
weight: 0.5
draw:
  tensor: tensor(shape(scale=2))
  chosen: "[d for d in shuffled(range(tensor.ndim)) if chance(0.6)]"
workload:
  tensor: tensor((side, side))
