format: 1
like: tensor-diagonal
op: Diag
summary: A tensor of twice the rank, with the given element where both halves of an index agree, and zero elsewhere.
notes:
  - The docs define the result for every rank, and also say that the rank is at most 1. The definition holds here.
types: {T: [float, complex, int32, int64]}
inputs: {diagonal: T}
constraints:
  diagonal-not-scalar:
    says: diagonal has a dimension. A scalar would be its own result, but DiagPart excludes that.
    rule: diagonal.ndim >= 1
    else: lenient
    basis: ruling
outputs:
  output: {type: T, shape: diagonal.shape * 2}
ruled: diagonal.ndim > 1
allocates: diagonal.size**2
draw:
  diagonal: tensor(half)
workload:
  diagonal: tensor((side,))
examples:
  - inputs:
      diagonal: {dtype: int32, shape: [4], values: [1, 2, 3, 4]}
    outputs:
      - {dtype: int32, shape: [4, 4], values: [1, 0, 0, 0, 0, 2, 0, 0, 0, 0, 3, 0, 0, 0, 0, 4]}
