format: 1
like: float-test
op: IsFinite
summary: Whether each element is neither infinite nor NaN.
types: {T: float}
inputs: {x: T}
outputs:
  y: {type: bool, shape: x.shape}
layers:
  any: {recipes: '["edges"]'}
examples:
  - inputs:
      x: {dtype: float32, shape: [5], values: [5, 4.8, 6.8, inf, nan]}
    outputs:
      - {dtype: bool, shape: [5], values: [true, true, true, false, false]}
