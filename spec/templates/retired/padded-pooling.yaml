# Stands before `pooling`, for the ops that take amounts of padding.
constraints:
  windows-meet-input:
    says: No window lies in the padding alone, where it would have no maximum.
    rule: all(max(w.before, w.after) < w.taps and (w.length > 0 or w.outputs <= 0) for w in window)
    else: undefined
    basis: ruling
