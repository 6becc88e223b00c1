format: 1
like: [binary, broadcast-layers]
op: Mul
summary: x * y, element by element.
types: {T: numeric}
inputs: {x: T, y: T}
outputs:
  z: {type: T, shape: "broadcast(x.shape, y.shape)"}
accuracy: correctly-rounded
weight: 0.5
examples:
  - inputs:
      x: {dtype: float32, shape: [3], values: [1.5, -2, inf]}
      y: {dtype: float32, shape: [3], values: [2, 0, 0]}
    outputs:
      - {dtype: float32, shape: [3], values: [3, -0.0, nan]}
  - inputs:
      x: {dtype: complex64, shape: [1], values: [1+2j]}
      y: {dtype: complex64, shape: [1], values: [3+4j]}
    outputs:
      - {dtype: complex64, shape: [1], values: [-5+10j]}
  - inputs:  # The product is just below the smallest normal, and rounds up to it.
      x: {dtype: float64, shape: [1], values: [2.2250738585072014e-308]}
      y: {dtype: float64, shape: [1], values: [0.9999999999999999]}
    outputs:
      - {dtype: float64, shape: [1], values: [2.2250738585072014e-308]}
