format: 1
op: Polygamma
summary: The derivative of order a of the digamma function at x, element by element.
notes:
  - Order 0 is judged as Digamma is.
  - At a pole an odd order gives +inf, and for a higher even one NaN or either infinity passes.
  - Above order 0, x = -inf is not judged, nor are terms of both signs that overflow.
types: {T: [float32, float64]}
inputs:
  a: T
  x: {type: T, sign_class: true}
constraints:
  shapes-broadcast:
    says: Aligned at their last dimensions, the sizes of a and x are equal or one of them is 1.
    rule: broadcasts(a.shape, x.shape)
    basis: ruling
preconditions:
  order-is-whole:
    says: a is an integer that is not negative, or NaN.
    rule: a != a or (a >= 0 and a % 1 == 0)
    each: true
    basis: documented
outputs:
  z: {type: T, shape: "broadcast(a.shape, x.shape)"}
elementwise: true
accuracy: special-function
draw:
  left, right: broadcasting(shape(scale=0.5))
  a: cyclic(whole_orders(left))
  x: cyclic(series_offsets(right))
largest: 1000000  # Kernels take many steps for each element.
workload:
  a: 1
  x: series_offsets((n,))
weight: 0.25
examples:
  - inputs:
      a: {dtype: float32, shape: [3], values: [0, 1, 2]}
      x: {dtype: float32, shape: [3], values: [1, 0.5, 1]}
    outputs:
      - {dtype: float32, shape: [3], values: [-0.5772157, 4.9348022, -2.4041138]}
