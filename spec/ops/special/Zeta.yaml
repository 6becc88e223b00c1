format: 1
op: Zeta
summary: Hurwitz's zeta function, the sum of (q + n)^-x over n from 0 on, element by element.
notes:
  - A negative q gives NaN unless x is an integer, as a power does.
  - Where q + n is zero for some n, an even x gives +inf, and for any other x NaN or either infinity passes.
  - x = 1 gives +inf and an infinite x the limit; neither is judged unless q is positive. q = -inf is not judged.
  - Terms of both signs that overflow are not judged.
types: {T: [float32, float64]}
inputs:
  x: T
  q: {type: T, sign_class: true}
constraints:
  shapes-broadcast:
    says: Aligned at their last dimensions, the sizes of x and q are equal or one of them is 1.
    rule: broadcasts(x.shape, q.shape)
    basis: ruling
preconditions:
  x-from-one: {says: "x is not below 1, where the series has no sum.", rule: not x < 1, each: true, basis: ruling}
outputs:
  z: {type: T, shape: "broadcast(x.shape, q.shape)"}
elementwise: true
accuracy: special-function
draw:
  left, right: broadcasting(shape(scale=0.5))
  x: cyclic(series_powers(left))
  q: cyclic(series_offsets(right))
largest: 1000000  # Kernels take many steps for each element.
workload:
  x: series_powers((n,))
  q: series_offsets((n,))
weight: 0.25
examples:
  - inputs:
      x: {dtype: float32, shape: [3], values: [2, 4, 1.5]}
      q: {dtype: float32, shape: [3], values: [1, 0.5, 2]}
    outputs:
      - {dtype: float32, shape: [3], values: [1.6449341, 16.234849, 1.6123753]}
