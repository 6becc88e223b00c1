format: 1
like: quantization-levels
op: FakeQuantWithMinMaxVarsPerChannel
summary: As FakeQuantWithMinMaxVars, with one range for each position along the last dimension.
inputs:
  inputs: float32
  min: {type: float32, form: vector}
  max: {type: float32, form: vector}
attrs:
  num_bits: {type: int, default: 8}
  narrow_range: {type: bool, default: false}
constraints:
  has-channels: {says: inputs is not a scalar., rule: inputs.ndim >= 1, basis: documented}
  one-range-per-channel:
    says: min and max are as long as the last dimension of inputs.
    rule: min.size == max.size == inputs.shape[-1]
    basis: documented
  usual-rank: {says: "inputs has one, two or four dimensions.", rule: "inputs.ndim in (1, 2, 4)", else: lenient, basis: ruling}
preconditions:
  ranges-ascend:
    says: Each min is below its max, and both are finite.
    rule: all(start < end and isfinite(end - start) for start, end in zip(min, max))
    basis: ruling
outputs:
  outputs: {type: float32, shape: inputs.shape}
weight: 0.4
draw:
  inputs, min, max: in_ranges(shape(choice([1, 2, 2, 4, 4])), -1, steps)
largest: 1000000  # Values near the levels are slow to draw.
workload:
  inputs: tensor((side, side))
  min: "[-6] * side"
  max: "[6] * side"
examples:
  - attrs: {num_bits: 2}
    inputs:
      inputs: {dtype: float32, shape: [2, 2], values: [0.7, 0.7, -3, 9]}
      min: {dtype: float32, shape: [2], values: [-1, 1]}
      max: {dtype: float32, shape: [2], values: [2, 2.5]}
    outputs:
      - {dtype: float32, shape: [2, 2], values: [1, 0.5, -1, 1.5]}
