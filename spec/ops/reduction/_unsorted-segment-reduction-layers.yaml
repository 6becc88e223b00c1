# The layer cases of the unsorted segment reductions.
layers:
  any:
    data: tensor(shape(min_rank=1))
    prefix: data.shape[:choice([1, 1, 2])]
    num_segments: prod(prefix) // choice([1, 4, 16]) + 1  # A longer segment may lose all its digits in 16 bits.
  embedding-gradient:
    data: tensor((tiled(512, 8192), tiled(32, 512)))
    num_segments: tiled(256, 8192)
    prefix: data.shape[:1]
largest: 2000000  # The reference reads every segment id.
