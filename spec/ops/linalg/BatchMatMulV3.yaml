format: 1
like: [batch-matmul, batch-matmul-layers]
op: BatchMatMulV3
summary: The products of two batches of matrices, whose dtypes may differ from each other and from the result's.
notes:
  - The operands are converted to Tout, and multiplied and summed in at least its precision.
  - An element is not judged if one of its operands is subnormal before the conversion.
  - grad_x and grad_y mark an operand as a gradient, and do not change the result.
types:
  Ta: [float, complex, signed, uint8]
  Tb: [float, complex, signed, uint8]
inputs: {x: Ta, y: Tb}
attrs:
  adj_x: {type: bool, default: false}
  adj_y: {type: bool, default: false}
  grad_x: {type: bool, default: false}
  grad_y: {type: bool, default: false}
  Tout: {type: dtype, values: [float, complex, int16, int32, int64]}
constraints:
  result-is-wide-enough:
    says: Tout holds every value of both operands' dtypes.
    rule: holds_every_value(Tout, Ta) and holds_every_value(Tout, Tb)
    else: undefined
    basis: ruling
outputs:
  output: {type: Tout, shape: product_shape}
weight: 0.65
draw:
  Ta, Tb: operand_types(Ta, Tb, Tout)
layers:
  any: {Tout: "int32 if Ta.is_integer else choice([Ta, Ta, float32]) if Ta.bits == 16 else Ta", Tb: Ta}
  quantized:
    Ta: int8
    x_batch, y_batch: "[(integer(1, 4),)] * 2"
    k, m, p: (tiled(256, 4096), tiled(32, 256), tiled(32, 256))
    recipes: '["any-bits"]'
examples:
  - attrs: {Tout: int32}
    inputs:
      x: {dtype: int8, shape: [1, 1, 2], values: [127, -128]}
      y: {dtype: int8, shape: [1, 2, 1], values: [127, -128]}
    outputs:
      - {dtype: int32, shape: [1, 1, 1], values: [32513]}
  - attrs: {Tout: float32, adj_y: true}
    inputs:
      x: {dtype: float32, shape: [2, 1, 2], values: [1, 2, 3, 4]}
      y: {dtype: float32, shape: [1, 2], values: [10, 100]}
    outputs:
      - {dtype: float32, shape: [2, 1, 1], values: [210, 430]}
