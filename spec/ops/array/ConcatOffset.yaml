format: 1
op: ConcatOffset
summary: Where each input of a concatenation starts in its output, given the inputs' shapes.
types: {shape_type: [int32, int64]}
inputs:
  concat_dim: {type: int32, role: static, form: scalar, basis: ruling}
  shape: {type: shape_type, role: static, form: vector, at_least: 2}
constraints:
  ranks-equal: {says: All shapes have the same length., rule: same(len(s) for s in shape), basis: documented}
  dim-exists: {says: concat_dim is a dimension of the shapes., rule: "is_axis(concat_dim, len(shape[0]))", basis: documented}
  dim-not-negative: {says: concat_dim counts from the front., rule: concat_dim >= 0, else: lenient, basis: ruling}
  sizes-not-negative: {says: A shape has no negative size., rule: all(n >= 0 for s in shape for n in s), basis: ruling}
  other-sizes-equal:
    says: The shapes differ in concat_dim alone.
    rule: same(without(s, concat_dim) for s in shape)
    basis: documented
  offsets-fit:
    says: Every offset is in the range of the shapes' type.
    rule: sum(s[concat_dim] for s in shape[:-1]) <= shape_type.max
    basis: ruling
outputs:
  offset: {type: shape_type, shapes: "[(len(s),) for s in shape]"}
accuracy: exact
draw:
  count: choice([2, 2, 3, 3, 4, 9])
  huge: chance(0.3)
  common: "[magnitude(shape_type.max) if huge and chance(0.5) else n for n in shape(min_rank=1)]"
  concat_dim: integer(0, len(common) - 1)
  shape: "[replaced(common, concat_dim, magnitude(shape_type.max // count) if huge else integer(0, 9)) for _ in range(count)]"
largest: 0  # Its tensors hold shapes.
workload:
  concat_dim: 1
  shape: "[(2, 3, 4) for _ in range(8)]"
examples:
  - inputs:
      concat_dim: {dtype: int32, shape: [], values: [1]}
      shape:
        - {dtype: int32, shape: [3], values: [2, 2, 7]}
        - {dtype: int32, shape: [3], values: [2, 3, 7]}
        - {dtype: int32, shape: [3], values: [2, 9, 7]}
    outputs:
      - {dtype: int32, shape: [3], values: [0, 0, 0]}
      - {dtype: int32, shape: [3], values: [0, 2, 0]}
      - {dtype: int32, shape: [3], values: [0, 5, 0]}
