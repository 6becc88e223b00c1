format: 1
like: matrix-decomposition
types: {T: [float16, float32, float64, complex]}
inputs: {input: T}
terms: 4 * max(height, width)
weight: 0.38
