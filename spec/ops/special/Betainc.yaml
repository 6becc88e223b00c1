format: 1
op: Betainc
summary: The share of the integral for the beta function B(a, b) that lies below x, element by element.
notes:
  - An infinite a or b is not judged.
  - Where one of a and b is above 2^20 and the other above 2^14, the bound also allows 1 / (64·min(a, b)) of the smaller tail.
types: {T: [float32, float64]}
inputs: {a: T, b: T, x: T}
constraints:
  shapes-broadcast:
    says: Aligned at their last dimensions, the sizes of a, b and x are equal or 1.
    rule: broadcasts(a.shape, b.shape, x.shape)
    basis: ruling
  shapes-match:
    says: Those of a, b and x that are not scalars have one shape.
    rule: same(shape for shape in (a.shape, b.shape, x.shape) if shape)
    else: lenient
    basis: ruling
preconditions:
  a-is-positive: {says: a is positive or NaN., rule: not a <= 0, each: true, basis: ruling}
  b-is-positive: {says: b is positive or NaN., rule: not b <= 0, each: true, basis: ruling}
  x-in-range: {says: x is from 0 to 1 or NaN., rule: not (x < 0 or x > 1), each: true, basis: ruling}
outputs:
  z: {type: T, shape: "broadcast(a.shape, b.shape, x.shape)"}
elementwise: true
accuracy: special-function
draw:
  common: shape(scale=0.5)
  a: cyclic(shape_parameters(() if chance(0.2) else common))
  b: cyclic(shape_parameters(() if chance(0.2) else common))
  x: cyclic(beta_variates(() if chance(0.2) else common, a, b))
largest: 1000000  # Kernels take many steps for each element.
workload:
  a: shape_parameters((n,))
  b: shape_parameters((n,))
  x: beta_variates((n,), a, b)
weight: 0.25
examples:
  - inputs:
      a: {dtype: float32, shape: [4], values: [1, 2, 0.5, 3]}
      b: {dtype: float32, shape: [4], values: [1, 3, 0.5, 2]}
      x: {dtype: float32, shape: [4], values: [0.25, 0.5, 0.25, 1]}
    outputs:
      - {dtype: float32, shape: [4], values: [0.25, 0.6875, 0.33333333, 1]}
