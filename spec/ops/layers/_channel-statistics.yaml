# Batch normalisation and its gradient. Each channel of x is one population of `count` values.
let:
  axis: data_format.index("C")
  channels: x.shape[axis]
  count: prod(without(x.shape, axis))
  per_channel: "[(channels,)] + [()] * (channels == 1)"
constraints:
  rank-matches-format: {says: x has one dimension for each letter of data_format., rule: x.ndim == len(data_format), basis: ruling}
  one-scale-a-channel: {says: scale has one element for each channel., rule: scale.shape in per_channel, basis: documented}
accuracy: composite
terms: dear_terms(count, x.size)
draw:
  x: activations(shape(len(data_format), scale=0.5))
  each: (x.shape[data_format.index("C")],)
  scale: parameters(each)
  epsilon: choice([0.0001, 0.001, 0.00002, 0.1, 1])
workload:
  x: tensor((4, side // 8, side // 8, 16))
  scale: tensor((16,))
