# `half` is a shape whose square stays small, or about as large as the style asks.
format: 1
types: {T: [float, complex, int32, int64]}
accuracy: moves-data
weight: 0.25
draw:
  free: shape(min_rank=1, max_rank=4, scale=0.25)
  half: free if prod(free) < 130 else [ceil(n**0.5) for n in free]
