format: 1
op: NonMaxSuppressionV3
summary: Take boxes from the highest score down, leaving out those that overlap an earlier one too much.
notes:
  - An overlap is too much if its intersection over union exceeds the threshold. Where every step of that quotient is
    exact, one that equals the threshold is not. A rounded one within its error of the threshold may count either way.
  - A box without area overlaps nothing. Nothing is known of an overlap if a coordinate is not finite or is subnormal,
    or if an area may overflow or underflow.
  - Boxes of equal score may be taken in any order. A threshold may be rounded to the type of the boxes, and a score that
    it equals only then may count either way.
types: {T: [float16, float32], T_threshold: [float16, float32]}
inputs:
  boxes: T
  scores: {type: T, form: vector}
  max_output_size: {type: int32, role: static, form: scalar, ceiling: 1000}
  iou_threshold: {type: T_threshold, form: scalar}
  score_threshold: {type: T_threshold, form: scalar}
constraints:
  four-coordinates: {says: "boxes has the shape [num_boxes, 4].", rule: "boxes.shape[1:] == (4,)", basis: documented}
  one-score-per-box: {says: There is one score for each box., rule: "scores.size == boxes.shape[0]", basis: documented}
  size-not-negative: {says: max_output_size is not negative., rule: max_output_size >= 0, basis: ruling}
preconditions:
  overlap-is-fraction: {says: "iou_threshold is in [0, 1].", rule: "0 <= iou_threshold[0] <= 1", basis: ruling}
  threshold-is-number: {says: score_threshold is not NaN., rule: "score_threshold[0] == score_threshold[0]", basis: ruling}
  # A rule of its own gives this an input class, so that a fault here hides no other.
  scores-off-threshold:
    says: No score equals score_threshold. A box whose score does is kept, since only lower scores are removed.
    rule: score_threshold[0] not in scores
    else: lenient
    basis: documented
outputs:
  selected_indices: {type: int32, shape: "(None,)"}
accuracy: ordering
terms: scores.size
draw:
  # A backend may compare every pair of boxes at once, so there are never more than 1,500.
  length: shape(1)[0]
  count: length if length < 500 else 500 + length % 1000
  boxes: overlapping_boxes(count)
  scores: tensor((count,))
  max_output_size: min(choice([up_to(count), count // 2, count, count, count + 3]), 40)
  iou_threshold: overlap_limit()
  score_threshold: score_limit(scores)
workload:
  boxes: overlapping_boxes(side)
  scores: tensor((side,))
  max_output_size: side // 8
  iou_threshold: overlap_limit()
  score_threshold: score_limit(scores)
  moved: 0
weight: 0.4
examples:
  - inputs:
      boxes: {dtype: float32, shape: [5, 4], values: [0, 0, 2, 2, 2, 2, 0, 0.5, 0, 0, 2, 1, 5, 5, 6, 6, 8, 8, 9, 9]}
      scores: {dtype: float32, shape: [5], values: [0.9, 0.8, 0.7, 0.95, 0.1]}
      max_output_size: {dtype: int32, shape: [], values: [4]}
      iou_threshold: {dtype: float32, shape: [], values: [0.5]}
      score_threshold: {dtype: float32, shape: [], values: [0.2]}
    outputs:
      - {dtype: int32, shape: [3], values: [3, 0, 2]}
