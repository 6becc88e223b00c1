like: unary
op: LogicalNot
summary: The opposite of each truth value.
inputs: {x: bool}
outputs:
  y: {type: bool, shape: x.shape}
accuracy: logical
weight: 0.25
examples:
  - inputs:
      x: {dtype: bool, shape: [2], values: [true, false]}
    outputs:
      - {dtype: bool, shape: [2], values: [false, true]}
