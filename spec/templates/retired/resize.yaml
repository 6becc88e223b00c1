format: 1
like: image-resizing
notes:
  - Output pixel k lies at k·old/new in the input. With half_pixel_centers it lies at (k + 1/2)·old/new, and pixel j
    has its centre at j + 1/2. With align_corners it lies at k·(old - 1)/(new - 1), and a single pixel at 0.
  - Coordinates may be computed in float32. They are exact where the ratio of the sizes is a power of two, unless a
    product with the rounded reciprocal of a size misses the quotient.
types: {T: [signed, uint8, uint16, float]}
inputs:
  images: T
  size: {type: int32, role: static, ceiling: 300}
attrs:
  align_corners: {type: bool, default: false}
  half_pixel_centers: {type: bool, default: false}
