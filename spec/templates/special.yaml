like: unary
types: {T: float}
accuracy: special-function
draw:
  x: cyclic(tensor(shape()))
weight: 0.25
