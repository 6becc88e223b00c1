format: 1
op: ReverseSequence
summary: In slice i along batch_dim, reverse the first seq_lengths[i] elements along seq_dim.
notes:
  - The subscripts in the docs' examples, such as 7:0:-1 for the first 7 elements, are off by one. Their prose decides.
types: {T: all, Tlen: [int32, int64]}
inputs:
  input: T
  seq_lengths: {type: Tlen, role: index, form: vector}
attrs:
  seq_dim: {type: int}
  batch_dim: {type: int, default: 0}
constraints:
  seq-dim-exists: {says: seq_dim is a dimension of input., rule: "is_axis(seq_dim, input.ndim)", basis: documented}
  batch-dim-exists: {says: batch_dim is a dimension of input., rule: "is_axis(batch_dim, input.ndim)", basis: documented}
  dims-distinct:
    says: seq_dim and batch_dim are two dimensions.
    rule: seq_dim % input.ndim != batch_dim % input.ndim
    basis: ruling
  dims-not-negative:
    says: seq_dim and batch_dim count from the front.
    rule: min(seq_dim, batch_dim) >= 0
    else: lenient
    basis: ruling
  length-per-slice:
    says: seq_lengths has an entry for each slice along batch_dim.
    rule: seq_lengths.size == input.shape[batch_dim]
    basis: documented
preconditions:
  lengths-in-range:
    says: No length exceeds the size along seq_dim.
    rule: all(n <= input.shape[seq_dim] for n in seq_lengths)
    basis: documented
  lengths-not-negative: {says: No length is negative., rule: all(n >= 0 for n in seq_lengths), basis: ruling}
outputs:
  output: {type: T, shape: input.shape}
accuracy: moves-data
weight: 0.5
draw:
  input: tensor(shape(min_rank=2, scale=2))
  seq_dim: some_axis(input.ndim) % input.ndim
  batch_dim: choice(without(range(input.ndim), seq_dim))
  seq_lengths: indices((input.shape[batch_dim],), 0, input.shape[seq_dim] + 1)
workload:
  input: tensor((side, side))
  seq_dim: 1
  seq_lengths: indices((side,), 0, side + 1)
examples:
  - attrs: {seq_dim: 1}
    inputs:
      input: {dtype: int32, shape: [4, 8],
              values: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31]}
      seq_lengths: {dtype: int32, shape: [4], values: [7, 2, 3, 5]}
    outputs:
      - {dtype: int32, shape: [4, 8],
         values: [6, 5, 4, 3, 2, 1, 0, 7, 9, 8, 10, 11, 12, 13, 14, 15, 18, 17, 16, 19, 20, 21, 22, 23, 28, 27, 26, 25, 24, 29, 30, 31]}
  - attrs: {seq_dim: 0, batch_dim: 2}
    inputs:
      input: {dtype: int32, shape: [3, 1, 2], values: [0, 1, 2, 3, 4, 5]}
      seq_lengths: {dtype: int32, shape: [2], values: [3, 2]}
    outputs:
      - {dtype: int32, shape: [3, 1, 2], values: [4, 3, 2, 1, 0, 5]}
