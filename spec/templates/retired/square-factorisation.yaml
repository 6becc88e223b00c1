# The same for square matrices.
like: factorisation
let:
  order: input.shape[-1]
constraints:
  matrices-are-square: {says: The last two dimensions have one size., rule: height == width, basis: documented}
