format: 1
op: ApproximateEqual
summary: Whether |x - y| < tolerance, element by element.
notes:
  - The distance may be exact or computed in T, where an integer wraps and a float rounds.
  - The tolerance may be rounded to float32, and from there to a float T. It keeps its fraction when T is an integer.
  - Infinities of one sign are not close, because their difference is NaN.
types: {T: numeric}
inputs: {x: T, y: T}
attrs:
  tolerance: {type: float, default: 1.0e-5}
constraints:
  same-shape:
    says: x and y have one shape. Unlike those of the other comparisons, the op's page offers no broadcasting.
    rule: x.shape == y.shape
    basis: ruling
outputs:
  z: {type: bool, shape: x.shape}
elementwise: true
accuracy: comparison
draw:
  x: tensor(shape())
  y: tensor(x.shape)
  tolerance: choice((1e-5, 1e-5, 1e-3, 0.1, 0.5, 1.0, 1.0, 2.0, 2.5, 5.0, 300.0, 1e30, 0.0, -1.0))
workload:
  x: tensor((n,))
  y: tensor((n,))
examples:
  - inputs:
      x: {dtype: float32, shape: [4], values: [1, 1, 1, inf]}
      y: {dtype: float32, shape: [4], values: [1, 1.000005, 1.00002, inf]}
    outputs:
      - {dtype: bool, shape: [4], values: [true, true, false, false]}
  - attrs: {tolerance: 0.5}
    inputs:
      x: {dtype: float64, shape: [3], values: [1, 1, 1.5]}
      y: {dtype: float64, shape: [3], values: [1.25, 1.5, 1]}
    outputs:
      - {dtype: bool, shape: [3], values: [true, false, false]}
