format: 1
op: StridedSliceGrad
summary: A tensor of the given shape that holds dy in the cells that StridedSlice selects, and +0 in the others.
types: {T: all, Index: [int32, int64]}
inputs:
  shape: {type: Index, role: static, form: vector}
  begin: {type: Index, role: static, form: vector}
  end: {type: Index, role: static, form: vector}
  strides: {type: Index, role: static, form: vector}
  dy: T
attrs:
  begin_mask: {type: int, default: 0}
  end_mask: {type: int, default: 0}
  ellipsis_mask: {type: int, default: 0}
  new_axis_mask: {type: int, default: 0}
  shrink_axis_mask: {type: int, default: 0}
let:
  full: tuple(max(n, 0) for n in shape)
  masks: (begin_mask, end_mask, ellipsis_mask, new_axis_mask, shrink_axis_mask)
  entries: slice_entries(begin, end, strides, masks)
  plan: slice_plan(full, entries)
constraints:
  lengths-equal: {says: "begin, end and strides are equally long.", rule: len(begin) == len(end) == len(strides), basis: documented}
  masks-in-range:
    says: No mask has a bit beyond the last entry.
    rule: all(0 <= mask < 1 << len(begin) for mask in masks)
    else: undefined
    basis: ruling
  one-ellipsis: {says: At most one entry is an ellipsis., rule: ellipsis_mask.bit_count() <= 1, basis: documented}
  one-kind-each:
    says: No entry is two of an ellipsis, a new axis and an index.
    rule: all(len(e.kinds) <= 1 for e in entries)
    else: undefined
    basis: ruling
  entries-fit-rank:
    says: There are no more ranges and indices than dimensions.
    rule: sum(e.kinds in ((), ("index",)) for e in entries) <= len(full)
    basis: ruling
  strides-not-zero:
    says: No range or index has a stride of 0.
    rule: all(e.stride != 0 for e in entries if e.kinds in ((), ("index",)))
    basis: documented
  unused-strides-not-zero:
    says: An ellipsis or new axis has no stride of 0. The docs both forbid one and use one in their example.
    rule: 0 not in strides
    else: lenient
    basis: ruling
  index-is-one-cell:
    says: An index entry has the stride 1, and its begin is not masked.
    rule: all(e.stride == 1 and not e.whole_begin for e in entries if e.kinds == ("index",))
    else: undefined
    basis: ruling
  index-end-follows:
    says: An index entry ends at begin + 1, as the docs ask. TensorFlow's own tests rely on any other end being ignored.
    rule: all(e.end == e.begin + 1 and not e.whole_end for e in entries if e.kinds == ("index",))
    else: lenient
    basis: ruling
  index-exists:
    says: An index entry is inside its dimension.
    rule: sum(len(r) == 0 for r in plan.ranges) == plan.shape.count(0)
    basis: documented
  sizes-not-negative: {says: shape has no negative size., rule: all(n >= 0 for n in shape), basis: documented}
  dy-matches: {says: dy has the shape of the slice., rule: dy.shape == plan.shape, basis: documented}
outputs:
  output: {type: T, shape: shape}
accuracy: moves-data
allocates: prod(full)
weight: 0.75
draw:
  extent: shape(scale=2)
  parts: subscript(extent, Index)
  begin: "[e.begin for e in parts]"
  end: "[e.end for e in parts]"
  strides: "[e.stride for e in parts]"
  begin_mask: bitmask(e.whole_begin for e in parts)
  end_mask: bitmask(e.whole_end for e in parts)
  ellipsis_mask: bitmask("ellipsis" in e.kinds for e in parts)
  new_axis_mask: bitmask("new" in e.kinds for e in parts)
  shrink_axis_mask: bitmask("index" in e.kinds for e in parts)
  shape: extent
  dy: tensor(slice_plan(extent, parts).shape)
workload:
  begin: (1, 0)
  end: (side, side)
  strides: (1, 2)
  shape: (side, side)
  dy: tensor((side - 1, side // 2))
examples:
  - attrs: {end_mask: 2, shrink_axis_mask: 1}  # foo[1, -1::-2]
    inputs:
      shape: {dtype: int32, shape: [2], values: [2, 4]}
      begin: {dtype: int32, shape: [2], values: [1, -1]}
      end: {dtype: int32, shape: [2], values: [2, 0]}
      strides: {dtype: int32, shape: [2], values: [1, -2]}
      dy: {dtype: int32, shape: [2], values: [7, 8]}
    outputs:
      - {dtype: int32, shape: [2, 4], values: [0, 0, 0, 0, 0, 8, 0, 7]}
