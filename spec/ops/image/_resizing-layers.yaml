# The layer cases of the ops that resize images.
layers:
  photograph:
    batch, channels: (integer(1, 2), 3)
    height, new_height, width, new_width: "[tiled(32, 320) for _ in range(4)]"
