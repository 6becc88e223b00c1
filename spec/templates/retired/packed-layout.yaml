# Follows window-2d, for the ops whose data_format may also be NCHW_VECT_C.
constraints:
  input-is-4d: {says: input has four dimensions., rule: input.ndim == 4 or data_format == "NCHW_VECT_C", basis: documented}
  layout-is-plain:
    says: The layout is NHWC or NCHW. Packed channels belong to the quantized types, which are not specified.
    rule: data_format != "NCHW_VECT_C"
    else: undefined
    basis: ruling
draw:
  layout: data_format[:4]
