format: 1
like: data-format
op: DataFormatDimMap
summary: For each dimension index in the source format, the index of the same dimension in the destination format.
types: {T: [int32, int64]}
inputs:
  x: {type: T, role: index}
attrs:
  src_format: {type: string, default: NHWC}
  dst_format: {type: string, default: NCHW}
preconditions:
  dims-exist:
    says: Each element of x is in [-n, n), where n is the length of the formats.
    rule: all(is_axis(d, len(src_format)) for d in x)
    basis: documented
  dims-as-documented:
    says: Each element of x is in [-4, 4), the range that the docs give even for formats of five letters.
    rule: all(is_axis(d, 4) for d in x)
    when: len(src_format) > 4
    else: lenient
    basis: ruling
outputs:
  y: {type: T, shape: x.shape}
accuracy: exact
draw:
  limit: choice([4, len(letters)])
  x: indices(shape(), -limit, limit)
largest: 1000000  # Its preconditions are checked element by element.
workload:
  x: indices((n,), -4, 4)
examples:
  - inputs:
      x: {dtype: int32, shape: [8], values: [-4, -3, -2, -1, 0, 1, 2, 3]}
    outputs:
      - {dtype: int32, shape: [8], values: [0, 2, 3, 1, 0, 2, 3, 1]}
