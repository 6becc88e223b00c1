# An op on the patches of NHWC images, whose cells lie `rates` apart. It defines `taps`, for the height and the width.
like: window-2d
attrs:
  rates: {type: ints}
let:
  layout: '"NHWC"'
  taps: ()
  window: windows(sizes, (1, *taps, 1), strides, rates, padding, ())
constraints:
  four-rates: {says: rates has four entries., rule: len(rates) == 4, basis: documented}
  rates-positive: {says: Each rate is at least 1., rule: min(rates) >= 1, basis: ruling}
  strides-are-spatial: {says: The batch and channel strides are 1., rule: "strides[0] == strides[3] == 1", basis: documented}
  rates-are-spatial: {says: The batch and channel rates are 1., rule: "rates[0] == rates[3] == 1", basis: documented}
draw:
  layout: '"NHWC"'
  each: sliding(shape(4, scale=0.25), layout, "HW", padding, dilate=True)
  sizes, ksizes, strides, rates, _, _: window_operands(each, padding)
workload:
  strides: (1, 1, 1, 1)
  rates: (1, 1, 1, 1)
  padding: '"SAME"'
