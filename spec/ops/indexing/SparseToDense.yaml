format: 1
op: SparseToDense
summary: A tensor with sparse_values at the places that sparse_indices names, and default_value elsewhere.
types: {T: all, Tindices: [int32, int64]}
inputs:
  sparse_indices: {type: Tindices, role: index}
  output_shape: {type: Tindices, role: static, form: vector}
  sparse_values: {type: T, form: scalar-or-vector}
  default_value: {type: T, form: scalar}
attrs:
  validate_indices: {type: bool, default: true}
let:
  table: (*sparse_indices.shape, 1, 1)[:2]
constraints:
  indices-rank: {says: sparse_indices has two dimensions at most., rule: sparse_indices.ndim <= 2, basis: documented}
  indices-complete:
    says: Each place has an index for each dimension. A scalar or a vector names places in a vector.
    rule: table[1] == len(output_shape)
    basis: documented
  sizes-not-negative: {says: No size is negative., rule: all(n >= 0 for n in output_shape), basis: documented}
  values-match:
    says: sparse_values has one value for each place, or one for all.
    rule: sparse_values.size in (1, table[0])
    basis: documented
  shared-value-not-boxed:
    says: One value for all places is not a vector of one.
    rule: sparse_values.shape in ((), table[:1])
    else: lenient
    basis: ruling
preconditions:
  indices-in-range:
    says: Each place is within output_shape.
    rule: all_inside(index_rows(sparse_indices, table), output_shape)
    basis: ruling
  order-is-checked:
    says: The places are distinct and in row-major order, which validate_indices asks to be checked.
    rule: is_ascending(index_rows(sparse_indices, table)) and distinct(index_rows(sparse_indices, table))
    when: validate_indices
    error_with: validates
    basis: documented
  indices-distinct:
    says: No place is named twice.
    rule: distinct(index_rows(sparse_indices, table))
    when: not validate_indices
    basis: documented
  indices-in-order:
    says: The places are in row-major order, as the docs advise. Without validation, TensorFlow's own tests use any order.
    rule: is_ascending(index_rows(sparse_indices, table))
    when: not validate_indices
    else: lenient
    basis: ruling
outputs:
  dense: {type: T, shape: output_shape}
accuracy: moves-data
allocates: extent(output_shape)
draw:
  output_shape: shape()
  places: up_to(min(prod(output_shape), choice([9, 70001]))) // choice([1, 1, 2])
  ordered: validate_indices or chance(0.7)
  bare: len(output_shape) == 1 and chance(0.5)
  sparse_indices: >-
    index_tuples((places,), output_shape, ascending=ordered, distinct=True) if not bare else
    indices((), 0, output_shape[0]) if places == 1 and chance(0.7) else
    indices((places,), 0, output_shape[0], ascending=ordered, distinct=True)
  sparse_values: tensor(() if chance(0.3) else (places,))
  default_value: tensor(())
largest: 1000000  # Its preconditions are checked element by element.
workload:
  output_shape: (side, side)
  sparse_indices: index_tuples((n // 16,), output_shape, ascending=True, distinct=True)
  sparse_values: tensor((n // 16,))
  default_value: tensor(())
weight: 0.5
examples:
  - inputs:
      sparse_indices: {dtype: int32, shape: [2, 2], values: [0, 1, 1, 0]}
      output_shape: {dtype: int32, shape: [2], values: [2, 3]}
      sparse_values: {dtype: int32, shape: [2], values: [7, 8]}
      default_value: {dtype: int32, shape: [], values: [-1]}
    outputs:
      - {dtype: int32, shape: [2, 3], values: [-1, 7, -1, 8, -1, -1]}
  - inputs:
      sparse_indices: {dtype: int32, shape: [], values: [2]}
      output_shape: {dtype: int32, shape: [1], values: [4]}
      sparse_values: {dtype: int32, shape: [], values: [5]}
      default_value: {dtype: int32, shape: [], values: [0]}
    outputs:
      - {dtype: int32, shape: [4], values: [0, 0, 5, 0]}
