format: 1
op: PopulationCount
summary: How many bits are set in each element, a negative one being in two's complement.
types: {T: integer}
inputs: {x: T}
outputs:
  y: {type: uint8, shape: x.shape}
elementwise: true
accuracy: logical
weight: 0.25
draw:
  x: tensor(shape())
workload:
  x: tensor((n,))
examples:
  - inputs:
      x: {dtype: int16, shape: [4], values: [0, 7, -1, -32768]}
    outputs:
      - {dtype: uint8, shape: [4], values: [0, 3, 16, 1]}
