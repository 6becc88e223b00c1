format: 1
like: tensor-scatter-cases
op: TensorScatterAdd
summary: Add updates to the elements or slices of tensor that the tuples of indices name, and copy the rest.
notes:
  - With the policy IGNORE, a tuple that is out of range is valid, and a negative index is out of range.
types: {T: numeric, Tindices: [int32, int64]}
omits: {bool: Booleans have no addition.}
inputs:
  tensor: T
  indices: {type: Tindices, role: index}
  updates: T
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
  updates-match:
    says: updates has one element or slice for each tuple of indices, or is a scalar.
    rule: updates.shape in (named, ())
    basis: documented
  updates-not-shared:
    says: One scalar does not stand for all updates. The docs do not allow it, but TensorFlow's tests of XLA rely on it.
    rule: updates.shape == named
    else: lenient
    basis: ruling
  indices-has-batch:
    says: indices has two dimensions or more. The docs of TensorScatterUpdate demand it, and those of its kin do not.
    rule: indices.ndim >= 2
    else: lenient
    basis: ruling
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
examples:
  - inputs:
      tensor: {dtype: int32, shape: [8], values: [1, 1, 1, 1, 1, 1, 1, 1]}
      indices: {dtype: int32, shape: [4, 1], values: [4, 3, 1, 7]}
      updates: {dtype: int32, shape: [4], values: [9, 10, 11, 12]}
    outputs:
      - {dtype: int32, shape: [8], values: [1, 12, 1, 11, 10, 1, 1, 13]}
