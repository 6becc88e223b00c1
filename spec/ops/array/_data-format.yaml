format: 1
types: {T: [int32, int64]}
attrs:
  src_format: {type: string, default: NHWC}
  dst_format: {type: string, default: NCHW}
constraints:
  format-length: {says: src_format has four or five letters., rule: "len(src_format) in (4, 5)", basis: ruling}
  formats-equally-long: {says: Both formats have the same length., rule: len(src_format) == len(dst_format), basis: ruling}
  letters-distinct:
    says: No letter is repeated within a format, for then it would name two dimensions.
    rule: distinct(src_format) and distinct(dst_format)
    basis: ruling
  same-letters: {says: Both formats have the same letters., rule: "all(c in src_format for c in dst_format)", basis: ruling}
outputs:
  y: {type: T, shape: x.shape}
draw:
  usual: choice([("NHWC", "NCHW"), ("NDHWC", "NCDHW")])
  letters: choice([usual[0], usual[0], usual[0], "NCXY", "NCXYZ", "qwer", "abcde"])
  src_format: choice(usual) if letters in usual and chance(0.7) else "".join(shuffled(letters))
  dst_format: choice(usual) if letters in usual and chance(0.7) else "".join(shuffled(letters))
