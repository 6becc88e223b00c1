like: activation-gradient
op: Relu6Grad
summary: gradients where features lies strictly between 0 and 6, and 0 elsewhere.
notes:
  - The docs let Relu6's result stand for features, so the slope at 0 and at 6 is 0.
  - A NaN in features may give NaN, or count as lying on any piece.
types: {T: real}
accuracy: exact
weight: 0.5
landmarks: (6,) if T.is_float else (5, 6, 7)
examples:
  - inputs:
      gradients: {dtype: float32, shape: [5], values: [1, 2, 3, 4, 5]}
      features: {dtype: float32, shape: [5], values: [-2, 0, 3, 6, 7]}
    outputs:
      - {dtype: float32, shape: [5], values: [0, 0, 3, 0, 0]}
