# A discrete Fourier transform over the last `dims` dimensions, which have the sizes `lengths`.
format: 1
let:
  dims: 1
  batch: input.shape[:-dims]
  lengths: input.shape[-dims:]
constraints:
  has-signal: {says: input has the dimensions that are transformed., rule: input.ndim >= dims, basis: documented}
accuracy: composite
terms: dear_terms(prod(lengths), input.size)
draw:
  dims: 1
  whole: signal_shape(dims)
weight: 0.5
