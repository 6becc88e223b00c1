format: 1
like: complex-to-real
op: Angle
summary: The argument of each element, from -π to π.
notes:
  - The docs define it as atan2 of the two parts, so it has that real function's budget.
types: {T: complex}
inputs: {input: T}
attrs:
  Tout: {type: dtype, values: [float32, float64], default: float32}
outputs:
  output: {type: Tout, shape: input.shape}
accuracy: function
examples:
  - inputs:
      input: {dtype: complex64, shape: [2], values: [-2.25+4.75j, 3.25+5.75j]}
    outputs:
      - {dtype: float32, shape: [2], values: [2.0131705, 1.0563450]}
