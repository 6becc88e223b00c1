# The layer cases of the cross-entropy losses.
layers:
  classes: {features: "tensor((tiled(32, 512), choice([1000, 1024, 4096])))", recipes: '("peaks", "realistic")'}
  vocabulary: {features: "tensor((tiled(1, 32), choice([30522, 32000, 50257])))", recipes: '("peaks", "realistic")'}
largest: 2000000  # The reference reads each row that it judges.
