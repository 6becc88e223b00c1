format: 1
op: StridedSlice
summary: What `input[...]` selects in Python, with the subscript encoded as three vectors and five bit masks.
types: {T: all, Index: [int16, int32, int64]}
inputs:
  input: T
  begin: {type: Index, role: static, form: vector}
  end: {type: Index, role: static, form: vector}
  strides: {type: Index, role: static, form: vector}
attrs:
  begin_mask: {type: int, default: 0}
  end_mask: {type: int, default: 0}
  ellipsis_mask: {type: int, default: 0}
  new_axis_mask: {type: int, default: 0}
  shrink_axis_mask: {type: int, default: 0}
let:
  masks: (begin_mask, end_mask, ellipsis_mask, new_axis_mask, shrink_axis_mask)
  entries: slice_entries(begin, end, strides, masks)
  plan: slice_plan(input.shape, entries)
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
    rule: sum(e.kinds in ((), ("index",)) for e in entries) <= input.ndim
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
outputs:
  output: {type: T, shape: plan.shape}
accuracy: moves-data
workload:
  input: tensor((side, side))
  begin: (1, 0)
  end: (side, side)
  strides: (1, 2)
  moved: n
weight: 2
draw:
  input: tensor(shape(scale=2))
  parts: subscript(input.shape, Index)
  begin: "[e.begin for e in parts]"
  end: "[e.end for e in parts]"
  strides: "[e.stride for e in parts]"
  begin_mask: bitmask(e.whole_begin for e in parts)
  end_mask: bitmask(e.whole_end for e in parts)
  ellipsis_mask: bitmask("ellipsis" in e.kinds for e in parts)
  new_axis_mask: bitmask("new" in e.kinds for e in parts)
  shrink_axis_mask: bitmask("index" in e.kinds for e in parts)
examples:
  - attrs: {new_axis_mask: 2}  # foo[:4, newaxis, :2]
    inputs:
      input: {dtype: int32, shape: [5, 3], values: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14]}
      begin: {dtype: int32, shape: [3], values: [0, 0, 0]}
      end: {dtype: int32, shape: [3], values: [4, 0, 2]}
      strides: {dtype: int32, shape: [3], values: [1, 1, 1]}
    outputs:
      - {dtype: int32, shape: [4, 1, 2], values: [0, 1, 3, 4, 6, 7, 9, 10]}
  # foo[-2::-1]. The API page gives [4, 3], which its own rule that -2 is the second to last element contradicts.
  - attrs: {end_mask: 1}
    inputs:
      input: {dtype: int32, shape: [4], values: [1, 2, 3, 4]}
      begin: {dtype: int32, shape: [1], values: [-2]}
      end: {dtype: int32, shape: [1], values: [0]}
      strides: {dtype: int32, shape: [1], values: [-1]}
    outputs:
      - {dtype: int32, shape: [3], values: [3, 2, 1]}
