format: 1
like: quantization-levels
inputs: {inputs: float32}
attrs:
  num_bits: {type: int, default: 8}
  narrow_range: {type: bool, default: false}
outputs:
  outputs: {type: float32, shape: inputs.shape}
weight: 0.5
