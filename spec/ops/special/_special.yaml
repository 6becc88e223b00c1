format: 1
types: {T: float}
inputs: {x: T}
outputs:
  y: {type: T, shape: x.shape}
elementwise: true
accuracy: special-function
weight: 0.25
draw:
  x: cyclic(tensor(shape()))
workload:
  x: tensor((n,))
