format: 1
op: L2Loss
summary: Half the sum of the squares of all elements.
types: {T: float}
inputs: {t: T}
outputs:
  output: {type: T, shape: ()}
accuracy: sum
terms: t.size
draw:
  t: tensor(shape())
workload:
  t: tensor((side, side))
weight: 0.6
examples:
  - inputs:
      t: {dtype: float32, shape: [2, 2], values: [1, 0, 3, -5]}
    outputs:
      - {dtype: float32, shape: [], values: [17.5]}
