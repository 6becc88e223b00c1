format: 1
types: {T: all}
inputs: {input: T}
outputs:
  output: {type: T, shape: input.shape}
elementwise: true
accuracy: moves-data
weight: 0.25
draw:
  input: tensor(shape())
workload:
  input: tensor((n,))
  moved: 0  # The output may share the input's memory.
