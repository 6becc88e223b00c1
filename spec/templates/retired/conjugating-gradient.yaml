like: output-gradient
notes:
  - >-
    A complex y is conjugated, though the formula in the docs is written for real numbers. TensorFlow's gradient of a
    holomorphic f is dy·conj(f′), and its gradient function hands this op the forward result as it is.
  - Where dy is zero and the slope is not finite, NaN or zero passes.
ruled: T.is_complex
