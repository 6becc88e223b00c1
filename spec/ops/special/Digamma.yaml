format: 1
op: Digamma
summary: ψ(x), the derivative of log|Γ(x)|, element by element.
notes:
  - No standard gives the poles a value, so NaN or either infinity passes there, except for +inf at +0.
types: {T: float}
inputs:
  x: {type: T, sign_class: true}
outputs:
  y: {type: T, shape: x.shape}
elementwise: true
# The zeros on each side of 0, and poles.
landmarks: (0.5040830082644554, 1, 1.4616321449683622, 10)
accuracy: gamma-function
weight: 0.25
draw:
  x: cyclic(tensor(shape()))
largest: 1000000  # Kernels take many steps for each element.
workload:
  x: tensor((n,))
examples:
  - inputs:
      x: {dtype: float32, shape: [4], values: [0.5, 1, 10, -0.25]}
    outputs:
      - {dtype: float32, shape: [4], values: [-1.96351, -0.5772157, 2.2517526, 2.9141392]}
