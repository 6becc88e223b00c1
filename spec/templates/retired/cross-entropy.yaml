# The loss of each row of logits against its labels, and the gradient of that loss.
format: 1
types: {T: float}
inputs: {features: T}
outputs:
  loss: {type: T, shape: "features.shape[:1]"}
  backprop: {type: T, shape: features.shape}
accuracy: composite
terms: dear_terms(min(features.shape[1], 128), features.size)  # A row's elements share its sum.
draw:
  features: tensor(shape(2, scale=0.5))
workload:
  features: tensor((side, side))
weight: 0.35
