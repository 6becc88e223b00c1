format: 1
notes:
  - With the policy IGNORE, a tuple that is out of range is valid, and a negative index is out of range.
attrs:
  bad_indices_policy: {type: string, default: ""}
let:
  target: tensor.shape
  named: indices.shape[:-1] + target[indices.shape[-1]:]
constraints:
  policy-is-known:
    says: bad_indices_policy is empty, DEFAULT, ERROR or IGNORE.
    rule: bad_indices_policy in ("", "DEFAULT", "ERROR", "IGNORE")
    basis: documented
  indices-has-tuples: {says: indices has a last dimension., rule: indices.ndim >= 1, basis: documented}
  tuples-fit-rank:
    says: A tuple is no longer than the rank of the tensor that it indexes.
    rule: indices.shape[-1] <= len(target)
    basis: documented
preconditions:
  indices-in-range:
    says: Under the default policy, each tuple is in range.
    rule: all_inside(index_rows(indices), target)
    when: bad_indices_policy in ("", "DEFAULT") and 0 not in target
    error_with: cpu-kernels
    basis: documented
  error-on-request:
    says: Under the policy ERROR, each tuple is in range.
    rule: all_inside(index_rows(indices), target)
    when: bad_indices_policy == "ERROR" and 0 not in target
    error_with: validates
    basis: documented
  nothing-to-index:
    says: Each tuple is in range, also where the indexed tensor has no elements and no tuple need be read.
    rule: all_inside(index_rows(indices), target)
    when: bad_indices_policy != "IGNORE" and 0 in target
    basis: documented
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
weight: 0.5
