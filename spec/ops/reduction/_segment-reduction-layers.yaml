# The layer cases of the sorted segment reductions.
layers:
  any:
    data: tensor(shape(min_rank=2))
    top: data.shape[0] // choice([2, 8, 32])  # A longer segment may lose all its digits in 16 bits.
  embedding-bags: {data: "tensor((tiled(1024, 16384), tiled(32, 512)))"}
largest: 2000000  # The reference reads every segment id.
