format: 1
op: Conj
summary: Each element with the sign of its imaginary part changed.
notes:
  - One sign changes and nothing is computed, so infinite and NaN parts are judged too.
types: {T: complex}
inputs: {input: T}
outputs:
  output: {type: T, shape: input.shape}
elementwise: true
accuracy: exact
draw:
  input: tensor(shape())
workload:
  input: tensor((n,))
weight: 0.25
examples:
  - inputs:
      input: {dtype: complex64, shape: [2], values: [-2.25+4.75j, 3.25+5.75j]}
    outputs:
      - {dtype: complex64, shape: [2], values: [-2.25-4.75j, 3.25-5.75j]}
