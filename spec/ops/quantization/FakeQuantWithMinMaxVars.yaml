format: 1
like: quantization-levels
op: FakeQuantWithMinMaxVars
summary: Clamp to a range that two scalars give, moved so that zero is one of its levels, and round to the nearest level.
inputs:
  inputs: float32
  min: {type: float32, form: scalar}
  max: {type: float32, form: scalar}
attrs:
  num_bits: {type: int, default: 8}
  narrow_range: {type: bool, default: false}
preconditions:
  range-ascends:
    says: min is below max, and both are finite.
    rule: min[0] < max[0] and isfinite(max[0] - min[0])
    basis: ruling
outputs:
  outputs: {type: float32, shape: inputs.shape}
weight: 0.5
draw:
  inputs, min, max: in_ranges(shape(), None, steps)
largest: 1000000  # Values near the levels are slow to draw.
workload:
  inputs: tensor((n,))
  min: -6
  max: 6
examples:
  - inputs:
      inputs: {dtype: float32, shape: [2, 3], values: [1.2, -0.3, 0.7, 2.1, 0.5, -1]}
      min: {dtype: float32, shape: [], values: [-0.5]}
      max: {dtype: float32, shape: [], values: [0.8]}
    outputs:
      - {dtype: float32, shape: [2, 3], values: [0.8003921, -0.3007843, 0.6984313, 0.8003921, 0.4996078, -0.4996078]}
