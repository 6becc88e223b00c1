like: complex-to-real
op: Real
summary: The real part of each element.
accuracy: moves-data
examples:
  - inputs:
      input: {dtype: complex64, shape: [2], values: [-2.25+4.75j, 3.25+5.75j]}
    outputs:
      - {dtype: float32, shape: [2], values: [-2.25, 3.25]}
