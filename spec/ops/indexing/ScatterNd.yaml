format: 1
op: ScatterNd
summary: Add updates to a tensor of zeros, at the elements or slices that the tuples of indices name.
notes:
  - With the policy IGNORE, a tuple that is out of range is valid, and a negative index is out of range.
  - Booleans have no addition. One true among the updates gives true, and several give either value.
types: {T: all, Tindices: [int16, int32, int64]}
inputs:
  indices: {type: Tindices, role: index}
  updates: T
  shape: {type: Tindices, role: static, form: vector}
attrs:
  bad_indices_policy: {type: string, default: ""}
let:
  target: shape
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
  updates-match:
    says: updates has one element or slice for each tuple of indices.
    rule: updates.shape == named
    basis: documented
  indices-has-batch:
    says: indices has two dimensions or more. The docs of TensorScatterUpdate demand it, and those of its kin do not.
    rule: indices.ndim >= 2
    else: lenient
    basis: ruling
  sizes-not-negative: {says: No size is negative., rule: all(n >= 0 for n in shape), basis: documented}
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
outputs:
  output: {type: T, shape: target}
accuracy: sum
ruled: T.is_bool
terms: 1 + prod(indices.shape[:-1]) // max(1, prod(target[:indices.shape[-1]]))
allocates: extent(shape)
weight: 0.5
draw:
  bad_indices_policy: choice(["", "", "DEFAULT", "ERROR", "IGNORE", "IGNORE"])
  whole: tuple(min(n, Tindices.max) for n in shape(min_rank=integer(0, 1)))
  cut: up_to(len(whole))
  lead, rest: whole[:cut], whole[cut:]
  few: choice([(), (1,), (integer(0, 9),), (integer(2, 20),), (min(prod(lead), Tindices.max, 70001),), (2, 3), (2, 1, 2)])
  grid, wanted: (few, lead) if few and prod(lead) < 110000 and chance(0.3) else (lead, few)
  batch: (0,) if 0 in grid and bad_indices_policy != "IGNORE" else wanted
  indices: >-
    index_tuples(batch, [min(n, Tindices.max + 1) for n in grid], strays=bad_indices_policy == "IGNORE",
    distinct=prod(batch) <= min(prod(grid), Tindices.max) and chance(0.5))
  updates: tensor(batch + rest)
  shape: grid + rest
layers:
  any:
    whole: shape(min_rank=1)
    cut: integer(1, max(len(whole) - 1, 1))
    grid, wanted: (whole[:cut], (min(prod(whole[:cut]) // choice([1, 2, 4]) + 1, 70001),))
workload:
  indices: index_tuples((side // 2,), (side,))
  updates: tensor((side // 2, side))
  shape: (side, side)
examples:
  - inputs:
      indices: {dtype: int32, shape: [4, 1], values: [4, 3, 1, 7]}
      updates: {dtype: int32, shape: [4], values: [9, 10, 11, 12]}
      shape: {dtype: int32, shape: [1], values: [8]}
    outputs:
      - {dtype: int32, shape: [8], values: [0, 11, 0, 10, 9, 0, 0, 12]}
  - inputs:
      indices: {dtype: int32, shape: [3, 1], values: [1, 2, 1]}
      updates: {dtype: int32, shape: [3, 2], values: [1, 2, 3, 4, 5, 6]}
      shape: {dtype: int32, shape: [2], values: [3, 2]}
    outputs:
      - {dtype: int32, shape: [3, 2], values: [0, 0, 6, 8, 3, 4]}
