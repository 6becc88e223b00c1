format: 1
op: Bitcast
summary: Read the little-endian bytes of a tensor as another dtype. A last dimension holds the parts of the wider one.
notes:
  - A NaN stands for any NaN, so what takes bytes from one is not judged, unless it is a float of the same type.
types: {T: numeric}
inputs: {input: T}
attrs:
  type: {type: dtype, values: [numeric]}
let:
  old: T.bits * (1 + T.is_complex)
  new: type.bits * (1 + type.is_complex)
constraints:
  parts-fill-element:
    says: On the way to a wider type, the last dimension has the parts of exactly one element.
    rule: new <= old or input.shape[-1:] == (new // old,)
    basis: documented
outputs:
  output:
    type: type
    shape: input.shape[:-1] if new > old else (*input.shape, old // new) if new < old else input.shape
accuracy: moves-data
draw:
  parts: type.bits * (1 + type.is_complex) // (T.bits * (1 + T.is_complex))
  input: tensor((*shape(max_rank=7, scale=0.5), parts) if parts > 1 else shape())
workload:
  type: int32
  input: tensor((n,))
  moved: 0
examples:
  - attrs: {type: uint8}
    inputs:
      input: {dtype: uint32, shape: [], values: [4294967295]}
    outputs:
      - {dtype: uint8, shape: [4], values: [255, 255, 255, 255]}
  - attrs: {type: uint8}
    inputs:
      input: {dtype: float32, shape: [3], values: [0, 1, 1]}
    outputs:
      - {dtype: uint8, shape: [3, 4], values: [0, 0, 0, 0, 0, 0, 128, 63, 0, 0, 128, 63]}
