format: 1
like: float-test
op: IsNan
summary: Whether each element is NaN.
types: {T: float}
inputs: {x: T}
outputs:
  y: {type: bool, shape: x.shape}
layers:
  any: {recipes: '["edges"]'}
examples:
  - inputs:
      x: {dtype: float32, shape: [5], values: [5, nan, 6.8, nan, inf]}
    outputs:
      - {dtype: bool, shape: [5], values: [false, true, false, true, false]}
