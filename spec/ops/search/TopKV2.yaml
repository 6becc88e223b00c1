format: 1
op: TopKV2
summary: The k largest elements along the last dimension, and their positions. Of equal ones, the earlier comes first.
types: {T: real, Tk: [int16, int32, int64]}
inputs:
  input: T
  k: {type: Tk, role: static, form: scalar}
attrs:
  sorted: {type: bool, default: true}
  index_type: {type: dtype, default: int32, values: [int16, int32, int64]}
constraints:
  input-has-rows: {says: input has one dimension or more., rule: input.ndim >= 1, basis: documented}
  k-not-negative: {says: k is not negative., rule: k >= 0, basis: ruling}
  k-fits-row: {says: The last dimension has k elements or more., rule: "k <= input.shape[-1]", basis: documented}
  positions-fit:
    says: Every position in a row is in the range of index_type.
    rule: input.shape[-1] - 1 <= index_type.max
    else: lenient
    needs_check: true
    basis: ruling
outputs:
  values: {type: T, shape: "(*input.shape[:-1], k)"}
  indices: {type: index_type, shape: "(*input.shape[:-1], k)"}
accuracy: ordering
terms: input.shape[-1]
draw:
  input: tensor(shape(min_rank=1))
  k: up_to(min(input.shape[-1], Tk.max))
layers:
  vocabulary: {input: "tensor((tiled(1, 32), choice([30522, 32000, 50257])))", k: "choice([1, 5, 40, 50, 128])"}
  classes: {input: "tensor((tiled(8, 256), choice([1000, 1024, 4096])))", k: "choice([5, 10, 20])"}
  experts: {input: "tensor((tiled(512, 8192), choice([8, 16, 64, 128])))", k: "choice([1, 2, 8])"}
largest: 1000000  # The reference reads the whole input.
workload:
  input: tensor((side, side))
  k: 8
examples:
  - inputs:
      input: {dtype: int32, shape: [5], values: [3, 9, 3, 1, 9]}
      k: {dtype: int32, shape: [], values: [3]}
    outputs:
      - {dtype: int32, shape: [3], values: [9, 9, 3]}
      - {dtype: int32, shape: [3], values: [1, 4, 0]}
