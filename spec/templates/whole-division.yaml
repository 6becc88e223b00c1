like: division
types: {T: real}
omits:
  complex64: Complex numbers have no order to round by.
  complex128: Complex numbers have no order to round by.
