# Follows window-2d, for the ops that also take amounts of padding.
attrs:
  padding: {type: string, values: [VALID, SAME, EXPLICIT]}
  explicit_paddings: {type: ints, default: []}
let:
  margins: explicit_paddings
constraints:
  paddings-match-mode:
    says: explicit_paddings has eight entries if padding is EXPLICIT, and none otherwise.
    rule: len(explicit_paddings) == (8 if padding == "EXPLICIT" else 0)
    basis: documented
  paddings-not-negative: {says: No padding is negative., rule: all(p >= 0 for p in explicit_paddings), basis: ruling}
