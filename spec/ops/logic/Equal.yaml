format: 1
like: equality
op: Equal
summary: Whether x equals y, element by element.
types: {T: all}
inputs: {x: T, y: T}
attrs:
  incompatible_shape_error: {type: bool, default: true}
outputs:
  z: {type: bool, shape: "broadcast(x.shape, y.shape) if paired else ()"}
unpaired: false
layers:
  any: {recipes: '["dense-exact"]'}  # With few different values, many pairs are equal.
examples:
  - inputs:
      x: {dtype: int32, shape: [2], values: [2, 4]}
      y: {dtype: int32, shape: [], values: [2]}
    outputs:
      - {dtype: bool, shape: [2], values: [true, false]}
  - inputs:
      x: {dtype: int32, shape: [2], values: [2, 4]}
      y: {dtype: int32, shape: [2], values: [2, 4]}
    outputs:
      - {dtype: bool, shape: [2], values: [true, true]}
  - attrs: {incompatible_shape_error: false}
    inputs:
      x: {dtype: int32, shape: [2], values: [2, 2]}
      y: {dtype: int32, shape: [3], values: [2, 2, 2]}
    outputs:
      - {dtype: bool, shape: [], values: [false]}
