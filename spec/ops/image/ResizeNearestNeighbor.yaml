format: 1
like: [image-resizing, resizing-layers]
op: ResizeNearestNeighbor
summary: Resize a batch of images, by copying the pixel in which each point lies.
notes:
  - Pixel j reaches from j to j + 1 or, with align_corners, from j - 1/2 to j + 1/2. An exact coordinate on a border
    belongs to the later pixel. A rounded one within its error of a border may take either.
types: {T: [signed, uint8, uint16, float]}
inputs:
  images: T
  size: {type: int32, role: static, ceiling: 300}
attrs:
  align_corners: {type: bool, default: false}
  half_pixel_centers: {type: bool, default: false}
outputs:
  resized_images: {type: T, shape: "(images.shape[0], *size, images.shape[3])"}
accuracy: moves-data
ruled: not align_corners
terms: 4  # A rounded coordinate reaches up to two pixels along each axis.
weight: 0.6
examples:
  - attrs: {half_pixel_centers: true}
    inputs:
      images: {dtype: float32, shape: [1, 1, 4, 1], values: [1, 2, 3, 4]}
      size: {dtype: int32, shape: [2], values: [2, 2]}
    outputs:
      - {dtype: float32, shape: [1, 2, 2, 1], values: [2, 4, 2, 4]}
  - attrs: {align_corners: true}
    inputs:
      images: {dtype: float32, shape: [1, 3, 1, 1], values: [1, 2, 3]}
      size: {dtype: int32, shape: [2], values: [5, 1]}
    outputs:
      - {dtype: float32, shape: [1, 5, 1, 1], values: [1, 2, 2, 3, 3]}
