# The generated cases and the benchmark of the TensorScatter ops. Each op's own file holds its rules.
terms: 1 + prod(indices.shape[:-1]) // max(1, prod(target[:indices.shape[-1]]))
weight: 0.5
draw:
  bad_indices_policy: choice(["", "", "DEFAULT", "ERROR", "IGNORE", "IGNORE"])
  # This shape is that of the indexed tensor or, where many tuples crowd into few cells, of the batch of tuples.
  whole: shape(min_rank=integer(0, 1))
  cut: up_to(len(whole))
  lead, rest: whole[:cut], whole[cut:]
  few: choice([(), (1,), (integer(0, 9),), (integer(2, 20),), (min(prod(lead), Tindices.max, 70001),), (2, 3), (2, 1, 2)])
  grid, wanted: (few, lead) if few and prod(lead) < 110000 and chance(0.3) else (lead, few)
  batch: (0,) if 0 in grid and bad_indices_policy != "IGNORE" else wanted
  indices: >-
    index_tuples(batch, [min(n, Tindices.max + 1) for n in grid], strays=bad_indices_policy == "IGNORE",
    distinct=prod(batch) <= min(prod(grid), Tindices.max) and chance(0.5))
  updates: tensor(batch + rest)
  tensor: tensor(grid + rest)
layers:
  any:
    whole: shape(min_rank=1)
    cut: integer(1, max(len(whole) - 1, 1))
    grid, wanted: (whole[:cut], (min(prod(whole[:cut]) // choice([1, 2, 4]) + 1, 70001),))
workload:
  indices: index_tuples((side // 2,), (side,))
  updates: tensor((side // 2, side))
  tensor: tensor((side, side))
