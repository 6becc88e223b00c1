like: binary
types: {T: real}
outputs:
  z: {type: bool, shape: "broadcast(x.shape, y.shape)"}
accuracy: comparison
weight: 0.5
