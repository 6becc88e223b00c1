like: complex-fourier
op: IFFT2D
summary: IFFT along each of the last two dimensions.
let: {dims: 2}
draw: {dims: 2}
examples:
  - inputs:
      input: {dtype: complex64, shape: [2, 4], values: [11, -1+2j, -1, -1-2j, 9, -3+2j, -3, -3-2j]}
    outputs:
      - {dtype: complex64, shape: [2, 4], values: [1, 2, 3, 4, 1, 0, 0, 0]}
