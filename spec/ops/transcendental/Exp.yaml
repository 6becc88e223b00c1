format: 1
like: elementary
op: Exp
summary: e to the power of each element.
types: {T: [float, complex]}
inputs: {x: T}
outputs:
  y: {type: T, shape: x.shape}
landmarks: exp_limits(T)
examples:
  - inputs:
      x: {dtype: float32, shape: [2], values: [2, 8]}
    outputs:
      - {dtype: float32, shape: [2], values: [7.389056, 2980.958]}
  - inputs:
      x: {dtype: complex128, shape: [], values: ["1+1j"]}
    outputs:
      - {dtype: complex128, shape: [], values: ["1.4686939399158851+2.2873552871788423j"]}
