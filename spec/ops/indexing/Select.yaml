format: 1
op: Select
summary: Take from x where condition is true and from y elsewhere, by element, by row or as a whole.
types: {T: all}
inputs: {condition: bool, x: T, y: T}
constraints:
  shapes-equal: {says: x and y have the same shape., rule: x.shape == y.shape, basis: documented}
  condition-fits:
    says: condition is a scalar, has one element for each row of x, or has the shape of x.
    rule: condition.shape in ((), (1,), x.shape[:1], x.shape)
    basis: documented
  condition-not-boxed:
    says: One condition for the whole is not a vector of one.
    rule: condition.shape in ((), x.shape[:1], x.shape)
    else: lenient
    basis: ruling
outputs:
  output: {type: T, shape: x.shape}
accuracy: moves-data
draw:
  x: tensor(shape())
  y: tensor(x.shape)
  condition: tensor(choice([(), x.shape[:1], x.shape[:1], x.shape, x.shape]))
workload:
  x: tensor((n,))
  y: tensor((n,))
  condition: tensor((n,))
weight: 0.5
examples:
  - inputs:
      condition: {dtype: bool, shape: [2, 2], values: [true, false, false, true]}
      x: {dtype: int32, shape: [2, 2], values: [1, 2, 3, 4]}
      y: {dtype: int32, shape: [2, 2], values: [5, 6, 7, 8]}
    outputs:
      - {dtype: int32, shape: [2, 2], values: [1, 6, 7, 4]}
  - inputs:
      condition: {dtype: bool, shape: [2], values: [true, false]}
      x: {dtype: int32, shape: [2, 2], values: [1, 2, 3, 4]}
      y: {dtype: int32, shape: [2, 2], values: [5, 6, 7, 8]}
    outputs:
      - {dtype: int32, shape: [2, 2], values: [1, 2, 7, 8]}
