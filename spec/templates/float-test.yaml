like: unary
types: {T: float}
outputs:
  y: {type: bool, shape: x.shape}
accuracy: logical
weight: 0.25
