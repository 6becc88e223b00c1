format: 1
like: [transpose, transpose-layers]
op: ConjugateTranspose
summary: Transpose, with the imaginary part of each element negated.
notes:
  - Negation gives a zero the other sign. It is arithmetic, so the subnormal parts of a complex element may be flushed.
types: {T: all, Tperm: [int32, int64]}
inputs:
  x: T
  perm: {type: Tperm, role: static, form: vector}
outputs:
  y: {type: T, shape: "[x.shape[d] for d in perm]"}
examples:
  - inputs:
      x: {dtype: complex64, shape: [2, 2], values: ["1+1j", "2+0j", "3-3j", "4+4j"]}
      perm: {dtype: int32, shape: [2], values: [1, 0]}
    outputs:
      - {dtype: complex64, shape: [2, 2], values: ["1-1j", "3+3j", "2-0j", "4-4j"]}
