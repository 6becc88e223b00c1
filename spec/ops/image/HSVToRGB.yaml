format: 1
like: colour-space
op: HSVToRGB
summary: Turn each pixel's hue, saturation and value into red, green and blue.
types: {T: float}
inputs: {images: T}
outputs:
  output: {type: T, shape: images.shape}
largest: 1000000  # Its preconditions are checked element by element.
examples:
  - inputs:
      images: {dtype: float32, shape: [4, 3], values: [0, 1, 1, 0.33333334, 1, 1, 0.6666667, 1, 1, 0.75, 0.5, 0.5]}
    outputs:
      - {dtype: float32, shape: [4, 3], values: [1, 0, 0, 0, 1, 0, 0, 0, 1, 0.375, 0.25, 0.5]}
