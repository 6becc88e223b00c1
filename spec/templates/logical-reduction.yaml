like: reduction
inputs: {input: bool}
outputs:
  output: {type: bool, shape: "reduced(input.shape, axes, keep_dims)"}
accuracy: exact
weight: 0.5
