format: 1
like: slice-masks
types: {T: all, Index: [int32, int64]}
attrs:
  begin_mask: {type: int, default: 0}
  end_mask: {type: int, default: 0}
  ellipsis_mask: {type: int, default: 0}
  new_axis_mask: {type: int, default: 0}
  shrink_axis_mask: {type: int, default: 0}
