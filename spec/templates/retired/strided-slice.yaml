format: 1
types: {T: all, Index: [int32, int64]}
attrs:
  begin_mask: {type: int, default: 0}
  end_mask: {type: int, default: 0}
  ellipsis_mask: {type: int, default: 0}
  new_axis_mask: {type: int, default: 0}
  shrink_axis_mask: {type: int, default: 0}
let:
  full: input.shape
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
    says: An index entry runs from begin to begin + 1 with stride 1, and is not masked.
    rule: all(e.end == e.begin + 1 and e.stride == 1 and not (e.whole_begin or e.whole_end) for e in entries if e.kinds == ("index",))
    else: undefined
    basis: documented
  index-exists:
    says: An index entry is inside its dimension.
    rule: sum(len(r) == 0 for r in plan.ranges) == plan.shape.count(0)
    basis: documented
accuracy: moves-data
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
workload:
  begin: (1, 0)
  end: (side, side)
  strides: (1, 2)
