format: 1
op: LRN
summary: Divide each element by (bias + alpha * s) ** beta, where s sums the squares within depth_radius along the last dimension.
notes:
  - The window stops at the ends of the last dimension. Nothing outside it may affect the result, not even a NaN.
  - The power may be taken as exp(beta * log(base)). An element whose base may not be positive is not judged.
types: {T: [float16, bfloat16, float32]}
inputs: {input: T}
attrs:
  depth_radius: {type: int, default: 5}
  bias: {type: float, default: 1}
  alpha: {type: float, default: 1}
  beta: {type: float, default: 0.5}
constraints:
  input-is-4d: {says: input has four dimensions., rule: input.ndim == 4, basis: documented}
  radius-not-negative: {says: depth_radius is not negative., rule: depth_radius >= 0, basis: ruling}
outputs:
  output: {type: T, shape: input.shape}
accuracy: composite
terms: dear_terms(min(2 * depth_radius + 1, input.shape[3]), input.size)
draw:
  sizes: shape(4, scale=0.4)
  input: tensor(sizes if chance(0.5) else sorted(sizes))
  depth_radius: choice([0, 1, 1, 2, 2, 3, 5, min(input.shape[3], 12)])
  bias: choice([1, 1, 1, 2, 0.5, 0.001, 0])
  alpha: choice([1, 1, 0.5, 0.1, 0.0001, 3] * 2 + [0, -0.001])
  beta: choice([0.5, 0.5, 0.75, 0.75, 1, 2, 0.3, 1.5, 0, -0.5])
workload:
  input: tensor((1, side // 4, side // 4, 16))
  depth_radius: 2
  beta: 0.75
weight: 0.3
examples:
  - attrs: {depth_radius: 1, bias: 11, alpha: 1, beta: 0.5}
    inputs:
      input: {dtype: float32, shape: [1, 1, 1, 4], values: [3, 4, 0, 5]}
    outputs:
      - {dtype: float32, shape: [1, 1, 1, 4], values: [0.5, 0.6666667, 0, 0.8333333]}
