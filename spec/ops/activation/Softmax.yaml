format: 1
op: Softmax
summary: exp(logits) divided by its sum along the last dimension.
notes:
  - The API page speaks of matrices. The op's definition takes any rank from 1, and tf.nn.softmax relies on that.
types: {T: float}
inputs: {logits: T}
constraints:
  has-classes: {says: logits has one dimension or more., rule: logits.ndim >= 1, basis: documented}
outputs:
  softmax: {type: T, shape: logits.shape}
accuracy: composite
terms: dear_terms(min(logits.shape[-1], 128), logits.size)  # A row's elements share its sum.
draw:
  logits: tensor(shape(min_rank=1))
layers:
  any: {recipes: '("peaks", "realistic")'}
  long-sum: {logits: "tensor((choice([257, 264]), choice([4096, 4096, 4097])))"}
  attention: {logits: "tensor((integer(1, 2), choice([4, 8, 12]), *[tiled(64, 512)] * 2))"}
  vocabulary: {logits: "tensor((tiled(1, 32), choice([30522, 32000, 50257, 65536])))"}
largest: 2000000  # The reference reads each row that it judges.
workload:
  logits: tensor((side, side))
examples:
  - inputs:
      logits: {dtype: float32, shape: [2, 2], values: [1000, 1000, 0, -inf]}
    outputs:
      - {dtype: float32, shape: [2, 2], values: [0.5, 0.5, 1, 0]}
