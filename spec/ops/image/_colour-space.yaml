format: 1
types: {T: float}
inputs: {images: T}
constraints:
  three-channels: {says: The last dimension has the size 3., rule: "images.shape[-1:] == (3,)", basis: documented}
preconditions:
  values-in-range:
    says: Each value is in [0, 1]. A pixel with another value may give anything, and the rest are still judged.
    rule: all(0 <= x <= 1 for x in images)
    else: lenient
    basis: documented
outputs:
  output: {type: T, shape: images.shape}
accuracy: composite
terms: 3 if images.size < 2**17 else 1  # One set of values is enough for a large case.
draw:
  images: colours(shape(max_rank=7, scale=0.25))
workload:
  images: colours((side // 2, side // 2))
weight: 0.4
