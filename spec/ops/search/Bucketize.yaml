format: 1
op: Bucketize
summary: For each element, how many boundaries are less than or equal to it.
notes:
  - The boundaries are float32 values whatever T is, and each element is compared with them exactly.
types: {T: [int32, int64, float32, float64]}
inputs: {input: T}
attrs:
  boundaries: {type: floats}
let:
  edges: stored_floats(boundaries)
constraints:
  boundaries-ascend: {says: No boundary is less than the one before it., rule: is_ascending(edges), basis: documented}
outputs:
  output: {type: int32, shape: input.shape}
elementwise: true
accuracy: ordering
draw:
  input: tensor(shape())
  near: "[integer(-24, 24) / choice([1, 4, 4, 10]) for _ in range(choice([0, 1, 2, 3, 5, 9, 40]))]"
  far: "[sign * 2.0**bit for bit in (-100, 24, 31, 32, 53, 63, 100) for sign in (1, -1) if chance(0.5)]"
  boundaries: sorted(near + choice([[], [], [0.0, 0.0], far]))
workload:
  input: tensor((n,))
  boundaries: "[k / 2 for k in range(-8, 8)]"
weight: 0.5
examples:
  - attrs: {boundaries: [0, 10, 100]}
    inputs:
      input: {dtype: int32, shape: [3, 2], values: [-5, 10000, 150, 10, 5, 100]}
    outputs:
      - {dtype: int32, shape: [3, 2], values: [0, 3, 3, 2, 1, 3]}
