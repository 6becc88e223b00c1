format: 1
op: Einsum
summary: Sums of products of one or two tensors, as an equation in Einstein's notation says.
notes:
  - A label that the output repeats spreads the result along a diagonal, with zeros elsewhere.
  - Each element is a sum, even of one term, so either sign of zero passes.
  - The docs allow any character as a label, and also ask for NumPy's format, which has letters and skips spaces. So other
    characters may be refused, and an equation with a space is undefined.
  - Where one of two operands is summed before the product, an element is not judged if that sum can overflow, underflow or
    be cut to a declared precision.
types: {T: numeric}
omits: {bool: The docs give truth values no sum or product.}
inputs:
  inputs: {type: T, at_least: 1}
attrs:
  equation: {type: string}
let:
  subscripts: subscripts_of(equation)
  result: subscripts[-1]
  ellipses: ellipsis_shapes(subscripts, inputs)
  sizes: label_sizes(subscripts, inputs)
  kept: labels_of(result, len(result) - 1 + len(broadcast(*ellipses)))
constraints:
  equation-well-formed:
    says: The equation is subscripts with commas between them, an arrow and one more subscript, each with one ellipsis at most.
    rule: is_equation(equation)
    else: undefined
    basis: documented
  one-subscript-each:
    says: There are one or two inputs, and a subscript for each.
    rule: len(inputs) <= 2 and len(subscripts) == len(inputs) + 1
    basis: documented
  output-labels-known:
    says: Each label of the output is that of an input.
    rule: all(label == '.' or label in ''.join(subscripts[:-1]) for label in result)
    basis: documented
  ranks-match:
    says: An input has one dimension for each label, and others only for an ellipsis.
    rule: all(x.ndim >= len(s) - 1 if '.' in s else x.ndim == len(s) for s, x in zip(subscripts, inputs))
    basis: documented
  label-sizes-equal:
    says: All dimensions with one label have one size.
    rule: distinct(label for label, size in named_sizes(subscripts, inputs))
    basis: documented
  ellipses-broadcast: {says: The dimensions of the ellipses broadcast., rule: broadcasts(*ellipses), basis: documented}
  output-has-ellipsis:
    says: If an ellipsis stands for any dimension, the output has one.
    rule: "'.' in result or not any(ellipses)"
    basis: documented
  labels-are-letters: {says: Each label is a letter., rule: has_only_letters(equation), else: lenient, basis: ruling}
outputs:
  output: {type: T, shape: "[sizes[label] for label in kept]"}
accuracy: sum
terms: prod(sizes[label] for label in sizes if label not in kept)
weight: 0.75
draw:
  equation, shapes: contraction()
  inputs: "[tensor(s) for s in shapes]"
layers:
  long-sum:
    equation: choice(["ik,kj->ij", "ik,jk->ij", "ki,kj->ij"])
    shapes: operand_shapes(equation, k=tiled(4096, 8192), i=tiled(32, 256), j=tiled(32, 256))
  attention-scores:
    equation: choice(["bqhd,bkhd->bhqk", "bhqd,bhkd->bhqk"])
    shapes: operand_shapes(equation, b=integer(1, 2), h=choice([4, 8, 12]), q=tiled(64, 512), k=tiled(64, 512), d=64)
  attention-values:
    equation: choice(["bhqk,bkhd->bqhd", "bhqk,bhkd->bhqd"])
    shapes: operand_shapes(equation, b=integer(1, 2), h=choice([4, 8, 12]), q=tiled(1, 512), k=tiled(64, 512), d=64)
  projection:
    equation: choice(["bse,ehd->bshd", "bshd,hde->bse"])
    shapes: operand_shapes(equation, b=integer(1, 2), s=tiled(32, 512), e=tiled(128, 1024), h=choice([4, 8, 12]), d=64)
workload:
  equation: "'bqd,bkd->bqk'"
  inputs: "[tensor((16, side // 4, side // 4)), tensor((16, side // 4, side // 4))]"
  flops: side**3 // 2
examples:
  - attrs: {equation: "bij,bjk->bik"}
    inputs:
      inputs:
        - {dtype: float32, shape: [2, 1, 2], values: [1, 2, 3, 4]}
        - {dtype: float32, shape: [2, 2, 1], values: [10, 100, 1, -1]}
    outputs:
      - {dtype: float32, shape: [2, 1, 1], values: [210, -1]}
  - attrs: {equation: "ab,bc->b"}
    inputs:
      inputs:
        - {dtype: float32, shape: [2, 2], values: [1, 2, 3, 4]}
        - {dtype: float32, shape: [2, 2], values: [1, 1, 10, 0]}
    outputs:
      - {dtype: float32, shape: [2], values: [8, 60]}
  - attrs: {equation: "iii->i"}
    inputs:
      inputs:
        - {dtype: float32, shape: [2, 2, 2], values: [1, 2, 3, 4, 5, 6, 7, 8]}
    outputs:
      - {dtype: float32, shape: [2], values: [1, 8]}
  - attrs: {equation: "i->iii"}
    inputs:
      inputs:
        - {dtype: float32, shape: [2], values: [1, 8]}
    outputs:
      - {dtype: float32, shape: [2, 2, 2], values: [1, 0, 0, 0, 0, 0, 0, 8]}
