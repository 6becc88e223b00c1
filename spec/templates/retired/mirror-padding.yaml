# `inner` is the shape without the margins.
like: padding
attrs:
  mode: {type: string, values: [REFLECT, SYMMETRIC]}
let:
  inner: input.shape
constraints:
  paddings-fit:
    says: No padding exceeds the unpadded size, less one for REFLECT, which does not repeat the border.
    rule: all(n >= 0 and max(pair) <= max(n - (mode == "REFLECT"), 0) for n, pair in zip(inner, margins))
    basis: documented
  border-exists:
    says: REFLECT has no empty dimension. There the documented limit is -1, though a padding of 0 has a plain meaning.
    rule: mode != "REFLECT" or 0 not in inner
    else: lenient
    basis: ruling
draw:
  core: '[max(n, 1) if mode == "REFLECT" else n for n in shape()]'
  room: '[min(max(n - (mode == "REFLECT"), 0), 300) for n in core]'
  share: 0.8 if len(core) < 4 and prod(core) < 200 else 0.45
  pairs: "[[up_to(most) if chance(share) else 0 for _ in range(2)] for most in room]"
  paddings: margin_matrix(pairs)
