# The layer cases of the ops that join tensors.
layers:
  any:  # Models join tensors of comparable sizes.
    first: shape(min_rank=2)
    axis: some_axis(len(first))
    others: "[replaced(first, axis, choice([1, 1, 2]) * first[axis] // choice([1, 2]) + 1) for _ in range(integer(1, 3))]"
