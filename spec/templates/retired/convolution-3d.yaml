like: [filter-3d, convolution]
notes:
  - The docs ask for equal in channels. A multiple may be refused, or form groups as it does for Conv2D.
constraints:
  paddings-are-spatial: null
  one-group:
    says: The input has as many channels as the filter has in channels.
    rule: channels == kernel[-2]
    else: lenient
    basis: ruling
draw:
  free: shape(6, scale=0.125)
