format: 1
op: Lgamma
summary: The logarithm of |Γ(x)|, element by element.
notes:
  - Both infinities give +inf, as in C.
types: {T: float}
inputs:
  x: {type: T, sign_class: true}
outputs:
  y: {type: T, shape: x.shape}
elementwise: true
# Zeros and poles, the seam of the reflection formula, and where the result overflows.
landmarks: (0.5, 1, 2, 2.4570247382208006, 8180 if T.max < 1e5 else 4.085e36 if T.bits < 64 else 2.56e305)
accuracy: gamma-function
weight: 0.25
draw:
  x: cyclic(tensor(shape()))
largest: 1000000  # Kernels take many steps for each element.
workload:
  x: tensor((n,))
examples:
  - inputs:
      x: {dtype: float32, shape: [6], values: [0, 0.5, 1, 4.5, -4, -5.6]}
    outputs:
      - {dtype: float32, shape: [6], values: [inf, 0.5723649, 0, 2.4537368, inf, -4.6477685]}
