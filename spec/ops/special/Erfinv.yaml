format: 1
op: Erfinv
summary: The inverse of the error function, element by element.
notes:
  - -1 and 1 give infinities, and operands beyond them NaN.
  - The bound stays relative near 0, where the function is well conditioned.
types: {T: float}
inputs: {x: T}
outputs:
  y: {type: T, shape: x.shape}
elementwise: true
landmarks: (0.5, 1)
accuracy: special-function
weight: 0.25
draw:
  x: cyclic(proportions(shape(), signed=True))
largest: 1000000  # Kernels take many steps for each element.
workload:
  x: proportions((n,), signed=True)
examples:
  - inputs:
      x: {dtype: float32, shape: [5], values: [-1, -0.5, 0, 0.75, 1]}
    outputs:
      - {dtype: float32, shape: [5], values: [-inf, -0.47693628, 0, 0.8134198, inf]}
