format: 1
op: LogSoftmax
summary: logits minus the logarithm of the sum of their exponentials along the last dimension.
notes:
  - The API page speaks of matrices. The op's definition takes any rank from 1, and tf.nn.log_softmax relies on that.
  - The largest logit may be taken from each logit first, or added to the logarithm of the sum.
types: {T: float}
inputs: {logits: T}
constraints:
  has-classes: {says: logits has one dimension or more., rule: logits.ndim >= 1, basis: documented}
outputs:
  logsoftmax: {type: T, shape: logits.shape}
accuracy: composite
terms: dear_terms(min(logits.shape[-1], 128), logits.size)  # A row's elements share its sum.
draw:
  logits: tensor(shape(min_rank=1, scale=0.5))
layers:
  classes: {logits: "tensor((tiled(32, 512), choice([1000, 1024, 4096])))", recipes: '("peaks", "realistic")'}
  vocabulary: {logits: "tensor((tiled(1, 32), choice([30522, 32000, 50257])))", recipes: '("peaks", "realistic")'}
largest: 2000000  # The reference reads each row that it judges.
workload:
  logits: tensor((side, side))
weight: 0.4
examples:
  - inputs:
      logits: {dtype: float32, shape: [2, 2], values: [3, 3, 0, -200]}
    outputs:
      - {dtype: float32, shape: [2, 2], values: [-0.6931472, -0.6931472, 0, -200]}
