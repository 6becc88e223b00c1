like: activation-gradient
op: ReluGrad
summary: gradients where features is positive, and 0 elsewhere.
notes:
  - The docs let Relu's result stand for features, so the slope at 0 is 0.
  - A NaN in features may give NaN, or count as lying on any piece.
types: {T: real}
accuracy: exact
weight: 0.5
examples:
  - inputs:
      gradients: {dtype: float32, shape: [3], values: [5, 6, 7]}
      features: {dtype: float32, shape: [3], values: [-2, 0, 3]}
    outputs:
      - {dtype: float32, shape: [3], values: [0, 0, 7]}
