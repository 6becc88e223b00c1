like: float-test
op: IsInf
summary: Whether each element is an infinity of either sign.
examples:
  - inputs:
      x: {dtype: float32, shape: [4], values: [5, inf, 6.8, inf]}
    outputs:
      - {dtype: bool, shape: [4], values: [false, true, false, true]}
