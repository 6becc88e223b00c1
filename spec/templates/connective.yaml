like: binary
inputs: {x: bool, y: bool}
outputs:
  z: {type: bool, shape: "broadcast(x.shape, y.shape)"}
accuracy: logical
weight: 0.5
