format: 1
like: complex-to-real
op: Imag
summary: The imaginary part of each element.
types: {T: complex}
inputs: {input: T}
attrs:
  Tout: {type: dtype, values: [float32, float64], default: float32}
outputs:
  output: {type: Tout, shape: input.shape}
accuracy: moves-data
examples:
  - inputs:
      input: {dtype: complex64, shape: [2], values: [-2.25+4.75j, 3.25+5.75j]}
    outputs:
      - {dtype: float32, shape: [2], values: [4.75, 5.75]}
