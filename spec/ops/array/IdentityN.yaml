format: 1
op: IdentityN
summary: Several tensors of any shapes and dtypes, unchanged.
types: {T: all}
inputs:
  input: {type: T, at_least: 1, mixed: true}
outputs:
  output: {type: T, shapes: "[t.shape for t in input]", dtypes: "[t.dtype for t in input]"}
accuracy: moves-data
weight: 0.5
draw:
  others: "[choice([T, T, float32, int32, bool, uint8, int64, float16]) for _ in range(choice([0, 1, 1, 2, 2, 5]))]"
  first: shape(scale=0.5)
  input: "[tensor(first), *[tensor(first if chance(0.3) else shape(scale=0.5), dtype=other) for other in others]]"
workload:
  input: "[tensor((side, side // 4)) for _ in range(4)]"
  moved: 0  # The outputs may share the inputs' memory.
examples:
  - inputs:
      input:
        - {dtype: float32, shape: [2, 2], values: [-1.5, nan, inf, -0.0]}
        - {dtype: bool, shape: [], values: [true]}
        - {dtype: int64, shape: [0], values: []}
    outputs:
      - {dtype: float32, shape: [2, 2], values: [-1.5, nan, inf, -0.0]}
      - {dtype: bool, shape: [], values: [true]}
      - {dtype: int64, shape: [0], values: []}
