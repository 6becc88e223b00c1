like: index-tuples
constraints:
  updates-match:
    says: updates has one element or slice for each tuple of indices.
    rule: updates.shape == named
    basis: documented
  indices-has-batch:
    says: indices has two dimensions or more. The docs of TensorScatterUpdate demand it, and those of its kin do not.
    rule: indices.ndim >= 2
    else: lenient
    basis: ruling
outputs:
  output: {type: T, shape: target}
terms: 1 + prod(indices.shape[:-1]) // max(1, prod(target[:indices.shape[-1]]))
draw:
  updates: tensor(batch + rest)
workload:
  indices: index_tuples((side // 2,), (side,))
  updates: tensor((side // 2, side))
