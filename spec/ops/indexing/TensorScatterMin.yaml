format: 1
like: tensor-scatter-cases
op: TensorScatterMin
summary: The minimum of each element of tensor and the updates that the tuples of indices send to it.
notes:
  - With the policy IGNORE, a tuple that is out of range is valid, and a negative index is out of range.
  - The op has no documentation, so its rules follow those of TensorScatterMax.
types: {T: [bool, real], Tindices: [int32, int64]}
omits: {complex64: Complex numbers have no order., complex128: Complex numbers have no order.}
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
    basis: ruling
  indices-has-tuples: {says: indices has a last dimension., rule: indices.ndim >= 1, basis: ruling}
  tuples-fit-rank:
    says: A tuple is no longer than the rank of the tensor that it indexes.
    rule: indices.shape[-1] <= len(target)
    basis: ruling
  updates-match:
    says: updates has one element or slice for each tuple of indices.
    rule: updates.shape == named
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
    basis: ruling
  error-on-request:
    says: Under the policy ERROR, each tuple is in range.
    rule: all_inside(index_rows(indices), target)
    when: bad_indices_policy == "ERROR" and 0 not in target
    error_with: validates
    basis: ruling
  nothing-to-index:
    says: Each tuple is in range, also where the indexed tensor has no elements and no tuple need be read.
    rule: all_inside(index_rows(indices), target)
    when: bad_indices_policy != "IGNORE" and 0 in target
    basis: ruling
outputs:
  output: {type: T, shape: target}
accuracy: exact
ruled: bad_indices_policy == "IGNORE"
examples:
  - inputs:
      tensor: {dtype: int32, shape: [8], values: [0, 0, 0, 0, 0, 0, 0, 0]}
      indices: {dtype: int32, shape: [3, 1], values: [1, 4, 5]}
      updates: {dtype: int32, shape: [3], values: [1, -1, 1]}
    outputs:
      - {dtype: int32, shape: [8], values: [0, 0, 0, 0, -1, 0, 0, 0]}
