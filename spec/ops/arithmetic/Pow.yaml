format: 1
like: binary
op: Pow
summary: x to the power y, element by element.
notes:
  - Real special cases are those of IEEE 754's pow, so x^0 and 1^y are 1 even for NaN.
  - A complex 0 to a power with a positive real part is 0. Its other powers are not judged.
  - A complex power is not judged where its bound exceeds its size, since then no digit of it is determined.
types: {T: [signed, float, complex]}
inputs: {x: T, y: T}
preconditions:
  power-not-negative: {says: An integer power is not negative., rule: y >= 0, each: true, when: T.is_integer, basis: ruling}
outputs:
  z: {type: T, shape: "broadcast(x.shape, y.shape)"}
accuracy: hard-function
weight: 0.5
examples:
  - inputs:
      x: {dtype: int32, shape: [2, 2], values: [2, 2, 3, 3]}
      y: {dtype: int32, shape: [2, 2], values: [8, 16, 2, 3]}
    outputs:
      - {dtype: int32, shape: [2, 2], values: [256, 65536, 9, 27]}
  - inputs:
      x: {dtype: float32, shape: [4], values: [-2, -2, nan, 1]}
      y: {dtype: float32, shape: [4], values: [3, 0.5, 0, nan]}
    outputs:
      - {dtype: float32, shape: [4], values: [-8, nan, 1, 1]}
