format: 1
op: Cast
summary: Convert each element to another dtype.
notes:
  - A complex number gives its real part to a real type. As a bool, a purely imaginary one may be true or false.
  - A float loses its fraction on the way to an integer, and an integer wraps on the way to a narrower one.
types: {SrcT: all}
inputs: {x: SrcT}
attrs:
  DstT: {type: dtype}
  Truncate: {type: bool, default: false}
preconditions:
  value-fits:
    says: A float that is cast to an integer type is within its range.
    rule: fits(x, DstT)
    each: true
    when: DstT.is_integer and (SrcT.is_float or SrcT.is_complex)
    basis: ruling
outputs:
  y: {type: DstT, shape: x.shape}
elementwise: true
accuracy: correctly-rounded
weight: 3
draw:
  x: tensor(shape())
layers:  # The casts of mixed precision, and of quantized inference.
  to-bfloat16: {SrcT: float32, DstT: bfloat16, Truncate: false}
  to-float16: {SrcT: float32, DstT: float16, Truncate: false}
  to-float32: {DstT: float32}
  from-int8: {SrcT: int8}
largest: 1000000  # Its preconditions are checked element by element.
workload:
  x: tensor((n,))
  DstT: float16
examples:
  - attrs: {DstT: int32}
    inputs:
      x: {dtype: float32, shape: [3], values: [1.8, 2.2, -1.8]}
    outputs:
      - {dtype: int32, shape: [3], values: [1, 2, -1]}
