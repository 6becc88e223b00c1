format: 1
like: shape
op: ShapeN
summary: The shape of each of several tensors.
types: {T: all}
inputs:
  input: {type: T, role: shape, at_least: 1}
attrs:
  out_type: {type: dtype, default: int32, values: [int32, int64]}
constraints:
  sizes-fit:
    says: Every size is in the range of out_type.
    rule: all(n <= out_type.max for t in input for n in t.shape)
    basis: ruling
outputs:
  output: {type: out_type, shapes: "[(t.ndim,) for t in input]"}
draw:
  input: "[tensor(hollow_shape(out_type.max) if chance(0.15) else shape()) for _ in range(choice([1, 2, 3, 5]))]"
workload:
  input: "[tensor((side, side // 4)) for _ in range(4)]"
examples:
  - attrs: {out_type: int64}
    inputs:
      input:
        - {dtype: float32, shape: [0, 2147483653], values: []}
        - {dtype: float32, shape: [], values: [1]}
    outputs:
      - {dtype: int64, shape: [2], values: [0, 2147483653]}
      - {dtype: int64, shape: [0], values: []}
