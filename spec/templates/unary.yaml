format: 1
inputs: {x: T}
outputs:
  y: {type: T, shape: x.shape}
elementwise: true
draw:
  x: tensor(shape())
workload:
  x: tensor((n,))
