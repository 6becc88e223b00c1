format: 1
like: unary
op: Tanh
summary: The hyperbolic tangent of each element.
types: {T: [float, complex]}
inputs: {x: T}
outputs:
  y: {type: T, shape: x.shape}
accuracy: function
examples:
  - inputs:
      x: {dtype: float32, shape: [8], values: [-inf, -5, -0.5, 1, 1.2, 2, 3, inf]}
    outputs:
      - {dtype: float32, shape: [8], values: [-1, -0.99990916, -0.46211717, 0.7615942, 0.8336547, 0.9640276, 0.9950547, 1]}
