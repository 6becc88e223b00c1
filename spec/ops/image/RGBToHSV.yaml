format: 1
like: colour-space
op: RGBToHSV
summary: Turn each pixel's red, green and blue into hue, saturation and value.
notes:
  - Grey has the hue 0, and black the saturation 0 too. A hue within its error of 0 or 1 may come out at either end.
  - Where the channels differ by a subnormal, any hue passes, but it lies in [0, 1] as the docs promise.
types: {T: float}
inputs: {images: T}
outputs:
  output: {type: T, shape: images.shape}
largest: 1000000  # Its preconditions are checked element by element.
examples:
  - inputs:
      images: {dtype: float32, shape: [4, 3], values: [1, 0, 0, 0, 1, 0, 0, 0, 1, 0.5, 0.25, 0.5]}
    outputs:
      - {dtype: float32, shape: [4, 3], values: [0, 1, 1, 0.33333334, 1, 1, 0.6666667, 1, 1, 0.8333333, 0.5, 0.5]}
