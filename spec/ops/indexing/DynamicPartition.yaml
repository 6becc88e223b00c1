format: 1
op: DynamicPartition
summary: Send each slice of data to the output that partitions names for it, keeping their row-major order.
types: {T: all}
inputs:
  data: T
  partitions: {type: int32, role: index}
attrs:
  num_partitions: {type: int}
constraints:
  has-outputs: {says: num_partitions is at least 1., rule: num_partitions >= 1, basis: documented}
  shapes-match:
    says: The shape of data starts with that of partitions.
    rule: data.shape[:partitions.ndim] == partitions.shape
    basis: documented
preconditions:
  partitions-exist:
    says: Each element of partitions is in [0, num_partitions).
    rule: all(0 <= k < num_partitions for k in partitions)
    error_with: validates
    basis: documented
outputs:
  outputs: {type: T, shapes: "[(None, *data.shape[partitions.ndim:])] * num_partitions"}
accuracy: moves-data
draw:
  data: tensor(shape())
  num_partitions: choice([1, 2, 2, 2, 3, 3, 4, 7, 17])
  partitions: indices(data.shape[:choice([1, up_to(data.ndim), integer(0, data.ndim)])], 0, num_partitions)
largest: 1000000  # The reference reads the whole input.
workload:
  data: tensor((side, side))
  num_partitions: 4
  partitions: indices((side,), 0, 4)
  moved: 2 * n
weight: 0.5
examples:
  - attrs: {num_partitions: 2}
    inputs:
      data: {dtype: int32, shape: [2], values: [10, 20]}
      partitions: {dtype: int32, shape: [], values: [1]}
    outputs:
      - {dtype: int32, shape: [0, 2], values: []}
      - {dtype: int32, shape: [1, 2], values: [10, 20]}
  - attrs: {num_partitions: 2}
    inputs:
      data: {dtype: int32, shape: [5], values: [10, 20, 30, 40, 50]}
      partitions: {dtype: int32, shape: [5], values: [0, 0, 1, 1, 0]}
    outputs:
      - {dtype: int32, shape: [3], values: [10, 20, 50]}
      - {dtype: int32, shape: [2], values: [30, 40]}
