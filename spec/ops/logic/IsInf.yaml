format: 1
like: float-test
op: IsInf
summary: Whether each element is an infinity of either sign.
types: {T: float}
inputs: {x: T}
outputs:
  y: {type: bool, shape: x.shape}
layers:
  any: {recipes: '["edges"]'}
examples:
  - inputs:
      x: {dtype: float32, shape: [4], values: [5, inf, 6.8, inf]}
    outputs:
      - {dtype: bool, shape: [4], values: [false, true, false, true]}
