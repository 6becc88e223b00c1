format: 1
like: [image-resizing, resizing-layers]
op: ResizeBilinear
summary: Resize a batch of images to float32 ones, by linear interpolation between the four pixels around each point.
notes:
  - Beyond the centres of the outer pixels, the image keeps their values.
  - An infinite pixel may give NaN where it has a weight. A pixel that is not finite, or whose difference from another
    may overflow, may give NaN anywhere in its image and channel, where it has the weight zero (ruling 5).
types: {T: [signed, uint8, uint16, float]}
inputs:
  images: T
  size: {type: int32, role: static, ceiling: 300}
attrs:
  align_corners: {type: bool, default: false}
  half_pixel_centers: {type: bool, default: false}
outputs:
  resized_images: {type: float32, shape: "(images.shape[0], *size, images.shape[3])"}
accuracy: composite
ruled: not align_corners
terms: 9  # A rounded coordinate reaches up to three pixels along each axis.
weight: 0.6
examples:
  - attrs: {align_corners: true}
    inputs:
      images: {dtype: float32, shape: [1, 2, 2, 1], values: [0, 2, 4, 10]}
      size: {dtype: int32, shape: [2], values: [3, 3]}
    outputs:
      - {dtype: float32, shape: [1, 3, 3, 1], values: [0, 1, 2, 2, 4, 6, 4, 7, 10]}
  - attrs: {half_pixel_centers: true}
    inputs:
      images: {dtype: float32, shape: [1, 1, 2, 1], values: [0, 4]}
      size: {dtype: int32, shape: [2], values: [1, 4]}
    outputs:
      - {dtype: float32, shape: [1, 1, 4, 1], values: [0, 1, 3, 4]}
  - inputs:
      images: {dtype: uint8, shape: [1, 1, 2, 1], values: [255, 0]}
      size: {dtype: int32, shape: [2], values: [1, 4]}
    outputs:
      - {dtype: float32, shape: [1, 1, 4, 1], values: [255, 127.5, 0, 0]}
