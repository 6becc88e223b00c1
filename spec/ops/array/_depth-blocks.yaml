# An op that trades square blocks of an image for channels, or the reverse.
format: 1
types: {T: all}
inputs: {input: T}
attrs:
  block_size: {type: int}
  data_format: {type: string, default: NHWC, values: [NHWC, NCHW, NCHW_VECT_C]}
constraints:
  block-at-least-2: {says: block_size is at least 2., rule: block_size >= 2, basis: documented}
  layout-is-plain:
    says: The layout is NHWC or NCHW. Packed channels belong to the quantized types, which are not specified.
    rule: data_format != "NCHW_VECT_C"
    else: undefined
    basis: ruling
  input-is-4d: {says: input has four dimensions., rule: input.ndim == 4, basis: documented}
accuracy: moves-data
weight: 0.75  # Enough for each dtype to meet both plain layouts.
draw:
  block_size: choice([2, 2, 2, 3, 3, 4, 5, 8])
  grid: leaving_room(shape(4, scale=0.5), block_size**2)
workload:
  input: tensor((1, side // 4, side // 4, 16))
  block_size: 2
