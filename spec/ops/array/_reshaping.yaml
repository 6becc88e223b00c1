format: 1
types: {T: all}
outputs:
  output: {type: T, shape: sizes}
accuracy: moves-data
weight: 0.5
workload:
  moved: 0  # The output may share the input's memory.
