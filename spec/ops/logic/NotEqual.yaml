format: 1
like: equality
op: NotEqual
summary: Whether x differs from y, element by element.
types: {T: all}
inputs: {x: T, y: T}
attrs:
  incompatible_shape_error: {type: bool, default: true}
outputs:
  z: {type: bool, shape: "broadcast(x.shape, y.shape) if paired else ()"}
unpaired: true
layers:
  any: {recipes: '["dense-exact"]'}  # With few different values, many pairs are equal.
examples:
  - inputs:
      x: {dtype: float32, shape: [3], values: [1, 0, nan]}
      y: {dtype: float32, shape: [3], values: [2, -0.0, nan]}
    outputs:
      - {dtype: bool, shape: [3], values: [true, false, true]}
  - attrs: {incompatible_shape_error: false}
    inputs:
      x: {dtype: int32, shape: [2], values: [2, 2]}
      y: {dtype: int32, shape: [3], values: [2, 2, 2]}
    outputs:
      - {dtype: bool, shape: [], values: [true]}
