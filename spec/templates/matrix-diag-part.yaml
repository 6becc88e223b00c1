like: band-of-input
inputs:
  input: T
  k: {type: int32, role: static}
  padding_value: {type: T, form: scalar}
outputs:
  diagonal: {type: T, shape: "packed_diagonals(input.shape, low, high)"}
allocates: max(input.size, 1) * (k[k.size - 1] - k[0]) if k.size else 0
draw:
  padding_value: tensor(())
workload:
  padding_value: tensor(())
  moved: 24 * side
