format: 1
op: Complex
summary: The complex numbers with the given real and imaginary parts.
notes:
  - The API page asks for equal shapes, while the op's shape inference broadcasts. A backend may follow either.
types: {T: [float32, float64]}
inputs: {real: T, imag: T}
attrs:
  Tout: {type: dtype, values: [complex], default: complex64}
constraints:
  shapes-broadcast:
    says: Aligned at their last dimensions, the sizes of real and imag are equal or one of them is 1.
    rule: broadcasts(real.shape, imag.shape)
    basis: documented
  shapes-equal: {says: real and imag have one shape., rule: real.shape == imag.shape, else: lenient, basis: ruling}
  precisions-match:
    says: The parts of Tout are of type T. Otherwise the natural result is cast to it.
    rule: Tout.component == T
    else: lenient
    basis: ruling
outputs:
  out: {type: Tout, shape: "broadcast(real.shape, imag.shape)"}
elementwise: true
accuracy: moves-data
draw:
  Tout: complex64 if T == float32 else complex128
  real: tensor(shape())
  imag: tensor(real.shape)
workload:
  real: tensor((n,))
  imag: tensor((n,))
weight: 0.25
examples:
  - inputs:
      real: {dtype: float32, shape: [2], values: [2.25, 3.25]}
      imag: {dtype: float32, shape: [2], values: [4.75, 5.75]}
    outputs:
      - {dtype: complex64, shape: [2], values: [2.25+4.75j, 3.25+5.75j]}
