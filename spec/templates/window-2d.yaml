# An op that slides a window over a 4-D input. It defines `window`, one for each dimension of the input.
format: 1
attrs:
  strides: {type: ints}
  padding: {type: string, values: [VALID, SAME, EXPLICIT]}
  explicit_paddings: {type: ints, default: []}
  data_format: {type: string, default: NHWC, values: [NHWC, NCHW]}
let:
  unwindowed: "[data_format.index(c) for c in 'NC']"
constraints:
  input-is-4d: {says: input has four dimensions., rule: input.ndim == 4, basis: documented}
  four-strides: {says: strides has four entries., rule: len(strides) == 4, basis: documented}
  strides-positive: {says: Each stride is at least 1., rule: min(strides) >= 1, basis: ruling}
  paddings-match-mode:
    says: explicit_paddings has eight entries if padding is EXPLICIT, and none otherwise.
    rule: len(explicit_paddings) == (8 if padding == "EXPLICIT" else 0)
    basis: documented
  paddings-not-negative: {says: No padding is negative., rule: all(p >= 0 for p in explicit_paddings), basis: ruling}
