like: zero-guarded
op: Xlogy
summary: x * log(y), or 0 where x is 0, element by element.
notes:
  - The logarithm has the budget of a function, and the product is rounded once more.
  - Where x is 0 the result is a zero of either sign, even if the logarithm is infinite or NaN.
accuracy: function
examples:
  - inputs:
      x: {dtype: float32, shape: [4], values: [3, 0, 0, 1]}
      y: {dtype: float32, shape: [4], values: [2, 0, -1, 0]}
    outputs:
      - {dtype: float32, shape: [4], values: [2.0794415, 0, 0, -inf]}
