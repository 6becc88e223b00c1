format: 1
types: {T: all}
attrs:
  out_type: {type: dtype, default: int32, values: [int32, int64]}
accuracy: exact
