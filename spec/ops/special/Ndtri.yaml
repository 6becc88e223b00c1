format: 1
op: Ndtri
summary: The value below which a standard normal variable falls with probability x, element by element.
notes:
  - 0 and 1 give infinities, and operands beyond them NaN.
types: {T: float}
inputs: {x: T}
outputs:
  y: {type: T, shape: x.shape}
elementwise: true
landmarks: (0.5, 1)
accuracy: special-function
weight: 0.25
draw:
  x: cyclic(proportions(shape()))
largest: 1000000  # Kernels take many steps for each element.
workload:
  x: proportions((n,))
examples:
  - inputs:
      x: {dtype: float32, shape: [5], values: [0, 0.25, 0.5, 0.975, 1]}
    outputs:
      - {dtype: float32, shape: [5], values: [-inf, -0.67448975, 0, 1.959964, inf]}
