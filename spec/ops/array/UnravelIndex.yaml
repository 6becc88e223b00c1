format: 1
op: UnravelIndex
summary: Turn row-major positions in a tensor of shape dims into indices, with one row for each dimension.
types: {Tidx: [int32, int64]}
inputs:
  indices: {type: Tidx, role: index, form: scalar-or-vector}
  dims: {type: Tidx, role: static, form: vector}
constraints:
  sizes-not-negative: {says: No size is negative., rule: all(n >= 0 for n in dims), basis: ruling}
  size-is-countable:
    says: A tensor of shape dims has fewer than 2^63 elements, with or without its empty dimensions.
    rule: extent(dims) <= int64.max
    else: undefined
    basis: ruling
  dims-not-empty: {says: dims has a dimension., rule: len(dims) > 0, else: lenient, basis: ruling}
preconditions:
  indices-in-range:
    says: Each index is a position in a tensor of shape dims.
    rule: all_inside(index_rows(indices, (indices.size, 1)), (prod(dims),))
    basis: documented
outputs:
  output: {type: Tidx, shape: "(len(dims), *indices.shape)"}
accuracy: exact
draw:
  small: shape(min_rank=1)
  # No tensor has this shape, so it can be as large as the dtype can count, and larger.
  huge: max(1, magnitude(min(Tidx.max, int64.max // extent(small)) // choice([1, extent(small), extent(small)])))
  dims: small if chance(0.5) else shuffled([*small, huge])
  batch: shape(max_rank=1) if prod(dims) else (0,)
  indices: indices(batch, 0, min(prod(dims), Tidx.max + 1))
largest: 1000000  # Its preconditions are checked element by element.
workload:
  dims: (side, 3, side)
  indices: indices((n // 4,), 0, 3 * n)
weight: 0.5
examples:
  - inputs:
      indices: {dtype: int32, shape: [3], values: [2, 5, 7]}
      dims: {dtype: int32, shape: [2], values: [3, 3]}
    outputs:
      - {dtype: int32, shape: [2, 3], values: [0, 1, 2, 2, 2, 1]}
