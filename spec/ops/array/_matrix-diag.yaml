like: diagonal-band
notes:
  - A size of -1 is one that is not given.
  - If one size is given, the other is the smallest that fits, as in the docs' description and example. Their text on
    each argument, which makes the matrix square, is taken to be about leaving out both.
inputs:
  diagonal: T
  k: {type: int32, role: static}
  num_rows: {type: int32, role: static, form: scalar, basis: ruling}
  num_cols: {type: int32, role: static, form: scalar, basis: ruling}
  padding_value: {type: T, form: scalar, basis: ruling}
let:
  least: (diagonal.shape[-1] - min(high, 0), diagonal.shape[-1] + max(low, 0))
  matrix: >-
    (max(least),) * 2 if num_rows == num_cols == -1
    else tuple(n if given == -1 else given for n, given in zip(least, (num_rows, num_cols)))
constraints:
  diagonal-not-scalar: {says: diagonal has a dimension., rule: diagonal.ndim >= 1, basis: documented}
  band-has-rows: {says: "For a band, diagonal has two dimensions or more.", rule: low == high or diagonal.ndim >= 2, basis: documented}
  row-per-diagonal:
    says: For a band, diagonal has a row for each of its diagonals.
    rule: low == high or diagonal.shape[-2] == high - low + 1
    basis: documented
  sizes-not-negative: {says: num_rows and num_cols are sizes or -1., rule: "min(num_rows, num_cols) >= -1", basis: ruling}
  matrix-holds-diagonal:
    says: The matrix has room for a whole row of diagonal.
    rule: matrix[0] >= least[0] and matrix[1] >= least[1]
    basis: ruling
  diagonal-fills-matrix:
    says: The longest diagonal of the band is no longer than a row of diagonal.
    rule: matrix[0] <= least[0] or matrix[1] <= least[1]
    basis: ruling
  diagonals-exist:
    says: Each end of the band is the main diagonal, or lies strictly between -rows and columns. Others fill no cell.
    rule: has_diagonal(matrix, low) and has_diagonal(matrix, high)
    else: lenient
    basis: ruling
outputs:
  output: {type: T, shape: "(*diagonal.shape[:-1 if low == high else -2], *matrix)"}
allocates: largest_side(diagonal.shape, k, num_rows, num_cols) ** 2
draw:
  diagonal: tensor(packed)
  num_rows, num_cols: choice([(height, width), (height, width), (-1, width), (height, -1), (-1, -1)])
  padding_value: tensor(())
workload:
  diagonal: tensor((16, 3, side // 4))
  num_rows: -1
  num_cols: -1
  padding_value: tensor(())
