# The layer cases of the cross-entropy losses.
layers:
  any:
    whole: shape(2)
    features: tensor(whole)
    recipes: ("peaks", "realistic")
  classes: {whole: "(tiled(32, 512), choice([1000, 1024, 4096]))"}
  vocabulary: {whole: "(tiled(1, 32), choice([30522, 32000, 50257]))"}
largest: 2000000  # The reference reads each row that it judges.
