# An op that gives a batch of NHWC images a new height and width.
constraints:
  images-is-4d: {says: images has four dimensions., rule: images.ndim == 4, basis: documented}
  size-is-pair: {says: "size has the shape [2].", rule: "size.shape == (2,)", basis: documented}
  size-not-negative: {says: No size is negative., rule: min(size) >= 0, basis: ruling}
  pixels-exist:
    says: An output that has elements has pixels to take them from.
    rule: 0 not in images.shape[1:3] or 0 in (images.shape[0], *size, images.shape[3])
    basis: ruling
  ratio-exists:
    says: No height or width, old or new, is zero.
    rule: 0 not in (*images.shape[1:3], *size)
    else: lenient
    basis: ruling
  one-alignment:
    says: align_corners and half_pixel_centers are not both set.
    rule: not (align_corners and half_pixel_centers)
    else: undefined
    basis: ruling
allocates: prod(max(n, 1) for n in (*images.shape[::3], *size))
draw:
  half_pixel_centers: not align_corners and chance(0.5)
  batch, rows, columns, channels: shape(4, scale=0.25)
  height, new_height: resizing(rows, align_corners)
  width, new_width: resizing(columns, align_corners)
  images: tensor((batch, height, width, channels))
  size: (new_height, new_width)
workload:
  half_pixel_centers: true
  images: tensor((1, side // 4, side // 4, 4))
  size: (side // 2, side // 2)
