format: 1
like: binary
op: Xlog1py
summary: x * log(1 + y), or 0 where x is 0, element by element.
notes:
  - The logarithm has the budget of a function, and the product is rounded once more.
  - Where x is 0 the result is a zero of either sign, even if the logarithm is infinite or NaN.
types: {T: [float, complex]}
inputs: {x: T, y: T}
outputs:
  z: {type: T, shape: "broadcast(x.shape, y.shape)"}
accuracy: function
weight: 0.25
examples:
  - inputs:
      x: {dtype: float32, shape: [4], values: [3, 2, 0, 1]}
      y: {dtype: float32, shape: [4], values: [1, 1e-10, -1, -1]}
    outputs:
      - {dtype: float32, shape: [4], values: [2.0794415, 2e-10, 0, -inf]}
