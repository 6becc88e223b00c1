format: 1
op: LogicalNot
summary: The opposite of each truth value.
inputs: {x: bool}
outputs:
  y: {type: bool, shape: x.shape}
elementwise: true
accuracy: logical
weight: 0.25
draw:
  x: tensor(shape())
workload:
  x: tensor((n,))
examples:
  - inputs:
      x: {dtype: bool, shape: [2], values: [true, false]}
    outputs:
      - {dtype: bool, shape: [2], values: [false, true]}
