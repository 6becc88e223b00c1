format: 1
like: quantization-levels
op: FakeQuantWithMinMaxArgs
summary: Clamp to a fixed range, moved so that zero is one of its levels, and round to the nearest level.
inputs: {inputs: float32}
attrs:
  num_bits: {type: int, default: 8}
  narrow_range: {type: bool, default: false}
  min: {type: float, default: -6}
  max: {type: float, default: 6}
let:
  bounds: stored_floats((min, max))
constraints:
  range-ascends: {says: min is below max., rule: "bounds[0] < bounds[1]", basis: documented}
outputs:
  outputs: {type: float32, shape: inputs.shape}
weight: 0.75
draw:
  inputs, min, max: in_fixed_range(shape(), steps)
largest: 1000000  # Values near the levels are slow to draw.
workload:
  inputs: tensor((n,))
examples:
  - attrs: {min: -5, max: 5, num_bits: 16}
    inputs:
      inputs: {dtype: float32, shape: [3], values: [10.03, -10.23, 3]}
    outputs:
      - {dtype: float32, shape: [3], values: [4.9999237, -5.0000763, 3.0000763]}
  - inputs:
      inputs: {dtype: float32, shape: [3], values: [0, 1, -2.5]}
    outputs:
      - {dtype: float32, shape: [3], values: [0, 0.9882353, -2.4941177]}
