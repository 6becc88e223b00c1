format: 1
types: {T: float}
inputs: {x: T}
outputs:
  y: {type: bool, shape: x.shape}
elementwise: true
accuracy: logical
weight: 0.25
draw:
  x: tensor(shape())
workload:
  x: tensor((n,))
