# The ways in which models broadcast the operands of arithmetic: a bias or gain for each channel, and a value for each row.
layers:
  per-channel: {free: "shape(min_rank=2, max_rank=4)", "left, right": "(free, free[-1:])"}
  per-row: {free: "shape(min_rank=2, max_rank=4)", "left, right": "(free, (*free[:-1], 1))"}
