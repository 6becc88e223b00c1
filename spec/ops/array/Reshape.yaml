format: 1
like: reshaping
op: Reshape
summary: The same elements in row-major order, in another shape. A size of -1 stands for what the others leave.
notes:
  - Beside a size of 0, any size would do for a -1. tf.searchsorted relies on the zeros of both shapes cancelling, so that the shape [3, 0] reshaped to [-1, 0] stays [3, 0]. A backend may give that result or refuse.
types: {T: all, Tshape: [int32, int64]}
inputs:
  tensor: T
  shape: {type: Tshape, role: static, form: vector}
let:
  ambiguous: -1 in shape and 0 in shape
  known: prod(n for n in shape if n > 0)
  elements: extent(tensor.shape) if ambiguous else tensor.size
  sizes: tuple(elements // known if n == -1 else n for n in shape)
constraints:
  sizes-not-negative: {says: No size is below -1., rule: all(n >= -1 for n in shape), basis: documented}
  one-unknown: {says: At most one size is -1., rule: shape.count(-1) <= 1, basis: documented}
  elements-equal: {says: shape has as many elements as tensor., rule: prod(sizes) == tensor.size, basis: documented}
  unknown-follows:
    says: Where a -1 stands beside a 0, both shapes have equally many zeros, and their other sizes decide it.
    rule: not ambiguous or (shape.count(0) == tensor.shape.count(0) and elements % known == 0)
    else: undefined
    basis: ruling
  unknown-not-beside-zero:
    says: No size of -1 stands beside a size of 0.
    rule: not ambiguous
    else: lenient
    basis: ruling
outputs:
  output: {type: T, shape: sizes}
draw:
  lenient: true
  fine: hollow_shape(Tshape.max // 9) if chance(0.08) else shape(integer(9, 12) if chance(0.1) else None, scale=2)
  mixed: shuffled(fine)
  cuts: "[0, *sorted(integer(0, len(fine)) for _ in range(choice([0, 1, 1, 2, 3, 5]))), len(fine)]"
  coarse: "[prod(mixed[a:b]) for a, b in zip(cuts, cuts[1:])]"
  source, target: shuffled([fine, coarse])
  tensor: tensor(source)
  shape: replaced(target, integer(0, len(target) - 1), -1) if target and chance(0.4) else target
workload:
  tensor: tensor((side, side))
  shape: (-1, 4)
examples:
  - inputs:
      tensor: {dtype: int32, shape: [9], values: [1, 2, 3, 4, 5, 6, 7, 8, 9]}
      shape: {dtype: int32, shape: [2], values: [3, 3]}
    outputs:
      - {dtype: int32, shape: [3, 3], values: [1, 2, 3, 4, 5, 6, 7, 8, 9]}
  - inputs:
      tensor: {dtype: int32, shape: [3, 2, 3], values: [1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 6]}
      shape: {dtype: int32, shape: [1], values: [-1]}
    outputs:
      - {dtype: int32, shape: [18], values: [1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 6]}
  - inputs:
      tensor: {dtype: int32, shape: [3, 2, 3], values: [1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 6]}
      shape: {dtype: int32, shape: [3], values: [2, -1, 3]}
    outputs:
      - {dtype: int32, shape: [2, 3, 3], values: [1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 6]}
  - inputs:
      tensor: {dtype: int32, shape: [1], values: [7]}
      shape: {dtype: int32, shape: [0], values: []}
    outputs:
      - {dtype: int32, shape: [], values: [7]}
