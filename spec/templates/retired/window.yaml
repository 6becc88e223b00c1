# An op that slides a window over an input of shape `sizes`, or the gradient of such an op.
format: 1
attrs:
  strides: {type: ints}
  padding: {type: string, values: [VALID, SAME]}
let:
  layout: data_format
  sizes: input.shape
  margins: ()
  unwindowed: "[layout.index(c) for c in 'NC']"
draw:
  layout: data_format
