format: 1
like: unary
op: Round
summary: The whole number nearest to each element, with ties to even.
types: {T: [signed, float]}
omits:
  complex64: The docs give no nearest integer for a complex number.
  complex128: The docs give no nearest integer for a complex number.
inputs: {x: T}
outputs:
  y: {type: T, shape: x.shape}
accuracy: exact
weight: 0.25
examples:
  - inputs:
      x: {dtype: float32, shape: [5], values: [0.9, 2.5, 1.5, -4.5, -0.5]}
    outputs:
      - {dtype: float32, shape: [5], values: [1, 2, 2, -4, -0.0]}
  - inputs:  # Adding 0.5 to these is not exact.
      x: {dtype: float32, shape: [3], values: [0.49999997, 8388609, -8388609]}
    outputs:
      - {dtype: float32, shape: [3], values: [0, 8388609, -8388609]}
