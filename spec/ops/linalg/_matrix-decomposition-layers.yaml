# The layer cases of the factorisations.
layers:
  # In 16 bits, the bound for a large matrix allows any result.
  any: {"members, rows, others": "matrix_sizes() if T.bits > 16 else ((tiled(128, 512),), 3, 3)"}
largest: 20000  # The reference takes time in proportion to the cube of the order.
