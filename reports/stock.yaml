# The known divergences of TensorFlow 2.22.1 and JAX 0.10.2 on x86-64, and the kernels that they have.
# docs/gate.md explains the keys. The reasons are model-labelled, from each finding's witness.
format: 1
known:
  - backend: jax-cpu
    op: Asin
    verdict: wrong-value
    rule: function
    classes: [tiny]
    dtypes: [bfloat16, float32, float64]
    reason: Zero for the normal operands below twice the smallest one.
    witness: {inputs: {x: {dtype: bfloat16, shape: [1], values: [2.12139996e-38]}}}
  - backend: jax-cpu
    op: Atan
    verdict: wrong-value
    rule: function
    classes: [tiny]
    dtypes: [complex]
    reason: An infinite part for a finite result, at the smallest normal distance from a pole.
    witness: {inputs: {x: {dtype: complex128, shape: [1], values: [-2.2250738585072014e-308-1.0j]}}}
  - backend: jax-cpu
    op: Atan2
    verdict: wrong-value
    rule: function
    classes: [subnormal]
    dtypes: [bfloat16, float32]
    reason: Two subnormal operands give NaN.
    witness: {inputs: {y: {dtype: float32, shape: [1], values: [-3.5261658e-39]}, x: {dtype: float32, shape: [1], values: [-1.15857115e-38]}}}
  - backend: jax-cpu
    op: Atanh
    verdict: inaccurate
    rule: function
    classes: []
    dtypes: [float64]
    reason: Off by tens of ULP near 0.41, as Log1p is near -0.41.
    witness: {inputs: {x: {dtype: float64, shape: [1], values: [0.4093966495058454]}}}
  - backend: jax-cpu
    op: Atanh
    verdict: wrong-value
    rule: function
    classes: [tiny]
    dtypes: [complex]
    reason: An infinite part for a finite result, at the smallest normal distance from a pole.
    witness: {inputs: {x: {dtype: complex128, shape: [1], values: [-1.0-2.2250738585072014e-308j]}}}
  - backend: jax-cpu
    op: BesselI1e
    verdict: inaccurate
    rule: special-function
    classes: []
    dtypes: [float32]
    reason: Up to 11 ULP off in float32, just below 8.
    witness: {inputs: {x: {dtype: float32, shape: [1], values: [7.99824238]}}}
  - backend: jax-cpu
    op: Betainc
    verdict: wrong-value
    rule: special-function
    classes: []
    dtypes: [float32, float64]
    reason: Digits are lost to differences of log-gammas and to 1 - x as a or b grows, until the result is NaN or out of range.
    witness: {inputs: {a: {dtype: float32, shape: [1], values: [1.0]}, b: {dtype: float32, shape: [1], values: [3.40282347e+38]}, x: {dtype: float32, shape: [1], values: [1.0]}}}
  - backend: jax-cpu
    op: Betainc
    verdict: wrong-value
    rule: special-function
    classes: [huge]
    dtypes: [float32, float64]
    reason: NaN or a wrong value for a huge a or b.
    witness: {inputs: {a: {dtype: float32, shape: [1], values: [1.0]}, b: {dtype: float32, shape: [1], values: [1.05727617e+38]}, x: {dtype: float32, shape: [1], values: [1.0]}}}
  - backend: jax-cpu
    op: Betainc
    verdict: wrong-value
    rule: special-function
    classes: [tiny]
    dtypes: [float32, float64]
    reason: A tiny b leaves zero or rounding noise in place of a tiny result.
    witness: {inputs: {a: {dtype: float64, shape: [1], values: [1.0]}, b: {dtype: float64, shape: [1], values: [8.3972153201551e-308]}, x: {dtype: float64, shape: [1], values: [0.9808093118339383]}}}
  - backend: jax-cpu
    op: BroadcastTo
    verdict: wrong-value
    rule: moves-data
    classes: [subnormal]
    dtypes: [bfloat16]
    reason: A bfloat16 subnormal is flushed to zero on some shapes.
    witness: {inputs: {input: {dtype: bfloat16, shape: [1], values: [1.92854542e-39]}, shape: {dtype: int32, shape: [3], values: [2, 1, 5]}}}
    depends_on: CPU features
  - backend: jax-cpu
    op: Conv2D
    verdict: wrong-value
    rule: sum
    classes: [inf]
    dtypes: [float64]
    reason: A grouped convolution multiplies other groups' channels by zero, so a NaN or infinity spreads to them.
    witness: {attrs: {strides: [1, 1, 1, 1], padding: VALID}, inputs: {input: {dtype: float64, shape: [1, 1, 1, 2], values: [1.0, -inf]}, filter: {dtype: float64, shape: [1, 1, 1, 2], values: [1.0, 1.0]}}}
  - backend: jax-cpu
    op: Conv2D
    verdict: wrong-value
    rule: sum
    classes: [nan]
    dtypes: [float64]
    reason: A grouped convolution multiplies other groups' channels by zero, so a NaN or infinity spreads to them.
    witness: {attrs: {strides: [1, 1, 1, 1], padding: VALID}, inputs: {input: {dtype: float64, shape: [1, 1, 1, 2], values: [nan, 1.0]}, filter: {dtype: float64, shape: [1, 1, 1, 2], values: [1.0, 1.0]}}}
  - backend: jax-cpu
    op: Conv2DBackpropFilter
    verdict: wrong-value
    rule: sum
    classes: [inf]
    dtypes: [bfloat16, float16, float32]
    reason: A grouped convolution multiplies other groups' channels by zero, so a NaN or infinity spreads to them.
    witness: {attrs: {strides: [1, 1, 1, 1], padding: VALID}, inputs: {input: {dtype: float16, shape: [1, 2, 3, 3], values: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}, filter_sizes: {dtype: int32, shape: [4], values: [2, 3, 1, 21]}, out_backprop: {dtype: float16, shape: [1, 1, 1, 21], values: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, -inf]}}}
  - backend: jax-cpu
    op: Conv2DBackpropFilter
    verdict: wrong-value
    rule: sum
    classes: [nan]
    dtypes: [bfloat16, float16, float32]
    reason: A grouped convolution multiplies other groups' channels by zero, so a NaN or infinity spreads to them.
    witness: {attrs: {strides: [1, 1, 1, 1], padding: VALID}, inputs: {input: {dtype: float16, shape: [1, 2, 3, 3], values: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}, filter_sizes: {dtype: int32, shape: [4], values: [2, 3, 1, 21]}, out_backprop: {dtype: float16, shape: [1, 1, 1, 21], values: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, nan]}}}
  - backend: jax-cpu
    op: Conv2DBackpropInput
    verdict: wrong-value
    rule: sum
    classes: [explicit_paddings, nan, padding=EXPLICIT]
    dtypes: [float64]
    reason: A grouped convolution multiplies other groups' channels by zero, so a NaN or infinity spreads to them.
    witness: {attrs: {strides: [1, 1, 1, 1], padding: EXPLICIT, explicit_paddings: [0, 0, 0, 0, 0, 1, 0, 0]}, inputs: {input_sizes: {dtype: int32, shape: [4], values: [1, 1, 1, 2]}, filter: {dtype: float64, shape: [1, 2, 1, 2], values: [1.0, 1.0, 1.0, 1.0]}, out_backprop: {dtype: float64, shape: [1, 1, 1, 2], values: [1.0, nan]}}}
  - backend: jax-cpu
    op: Conv2DBackpropInput
    verdict: wrong-value
    rule: sum
    classes: [inf]
    dtypes: [float64]
    reason: A grouped convolution multiplies other groups' channels by zero, so a NaN or infinity spreads to them.
    witness: {attrs: {strides: [1, 1, 1, 1], padding: EXPLICIT, explicit_paddings: [0, 0, 0, 3, 0, 1, 0, 0]}, inputs: {input_sizes: {dtype: int32, shape: [4], values: [1, 1, 1, 2]}, filter: {dtype: float64, shape: [4, 2, 1, 2], values: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}, out_backprop: {dtype: float64, shape: [1, 1, 1, 2], values: [1.0, inf]}}}
  - backend: jax-cpu
    op: Cos
    verdict: wrong-value
    rule: function
    classes: []
    dtypes: [complex]
    reason: A finite result overflows where exp of the imaginary part does.
    witness: {inputs: {x: {dtype: complex64, shape: [1], values: [8.0+89.0j]}}}
  - backend: jax-cpu
    op: DenseBincount
    verdict: wrong-value
    rule: sum
    classes: [Tidx=int64, huge-input]
    reason: jax.ops.segment_sum cuts int64 ids to 32 bits, so one far out of range is counted.
    witness: {inputs: {input: {dtype: int64, shape: [1], values: [-9223372036854775808]}, size: {dtype: int64, shape: [], values: [1]}, weights: {dtype: int32, shape: [0], values: []}}}
  - backend: jax-cpu
    op: DepthwiseConv2dNative
    verdict: rejects-valid
    rule: runs-valid-input
    classes: [empty]
    dtypes: [float16, float32, float64]
    reason: An input with no channels is refused, since XLA needs at least one group.
    witness: {attrs: {strides: [1, 1, 1, 1], padding: VALID}, inputs: {input: {dtype: float32, shape: [1, 1, 1, 0], values: []}, filter: {dtype: float32, shape: [1, 1, 0, 1], values: []}}}
  - backend: jax-cpu
    op: DepthwiseConv2dNative
    verdict: wrong-value
    rule: sum
    classes: [inf]
    dtypes: [float64]
    reason: A grouped convolution multiplies other groups' channels by zero, so a NaN or infinity spreads to them.
    witness: {attrs: {strides: [1, 1, 1, 1], padding: VALID}, inputs: {input: {dtype: float64, shape: [1, 1, 1, 2], values: [inf, 1.0]}, filter: {dtype: float64, shape: [1, 1, 2, 1], values: [1.0, 1.0]}}}
  - backend: jax-cpu
    op: DepthwiseConv2dNative
    verdict: wrong-value
    rule: sum
    classes: [nan]
    dtypes: [float64]
    reason: A grouped convolution multiplies other groups' channels by zero, so a NaN or infinity spreads to them.
    witness: {attrs: {strides: [1, 1, 1, 1], padding: VALID}, inputs: {input: {dtype: float64, shape: [1, 1, 1, 2], values: [nan, 1.0]}, filter: {dtype: float64, shape: [1, 1, 2, 1], values: [1.0, 1.0]}}}
  - backend: jax-cpu
    op: DepthwiseConv2dNativeBackpropFilter
    verdict: rejects-valid
    rule: runs-valid-input
    classes: [empty]
    dtypes: [bfloat16, float16, float32]
    reason: An input with no channels is refused, since XLA needs at least one group.
    witness: {attrs: {strides: [1, 1, 1, 1], padding: VALID}, inputs: {input: {dtype: bfloat16, shape: [1, 6, 1, 0], values: []}, filter_sizes: {dtype: int32, shape: [4], values: [3, 1, 0, 0]}, out_backprop: {dtype: bfloat16, shape: [1, 4, 1, 0], values: []}}}
  - backend: jax-cpu
    op: DepthwiseConv2dNativeBackpropFilter
    verdict: timeout
    rule: survives
    classes: [explicit_paddings, huge-filter_sizes, large, long, padding=EXPLICIT]
    dtypes: [float32]
    reason: It forms the product of every pair of channels, so the time grows with their square.
    skip: true
    profile: full
  - backend: jax-cpu
    op: DepthwiseConv2dNativeBackpropFilter
    verdict: wrong-value
    rule: sum
    classes: [inf]
    dtypes: [bfloat16, float16, float32]
    reason: A grouped convolution multiplies other groups' channels by zero, so a NaN or infinity spreads to them.
    witness: {attrs: {strides: [1, 1, 1, 1], padding: VALID, data_format: NCHW}, inputs: {input: {dtype: float16, shape: [1, 3, 4, 2], values: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}, filter_sizes: {dtype: int32, shape: [4], values: [3, 2, 3, 3]}, out_backprop: {dtype: float16, shape: [1, 9, 2, 1], values: [-inf, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}}
  - backend: jax-cpu
    op: DepthwiseConv2dNativeBackpropFilter
    verdict: wrong-value
    rule: sum
    classes: [nan]
    dtypes: [bfloat16, float16, float32]
    reason: A grouped convolution multiplies other groups' channels by zero, so a NaN or infinity spreads to them.
    witness: {attrs: {strides: [1, 1, 1, 1], padding: VALID}, inputs: {input: {dtype: float16, shape: [1, 1, 1, 3], values: [1.0, 1.0, 1.0]}, filter_sizes: {dtype: int32, shape: [4], values: [1, 1, 3, 2]}, out_backprop: {dtype: float16, shape: [1, 1, 1, 6], values: [nan, 1.0, 1.0, 1.0, 1.0, 1.0]}}}
  - backend: jax-cpu
    op: DepthwiseConv2dNativeBackpropInput
    verdict: rejects-valid
    rule: runs-valid-input
    classes: [empty]
    dtypes: [float16, float32, float64]
    reason: An input with no channels is refused, since XLA needs at least one group.
    witness: {attrs: {strides: [1, 1, 4, 1], padding: EXPLICIT, explicit_paddings: [0, 0, 3, 0, 0, 2, 0, 0]}, inputs: {input_sizes: {dtype: int32, shape: [4], values: [1, 4, 3, 0]}, filter: {dtype: float64, shape: [3, 1, 0, 1], values: []}, out_backprop: {dtype: float64, shape: [1, 5, 2, 0], values: []}}}
  - backend: jax-cpu
    op: DepthwiseConv2dNativeBackpropInput
    verdict: wrong-value
    rule: sum
    classes: [inf]
    dtypes: [float64]
    reason: A grouped convolution multiplies other groups' channels by zero, so a NaN or infinity spreads to them.
    witness: {attrs: {strides: [1, 1, 1, 1], padding: VALID}, inputs: {input_sizes: {dtype: int32, shape: [4], values: [2, 2, 1, 2]}, filter: {dtype: float64, shape: [1, 1, 2, 1], values: [1.0, 1.0]}, out_backprop: {dtype: float64, shape: [2, 2, 1, 2], values: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, -inf]}}}
  - backend: jax-cpu
    op: DepthwiseConv2dNativeBackpropInput
    verdict: wrong-value
    rule: sum
    classes: [nan]
    dtypes: [float64]
    reason: A grouped convolution multiplies other groups' channels by zero, so a NaN or infinity spreads to them.
    witness: {attrs: {strides: [1, 1, 1, 1], padding: VALID}, inputs: {input_sizes: {dtype: int32, shape: [4], values: [2, 2, 1, 2]}, filter: {dtype: float64, shape: [1, 1, 2, 1], values: [1.0, 1.0]}, out_backprop: {dtype: float64, shape: [2, 2, 1, 2], values: [1.0, 1.0, nan, 1.0, 1.0, 1.0, 1.0, 1.0]}}}
  - backend: jax-cpu
    op: Dilation2D
    verdict: wrong-value
    rule: exact
    classes: [long, nan]
    dtypes: [float32]
    reason: A float32 reduction of thousands of elements skips NaN.
    depends_on: the CPU
    profile: full
  - backend: jax-cpu
    op: Div
    verdict: wrong-value
    rule: quotient
    classes: [broadcast, huge]
    dtypes: [bfloat16, float32, float64]
    reason: A broadcast divisor is applied as its reciprocal, which is flushed to zero when the divisor is near the largest value.
    witness: {inputs: {x: {dtype: float32, shape: [2], values: [1.0, 1.96458401e+38]}, y: {dtype: float32, shape: [], values: [-2.76944783e+38]}}}
  - backend: jax-cpu
    op: DivNoNan
    verdict: wrong-value
    rule: quotient
    classes: [broadcast, huge]
    dtypes: [bfloat16, float32, float64]
    reason: A broadcast divisor is applied as its reciprocal, which is flushed to zero when the divisor is near the largest value.
    witness: {inputs: {x: {dtype: float64, shape: [2], values: [1.0, 1.462193235099795e+307]}, y: {dtype: float64, shape: [1], values: [-8.891772487024186e+307]}}}
  - backend: jax-cpu
    op: Erfinv
    verdict: inaccurate
    rule: special-function
    classes: []
    dtypes: [float64]
    reason: Slightly over budget in float64 for some ordinary operands.
    witness: {inputs: {x: {dtype: float64, shape: [1], values: [0.6432422875545507]}}}
  - backend: jax-cpu
    op: Expm1
    verdict: wrong-value
    rule: function
    classes: []
    dtypes: [complex]
    reason: A finite result overflows where exp of the real part does.
    witness: {inputs: {x: {dtype: complex64, shape: [1], values: [88.7228394-9.0j]}}}
  - backend: jax-cpu
    op: FloorDiv
    verdict: wrong-value
    rule: quotient
    classes: [broadcast, huge]
    dtypes: [bfloat16, float32, float64]
    reason: A broadcast divisor is applied as its reciprocal, which is flushed to zero when the divisor is near the largest value.
    witness: {inputs: {x: {dtype: bfloat16, shape: [2], values: [1.0, 3.19014719e+38]}, y: {dtype: bfloat16, shape: [1], values: [1.54855062e+38]}}}
  - backend: jax-cpu
    op: FloorDiv
    verdict: wrong-value
    rule: quotient
    classes: [tiny]
    dtypes: [bfloat16, float32, float64]
    reason: A subnormal remainder is flushed, so the quotient is rounded to nearest instead of down.
    witness: {inputs: {x: {dtype: float32, shape: [1], values: [-1.44933397e-37]}, y: {dtype: float32, shape: [1], values: [7.07256298e-38]}}}
  - backend: jax-cpu
    op: Gather
    verdict: wrong-shape
    rule: output-shape
    classes: [empty]
    reason: jnp.take from an empty dimension loses the shape of the indices.
    witness: {inputs: {params: {dtype: uint32, shape: [0], values: []}, indices: {dtype: int32, shape: [1, 0], values: []}}}
  - backend: jax-cpu
    op: GatherNd
    verdict: wrong-value
    rule: moves-data
    classes: [Tindices=int64, bad_indices_policy, huge-indices]
    reason: lax.gather cuts an index to 32 bits before it checks the range, so 2^32 is taken for 0.
    witness: {attrs: {bad_indices_policy: IGNORE}, inputs: {params: {dtype: complex64, shape: [1], values: [1.0+0.0j]}, indices: {dtype: int64, shape: [1], values: [4294967296]}}}
  - backend: jax-cpu
    op: GatherV2
    verdict: wrong-shape
    rule: output-shape
    classes: [empty, params-not-empty]
    reason: With an empty axis and empty indices, jnp.take returns the shape of params.
    witness: {inputs: {params: {dtype: complex64, shape: [0, 1, 1], values: []}, indices: {dtype: int32, shape: [0, 1], values: []}, axis: {dtype: int32, shape: [], values: [0]}}}
  - backend: jax-cpu
    op: Igamma
    verdict: inaccurate
    rule: special-function
    classes: []
    dtypes: [float32, float64]
    reason: exp(a·log x - x - lgamma(a)) loses digits for a large or a very small a.
    witness: {inputs: {a: {dtype: float64, shape: [1], values: [2.7601454310068436e-52]}, x: {dtype: float64, shape: [1], values: [1.104329457292706e-39]}}}
  - backend: jax-cpu
    op: Igamma
    verdict: timeout
    classes: [huge]
    dtypes: [float64]
    reason: The series does not end for a = x from 2^53 on, where adding 1 to a changes nothing.
    skip: true
  - backend: jax-cpu
    op: Igamma
    verdict: wrong-value
    rule: special-function
    classes: [huge]
    dtypes: [bfloat16, float32]
    reason: NaN where a·log x and lgamma(a) overflow.
    witness: {inputs: {a: {dtype: float32, shape: [1], values: [2.57653002e+37]}, x: {dtype: float32, shape: [1], values: [4.43309939e+37]}}}
  - backend: jax-cpu
    op: Igamma
    verdict: wrong-value
    rule: special-function
    classes: [inf]
    dtypes: [bfloat16, float16, float32, float64]
    reason: NaN instead of 0 for an infinite a.
    witness: {inputs: {a: {dtype: float16, shape: [1], values: [inf]}, x: {dtype: float16, shape: [1], values: [1.0]}}}
  - backend: jax-cpu
    op: Igamma
    verdict: wrong-value
    rule: special-function
    classes: [tiny]
    dtypes: [bfloat16, float32, float64]
    reason: Zero instead of 1 for a tiny a, where an intermediate factor underflows.
    witness: {inputs: {a: {dtype: bfloat16, shape: [1], values: [1.79079218e-38]}, x: {dtype: bfloat16, shape: [1], values: [0.53515625]}}}
  - backend: jax-cpu
    op: Igammac
    verdict: wrong-value
    rule: special-function
    classes: []
    dtypes: [bfloat16, float32, float64]
    reason: It is taken as 1 - P for x below 1, which cancels for a small a; a large a loses digits too.
    witness: {inputs: {a: {dtype: float32, shape: [1], values: [1.1920929e-07]}, x: {dtype: float32, shape: [1], values: [1.1920929e-07]}}}
  - backend: jax-cpu
    op: Igammac
    verdict: wrong-value
    rule: special-function
    classes: [huge]
    dtypes: [bfloat16, float32, float64]
    reason: NaN where a·log x and lgamma(a) overflow.
    witness: {inputs: {a: {dtype: bfloat16, shape: [1], values: [6.31383298e+37]}, x: {dtype: bfloat16, shape: [1], values: [2.59199459e+37]}}}
  - backend: jax-cpu
    op: Igammac
    verdict: wrong-value
    rule: special-function
    classes: [inf]
    dtypes: [bfloat16, float16, float32, float64]
    reason: NaN instead of 1 for an infinite a.
    witness: {inputs: {a: {dtype: float16, shape: [1], values: [inf]}, x: {dtype: float16, shape: [1], values: [1.0]}}}
  - backend: jax-cpu
    op: Igammac
    verdict: wrong-value
    rule: special-function
    classes: [tiny]
    dtypes: [bfloat16, float16, float32, float64]
    reason: It is taken as 1 - P for x below 1, which leaves zero or rounding noise for a tiny a.
    witness: {inputs: {a: {dtype: bfloat16, shape: [1], values: [8.63253664e-38]}, x: {dtype: bfloat16, shape: [1], values: [1.13141331e-37]}}}
  - backend: jax-cpu
    op: Lgamma
    verdict: inaccurate
    rule: gamma-function
    classes: []
    dtypes: [float32, float64]
    reason: Slightly over budget for some ordinary operands, such as 1.489.
    witness: {inputs: {x: {dtype: float32, shape: [1], values: [1.48918474]}}}
  - backend: jax-cpu
    op: LinSpace
    verdict: wrong-value
    rule: composite
    classes: [large]
    dtypes: [float16]
    reason: It counts positions in float16, so values from position 65,520 on are NaN.
    witness: {inputs: {start: {dtype: float16, shape: [], values: [1.0]}, stop: {dtype: float16, shape: [], values: [1.0]}, num: {dtype: int64, shape: [], values: [1048537]}}}
  - backend: jax-cpu
    op: Log
    verdict: inaccurate
    rule: function
    classes: []
    dtypes: [complex128]
    reason: The real part is off by tens of ULP where |z|² is near 0.59, as Log1p is near -0.41.
    witness: {inputs: {x: {dtype: complex128, shape: [1], values: [-0.18451758920293462-0.7459562510497892j]}}}
  - backend: jax-cpu
    op: Log
    verdict: wrong-value
    rule: function
    classes: [subnormal]
    dtypes: [float32]
    reason: Some subnormal operands are taken neither for themselves nor for zero, but for a much smaller number.
    witness: {inputs: {x: {dtype: float32, shape: [3], values: [1.0, 1.0, 1.62143124e-39]}}}
  - backend: jax-cpu
    op: Log1p
    verdict: inaccurate
    rule: function
    classes: []
    dtypes: [complex128, float64]
    reason: The real logarithm is off by tens of ULP where its operand is near -0.4, and so is the real part of a complex one.
    witness: {inputs: {x: {dtype: float64, shape: [1], values: [-0.3828618065066717]}}}
  - backend: jax-cpu
    op: Log1p
    verdict: inaccurate
    rule: function
    classes: [zero]
    dtypes: [complex128]
    reason: The real logarithm is off by tens of ULP where its operand is near -0.4, and so is the real part of a complex one.
    witness: {inputs: {x: {dtype: complex128, shape: [1], values: [-0.22695784276211384-0.0j]}}}
  - backend: jax-cpu
    op: Log1p
    verdict: wrong-value
    rule: function
    classes: [tiny]
    dtypes: [complex]
    reason: An infinite part for a finite result, at the smallest normal distance from a pole.
    witness: {inputs: {x: {dtype: complex128, shape: [1], values: [-1.0-2.2250738585072014e-308j]}}}
  - backend: jax-cpu
    op: Max
    verdict: wrong-value
    rule: exact
    classes: [large, long, nan]
    dtypes: [float32]
    reason: A float32 reduction of thousands of elements skips NaN.
    depends_on: the CPU
    profile: full
  - backend: jax-cpu
    op: MaxPool3D
    verdict: wrong-value
    rule: exact
    classes: [data_format=NCDHW, high-rank, ksize, large, long, nan, strides]
    dtypes: [float32]
    reason: A float32 reduction of thousands of elements skips NaN.
    depends_on: the CPU
    profile: full
  - backend: jax-cpu
    op: MaxPool3DGrad
    verdict: wrong-value
    rule: ordering
    classes: [inf, ksize]
    dtypes: [bfloat16>bfloat16, float16>float16, float32>float32]
    reason: In a window of -inf, the gradient goes to the padding and is lost.
    witness: {attrs: {strides: [1, 1, 1, 1, 1], padding: SAME, ksize: [1, 1, 1, 4, 1]}, inputs: {orig_input: {dtype: float32, shape: [1, 1, 1, 1, 1], values: [-inf]}, orig_output: {dtype: float32, shape: [1, 1, 1, 1, 1], values: [-inf]}, grad: {dtype: float32, shape: [1, 1, 1, 1, 1], values: [1.0]}}}
  - backend: jax-cpu
    op: MaxPool3DGrad
    verdict: wrong-value
    rule: ordering
    classes: [ksize, nan]
    dtypes: [bfloat16>bfloat16, float16>float16, float32>float32]
    reason: The cell after a NaN takes the gradient, even if it is smaller than an earlier one or is padding.
    witness: {attrs: {strides: [1, 1, 1, 1, 1], padding: SAME, ksize: [1, 1, 1, 2, 1]}, inputs: {orig_input: {dtype: float32, shape: [1, 1, 1, 1, 1], values: [nan]}, orig_output: {dtype: float32, shape: [1, 1, 1, 1, 1], values: [nan]}, grad: {dtype: float32, shape: [1, 1, 1, 1, 1], values: [1.0]}}}
  - backend: jax-cpu
    op: MaxPoolGrad
    verdict: wrong-value
    rule: ordering
    classes: [inf, ksize]
    dtypes: [bfloat16, float16, float32, float64]
    reason: In a window of -inf, the gradient goes to the padding and is lost.
    witness: {attrs: {strides: [1, 1, 1, 1], padding: SAME, ksize: [1, 1, 4, 1]}, inputs: {orig_input: {dtype: bfloat16, shape: [1, 1, 1, 1], values: [-inf]}, orig_output: {dtype: bfloat16, shape: [1, 1, 1, 1], values: [-inf]}, grad: {dtype: bfloat16, shape: [1, 1, 1, 1], values: [1.0]}}}
  - backend: jax-cpu
    op: MaxPoolGrad
    verdict: wrong-value
    rule: ordering
    classes: [ksize, nan]
    dtypes: [bfloat16, float16, float32, float64]
    reason: The cell after a NaN takes the gradient, even if it is smaller than an earlier one or is padding.
    witness: {attrs: {strides: [1, 1, 1, 1], padding: VALID, ksize: [1, 1, 3, 1]}, inputs: {orig_input: {dtype: float32, shape: [1, 1, 3, 1], values: [1.0, nan, -0.306497246]}, orig_output: {dtype: float32, shape: [1, 1, 1, 1], values: [nan]}, grad: {dtype: float32, shape: [1, 1, 1, 1], values: [1.0]}}}
  - backend: jax-cpu
    op: MaxPoolV2
    verdict: wrong-value
    rule: exact
    classes: [large, long, nan]
    dtypes: [float32]
    reason: A float32 reduction of thousands of elements skips NaN.
    depends_on: the CPU
    profile: full
  - backend: jax-cpu
    op: Mean
    verdict: crash
    rule: integers-to-average
    classes: [integers-to-average]
    dtypes: [integer]
    reason: Compiling an integer division by a constant zero kills the process with SIGFPE.
    witness: {inputs: {input: {dtype: uint32, shape: [3, 0], values: []}, axis: {dtype: int32, shape: [], values: [1]}}}
  - backend: jax-cpu
    op: Min
    verdict: wrong-value
    rule: exact
    classes: [large, long, nan]
    dtypes: [float32]
    reason: A float32 reduction of thousands of elements skips NaN.
    depends_on: the CPU
    profile: full
  - backend: jax-cpu
    op: OneHot
    verdict: wrong-value
    rule: moves-data
    classes: [TI=int8, long]
    reason: It counts positions in the 8-bit type of the indices, so they wrap.
    witness: {inputs: {indices: {dtype: int8, shape: [1], values: [0]}, depth: {dtype: int32, shape: [], values: [257]}, on_value: {dtype: int8, shape: [], values: [1]}, off_value: {dtype: int8, shape: [], values: [5]}}}
  - backend: jax-cpu
    op: OneHot
    verdict: wrong-value
    rule: moves-data
    classes: [TI=uint8, long]
    reason: It counts positions in the 8-bit type of the indices, so they wrap.
    witness: {inputs: {indices: {dtype: uint8, shape: [1], values: [0]}, depth: {dtype: int32, shape: [], values: [257]}, on_value: {dtype: float32, shape: [], values: [1.0]}, off_value: {dtype: float32, shape: [], values: [-0.214048713]}}}
  - backend: jax-cpu
    op: Polygamma
    verdict: wrong-value
    rule: special-function
    classes: []
    dtypes: [float32, float64]
    reason: NaN or infinity for a finite result once a! overflows, and lost digits for lower orders.
    witness: {inputs: {a: {dtype: float64, shape: [1], values: [230.0]}, x: {dtype: float64, shape: [1], values: [72.0]}}}
  - backend: jax-cpu
    op: Polygamma
    verdict: wrong-value
    rule: special-function
    classes: [huge]
    dtypes: [float32, float64]
    reason: A huge order gives NaN, or an infinity of the wrong sign.
    witness: {inputs: {a: {dtype: float64, shape: [1], values: [2.8085611777123473e+171]}, x: {dtype: float64, shape: [1], values: [1.0]}}}
  - backend: jax-cpu
    op: Polygamma
    verdict: wrong-value
    rule: special-function
    classes: [inf]
    dtypes: [float32, float64]
    reason: NaN instead of 0 at x = inf.
    witness: {inputs: {a: {dtype: float64, shape: [1], values: [1.0]}, x: {dtype: float64, shape: [1], values: [inf]}}}
  - backend: jax-cpu
    op: Pow
    verdict: wrong-value
    rule: hard-function
    classes: []
    dtypes: [signed, complex]
    reason: Only the low six bits of an integer exponent count, and a complex power is NaN if |x|^Re(y) or exp(-Im(y)·arg x) overflows alone.
    witness: {inputs: {x: {dtype: complex128, shape: [1], values: [1795.4245677577876+1795.4245677577878j]}, y: {dtype: complex128, shape: [1], values: [-1795.4245677577874-1795.424567757788j]}}}
  - backend: jax-cpu
    op: Pow
    verdict: wrong-value
    rule: hard-function
    classes: [huge]
    dtypes: [signed]
    reason: Only the low six bits of an integer exponent count.
    witness: {inputs: {x: {dtype: int32, shape: [1], values: [-1683677415]}, y: {dtype: int32, shape: [1], values: [1376113559]}}}
  - backend: jax-cpu
    op: Pow
    verdict: wrong-value
    rule: hard-function
    classes: [subnormal]
    dtypes: [bfloat16, float32, float64]
    reason: A subnormal base is taken neither for itself nor for zero, but for a much smaller number.
    witness: {inputs: {x: {dtype: float32, shape: [1], values: [4.6410809e-39]}, y: {dtype: float32, shape: [1], values: [0.211793914]}}}
  - backend: jax-cpu
    op: Pow
    verdict: wrong-value
    rule: hard-function
    classes: [zero]
    dtypes: [complex]
    reason: Zero to a power with an imaginary part gives NaN.
    witness: {inputs: {x: {dtype: complex128, shape: [1], values: [0.0+0.0j]}, y: {dtype: complex128, shape: [1], values: [4.0+3.0j]}}}
  - backend: jax-cpu
    op: Range
    verdict: wrong-shape
    rule: output-shape
    classes: [huge-delta, huge-limit, huge-start, negative-start]
    dtypes: [int64]
    reason: The length is computed in floating point, and loses the last element of a range near the limit of int64.
    witness: {inputs: {start: {dtype: int64, shape: [], values: [-5534023222112865486]}, limit: {dtype: int64, shape: [], values: [9223372036854775727]}, delta: {dtype: int64, shape: [], values: [3689348814741910243]}}}
  - backend: jax-cpu
    op: RealDiv
    verdict: wrong-value
    rule: quotient
    classes: [broadcast, huge]
    dtypes: [bfloat16, float32, float64]
    reason: A broadcast divisor is applied as its reciprocal, which is flushed to zero when the divisor is near the largest value.
    witness: {inputs: {x: {dtype: bfloat16, shape: [2], values: [1.0, -1.17636678e+38]}, y: {dtype: bfloat16, shape: [1], values: [1.4289201e+38]}}}
  - backend: jax-cpu
    op: ResizeNearestNeighbor
    verdict: wrong-value
    rule: moves-data
    classes: [subnormal]
    dtypes: [bfloat16]
    reason: A bfloat16 subnormal is flushed to zero as it is copied.
    witness: {inputs: {images: {dtype: bfloat16, shape: [1, 1, 1, 2], values: [1.0, 1.56120343e-39]}, size: {dtype: int32, shape: [2], values: [1, 3]}}}
  - backend: jax-cpu
    op: Roll
    verdict: wrong-value
    rule: moves-data
    classes: [Tshift=int64, huge-shift]
    reason: jnp.roll cuts a traced shift to 32 bits before it takes the remainder.
    witness: {inputs: {input: {dtype: float64, shape: [3], values: [1.0, 1.0, -1.0]}, shift: {dtype: int64, shape: [], values: [8796093022205]}, axis: {dtype: int32, shape: [], values: [0]}}}
  - backend: jax-cpu
    op: ScatterNd
    verdict: rejects-valid
    rule: runs-valid-input
    classes: [empty]
    reason: XLA's verifier fails on its own rewriting of a scatter with empty tuples.
    witness: {inputs: {indices: {dtype: int32, shape: [2, 0], values: []}, updates: {dtype: float16, shape: [2], values: [1.0, 1.0]}, shape: {dtype: int32, shape: [0], values: []}}}
  - backend: jax-cpu
    op: ScatterNd
    verdict: wrong-value
    rule: sum
    classes: [empty, shape-not-bare]
    dtypes: [int8]
    reason: With empty tuples, an update is lost.
    witness: {inputs: {indices: {dtype: int32, shape: [2, 1, 1, 0], values: []}, updates: {dtype: int8, shape: [2, 1, 1, 1], values: [1, 1]}, shape: {dtype: int32, shape: [], values: [1]}}}
  - backend: jax-cpu
    op: Sin
    verdict: wrong-value
    rule: function
    classes: []
    dtypes: [complex]
    reason: A finite result overflows where exp of the imaginary part does.
    witness: {inputs: {x: {dtype: complex64, shape: [1], values: [-8.0+89.0j]}}}
  - backend: jax-cpu
    op: Sinh
    verdict: wrong-value
    rule: steep-function
    classes: []
    dtypes: [complex]
    reason: A small real part cancels, and the real part of the result loses up to all its digits.
    witness: {inputs: {x: {dtype: complex128, shape: [1], values: [-1.1102230246251565e-16-2.220446049250313e-16j]}}}
  - backend: jax-cpu
    op: Sinh
    verdict: wrong-value
    rule: steep-function
    classes: [subnormal]
    dtypes: [complex]
    reason: A small real part cancels, and the real part of the result loses up to all its digits.
    witness: {inputs: {x: {dtype: complex64, shape: [1], values: [-5.96046448e-08+1.17549421e-38j]}}}
  - backend: jax-cpu
    op: Sinh
    verdict: wrong-value
    rule: steep-function
    classes: [tiny]
    dtypes: [complex]
    reason: A small real part cancels, and the real part of the result loses up to all its digits.
    witness: {inputs: {x: {dtype: complex128, shape: [1], values: [6.919618577839331e-96+1.9674983460869834e-173j]}}}
  - backend: jax-cpu
    op: Sinh
    verdict: wrong-value
    rule: steep-function
    classes: [zero]
    dtypes: [complex]
    reason: A small real part cancels, and the real part of the result loses up to all its digits.
    witness: {inputs: {x: {dtype: complex128, shape: [1], values: [-1.1102230246251565e-16-0.0j]}}}
  - backend: jax-cpu
    op: StridedSliceGrad
    verdict: rejects-valid
    rule: runs-valid-input
    classes: [Index=int64]
    reason: An indexed update raises OverflowError for a stride beyond int32.
    witness: {inputs: {shape: {dtype: int64, shape: [1], values: [1]}, begin: {dtype: int64, shape: [1], values: [0]}, end: {dtype: int64, shape: [1], values: [-2]}, strides: {dtype: int64, shape: [1], values: [-36028797018963933]}, dy: {dtype: int8, shape: [1], values: [1]}}}
  - backend: jax-cpu
    op: Svd
    verdict: timeout
    rule: finite
    classes: [finite]
    dtypes: [complex128, float32]
    reason: It does not return for some matrices that hold an infinity.
    skip: true
    witness: {inputs: {input: {dtype: float32, shape: [1, 3, 3], values: [-0.260450304, 0.131041706, -0.491948098, 0.23270683, 0.325383037, 0.971758306, inf, 0.503571689, -0.369779795]}}}
  - backend: jax-cpu
    op: TensorScatterAdd
    verdict: rejects-valid
    rule: runs-valid-input
    classes: [empty]
    reason: XLA's verifier fails on its own rewriting of a scatter with empty tuples.
    witness: {inputs: {tensor: {dtype: float16, shape: [], values: [1.0]}, indices: {dtype: int32, shape: [2, 1, 0], values: []}, updates: {dtype: float16, shape: [2, 1], values: [1.0, 1.0]}}}
  - backend: jax-cpu
    op: TensorScatterAdd
    verdict: wrong-value
    rule: sum
    classes: [empty]
    dtypes: [int8]
    reason: With empty tuples, an update is lost.
    witness: {inputs: {tensor: {dtype: int8, shape: [1], values: [1]}, indices: {dtype: int32, shape: [2, 0], values: []}, updates: {dtype: int8, shape: [2, 1], values: [1, 1]}}}
  - backend: jax-cpu
    op: TensorScatterMax
    verdict: rejects-valid
    rule: runs-valid-input
    classes: [empty]
    reason: XLA's verifier fails on its own rewriting of a scatter with empty tuples.
    witness: {inputs: {tensor: {dtype: float32, shape: [], values: [1.0]}, indices: {dtype: int32, shape: [2, 1, 0], values: []}, updates: {dtype: float32, shape: [2, 1], values: [1.0, 1.0]}}}
  - backend: jax-cpu
    op: TensorScatterMax
    verdict: wrong-value
    rule: exact
    classes: [empty]
    dtypes: [bool]
    reason: With empty tuples, the last update replaces the tensor instead of joining it.
    witness: {inputs: {tensor: {dtype: bool, shape: [1], values: [false]}, indices: {dtype: int32, shape: [2, 0], values: []}, updates: {dtype: bool, shape: [2, 1], values: [true, false]}}}
  - backend: jax-cpu
    op: TensorScatterMin
    verdict: rejects-valid
    rule: runs-valid-input
    classes: [empty]
    reason: XLA's verifier fails on its own rewriting of a scatter with empty tuples.
    witness: {inputs: {tensor: {dtype: float32, shape: [], values: [1.0]}, indices: {dtype: int32, shape: [2, 0], values: []}, updates: {dtype: float32, shape: [2], values: [1.0, 1.0]}}}
  - backend: jax-cpu
    op: TensorScatterSub
    verdict: rejects-valid
    rule: runs-valid-input
    classes: [empty]
    reason: XLA's verifier fails on its own rewriting of a scatter with empty tuples.
    witness: {inputs: {tensor: {dtype: int64, shape: [], values: [1]}, indices: {dtype: int32, shape: [2, 0], values: []}, updates: {dtype: int64, shape: [2], values: [1, 1]}}}
  - backend: jax-cpu
    op: TensorScatterUpdate
    verdict: rejects-valid
    rule: runs-valid-input
    classes: [empty]
    reason: XLA's verifier fails on its own rewriting of a scatter with empty tuples.
    witness: {inputs: {tensor: {dtype: complex128, shape: [], values: [1.0+0.0j]}, indices: {dtype: int32, shape: [2, 0], values: []}, updates: {dtype: complex128, shape: [2], values: [1.0+0.0j, 1.0+0.0j]}}}
  - backend: jax-cpu
    op: TensorStridedSliceUpdate
    verdict: rejects-valid
    rule: runs-valid-input
    classes: [Index=int64]
    reason: An indexed update raises OverflowError for a stride beyond int32.
    witness: {attrs: {ellipsis_mask: 2}, inputs: {input: {dtype: float32, shape: [4], values: [1.0, 1.0, 1.0, 1.0]}, begin: {dtype: int64, shape: [2], values: [5, 2]}, end: {dtype: int64, shape: [2], values: [2, 1]}, strides: {dtype: int64, shape: [2], values: [-4398046511025, 1]}, value: {dtype: float32, shape: [1], values: [1.0]}}}
  - backend: jax-cpu
    op: TopKV2
    verdict: wrong-value
    rule: ordering
    classes: [zero]
    dtypes: [float]
    reason: It ranks 0.0 above -0.0, although they are equal and the earlier must come first.
    witness: {inputs: {input: {dtype: float32, shape: [2], values: ['-0.0', 0.0]}, k: {dtype: int32, shape: [], values: [1]}}}
  - backend: jax-cpu
    op: TruncateDiv
    verdict: wrong-value
    rule: quotient
    classes: [broadcast, huge]
    dtypes: [bfloat16, float32, float64]
    reason: A broadcast divisor is applied as its reciprocal, which is flushed to zero when the divisor is near the largest value.
    witness: {inputs: {x: {dtype: float32, shape: [2], values: [1.0, -3.24026746e+38]}, y: {dtype: float32, shape: [1], values: [3.23360083e+38]}}}
  - backend: jax-cpu
    op: UnsortedSegmentProd
    verdict: wrong-value
    rule: product
    classes: [Tindices=int64, huge-segment_ids, negative-segment_ids]
    dtypes: [bfloat16, float32, float64]
    reason: A negative 64-bit id is cut to 32 bits, and can then name a segment.
    witness: {inputs: {data: {dtype: bfloat16, shape: [1], values: [-0.345703125]}, segment_ids: {dtype: int64, shape: [1], values: [-17179869184]}, num_segments: {dtype: int32, shape: [], values: [1]}}}
  - backend: jax-cpu
    op: Xdivy
    verdict: wrong-value
    rule: quotient
    classes: [broadcast, huge]
    dtypes: [bfloat16, float16, float32, float64]
    reason: A broadcast divisor is applied as its reciprocal, which is flushed to zero when the divisor is near the largest value.
    witness: {inputs: {x: {dtype: float32, shape: [2], values: [1.0, -2.20791938e+38]}, y: {dtype: float32, shape: [1], values: [-1.664559e+38]}}}
  - backend: jax-cpu
    op: Xlog1py
    verdict: inaccurate
    rule: function
    classes: []
    dtypes: [complex128, float64]
    reason: log1p is over 8 ULP off for y near -0.4.
    witness: {inputs: {x: {dtype: float64, shape: [1], values: [1.0]}, y: {dtype: float64, shape: [1], values: [-0.3774791798034542]}}}
  - backend: jax-cpu
    op: Zeta
    verdict: wrong-value
    rule: special-function
    classes: []
    dtypes: [float32, float64]
    reason: Wrong for q well below zero, such as -0.03 for 10.13 at (2, -32.4).
    witness: {inputs: {x: {dtype: float64, shape: [1], values: [2.0]}, q: {dtype: float64, shape: [1], values: [-32.445538604972484]}}}
  - backend: jax-cpu
    op: Zeta
    verdict: wrong-value
    rule: special-function
    classes: [huge]
    dtypes: [float32, float64]
    reason: NaN for a huge x.
    witness: {inputs: {x: {dtype: float64, shape: [1], values: [1.221267843166540e+279]}, q: {dtype: float64, shape: [1], values: [1.0]}}}
  - backend: jax-cpu
    op: Zeta
    verdict: wrong-value
    rule: special-function
    classes: [inf]
    dtypes: [float32, float64]
    reason: NaN instead of the limit for an infinite operand.
    witness: {inputs: {x: {dtype: float64, shape: [1], values: [inf]}, q: {dtype: float64, shape: [1], values: [1.0]}}}
  - backend: jax-cpu
    op: Zeta
    verdict: wrong-value
    rule: special-function
    classes: [nan]
    dtypes: [float32, float64]
    reason: A NaN in q is lost where x is 1.
    witness: {inputs: {x: {dtype: float64, shape: [1], values: [1.0]}, q: {dtype: float64, shape: [1], values: [nan]}}}
  - backend: tf-cpu
    op: All
    verdict: accepts-invalid
    rule: axis-is-vector
    classes: [axis-is-vector]
    reason: An axis of rank 2 or more is flattened, not rejected.
    witness: {inputs: {input: {dtype: bool, shape: [], values: [true]}, axis: {dtype: int32, shape: [0, 2], values: []}}}
  - backend: tf-cpu
    op: Any
    verdict: accepts-invalid
    rule: axis-is-vector
    classes: [axis-is-vector]
    reason: An axis of rank 2 or more is flattened, not rejected.
    witness: {inputs: {input: {dtype: bool, shape: [5, 0], values: []}, axis: {dtype: int64, shape: [1, 0], values: []}}}
  - backend: tf-cpu
    op: ApproximateEqual
    verdict: wrong-value
    rule: comparison
    classes: [huge, tolerance]
    dtypes: [float32]
    reason: A distance equal to the tolerance counts as close, though the documented test is strict.
    witness: {attrs: {tolerance: 0.0}, inputs: {x: {dtype: float32, shape: [1], values: [-3.40282347e+38]}, y: {dtype: float32, shape: [1], values: [-3.40282347e+38]}}}
  - backend: tf-cpu
    op: ApproximateEqual
    verdict: wrong-value
    rule: comparison
    classes: [tiny, tolerance]
    dtypes: [float32, float64]
    reason: A distance equal to the tolerance counts as close, though the documented test is strict.
    witness: {attrs: {tolerance: 0.0}, inputs: {x: {dtype: float32, shape: [1], values: [-6.39913706e-38]}, y: {dtype: float32, shape: [1], values: [-6.06200034e-38]}}}
  - backend: tf-cpu
    op: ApproximateEqual
    verdict: wrong-value
    rule: comparison
    classes: [tolerance, zero]
    dtypes: [float32, float64]
    reason: A distance equal to the tolerance counts as close, though the documented test is strict.
    witness: {attrs: {tolerance: 1.0}, inputs: {x: {dtype: float32, shape: [1], values: [1.0]}, y: {dtype: float32, shape: [1], values: [0.0]}}}
  - backend: tf-cpu
    op: ApproximateEqual
    verdict: wrong-value
    rule: comparison
    classes: [tolerance]
    dtypes: [float32, float64]
    reason: A distance equal to the tolerance counts as close, though the documented test is strict.
    witness: {attrs: {tolerance: 0.5}, inputs: {x: {dtype: float64, shape: [1], values: [1.0]}, y: {dtype: float64, shape: [1], values: [1.5]}}}
  - backend: tf-cpu
    op: ArgMax
    verdict: accepts-invalid
    rule: axis-exists
    classes: [axis-exists]
    reason: An int64 dimension is cut to 32 bits before it is checked.
    witness: {attrs: {output_type: int32}, inputs: {input: {dtype: uint16, shape: [1], values: [1]}, dimension: {dtype: int64, shape: [], values: [-4294967296]}}}
  - backend: tf-cpu
    op: ArgMax
    verdict: rejects-valid
    rule: runs-valid-input
    classes: [Tidx=int16]
    reason: An int16 dimension is read as 32 bits, half of them from beyond the tensor.
    witness: {inputs: {input: {dtype: int32, shape: [1], values: [1]}, dimension: {dtype: int16, shape: [], values: [0]}}}
  - backend: tf-cpu
    op: ArgMax
    verdict: wrong-value
    rule: ordering
    classes: [huge, inf]
    dtypes: [float]
    reason: The search starts from the lowest finite value, which therefore does not beat -inf.
    witness: {inputs: {input: {dtype: float32, shape: [2], values: [-inf, -3.40282347e+38]}, dimension: {dtype: int32, shape: [], values: [0]}}}
  - backend: tf-cpu
    op: ArgMax
    verdict: wrong-value
    rule: ordering
    classes: [positions-fit]
    reason: A position that output_type cannot hold wraps around, with no error.
    profile: full
  - backend: tf-cpu
    op: ArgMin
    verdict: accepts-invalid
    rule: axis-exists
    classes: [axis-exists]
    reason: An int64 dimension is cut to 32 bits before it is checked.
    witness: {inputs: {input: {dtype: uint64, shape: [0, 3, 3], values: []}, dimension: {dtype: int64, shape: [], values: [4294967298]}}}
  - backend: tf-cpu
    op: ArgMin
    verdict: wrong-value
    rule: ordering
    classes: [huge, inf]
    dtypes: [float]
    reason: The search starts from the largest finite value, so that value never beats an infinity.
    witness: {inputs: {input: {dtype: float32, shape: [2], values: [inf, 3.40282347e+38]}, dimension: {dtype: int32, shape: [], values: [0]}}}
  - backend: tf-cpu
    op: Atan2
    verdict: wrong-value
    rule: function
    classes: [subnormal]
    dtypes: [bfloat16, float32, float64]
    reason: Two subnormal operands give a multiple of π/4 that is the angle neither of them nor of zeros.
    depends_on: CPU features
    witness: {inputs: {y: {dtype: float64, shape: [4], values: [1.0, 1.0, 1.0, 2.026696122785465e-308]}, x: {dtype: float64, shape: [4], values: [1.0, 1.0, 1.0, -2.886972872188886e-309]}}}
  - backend: tf-cpu
    op: AvgPool
    verdict: accepts-invalid
    rule: four-strides
    classes: [four-strides]
    dtypes: [bfloat16, float32]
    reason: The oneDNN kernel accepts five strides for a 4-D input.
    depends_on: oneDNN
    witness: {attrs: {strides: [1, 1, 1, 1, 1], padding: SAME, data_format: NCHW, ksize: [1, 1, 1, 1]}, inputs: {value: {dtype: float32, shape: [1, 1, 1, 1], values: [1.0]}}}
  - backend: tf-cpu
    op: AvgPool
    verdict: accepts-invalid
    rule: sizes-not-negative
    classes: [sizes-not-negative]
    dtypes: [float16, float32]
    reason: No error is given for a window so large that the formula gives a negative size, at least where a tensor is empty.
    witness: {attrs: {strides: [1, 2, 2, 1], padding: VALID, ksize: [1, 2, 5, 1]}, inputs: {value: {dtype: float32, shape: [3, 2, 2, 0], values: []}}}
  - backend: tf-cpu
    op: AvgPool
    verdict: accepts-invalid
    rule: strides-positive
    classes: [strides-positive]
    dtypes: [bfloat16, float16, float32, float64]
    reason: No error is given for a stride below 1.
    witness: {attrs: {strides: [1, 0, 2, 3], padding: VALID, data_format: NCHW, ksize: [1, 1, 1, 1]}, inputs: {value: {dtype: float32, shape: [1, 4, 1, 2], values: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}}
  - backend: tf-cpu
    op: AvgPool
    verdict: wrong-shape
    rule: output-shape
    classes: [strides]
    dtypes: [bfloat16, float32]
    reason: A stride on the channels is ignored if their window is 1.
    witness: {attrs: {strides: [1, 1, 1, 2], padding: VALID, ksize: [1, 1, 1, 1]}, inputs: {value: {dtype: float32, shape: [1, 1, 1, 2], values: [1.0, 1.0]}}}
  - backend: tf-cpu
    op: AvgPool3D
    verdict: accepts-invalid
    rule: sizes-not-negative
    classes: [sizes-not-negative]
    dtypes: [bfloat16, float32]
    reason: No error is given for a window so large that the formula gives a negative size, at least where a tensor is empty.
    witness: {attrs: {strides: [1, 1, 3, 3, 1], padding: VALID, ksize: [1, 1, 2, 5, 1]}, inputs: {input: {dtype: float32, shape: [0, 4, 1, 1, 1], values: []}}}
  - backend: tf-cpu
    op: AvgPool3D
    verdict: accepts-invalid
    rule: strides-are-spatial
    classes: [strides-are-spatial]
    dtypes: [bfloat16, float32]
    reason: No error is given for a stride along the batch or the channels, at least where a tensor is empty.
    depends_on: oneDNN
    witness: {attrs: {strides: [1, 1, 1, 1, 2], padding: VALID, ksize: [1, 1, 2, 3, 1]}, inputs: {input: {dtype: bfloat16, shape: [0, 2, 2, 3, 2], values: []}}}
  - backend: tf-cpu
    op: AvgPool3D
    verdict: accepts-invalid
    rule: strides-positive
    classes: [strides-positive]
    dtypes: [bfloat16, float32]
    reason: No error is given for a stride below 1.
    depends_on: oneDNN
    witness: {attrs: {strides: [1, -70, 1, 2, 1], padding: VALID, data_format: NCDHW, ksize: [1, 1, 1, 1, 1]}, inputs: {input: {dtype: float32, shape: [2, 2, 2, 1, 1], values: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}}
  - backend: tf-cpu
    op: AvgPool3DGrad
    verdict: accepts-invalid
    rule: gradient-matches
    classes: [gradient-matches]
    dtypes: [bfloat16, float32]
    reason: No error is given for a gradient of the wrong shape.
    witness: {attrs: {strides: [1, 5, 1, 2, 1], padding: SAME, ksize: [1, 5, 3, 3, 1]}, inputs: {orig_input_shape: {dtype: int32, shape: [5], values: [1, 6, 1, 1, 1]}, grad: {dtype: float32, shape: [1, 1, 1, 1, 1], values: [1.0]}}}
  - backend: tf-cpu
    op: AvgPool3DGrad
    verdict: accepts-invalid
    rule: sizes-are-spatial
    classes: [sizes-are-spatial]
    dtypes: [bfloat16, float32]
    reason: No error is given for a window along the batch or the channels, at least where a tensor is empty.
    depends_on: oneDNN
    witness: {attrs: {strides: [1, 1, 2, 1, 1], padding: SAME, ksize: [1, 1, 5, 5, 4]}, inputs: {orig_input_shape: {dtype: int32, shape: [5], values: [0, 3, 2, 2, 2]}, grad: {dtype: bfloat16, shape: [0, 3, 1, 2, 2], values: []}}}
  - backend: tf-cpu
    op: AvgPool3DGrad
    verdict: accepts-invalid
    rule: sizes-not-negative
    classes: [sizes-not-negative]
    dtypes: [bfloat16, float32]
    reason: No error is given for a window so large that the formula gives a negative size, at least where a tensor is empty.
    depends_on: oneDNN
    witness: {attrs: {strides: [1, 1, 2, 2, 2], padding: VALID, data_format: NCDHW, ksize: [1, 1, 2, 1, 5]}, inputs: {orig_input_shape: {dtype: int32, shape: [5], values: [0, 4, 3, 1, 2]}, grad: {dtype: float32, shape: [0, 4, 1, 1, 1], values: []}}}
  - backend: tf-cpu
    op: AvgPool3DGrad
    verdict: accepts-invalid
    rule: strides-are-spatial
    classes: [strides-are-spatial]
    dtypes: [bfloat16, float32]
    reason: No error is given for a stride along the batch or the channels.
    depends_on: oneDNN
    witness: {attrs: {strides: [1, 5, 4, 2, 70], padding: VALID, ksize: [1, 5, 4, 2, 1]}, inputs: {orig_input_shape: {dtype: int32, shape: [5], values: [1, 5, 4, 2, 1]}, grad: {dtype: float32, shape: [1, 1, 1, 1, 1], values: [1.0]}}}
  - backend: tf-cpu
    op: AvgPool3DGrad
    verdict: accepts-invalid
    rule: strides-positive
    classes: [strides-positive]
    dtypes: [float32]
    reason: No error is given for a stride below 1, at least where a tensor is empty.
    depends_on: oneDNN
    witness: {attrs: {strides: [1, 1, -2, 2, -1], padding: SAME, data_format: NCDHW, ksize: [1, 1, 4, 3, 4]}, inputs: {orig_input_shape: {dtype: int32, shape: [5], values: [0, 1, 8, 4, 1]}, grad: {dtype: float32, shape: [0, 1, 4, 2, 1], values: []}}}
  - backend: tf-cpu
    op: AvgPoolGrad
    verdict: accepts-invalid
    rule: four-strides
    classes: [four-strides]
    dtypes: [bfloat16, float32]
    reason: No error is given for a wrong number of strides.
    depends_on: oneDNN
    witness: {attrs: {strides: [1, 1, 1, 1, 1], padding: SAME, ksize: [1, 1, 1, 1]}, inputs: {orig_input_shape: {dtype: int32, shape: [4], values: [1, 1, 1, 1]}, grad: {dtype: float32, shape: [1, 1, 1, 1], values: [1.0]}}}
  - backend: tf-cpu
    op: AvgPoolGrad
    verdict: accepts-invalid
    rule: gradient-matches
    classes: [gradient-matches]
    dtypes: [bfloat16, float16, float32, float64]
    reason: No error is given for a gradient of the wrong shape, at least where a tensor is empty.
    witness: {attrs: {strides: [1, 2, 2, 1], padding: VALID, ksize: [1, 2, 3, 1]}, inputs: {orig_input_shape: {dtype: int32, shape: [4], values: [0, 2, 8, 0]}, grad: {dtype: float32, shape: [0, 1, 3, 1], values: []}}}
  - backend: tf-cpu
    op: AvgPoolGrad
    verdict: accepts-invalid
    rule: sizes-not-negative
    classes: [sizes-not-negative]
    dtypes: [bfloat16, float32, float64]
    reason: No error is given for a window so large that the formula gives a negative size, at least where a tensor is empty.
    depends_on: oneDNN
    witness: {attrs: {strides: [1, 1, 2, 2], padding: VALID, data_format: NCHW, ksize: [1, 1, 70, 2]}, inputs: {orig_input_shape: {dtype: int32, shape: [4], values: [0, 5, 4, 4]}, grad: {dtype: bfloat16, shape: [0, 5, 2, 2], values: []}}}
  - backend: tf-cpu
    op: AvgPoolGrad
    verdict: accepts-invalid
    rule: sizes-positive
    classes: [sizes-positive]
    dtypes: [float16, float64]
    reason: No error is given for a window size below 1, at least where a tensor is empty.
    witness: {attrs: {strides: [1, 3, 2, 1], padding: VALID, ksize: [1, 2, 2, -70]}, inputs: {orig_input_shape: {dtype: int32, shape: [4], values: [0, 4, 4, 4]}, grad: {dtype: float64, shape: [0, 1, 2, 4], values: []}}}
  - backend: tf-cpu
    op: AvgPoolGrad
    verdict: accepts-invalid
    rule: strides-positive
    classes: [strides-positive]
    dtypes: [float32, float64]
    reason: No error is given for a stride below 1, at least where a tensor is empty.
    witness: {attrs: {strides: [1, 0, 1, 1], padding: VALID, data_format: NCHW, ksize: [1, 1, 1, 4]}, inputs: {orig_input_shape: {dtype: int32, shape: [4], values: [3, 0, 1, 5]}, grad: {dtype: float32, shape: [3, 0, 1, 2], values: []}}}
  - backend: tf-cpu
    op: AvgPoolGrad
    verdict: rejects-valid
    rule: runs-valid-input
    classes: [empty]
    dtypes: [bfloat16, float32]
    reason: An input with no channels is refused.
    depends_on: oneDNN
    witness: {attrs: {strides: [1, 2, 1, 1], padding: VALID, ksize: [1, 1, 1, 1]}, inputs: {orig_input_shape: {dtype: int32, shape: [4], values: [2, 7, 4, 0]}, grad: {dtype: bfloat16, shape: [2, 4, 4, 0], values: []}}}
  - backend: tf-cpu
    op: BatchMatMulV2
    verdict: inaccurate
    rule: sum
    classes: []
    dtypes: [bfloat16]
    reason: The float32 result is cut to bfloat16, and not rounded.
    depends_on: oneDNN being off, or a CPU without bfloat16 instructions
    witness: {inputs: {x: {dtype: bfloat16, shape: [1, 1], values: [-398.0]}, y: {dtype: bfloat16, shape: [1, 1], values: [-398.0]}}}
  - backend: tf-cpu
    op: BatchMatMulV3
    verdict: inaccurate
    rule: sum
    classes: []
    dtypes: [bfloat16>bfloat16>bfloat16]
    reason: The float32 result is cut to bfloat16, and not rounded.
    witness: {attrs: {Tout: bfloat16}, inputs: {x: {dtype: bfloat16, shape: [1, 1], values: [-0.237304688]}, y: {dtype: bfloat16, shape: [1, 1], values: [5.6875]}}}
  - backend: tf-cpu
    op: BatchMatMulV3
    verdict: inaccurate
    rule: sum
    classes: [long, zero]
    dtypes: [bfloat16>bfloat16>bfloat16]
    reason: The float32 result is cut to bfloat16, and not rounded.
    witness: {attrs: {Tout: bfloat16}, inputs: {x: {dtype: bfloat16, shape: [1, 2, 1, 4], values: [1.0, 1.0, 1.0, 1.0, 1.0, '-0.0', 1.0, -0.142578125]}, y: {dtype: bfloat16, shape: [1, 2, 4, 1], values: [1.0, 1.0, 1.0, 1.0, 0.0, 1.0, '-0.0', -4.40625]}}}
  - backend: tf-cpu
    op: BesselI1e
    verdict: inaccurate
    rule: special-function
    classes: []
    dtypes: [float32]
    reason: Up to 11 ULP off in float32, just below 8.
    witness: {inputs: {x: {dtype: float32, shape: [1], values: [-7.76926994]}}}
  - backend: tf-cpu
    op: Betainc
    verdict: timeout
    classes: [huge]
    dtypes: [float32]
    reason: The power series does not end for some operands with a very large b, such as (2.1e14, 1.4e38, 1.4e-16).
    skip: true
  - backend: tf-cpu
    op: Betainc
    verdict: wrong-value
    rule: special-function
    classes: []
    dtypes: [float32, float64]
    reason: Digits are lost to differences of log-gammas and to 1 - x as a or b grows, until the result is NaN or out of range.
    witness: {inputs: {a: {dtype: float32, shape: [1], values: [6553954940000.0]}, b: {dtype: float32, shape: [1], values: [6226613630000.0]}, x: {dtype: float32, shape: [1], values: [0.512806177]}}}
  - backend: tf-cpu
    op: Betainc
    verdict: wrong-value
    rule: special-function
    classes: [huge]
    dtypes: [float64]
    reason: NaN or a wrong value for a huge a or b.
    witness: {inputs: {a: {dtype: float64, shape: [1], values: [1.0]}, b: {dtype: float64, shape: [1], values: [1.7976931348623157e+308]}, x: {dtype: float64, shape: [1], values: [0.6]}}}
  - backend: tf-cpu
    op: Betainc
    verdict: wrong-value
    rule: special-function
    classes: [nan]
    dtypes: [float32, float64]
    reason: A NaN in a or b is lost where x is 0 or 1.
    witness: {inputs: {a: {dtype: float64, shape: [1], values: [1.0]}, b: {dtype: float64, shape: [1], values: [nan]}, x: {dtype: float64, shape: [1], values: [1.0]}}}
  - backend: tf-cpu
    op: Betainc
    verdict: wrong-value
    rule: special-function
    classes: [tiny]
    dtypes: [float32, float64]
    reason: A tiny tail is wrong by orders of magnitude, and may exceed 1.
    witness: {inputs: {a: {dtype: float32, shape: [1], values: [1.0]}, b: {dtype: float32, shape: [1], values: [2066856320.0]}, x: {dtype: float32, shape: [1], values: [1.99305177e-33]}}}
  - backend: tf-cpu
    op: Bincount
    verdict: accepts-invalid
    rule: weights-match
    classes: [weights-match]
    reason: Only the number of weights is checked, not their shape.
    witness: {inputs: {arr: {dtype: int32, shape: [], values: [2121338511]}, size: {dtype: int32, shape: [], values: [17]}, weights: {dtype: float32, shape: [1, 1], values: [1.0]}}}
  - backend: tf-cpu
    op: BroadcastArgs
    verdict: accepts-invalid
    rule: sizes-not-negative
    classes: [sizes-not-negative]
    reason: A negative size is taken for a size.
    witness: {inputs: {s0: {dtype: int64, shape: [0], values: []}, s1: {dtype: int64, shape: [1], values: [-4]}}}
  - backend: tf-cpu
    op: BroadcastGradientArgs
    verdict: accepts-invalid
    rule: sizes-not-negative
    classes: [sizes-not-negative]
    reason: A negative size is taken for a size.
    witness: {inputs: {s0: {dtype: int32, shape: [0], values: []}, s1: {dtype: int32, shape: [1], values: [-1]}}}
  - backend: tf-cpu
    op: Bucketize
    verdict: wrong-value
    rule: ordering
    classes: [boundaries, huge]
    dtypes: [integer]
    reason: Integers are rounded to float32 before they are compared with the boundaries.
    witness: {attrs: {boundaries: [-9.223372036854762e+18, -4294967296.0, -2147483648.0, -16777216.0, 2.0, 1.2676506002282294e+30]}, inputs: {input: {dtype: int32, shape: [1], values: [-16777217]}}}
  - backend: tf-cpu
    op: Bucketize
    verdict: wrong-value
    rule: ordering
    classes: [boundaries]
    dtypes: [integer]
    reason: Integers are rounded to float32 before they are compared with the boundaries.
    witness: {attrs: {boundaries: [-1.2676506002282294e+30, -9.223372036854762e+18, -9007199254740992.0, -4294967296.0, -2147483648.0, -1.0, -0.4, 7.888609052210118e-31, 0.2, 1.75, 5.25, 9007199254740992.0, 1.2676506002282294e+30]}, inputs: {input: {dtype: int64, shape: [1], values: [-2147483776]}}}
  - backend: tf-cpu
    op: Cast
    verdict: wrong-value
    rule: correctly-rounded
    classes: [Truncate=true]
    dtypes: [float64>complex64]
    reason: Truncating float64 to complex64 clears exponent bits, so that 1.0 becomes 0.5.
    witness: {attrs: {DstT: complex64, Truncate: true}, inputs: {x: {dtype: float64, shape: [1], values: [1.0]}}}
  - backend: tf-cpu
    op: ClipByValue
    verdict: wrong-value
    rule: exact
    classes: [nan]
    dtypes: [float]
    reason: A NaN bound is ignored.
    witness: {inputs: {t: {dtype: float16, shape: [1], values: [1.0]}, clip_value_min: {dtype: float16, shape: [1], values: [nan]}, clip_value_max: {dtype: float16, shape: [1], values: [1.0]}}}
  - backend: tf-cpu
    op: ConcatOffset
    verdict: accepts-invalid
    rule: offsets-fit
    classes: [offsets-fit]
    reason: An offset past the range of its type wraps around.
    witness: {inputs: {concat_dim: {dtype: int32, shape: [], values: [0]}, shape: [{dtype: int32, shape: [1], values: [2147483647]}, {dtype: int32, shape: [1], values: [3]}, {dtype: int32, shape: [1], values: [0]}]}}
  - backend: tf-cpu
    op: ConcatOffset
    verdict: accepts-invalid
    rule: sizes-not-negative
    classes: [sizes-not-negative]
    reason: A negative size is accepted.
    witness: {inputs: {concat_dim: {dtype: int32, shape: [], values: [0]}, shape: [{dtype: int32, shape: [1], values: [2]}, {dtype: int32, shape: [1], values: [-1]}]}}
  - backend: tf-cpu
    op: ConcatV2
    verdict: accepts-invalid
    rule: axis-exists
    classes: [axis-exists]
    reason: An int64 axis is cut to 32 bits before it is checked.
    witness: {inputs: {values: [{dtype: bool, shape: [0], values: []}, {dtype: bool, shape: [2], values: [true, true]}], axis: {dtype: int64, shape: [], values: [4294967296]}}}
  - backend: tf-cpu
    op: ConjugateTranspose
    verdict: accepts-invalid
    rule: axes-exist
    classes: [axes-exist]
    reason: An int64 axis is cut to 32 bits before it is checked.
    witness: {inputs: {x: {dtype: float32, shape: [4, 0], values: []}, perm: {dtype: int64, shape: [2], values: [1, 4294967296]}}}
  - backend: tf-cpu
    op: ConjugateTranspose
    verdict: wrong-value
    rule: moves-data
    classes: [subnormal]
    dtypes: [bfloat16]
    reason: A bfloat16 subnormal is flushed to zero, although a real type is only moved.
    depends_on: oneDNN
    witness: {inputs: {x: {dtype: bfloat16, shape: [1, 1], values: [-9.18354962e-41]}, perm: {dtype: int32, shape: [2], values: [0, 1]}}}
  - backend: tf-cpu
    op: Conv2D
    verdict: accepts-invalid
    rule: channels-form-groups
    classes: [channels-form-groups]
    reason: An input with no channels is accepted with a filter that has some.
    witness: {attrs: {strides: [1, 2, 1, 1], padding: VALID, dilations: [1, 3, 1, 1]}, inputs: {input: {dtype: int32, shape: [1, 3, 3, 0], values: []}, filter: {dtype: int32, shape: [1, 2, 5, 0], values: []}}}
  - backend: tf-cpu
    op: Conv2D
    verdict: accepts-invalid
    rule: outputs-form-groups
    classes: [outputs-form-groups]
    reason: Output channels that the groups do not divide are accepted if the result is empty.
    witness: {attrs: {strides: [1, 1, 2, 1], padding: VALID, dilations: [1, 1, 2, 1]}, inputs: {input: {dtype: float64, shape: [1, 1, 1, 2], values: [1.0, 1.0]}, filter: {dtype: float64, shape: [2, 1, 1, 1], values: [1.0, 1.0]}}}
  - backend: tf-cpu
    op: Conv2D
    verdict: accepts-invalid
    rule: paddings-are-spatial
    classes: [paddings-are-spatial]
    dtypes: [bfloat16, float32]
    reason: The oneDNN kernel does not check explicit_paddings.
    depends_on: oneDNN
    witness: {attrs: {strides: [1, 1, 3, 1], padding: EXPLICIT, explicit_paddings: [0, 2, 0, 0, 0, 0, 2, 1], data_format: NCHW}, inputs: {input: {dtype: float32, shape: [1, 1, 1, 1], values: [1.0]}, filter: {dtype: float32, shape: [1, 2, 1, 1], values: [1.0, 1.0]}}}
  - backend: tf-cpu
    op: Conv2D
    verdict: accepts-invalid
    rule: paddings-match-mode
    classes: [paddings-match-mode]
    dtypes: [bfloat16, float32]
    reason: The oneDNN kernel does not check explicit_paddings.
    depends_on: oneDNN
    witness: {attrs: {strides: [1, 1, 2, 1], padding: EXPLICIT}, inputs: {input: {dtype: float32, shape: [0, 7, 7, 1], values: []}, filter: {dtype: float32, shape: [1, 1, 1, 1], values: [1.0]}}}
  - backend: tf-cpu
    op: Conv2D
    verdict: accepts-invalid
    rule: paddings-not-negative
    classes: [paddings-not-negative]
    dtypes: [bfloat16, float32]
    reason: The oneDNN kernel does not check explicit_paddings.
    depends_on: oneDNN
    witness: {attrs: {strides: [1, 1, 1, 1], padding: EXPLICIT, explicit_paddings: [0, 0, 2, 2, -1, 0, 0, 0], dilations: [1, 1, 2, 1]}, inputs: {input: {dtype: float32, shape: [1, 1, 1, 1], values: [1.0]}, filter: {dtype: float32, shape: [2, 1, 1, 1], values: [1.0, 1.0]}}}
  - backend: tf-cpu
    op: Conv2D
    verdict: accepts-invalid
    rule: sizes-not-negative
    classes: [sizes-not-negative]
    reason: A filter too large for the input gives an empty output, where the formula gives a negative size.
    witness: {attrs: {strides: [1, 2, 3, 1], padding: VALID, dilations: [1, 8, 1, 1]}, inputs: {input: {dtype: float16, shape: [0, 6, 1, 1], values: []}, filter: {dtype: float16, shape: [2, 1, 1, 1], values: [1.0, 1.0]}}}
  - backend: tf-cpu
    op: Conv2D
    verdict: crash
    rule: paddings-match-mode
    classes: [paddings-match-mode]
    dtypes: [bfloat16, float32]
    reason: The oneDNN kernel reads past a short explicit_paddings, and allocates for what it finds there.
    depends_on: oneDNN, and what the heap holds
    skip: true
  - backend: tf-cpu
    op: Conv2D
    verdict: rejects-valid
    rule: runs-valid-input
    classes: [empty]
    dtypes: [bfloat16, float32]
    reason: The oneDNN kernel refuses a filter with no output channels.
    depends_on: oneDNN
    witness: {attrs: {strides: [1, 1, 1, 1], padding: VALID}, inputs: {input: {dtype: float32, shape: [1, 1, 1, 1], values: [1.0]}, filter: {dtype: float32, shape: [1, 1, 1, 0], values: []}}}
  - backend: tf-cpu
    op: Conv2D
    verdict: timeout
    rule: paddings-match-mode
    classes: [paddings-match-mode]
    dtypes: [bfloat16, float32]
    reason: The oneDNN kernel reads past a short explicit_paddings, and allocates for what it finds there.
    depends_on: oneDNN, and what the heap holds
    skip: true
  - backend: tf-cpu
    op: Conv2D
    verdict: wrong-shape
    rule: output-shape
    classes: [empty]
    dtypes: [bfloat16, float32]
    reason: For an empty input, the oneDNN kernel returns the input's shape.
    depends_on: oneDNN
    witness: {attrs: {strides: [1, 1, 1, 1], padding: VALID}, inputs: {input: {dtype: float32, shape: [0, 1, 1, 1], values: []}, filter: {dtype: float32, shape: [1, 1, 1, 2], values: [1.0, 1.0]}}}
  - backend: tf-cpu
    op: Conv2D
    verdict: wrong-value
    rule: sum
    classes: [inf]
    dtypes: [bfloat16]
    reason: A NaN or infinity spreads to outputs whose window does not hold it.
    depends_on: oneDNN, and a CPU with bfloat16 instructions
    witness: {attrs: {strides: [1, 1, 1, 1], padding: VALID}, inputs: {input: {dtype: bfloat16, shape: [1, 3, 1, 1], values: [1.0, -inf, 1.0]}, filter: {dtype: bfloat16, shape: [1, 1, 1, 1], values: [1.0]}}}
  - backend: tf-cpu
    op: Conv2D
    verdict: wrong-value
    rule: sum
    classes: [nan]
    dtypes: [bfloat16]
    reason: A NaN or infinity spreads to outputs whose window does not hold it.
    depends_on: oneDNN, and a CPU with bfloat16 instructions
    witness: {attrs: {strides: [1, 1, 1, 1], padding: VALID}, inputs: {input: {dtype: bfloat16, shape: [1, 4, 1, 1], values: [1.0, 1.0, 1.0, nan]}, filter: {dtype: bfloat16, shape: [1, 1, 1, 1], values: [1.0]}}}
  - backend: tf-cpu
    op: Conv2DBackpropFilter
    verdict: accepts-invalid
    rule: channels-form-groups
    classes: [channels-form-groups]
    dtypes: [bfloat16, float32]
    reason: No error is given for channels that form no groups, at least where a tensor is empty.
    depends_on: oneDNN
    witness: {attrs: {strides: [1, 1, 2, 1], padding: VALID}, inputs: {input: {dtype: bfloat16, shape: [0, 3, 1, 1], values: []}, filter_sizes: {dtype: int32, shape: [4], values: [2, 1, 5, 0]}, out_backprop: {dtype: bfloat16, shape: [4, 2, 1, 0], values: []}}}
  - backend: tf-cpu
    op: Conv2DBackpropFilter
    verdict: accepts-invalid
    rule: filter-is-4d
    classes: [filter-is-4d]
    dtypes: [bfloat16, float32]
    reason: No error is given for a filter of the wrong rank, at least where a tensor is empty.
    depends_on: oneDNN
    witness: {attrs: {strides: [1, 1, 1, 1], padding: VALID}, inputs: {input: {dtype: float32, shape: [1, 1, 1, 3], values: [1.0, 1.0, 1.0]}, filter_sizes: {dtype: int32, shape: [0], values: []}, out_backprop: {dtype: float32, shape: [1, 1, 2, 0], values: []}}}
  - backend: tf-cpu
    op: Conv2DBackpropFilter
    verdict: accepts-invalid
    rule: four-strides
    classes: [four-strides]
    dtypes: [bfloat16]
    reason: No error is given for a wrong number of strides, at least where a tensor is empty.
    depends_on: oneDNN
    witness: {attrs: {strides: [1, 1, 1, 1, 1], padding: VALID}, inputs: {input: {dtype: bfloat16, shape: [1, 4, 1, 2], values: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}, filter_sizes: {dtype: int32, shape: [4], values: [5, 2, 2, 0]}, out_backprop: {dtype: bfloat16, shape: [1, 0, 1, 1], values: []}}}
  - backend: tf-cpu
    op: Conv2DBackpropFilter
    verdict: accepts-invalid
    rule: gradient-matches
    classes: [gradient-matches]
    dtypes: [bfloat16, float32]
    reason: No error is given for a gradient of the wrong shape.
    depends_on: oneDNN
    witness: {attrs: {strides: [1, 1, 1, 1], padding: VALID, data_format: NCHW}, inputs: {input: {dtype: float32, shape: [1, 1, 1, 1], values: [1.0]}, filter_sizes: {dtype: int32, shape: [4], values: [1, 1, 1, 0]}, out_backprop: {dtype: float32, shape: [1, 1, 1, 1], values: [1.0]}}}
  - backend: tf-cpu
    op: Conv2DBackpropFilter
    verdict: accepts-invalid
    rule: input-is-4d
    classes: [input-is-4d]
    dtypes: [float32]
    reason: No error is given for an input shape of the wrong rank or with a negative size, at least where a tensor is empty.
    depends_on: oneDNN
    witness: {attrs: {strides: [1, 1, 2, 2], padding: SAME, data_format: NCHW}, inputs: {input: {dtype: float32, shape: [1], values: [1.0]}, filter_sizes: {dtype: int32, shape: [4], values: [3, 4, 1, 0]}, out_backprop: {dtype: float32, shape: [4, 0, 4, 1], values: []}}}
  - backend: tf-cpu
    op: Conv2DBackpropFilter
    verdict: accepts-invalid
    rule: outputs-form-groups
    classes: [outputs-form-groups]
    dtypes: [float32]
    reason: No error is given for output channels that the groups do not divide, at least where a tensor is empty.
    witness: {attrs: {strides: [1, 1, 1, 1], padding: VALID}, inputs: {input: {dtype: float32, shape: [1, 1, 1, 6], values: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}, filter_sizes: {dtype: int32, shape: [4], values: [2, 2, 3, 1]}, out_backprop: {dtype: float32, shape: [1, 1, 2, 0], values: []}}}
  - backend: tf-cpu
    op: Conv2DBackpropFilter
    verdict: accepts-invalid
    rule: paddings-match-mode
    classes: [paddings-match-mode]
    dtypes: [bfloat16, float32]
    reason: No error is given for explicit_paddings that do not match the mode of padding, at least where a tensor is empty.
    depends_on: oneDNN
    witness: {attrs: {strides: [1, 2, 1, 1], padding: SAME, explicit_paddings: [0, 0, 0, 0, 0, 2, 0, 0]}, inputs: {input: {dtype: bfloat16, shape: [0, 4, 4, 3], values: []}, filter_sizes: {dtype: int32, shape: [4], values: [2, 3, 3, 2]}, out_backprop: {dtype: bfloat16, shape: [0, 2, 4, 2], values: []}}}
  - backend: tf-cpu
    op: Conv2DBackpropFilter
    verdict: accepts-invalid
    rule: sizes-not-negative
    classes: [sizes-not-negative]
    dtypes: [float32]
    reason: No error is given for a window so large that the formula gives a negative size, at least where a tensor is empty.
    depends_on: oneDNN
    witness: {attrs: {strides: [1, 2, 3, 1], padding: VALID}, inputs: {input: {dtype: float32, shape: [0, 6, 3, 2], values: []}, filter_sizes: {dtype: int32, shape: [4], values: [2, 7, 2, 1]}, out_backprop: {dtype: float32, shape: [0, 3, 1, 1], values: []}}}
  - backend: tf-cpu
    op: Conv2DBackpropFilter
    verdict: accepts-invalid
    rule: strides-positive
    classes: [strides-positive]
    dtypes: [float32]
    reason: No error is given for a stride below 1, at least where a tensor is empty.
    depends_on: oneDNN
    witness: {attrs: {strides: [1, 1, 1, 0], padding: VALID, data_format: NCHW}, inputs: {input: {dtype: float32, shape: [1, 1, 2, 5], values: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}, filter_sizes: {dtype: int32, shape: [4], values: [1, 1, 4, 0]}, out_backprop: {dtype: float32, shape: [1, 0, 2, 3], values: []}}}
  - backend: tf-cpu
    op: Conv2DBackpropFilter
    verdict: crash
    rule: four-strides
    classes: [four-strides]
    dtypes: [bfloat16, float32]
    reason: The process dies on a wrong number of strides.
    depends_on: oneDNN
    witness: {attrs: {strides: [1, 1], padding: VALID, use_cudnn_on_gpu: false}, inputs: {input: {dtype: float32, shape: [1, 1, 1, 1], values: [3.16955161]}, filter_sizes: {dtype: int32, shape: [4], values: [1, 1, 1, 1]}, out_backprop: {dtype: float32, shape: [1, 1, 1, 1], values: [-0.295803308]}}}
  - backend: tf-cpu
    op: Conv2DBackpropFilter
    verdict: crash
    rule: window-fits
    classes: [window-fits]
    dtypes: [float16, float64]
    reason: An out_backprop that is empty for want of room ends the process with SIGSEGV.
    depends_on: what the heap holds
    witness: {attrs: {strides: [1, 1, 2, 1], padding: VALID}, inputs: {input: {dtype: float16, shape: [1, 1, 1, 1], values: [7.69140625]}, filter_sizes: {dtype: int32, shape: [4], values: [1, 2, 1, 1]}, out_backprop: {dtype: float16, shape: [1, 1, 0, 1], values: []}}}
  - backend: tf-cpu
    op: Conv2DBackpropFilter
    verdict: rejects-valid
    rule: runs-valid-input
    classes: []
    dtypes: [bfloat16, float16, float32, float64]
    reason: The kernel has no groups, and says that filter_sizes has too few elements.
    witness: {attrs: {strides: [1, 1, 1, 1], padding: VALID}, inputs: {input: {dtype: float16, shape: [1, 1, 1, 2], values: [1.0, 1.0]}, filter_sizes: {dtype: int32, shape: [4], values: [1, 1, 1, 2]}, out_backprop: {dtype: float16, shape: [1, 1, 1, 2], values: [1.0, 1.0]}}}
  - backend: tf-cpu
    op: Conv2DBackpropFilter
    verdict: wrong-value
    rule: sum
    classes: [empty, window-fits]
    dtypes: [float16, float32, float64]
    reason: If the forward output is empty, the gradient is left uninitialised instead of zero.
    depends_on: what the heap holds
    witness: {attrs: {strides: [1, 1, 1, 1], padding: VALID}, inputs: {input: {dtype: float16, shape: [1, 1, 0, 1], values: []}, filter_sizes: {dtype: int32, shape: [4], values: [1, 1, 1, 1]}, out_backprop: {dtype: float16, shape: [1, 1, 0, 1], values: []}}}
  - backend: tf-cpu
    op: Conv2DBackpropFilter
    verdict: wrong-value
    rule: sum
    classes: [inf]
    dtypes: [bfloat16]
    reason: A NaN or infinity spreads to elements whose sum does not hold it.
    depends_on: oneDNN, and a CPU with bfloat16 instructions
    witness: {attrs: {strides: [1, 1, 1, 1], padding: SAME}, inputs: {input: {dtype: bfloat16, shape: [1, 1, 1, 3], values: [1.0, 1.0, -inf]}, filter_sizes: {dtype: int32, shape: [4], values: [2, 3, 1, 3]}, out_backprop: {dtype: bfloat16, shape: [1, 1, 1, 3], values: [1.0, 1.0, 1.0]}}}
  - backend: tf-cpu
    op: Conv2DBackpropFilter
    verdict: wrong-value
    rule: sum
    classes: [nan]
    dtypes: [bfloat16]
    reason: A NaN or infinity spreads to elements whose sum does not hold it.
    depends_on: oneDNN, and a CPU with bfloat16 instructions
    witness: {attrs: {strides: [1, 1, 1, 1], padding: SAME}, inputs: {input: {dtype: bfloat16, shape: [1, 1, 1, 3], values: [nan, 1.0, 1.0]}, filter_sizes: {dtype: int32, shape: [4], values: [2, 3, 1, 3]}, out_backprop: {dtype: bfloat16, shape: [1, 1, 1, 3], values: [1.0, 1.0, 1.0]}}}
  - backend: tf-cpu
    op: Conv2DBackpropFilter
    verdict: wrong-value
    rule: sum
    classes: [padding=SAME, strides]
    dtypes: [bfloat16]
    reason: Taps that meet only padding are left uninitialised instead of zero.
    depends_on: oneDNN, and a CPU with bfloat16 instructions
    witness: {attrs: {strides: [1, 1, 2, 1], padding: SAME}, inputs: {input: {dtype: bfloat16, shape: [1, 1, 1, 2], values: [1.0, 1.0]}, filter_sizes: {dtype: int32, shape: [4], values: [1, 2, 2, 1]}, out_backprop: {dtype: bfloat16, shape: [1, 1, 1, 1], values: [1.0]}}}
  - backend: tf-cpu
    op: Conv2DBackpropInput
    verdict: accepts-invalid
    rule: channels-form-groups
    classes: [channels-form-groups]
    dtypes: [bfloat16, float32]
    reason: No error is given for channels that form no groups, at least where a tensor is empty.
    depends_on: oneDNN
    witness: {attrs: {strides: [1, 2, 1, 1], padding: VALID}, inputs: {input_sizes: {dtype: int32, shape: [4], values: [4, 4, 3, 1]}, filter: {dtype: float32, shape: [2, 1, 2, 0], values: []}, out_backprop: {dtype: float32, shape: [4, 2, 3, 0], values: []}}}
  - backend: tf-cpu
    op: Conv2DBackpropInput
    verdict: accepts-invalid
    rule: filter-is-4d
    classes: [filter-is-4d]
    dtypes: [bfloat16, float32]
    reason: No error is given for a filter of the wrong rank, at least where a tensor is empty.
    depends_on: oneDNN
    witness: {attrs: {strides: [1, 2, 1, 1], padding: SAME}, inputs: {input_sizes: {dtype: int32, shape: [4], values: [4, 5, 1, 2]}, filter: {dtype: float32, shape: [5, 1, 0], values: []}, out_backprop: {dtype: float32, shape: [4, 3, 1, 0], values: []}}}
  - backend: tf-cpu
    op: Conv2DBackpropInput
    verdict: accepts-invalid
    rule: four-strides
    classes: [four-strides]
    dtypes: [bfloat16, float32]
    reason: No error is given for a wrong number of strides, at least where a tensor is empty.
    depends_on: oneDNN
    witness: {attrs: {strides: [1, 1, 1, 1, 1], padding: SAME, use_cudnn_on_gpu: false}, inputs: {input_sizes: {dtype: int32, shape: [4], values: [3, 1, 5, 3]}, filter: {dtype: bfloat16, shape: [5, 2, 1, 0], values: []}, out_backprop: {dtype: bfloat16, shape: [3, 1, 5, 0], values: []}}}
  - backend: tf-cpu
    op: Conv2DBackpropInput
    verdict: accepts-invalid
    rule: gradient-matches
    classes: [gradient-matches]
    dtypes: [bfloat16, float32]
    reason: No error is given for a gradient of the wrong shape, at least where a tensor is empty.
    depends_on: oneDNN
    witness: {attrs: {strides: [1, 3, 3, 1], padding: SAME}, inputs: {input_sizes: {dtype: int32, shape: [4], values: [1, 2, 1, 37]}, filter: {dtype: bfloat16, shape: [4, 2, 37, 0], values: []}, out_backprop: {dtype: bfloat16, shape: [1, 1, 1, 1], values: [1.0]}}}
  - backend: tf-cpu
    op: Conv2DBackpropInput
    verdict: accepts-invalid
    rule: input-is-4d
    classes: [input-is-4d]
    dtypes: [float32]
    reason: No error is given for an input shape of the wrong rank or with a negative size, at least where a tensor is empty.
    depends_on: oneDNN
    witness: {attrs: {strides: [1, 1, 3, 1], padding: VALID, dilations: [1, 2, 1, 1]}, inputs: {input_sizes: {dtype: int32, shape: [2], values: [0, 3]}, filter: {dtype: float32, shape: [0, 2, 2, 2, 6], values: []}, out_backprop: {dtype: float32, shape: [0, 1, 3, 6], values: []}}}
  - backend: tf-cpu
    op: Conv2DBackpropInput
    verdict: accepts-invalid
    rule: outputs-form-groups
    classes: [outputs-form-groups]
    dtypes: [float32]
    reason: No error is given for out channels that the groups do not divide.
    depends_on: oneDNN
    witness: {attrs: {strides: [1, 1, 3, 1], padding: VALID, dilations: [1, 2, 1, 1]}, inputs: {input_sizes: {dtype: int32, shape: [4], values: [0, 1, 1, 3]}, filter: {dtype: float32, shape: [1, 1, 1, 1], values: [1.0]}, out_backprop: {dtype: float32, shape: [1, 1, 1, 3], values: [1.0, 1.0, 1.0]}}}
  - backend: tf-cpu
    op: Conv2DBackpropInput
    verdict: accepts-invalid
    rule: paddings-match-mode
    classes: [paddings-match-mode]
    dtypes: [bfloat16, float32]
    reason: No error is given for explicit_paddings that do not match the mode of padding.
    depends_on: oneDNN
    witness: {attrs: {strides: [1, 1, 1, 1], padding: SAME, explicit_paddings: [0], data_format: NCHW, use_cudnn_on_gpu: false}, inputs: {input_sizes: {dtype: int32, shape: [4], values: [1, 1, 1, 1]}, filter: {dtype: float32, shape: [1, 1, 1, 1], values: [1.0]}, out_backprop: {dtype: float32, shape: [1, 1, 1, 1], values: [1.0]}}}
  - backend: tf-cpu
    op: Conv2DBackpropInput
    verdict: accepts-invalid
    rule: strides-positive
    classes: [strides-positive]
    dtypes: [bfloat16]
    reason: No error is given for a stride below 1, at least where a tensor is empty.
    witness: {attrs: {strides: [1, 3, 0, 1], padding: SAME}, inputs: {input_sizes: {dtype: int32, shape: [4], values: [3, 2, 2, 6]}, filter: {dtype: bfloat16, shape: [5, 4, 2, 0], values: []}, out_backprop: {dtype: bfloat16, shape: [3, 1, 1, 0], values: []}}}
  - backend: tf-cpu
    op: Conv2DBackpropInput
    verdict: crash
    rule: four-strides
    classes: [four-strides]
    dtypes: [bfloat16, float32]
    reason: The process dies on a wrong number of strides.
    depends_on: oneDNN
    witness: {attrs: {strides: [], padding: VALID, data_format: NCHW}, inputs: {input_sizes: {dtype: int32, shape: [4], values: [5, 1, 4, 3]}, filter: {dtype: bfloat16, shape: [1, 2, 1, 0], values: []}, out_backprop: {dtype: bfloat16, shape: [5, 0, 4, 1], values: []}}}
  - backend: tf-cpu
    op: Conv2DBackpropInput
    verdict: crash
    rule: input-is-4d
    classes: [input-is-4d]
    dtypes: [bfloat16, float32]
    reason: The process dies on an input shape of the wrong rank or with a negative size.
    depends_on: oneDNN
    witness: {attrs: {strides: [1, 1, 1, 3], padding: SAME, data_format: NCHW, use_cudnn_on_gpu: false}, inputs: {input_sizes: {dtype: int32, shape: [4], values: [2, 1, 4, -1]}, filter: {dtype: bfloat16, shape: [5, 2, 1, 0], values: []}, out_backprop: {dtype: bfloat16, shape: [2, 0, 4, 1], values: []}}}
  - backend: tf-cpu
    op: Conv2DBackpropInput
    verdict: crash
    rule: input_sizes-is-vector
    classes: [input_sizes-is-vector]
    dtypes: [bfloat16, float32]
    reason: The process dies on a matrix for input_sizes.
    depends_on: oneDNN
    witness: {attrs: {strides: [1, 2, 1, 1], padding: VALID}, inputs: {input_sizes: {dtype: int32, shape: [4, 1], values: [1, 1, 1, 1]}, filter: {dtype: float32, shape: [1, 1, 1, 1], values: [-0.267829597]}, out_backprop: {dtype: float32, shape: [1, 1, 1, 1], values: [0.221699372]}}}
  - backend: tf-cpu
    op: Conv2DBackpropInput
    verdict: wrong-value
    rule: sum
    classes: [inf]
    dtypes: [bfloat16]
    reason: A NaN or infinity spreads to elements whose sum does not hold it.
    depends_on: oneDNN, and a CPU with bfloat16 instructions
    witness: {attrs: {strides: [1, 1, 1, 1], padding: VALID}, inputs: {input_sizes: {dtype: int32, shape: [4], values: [1, 3, 3, 4]}, filter: {dtype: bfloat16, shape: [3, 2, 2, 2], values: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}, out_backprop: {dtype: bfloat16, shape: [1, 1, 2, 2], values: [1.0, 1.0, -inf, 1.0]}}}
  - backend: tf-cpu
    op: Conv3D
    verdict: accepts-invalid
    rule: outputs-form-groups
    classes: [outputs-form-groups]
    dtypes: [float64]
    reason: No error is given for output channels that the groups do not divide, at least where a tensor is empty.
    witness: {attrs: {strides: [1, 1, 1, 1, 1], padding: SAME, data_format: NCDHW}, inputs: {input: {dtype: float64, shape: [1, 3, 1, 1, 0], values: []}, filter: {dtype: float64, shape: [1, 2, 2, 1, 2], values: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}}
  - backend: tf-cpu
    op: Conv3D
    verdict: accepts-invalid
    rule: sizes-not-negative
    classes: [sizes-not-negative]
    dtypes: [bfloat16, float16, float32]
    reason: No error is given for a window so large that the formula gives a negative size.
    witness: {attrs: {strides: [1, 1, 2, 3, 1], padding: VALID, data_format: NCDHW}, inputs: {input: {dtype: bfloat16, shape: [1, 1, 1, 1, 1], values: [1.0]}, filter: {dtype: bfloat16, shape: [2, 5, 1, 1, 1], values: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}}
  - backend: tf-cpu
    op: Conv3D
    verdict: rejects-valid
    rule: runs-valid-input
    classes: [empty]
    dtypes: [bfloat16, float16, float32, float64]
    reason: A filter with no out channels is refused.
    witness: {attrs: {strides: [1, 1, 1, 1, 1], padding: VALID}, inputs: {input: {dtype: float32, shape: [1, 1, 1, 1, 1], values: [1.0]}, filter: {dtype: float32, shape: [1, 1, 1, 1, 0], values: []}}}
  - backend: tf-cpu
    op: Conv3D
    verdict: wrong-shape
    rule: output-shape
    classes: [empty]
    dtypes: [bfloat16, float32]
    reason: For an empty output, the oneDNN kernel returns another shape.
    depends_on: oneDNN
    witness: {attrs: {strides: [1, 1, 1, 1, 1], padding: VALID}, inputs: {input: {dtype: float32, shape: [1, 0, 1, 1, 1], values: []}, filter: {dtype: float32, shape: [1, 2, 1, 1, 1], values: [1.0, 1.0]}}}
  - backend: tf-cpu
    op: Conv3D
    verdict: wrong-value
    rule: sum
    classes: [high-rank, inf]
    dtypes: [bfloat16]
    reason: A NaN or infinity spreads to elements whose sum does not hold it.
    depends_on: oneDNN, and a CPU with bfloat16 instructions
    witness: {attrs: {strides: [1, 1, 1, 1, 1], padding: VALID}, inputs: {input: {dtype: bfloat16, shape: [2, 1, 1, 2, 1], values: [1.0, 1.0, 1.0, -inf]}, filter: {dtype: bfloat16, shape: [1, 1, 1, 1, 1], values: [1.0]}}}
  - backend: tf-cpu
    op: Conv3D
    verdict: wrong-value
    rule: sum
    classes: [high-rank, nan]
    dtypes: [bfloat16]
    reason: A NaN or infinity spreads to elements whose sum does not hold it.
    depends_on: oneDNN, and a CPU with bfloat16 instructions
    witness: {attrs: {strides: [1, 1, 1, 1, 1], padding: VALID}, inputs: {input: {dtype: bfloat16, shape: [1, 1, 2, 2, 1], values: [1.0, 1.0, 1.0, nan]}, filter: {dtype: bfloat16, shape: [1, 1, 1, 1, 1], values: [1.0]}}}
  - backend: tf-cpu
    op: Conv3DBackpropFilterV2
    verdict: accepts-invalid
    rule: channels-form-groups
    classes: [channels-form-groups]
    dtypes: [bfloat16, float32]
    reason: No error is given for input channels that the filter's do not divide, at least where a tensor is empty.
    witness: {attrs: {strides: [1, 1, 3, 1, 1], padding: SAME, dilations: [1, 1, 2, 1, 1]}, inputs: {input: {dtype: float32, shape: [2, 3, 4, 3, 0], values: []}, filter_sizes: {dtype: int32, shape: [5], values: [2, 3, 2, 2, 0]}, out_backprop: {dtype: float32, shape: [2, 3, 2, 3, 0], values: []}}}
  - backend: tf-cpu
    op: Conv3DBackpropFilterV2
    verdict: accepts-invalid
    rule: dilations-are-spatial
    classes: [dilations-are-spatial]
    dtypes: [bfloat16, float32]
    reason: No error is given for a dilation along the batch or the channels.
    depends_on: oneDNN
    witness: {attrs: {strides: [1, 2, 3, 2, 1], padding: SAME, dilations: [70, 1, 1, 2, 1]}, inputs: {input: {dtype: float32, shape: [1, 1, 1, 1, 1], values: [1.0]}, filter_sizes: {dtype: int32, shape: [5], values: [2, 5, 5, 1, 1]}, out_backprop: {dtype: float32, shape: [1, 1, 1, 1, 1], values: [1.0]}}}
  - backend: tf-cpu
    op: Conv3DBackpropFilterV2
    verdict: accepts-invalid
    rule: dilations-positive
    classes: [dilations-positive]
    dtypes: [bfloat16, float32]
    reason: No error is given for a dilation below 1, at least where a tensor is empty.
    depends_on: oneDNN
    witness: {attrs: {strides: [1, 1, 1, 1, 1], padding: VALID, dilations: [1, 0, 1, 1, 1]}, inputs: {input: {dtype: float32, shape: [1, 2, 2, 1, 1], values: [1.0, 1.0, 1.0, 1.0]}, filter_sizes: {dtype: int32, shape: [5], values: [2, 2, 2, 1, 0]}, out_backprop: {dtype: float32, shape: [1, 1, 1, 2, 0], values: []}}}
  - backend: tf-cpu
    op: Conv3DBackpropFilterV2
    verdict: accepts-invalid
    rule: filter-is-5d
    classes: [filter-is-5d]
    dtypes: [bfloat16, float32]
    reason: No error is given for a filter of the wrong rank, at least where a tensor is empty.
    depends_on: oneDNN
    witness: {attrs: {strides: [1, 1, 1, 1, 1], padding: VALID}, inputs: {input: {dtype: bfloat16, shape: [1, 1, 1, 3, 2], values: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}, filter_sizes: {dtype: int32, shape: [2], values: [3, 3]}, out_backprop: {dtype: bfloat16, shape: [1, 0, 3, 3, 2], values: []}}}
  - backend: tf-cpu
    op: Conv3DBackpropFilterV2
    verdict: accepts-invalid
    rule: five-dilations
    classes: [five-dilations]
    dtypes: [float32]
    reason: No error is given for a wrong number of dilations.
    depends_on: oneDNN
    witness: {attrs: {strides: [1, 4, 2, 2, 1], padding: SAME, dilations: [0, 0, 1, 0, 0, 0, 0, 0]}, inputs: {input: {dtype: float32, shape: [1, 1, 1, 1, 1], values: [1.0]}, filter_sizes: {dtype: int32, shape: [5], values: [4, 0, 3, 1, 1]}, out_backprop: {dtype: float32, shape: [1, 1, 2, 1, 1], values: [1.0, 1.0]}}}
  - backend: tf-cpu
    op: Conv3DBackpropFilterV2
    verdict: accepts-invalid
    rule: five-strides
    classes: [five-strides]
    dtypes: [float32]
    reason: No error is given for a wrong number of strides, at least where a tensor is empty.
    depends_on: oneDNN
    witness: {attrs: {strides: [1, 1, 1, 1, 1, 1], padding: VALID}, inputs: {input: {dtype: float32, shape: [1, 1, 1, 3, 1], values: [1.0, 1.0, 1.0]}, filter_sizes: {dtype: int32, shape: [5], values: [2, 2, 2, 1, 0]}, out_backprop: {dtype: float32, shape: [1, 0, 3, 3, 1], values: []}}}
  - backend: tf-cpu
    op: Conv3DBackpropFilterV2
    verdict: accepts-invalid
    rule: gradient-matches
    classes: [gradient-matches]
    dtypes: [float32]
    reason: No error is given for a gradient of the wrong shape, at least where a tensor is empty.
    witness: {attrs: {strides: [1, 1, 4, 1, 1], padding: SAME, data_format: NCDHW}, inputs: {input: {dtype: float32, shape: [0, 1, 4, 3, 3], values: []}, filter_sizes: {dtype: int32, shape: [5], values: [2, 2, 4, 1, 1]}, out_backprop: {dtype: float32, shape: [0, 1, 2, 3, 3], values: []}}}
  - backend: tf-cpu
    op: Conv3DBackpropFilterV2
    verdict: accepts-invalid
    rule: input-is-5d
    classes: [input-is-5d]
    dtypes: [bfloat16, float32]
    reason: No error is given for an input shape of the wrong rank or with a negative size, at least where a tensor is empty.
    depends_on: oneDNN
    witness: {attrs: {strides: [1, 1, 1, 2, 1], padding: VALID, dilations: [1, 1, 2, 3, 1]}, inputs: {input: {dtype: float32, shape: [3, 1, 4, 1, 1, 1], values: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}, filter_sizes: {dtype: int32, shape: [5], values: [1, 1, 1, 1, 0]}, out_backprop: {dtype: float32, shape: [3, 1, 4, 1, 0], values: []}}}
  - backend: tf-cpu
    op: Conv3DBackpropFilterV2
    verdict: accepts-invalid
    rule: outputs-form-groups
    classes: [outputs-form-groups]
    dtypes: [float32]
    reason: No error is given for out channels that the groups do not divide, at least where a tensor is empty.
    depends_on: oneDNN
    witness: {attrs: {strides: [1, 1, 3, 1, 1], padding: SAME, data_format: NCDHW}, inputs: {input: {dtype: float32, shape: [0, 4, 4, 7, 1], values: []}, filter_sizes: {dtype: int32, shape: [5], values: [4, 3, 2, 1, 1]}, out_backprop: {dtype: float32, shape: [0, 4, 2, 7, 1], values: []}}}
  - backend: tf-cpu
    op: Conv3DBackpropFilterV2
    verdict: accepts-invalid
    rule: sizes-not-negative
    classes: [sizes-not-negative]
    dtypes: [bfloat16, float32]
    reason: No error is given for a window so large that the formula gives a negative size, at least where a tensor is empty.
    witness: {attrs: {strides: [1, 1, 1, 1, 1], padding: VALID}, inputs: {input: {dtype: float32, shape: [0, 3, 2, 1, 1], values: []}, filter_sizes: {dtype: int32, shape: [5], values: [1, 3, 3, 1, 4]}, out_backprop: {dtype: float32, shape: [0, 3, 2, 1, 4], values: []}}}
  - backend: tf-cpu
    op: Conv3DBackpropFilterV2
    verdict: accepts-invalid
    rule: strides-positive
    classes: [strides-positive]
    dtypes: [float32]
    reason: No error is given for a stride below 1, at least where a tensor is empty.
    witness: {attrs: {strides: [1, 1, 0, 1, 1], padding: VALID, dilations: [1, 2, 1, 2, 1]}, inputs: {input: {dtype: float32, shape: [1, 13, 2, 0, 1], values: []}, filter_sizes: {dtype: int32, shape: [5], values: [5, 2, 1, 1, 1]}, out_backprop: {dtype: float32, shape: [1, 3, 1, 1, 1], values: [1.0, 1.0, 1.0]}}}
  - backend: tf-cpu
    op: Conv3DBackpropFilterV2
    verdict: crash
    rule: filter-has-taps
    classes: [filter-has-taps]
    dtypes: [float16]
    reason: The process dies on a filter with no taps or no in channels.
    witness: {attrs: {strides: [1, 1, 1, 2, 1], padding: VALID}, inputs: {input: {dtype: float16, shape: [1, 1, 1, 1, 1], values: [0.209350586]}, filter_sizes: {dtype: int32, shape: [5], values: [1, 1, 0, 1, 1]}, out_backprop: {dtype: float16, shape: [1, 1, 1, 1, 1], values: [0.583496094]}}}
  - backend: tf-cpu
    op: Conv3DBackpropFilterV2
    verdict: crash
    rule: five-dilations
    classes: [five-dilations]
    dtypes: [bfloat16, float32]
    reason: The process dies on a wrong number of dilations.
    depends_on: oneDNN
    witness: {attrs: {strides: [1, 2, 2, 1, 1], padding: SAME, dilations: []}, inputs: {input: {dtype: float32, shape: [1, 1, 1, 1, 1], values: [-0.493446678]}, filter_sizes: {dtype: int32, shape: [5], values: [3, 2, 2, 1, 1]}, out_backprop: {dtype: float32, shape: [1, 1, 1, 1, 1], values: [-6.59936285]}}}
  - backend: tf-cpu
    op: Conv3DBackpropFilterV2
    verdict: crash
    rule: five-strides
    classes: [five-strides]
    dtypes: [bfloat16, float32]
    reason: The process dies on a wrong number of strides.
    depends_on: oneDNN
    witness: {attrs: {strides: [], padding: VALID}, inputs: {input: {dtype: float32, shape: [1, 3, 2, 1, 1], values: [4.55967808, 3.43078375, 2.94774461, -0.88723737, 0.22781761, 0.36860168]}, filter_sizes: {dtype: int32, shape: [5], values: [2, 4, 5, 1, 0]}, out_backprop: {dtype: float32, shape: [1, 3, 2, 1, 0], values: []}}}
  - backend: tf-cpu
    op: Conv3DBackpropFilterV2
    verdict: wrong-value
    rule: sum
    classes: [empty, window-fits]
    dtypes: [float64]
    reason: If the forward output is empty, the gradient is left uninitialised instead of zero.
    depends_on: what the heap holds
    witness: {attrs: {strides: [1, 2, 1, 1, 1], padding: VALID}, inputs: {input: {dtype: float64, shape: [1, 2, 4, 1, 1], values: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}, filter_sizes: {dtype: int32, shape: [5], values: [4, 5, 1, 1, 1]}, out_backprop: {dtype: float64, shape: [1, 0, 0, 1, 1], values: []}}}
  - backend: tf-cpu
    op: Conv3DBackpropFilterV2
    verdict: wrong-value
    rule: sum
    classes: [high-rank, long, padding=SAME]
    dtypes: [bfloat16]
    reason: Taps that meet only padding are left uninitialised instead of zero.
    depends_on: oneDNN, and a CPU with bfloat16 instructions
    witness: {attrs: {strides: [1, 1, 1, 1, 1], padding: SAME}, inputs: {input: {dtype: bfloat16, shape: [1, 1, 1, 4, 11], values: [-0.00030708313, -85.5, 7.625, -4.53125, 0.0346679688, 0.494140625, 10.75, -0.00135040283, 0.037109375, 0.101074219, -0.00089263916, -4.375, 186.0, 0.0383300781, -0.00163269043, -4.8125, 0.13671875, 0.000545501709, -0.078125, -0.390625, 0.000270843506, 2.78125, 5.78125, -0.00466918945, 3.765625, -31.625, -0.0517578125, -10.25, -134.0, -10.75, -108.5, -2.765625, -43.75, 24.0, -0.00408935547, 13.125, -59.25, 7.03125, 0.00118255615, 63.25, 0.0006980896, 0.00187683105, -37.25, 0.00196838379]}, filter_sizes: {dtype: int32, shape: [5], values: [3, 5, 1, 11, 1]}, out_backprop: {dtype: bfloat16, shape: [1, 1, 1, 4, 1], values: [0.000949859619, -76.0, -200.0, -0.0149536133]}}}
  - backend: tf-cpu
    op: Conv3DBackpropFilterV2
    verdict: wrong-value
    rule: sum
    classes: [inf]
    dtypes: [bfloat16, float16, float64]
    reason: A NaN or infinity spreads to taps that do not meet it.
    witness: {attrs: {strides: [1, 1, 1, 1, 1], padding: VALID}, inputs: {input: {dtype: float64, shape: [1, 1, 1, 2, 2], values: [-inf, 1.0, 1.0, 1.0]}, filter_sizes: {dtype: int32, shape: [5], values: [1, 1, 2, 2, 1]}, out_backprop: {dtype: float64, shape: [1, 1, 1, 1, 1], values: [1.0]}}}
  - backend: tf-cpu
    op: Conv3DBackpropFilterV2
    verdict: wrong-value
    rule: sum
    classes: [nan]
    dtypes: [bfloat16, float16, float64]
    reason: A NaN or infinity spreads to taps that do not meet it.
    witness: {attrs: {strides: [1, 1, 1, 1, 1], padding: VALID}, inputs: {input: {dtype: float64, shape: [1, 1, 1, 2, 2], values: [nan, 1.0, 1.0, 1.0]}, filter_sizes: {dtype: int32, shape: [5], values: [1, 1, 2, 2, 1]}, out_backprop: {dtype: float64, shape: [1, 1, 1, 1, 1], values: [1.0]}}}
  - backend: tf-cpu
    op: Conv3DBackpropInputV2
    verdict: accepts-invalid
    rule: channels-form-groups
    classes: [channels-form-groups]
    dtypes: [bfloat16, float32]
    reason: No error is given for input channels that the filter's do not divide, at least where a tensor is empty.
    witness: {attrs: {strides: [1, 1, 1, 2, 2], padding: SAME, data_format: NCDHW, dilations: [1, 1, 2, 1, 1]}, inputs: {input_sizes: {dtype: int64, shape: [5], values: [2, 4, 4, 2, 1]}, filter: {dtype: bfloat16, shape: [5, 2, 4, 3, 0], values: []}, out_backprop: {dtype: bfloat16, shape: [2, 0, 4, 1, 1], values: []}}}
  - backend: tf-cpu
    op: Conv3DBackpropInputV2
    verdict: accepts-invalid
    rule: dilations-are-spatial
    classes: [dilations-are-spatial]
    dtypes: [bfloat16, float32]
    reason: No error is given for a dilation along the batch or the channels.
    depends_on: oneDNN
    witness: {attrs: {strides: [1, 1, 2, 2, 1], padding: VALID, dilations: [2, 1, 1, 1, 1]}, inputs: {input_sizes: {dtype: int64, shape: [5], values: [1, 1, 1, 1, 1]}, filter: {dtype: float32, shape: [1, 1, 1, 1, 1], values: [1.0]}, out_backprop: {dtype: float32, shape: [1, 1, 1, 1, 1], values: [1.0]}}}
  - backend: tf-cpu
    op: Conv3DBackpropInputV2
    verdict: accepts-invalid
    rule: dilations-positive
    classes: [dilations-positive]
    dtypes: [bfloat16, float32]
    reason: No error is given for a dilation below 1, at least where a tensor is empty.
    depends_on: oneDNN
    witness: {attrs: {strides: [1, 1, 2, 1, 1], padding: SAME, data_format: NCDHW, dilations: [1, 1, 1, 0, 1]}, inputs: {input_sizes: {dtype: int32, shape: [5], values: [5, 1, 4, 4, 1]}, filter: {dtype: float32, shape: [2, 5, 2, 1, 0], values: []}, out_backprop: {dtype: float32, shape: [5, 0, 2, 4, 1], values: []}}}
  - backend: tf-cpu
    op: Conv3DBackpropInputV2
    verdict: accepts-invalid
    rule: filter-is-5d
    classes: [filter-is-5d]
    dtypes: [bfloat16, float32]
    reason: No error is given for a filter of the wrong rank, at least where a tensor is empty.
    depends_on: oneDNN
    witness: {attrs: {strides: [1, 1, 3, 3, 1], padding: SAME, data_format: NCDHW}, inputs: {input_sizes: {dtype: int32, shape: [5], values: [0, 1, 4, 1, 4]}, filter: {dtype: bfloat16, shape: [1, 1], values: [1.0]}, out_backprop: {dtype: bfloat16, shape: [0, 1, 2, 1, 4], values: []}}}
  - backend: tf-cpu
    op: Conv3DBackpropInputV2
    verdict: accepts-invalid
    rule: five-dilations
    classes: [five-dilations]
    dtypes: [float32]
    reason: No error is given for a wrong number of dilations, at least where a tensor is empty.
    depends_on: oneDNN
    witness: {attrs: {strides: [1, 1, 1, 2, 1], padding: VALID, dilations: [1, 1, 1, 1]}, inputs: {input_sizes: {dtype: int32, shape: [5], values: [1, 3, 1, 4, 2]}, filter: {dtype: float32, shape: [1, 1, 3, 2, 0], values: []}, out_backprop: {dtype: float32, shape: [1, 3, 1, 1, 0], values: []}}}
  - backend: tf-cpu
    op: Conv3DBackpropInputV2
    verdict: accepts-invalid
    rule: five-strides
    classes: [five-strides]
    dtypes: [float32]
    reason: No error is given for a wrong number of strides, at least where a tensor is empty.
    witness: {attrs: {strides: [1, 1, 1, 1, 2, 1], padding: SAME, data_format: NCDHW}, inputs: {input_sizes: {dtype: int32, shape: [5], values: [1, 1, 1, 5, 2]}, filter: {dtype: float32, shape: [5, 2, 2, 1, 0], values: []}, out_backprop: {dtype: float32, shape: [1, 0, 1, 3, 2], values: []}}}
  - backend: tf-cpu
    op: Conv3DBackpropInputV2
    verdict: accepts-invalid
    rule: gradient-matches
    classes: [gradient-matches]
    dtypes: [float32]
    reason: No error is given for a gradient of the wrong shape, at least where a tensor is empty.
    depends_on: oneDNN
    witness: {attrs: {strides: [1, 1, 1, 2, 2], padding: VALID, data_format: NCDHW}, inputs: {input_sizes: {dtype: int32, shape: [5], values: [2, 1, 1, 6, 4]}, filter: {dtype: float32, shape: [1, 1, 2, 1, 0], values: []}, out_backprop: {dtype: float32, shape: [2, 3, 1, 0, 2], values: []}}}
  - backend: tf-cpu
    op: Conv3DBackpropInputV2
    verdict: accepts-invalid
    rule: input-is-5d
    classes: [input-is-5d]
    dtypes: [bfloat16, float32]
    reason: No error is given for an input shape of the wrong rank, at least where a tensor is empty.
    witness: {attrs: {strides: [1, 1, 1, 3, 1], padding: VALID}, inputs: {input_sizes: {dtype: int32, shape: [1], values: [1]}, filter: {dtype: bfloat16, shape: [4, 2, 3, 1, 0], values: []}, out_backprop: {dtype: bfloat16, shape: [1, 1, 1, 1, 0], values: []}}}
  - backend: tf-cpu
    op: Conv3DBackpropInputV2
    verdict: accepts-invalid
    rule: outputs-form-groups
    classes: [outputs-form-groups]
    dtypes: [float32]
    reason: No error is given for output channels that the groups do not divide, at least where a tensor is empty.
    witness: {attrs: {strides: [1, 1, 1, 1, 1], padding: VALID, data_format: NCDHW}, inputs: {input_sizes: {dtype: int32, shape: [5], values: [0, 2, 1, 1, 1]}, filter: {dtype: float32, shape: [1, 1, 2, 1, 3], values: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}, out_backprop: {dtype: float32, shape: [0, 3, 1, 1, 1], values: []}}}
  - backend: tf-cpu
    op: Conv3DBackpropInputV2
    verdict: accepts-invalid
    rule: sizes-not-negative
    classes: [sizes-not-negative]
    dtypes: [bfloat16, float32]
    reason: No error is given for a window so large that the formula gives a negative size.
    depends_on: oneDNN
    witness: {attrs: {strides: [1, 1, 1, 1, 1], padding: VALID}, inputs: {input_sizes: {dtype: int32, shape: [5], values: [11, 1, 2, 0, 1]}, filter: {dtype: bfloat16, shape: [1, 2, 2, 1, 1], values: [1.0, 1.0, 1.0, 1.0]}, out_backprop: {dtype: bfloat16, shape: [1, 1, 1, 3, 1], values: [1.0, 1.0, 1.0]}}}
  - backend: tf-cpu
    op: Conv3DBackpropInputV2
    verdict: accepts-invalid
    rule: strides-positive
    classes: [strides-positive]
    dtypes: [bfloat16, float32]
    reason: No error is given for a stride below 1, at least where a tensor is empty.
    depends_on: oneDNN
    witness: {attrs: {strides: [1, 0, 4, 3, 1], padding: SAME}, inputs: {input_sizes: {dtype: int32, shape: [5], values: [1, 4, 4, 3, 1]}, filter: {dtype: float32, shape: [4, 4, 2, 1, 0], values: []}, out_backprop: {dtype: float32, shape: [1, 1, 1, 1, 0], values: []}}}
  - backend: tf-cpu
    op: Conv3DBackpropInputV2
    verdict: crash
    rule: survives
    classes: [empty]
    dtypes: [float16, float64]
    reason: A filter with no out channels ends the process with SIGFPE.
    witness: {attrs: {strides: [1, 1, 1, 1, 1], padding: VALID}, inputs: {input_sizes: {dtype: int32, shape: [5], values: [2, 2, 2, 1, 1]}, filter: {dtype: float16, shape: [2, 2, 1, 1, 0], values: []}, out_backprop: {dtype: float16, shape: [2, 1, 1, 1, 0], values: []}}}
  - backend: tf-cpu
    op: Conv3DBackpropInputV2
    verdict: crash
    rule: five-dilations
    classes: [five-dilations]
    dtypes: [bfloat16, float32]
    reason: The process dies on a wrong number of dilations.
    depends_on: oneDNN
    witness: {attrs: {strides: [1, 1, 1, 3, 1], padding: SAME, dilations: [1, 1, 0]}, inputs: {input_sizes: {dtype: int32, shape: [5], values: [1, 1, 1, 1, 1]}, filter: {dtype: float32, shape: [2, 3, 2, 1, 1], values: [-0.50153476, 0.311905622, -0.228090674, 0.351447016, -0.148593053, 3.61922812, 6.23462248, -1.80304289, -0.373047471, 5.5572381, -0.230824649, 0.781876147]}, out_backprop: {dtype: float32, shape: [1, 1, 1, 1, 1], values: [-0.93550694]}}}
  - backend: tf-cpu
    op: Conv3DBackpropInputV2
    verdict: crash
    rule: input-is-5d
    classes: [input-is-5d]
    dtypes: [bfloat16, float32]
    reason: The process dies on an input shape of the wrong rank or with a negative size.
    depends_on: oneDNN
    witness: {attrs: {strides: [1, 1, 3, 2, 1], padding: SAME}, inputs: {input_sizes: {dtype: int64, shape: [5], values: [1, -1, 2, 3, 3]}, filter: {dtype: float32, shape: [1, 5, 5, 3, 0], values: []}, out_backprop: {dtype: float32, shape: [1, 3, 1, 2, 0], values: []}}}
  - backend: tf-cpu
    op: Conv3DBackpropInputV2
    verdict: crash
    rule: input_sizes-is-vector
    classes: [input_sizes-is-vector]
    dtypes: [bfloat16, float32]
    reason: The process dies on a matrix for input_sizes.
    depends_on: oneDNN
    witness: {attrs: {strides: [1, 1, 2, 3, 1], padding: VALID, data_format: NCDHW}, inputs: {input_sizes: {dtype: int32, shape: [1, 1], values: [1]}, filter: {dtype: float32, shape: [2, 3, 1, 1, 0], values: []}, out_backprop: {dtype: float32, shape: [1, 0, 3, 1, 4], values: []}}}
  - backend: tf-cpu
    op: Conv3DBackpropInputV2
    verdict: wrong-value
    rule: sum
    classes: [empty, high-rank]
    dtypes: [float16, float64]
    reason: For a filter with no out channels, the gradient is left uninitialised instead of zero.
    depends_on: what the heap holds
    witness: {attrs: {strides: [1, 1, 1, 1, 1], padding: VALID}, inputs: {input_sizes: {dtype: int32, shape: [5], values: [1, 1, 1, 1, 1]}, filter: {dtype: float16, shape: [1, 1, 1, 1, 0], values: []}, out_backprop: {dtype: float16, shape: [1, 1, 1, 1, 0], values: []}}}
  - backend: tf-cpu
    op: Conv3DBackpropInputV2
    verdict: wrong-value
    rule: sum
    classes: [high-rank, inf, long]
    dtypes: [bfloat16]
    reason: A NaN or infinity spreads to elements whose sum does not hold it.
    depends_on: oneDNN, and a CPU with bfloat16 instructions
    witness: {attrs: {strides: [1, 1, 1, 1, 1], padding: VALID}, inputs: {input_sizes: {dtype: int32, shape: [5], values: [2, 1, 2, 1, 2]}, filter: {dtype: bfloat16, shape: [1, 2, 1, 2, 1], values: [1.0, 1.0, 1.0, 1.0]}, out_backprop: {dtype: bfloat16, shape: [2, 1, 1, 1, 1], values: [1.0, -inf]}}}
  - backend: tf-cpu
    op: CumulativeLogsumexp
    verdict: wrong-value
    rule: composite
    classes: [nan]
    reason: A NaN is dropped from the running sum.
    witness: {inputs: {x: {dtype: bfloat16, shape: [1], values: [nan]}, axis: {dtype: int32, shape: [], values: [0]}}}
  - backend: tf-cpu
    op: DenseBincount
    verdict: accepts-invalid
    rule: binary-unweighted
    classes: [binary-unweighted]
    reason: Weights with binary_output give a result, not the error that the docs promise.
    witness: {attrs: {binary_output: true}, inputs: {input: {dtype: int32, shape: [1], values: [0]}, size: {dtype: int32, shape: [], values: [1]}, weights: {dtype: float32, shape: [1], values: [1.0]}}}
  - backend: tf-cpu
    op: DepthwiseConv2dNative
    verdict: accepts-invalid
    rule: four-dilations
    classes: [four-dilations]
    dtypes: [float16, float64]
    reason: No error is given for a wrong number of dilations, at least where a tensor is empty.
    witness: {attrs: {strides: [1, 2, 2, 1], padding: SAME, dilations: []}, inputs: {input: {dtype: float16, shape: [1, 6, 4, 0], values: []}, filter: {dtype: float16, shape: [3, 5, 0, 4], values: []}}}
  - backend: tf-cpu
    op: DepthwiseConv2dNative
    verdict: accepts-invalid
    rule: paddings-are-spatial
    classes: [paddings-are-spatial]
    dtypes: [bfloat16, float32]
    reason: No error is given for padding of the batch or the channels.
    depends_on: oneDNN
    witness: {attrs: {strides: [1, 1, 1, 1], padding: EXPLICIT, explicit_paddings: [0, 0, 0, 0, 0, 1, 0, 1]}, inputs: {input: {dtype: bfloat16, shape: [1, 1, 1, 1], values: [1.0]}, filter: {dtype: bfloat16, shape: [1, 2, 1, 1], values: [1.0, 1.0]}}}
  - backend: tf-cpu
    op: DepthwiseConv2dNative
    verdict: accepts-invalid
    rule: paddings-match-mode
    classes: [paddings-match-mode]
    dtypes: [bfloat16, float32]
    reason: No error is given for explicit_paddings that do not match the mode of padding.
    depends_on: oneDNN
    witness: {attrs: {strides: [1, 3, 3, 1], padding: VALID, explicit_paddings: [0, 0, 0, 0, 0, 0, 0, 0], dilations: [1, 1, 3, 1]}, inputs: {input: {dtype: float32, shape: [1, 1, 1, 1], values: [1.0]}, filter: {dtype: float32, shape: [1, 1, 1, 1], values: [1.0]}}}
  - backend: tf-cpu
    op: DepthwiseConv2dNative
    verdict: accepts-invalid
    rule: paddings-not-negative
    classes: [paddings-not-negative]
    dtypes: [bfloat16, float32]
    reason: No error is given for negative padding.
    depends_on: oneDNN
    witness: {attrs: {strides: [1, 2, 2, 1], padding: EXPLICIT, explicit_paddings: [0, 0, 0, 2, 1, 2, -1, 0], dilations: [1, 3, 3, 1]}, inputs: {input: {dtype: float32, shape: [1, 1, 1, 1], values: [1.0]}, filter: {dtype: float32, shape: [1, 2, 1, 1], values: [1.0, 1.0]}}}
  - backend: tf-cpu
    op: DepthwiseConv2dNative
    verdict: accepts-invalid
    rule: sizes-not-negative
    classes: [sizes-not-negative]
    dtypes: [bfloat16, float32]
    reason: No error is given for a window so large that the formula gives a negative size, at least where a tensor is empty.
    witness: {attrs: {strides: [1, 2, 2, 1], padding: EXPLICIT, explicit_paddings: [0, 0, 0, 1, 0, 0, 0, 0], dilations: [1, 1, 8, 1]}, inputs: {input: {dtype: float32, shape: [0, 4, 6, 1], values: []}, filter: {dtype: float32, shape: [2, 2, 1, 3], values: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}}
  - backend: tf-cpu
    op: DepthwiseConv2dNative
    verdict: rejects-valid
    rule: runs-valid-input
    classes: [empty]
    dtypes: [bfloat16, float32]
    reason: A filter with no out channels is refused.
    depends_on: oneDNN
    witness: {attrs: {strides: [1, 1, 1, 1], padding: VALID}, inputs: {input: {dtype: float32, shape: [1, 1, 1, 1], values: [1.0]}, filter: {dtype: float32, shape: [1, 1, 1, 0], values: []}}}
  - backend: tf-cpu
    op: DepthwiseConv2dNative
    verdict: timeout
    rule: paddings-match-mode
    classes: [paddings-match-mode]
    dtypes: [bfloat16, float32]
    reason: The oneDNN kernel does not check a short explicit_paddings, and at times hangs on it.
    depends_on: oneDNN, and what the heap holds
    skip: true
  - backend: tf-cpu
    op: DepthwiseConv2dNative
    verdict: wrong-shape
    rule: output-shape
    classes: [empty]
    dtypes: [bfloat16, float32]
    reason: For an empty output, the oneDNN kernel returns another shape.
    depends_on: oneDNN
    witness: {attrs: {strides: [1, 1, 1, 1], padding: VALID}, inputs: {input: {dtype: float32, shape: [1, 1, 1, 1], values: [1.0]}, filter: {dtype: float32, shape: [2, 1, 1, 1], values: [1.0, 1.0]}}}
  - backend: tf-cpu
    op: DepthwiseConv2dNative
    verdict: wrong-value
    rule: sum
    classes: [inf]
    dtypes: [bfloat16]
    reason: A NaN or infinity spreads to elements whose sum does not hold it.
    depends_on: oneDNN, and a CPU with bfloat16 instructions
    witness: {attrs: {strides: [1, 1, 1, 1], padding: VALID}, inputs: {input: {dtype: bfloat16, shape: [2, 2, 1, 1], values: [1.0, inf, 1.0, 1.0]}, filter: {dtype: bfloat16, shape: [1, 1, 1, 2], values: [1.0, 1.0]}}}
  - backend: tf-cpu
    op: DepthwiseConv2dNative
    verdict: wrong-value
    rule: sum
    classes: [nan]
    dtypes: [bfloat16]
    reason: A NaN or infinity spreads to elements whose sum does not hold it.
    depends_on: oneDNN, and a CPU with bfloat16 instructions
    witness: {attrs: {strides: [1, 1, 1, 1], padding: VALID}, inputs: {input: {dtype: bfloat16, shape: [1, 2, 2, 1], values: [1.0, nan, 1.0, 1.0]}, filter: {dtype: bfloat16, shape: [1, 1, 1, 2], values: [1.0, 1.0]}}}
  - backend: tf-cpu
    op: DepthwiseConv2dNativeBackpropFilter
    verdict: accepts-invalid
    rule: channels-match
    classes: [channels-match]
    dtypes: [bfloat16, float32]
    reason: No error is given for a filter for another number of channels, at least where a tensor is empty.
    depends_on: oneDNN
    witness: {attrs: {strides: [1, 3, 1, 1], padding: SAME}, inputs: {input: {dtype: float32, shape: [0, 1, 4, 2], values: []}, filter_sizes: {dtype: int32, shape: [4], values: [5, 2, 4, 2]}, out_backprop: {dtype: float32, shape: [0, 1, 4, 8], values: []}}}
  - backend: tf-cpu
    op: DepthwiseConv2dNativeBackpropFilter
    verdict: accepts-invalid
    rule: dilations-are-spatial
    classes: [dilations-are-spatial]
    dtypes: [bfloat16, float16, float32, float64]
    reason: No error is given for a dilation along the batch or the channels, at least where a tensor is empty.
    witness: {attrs: {strides: [1, 1, 1, 1], padding: VALID, data_format: NCHW, dilations: [2, 1, 1, 1]}, inputs: {input: {dtype: float64, shape: [1, 0, 5, 5], values: []}, filter_sizes: {dtype: int32, shape: [4], values: [2, 5, 0, 2]}, out_backprop: {dtype: float64, shape: [1, 0, 4, 1], values: []}}}
  - backend: tf-cpu
    op: DepthwiseConv2dNativeBackpropFilter
    verdict: accepts-invalid
    rule: dilations-positive
    classes: [dilations-positive]
    dtypes: [bfloat16, float16, float32, float64]
    reason: No error is given for a dilation below 1, at least where a tensor is empty.
    witness: {attrs: {strides: [1, 2, 2, 1], padding: VALID, dilations: [0, 1, 1, 1]}, inputs: {input: {dtype: float16, shape: [2, 2, 4, 0], values: []}, filter_sizes: {dtype: int32, shape: [4], values: [2, 3, 0, 5]}, out_backprop: {dtype: float16, shape: [2, 1, 1, 0], values: []}}}
  - backend: tf-cpu
    op: DepthwiseConv2dNativeBackpropFilter
    verdict: accepts-invalid
    rule: filter-is-4d
    classes: [filter-is-4d]
    dtypes: [float32]
    reason: No error is given for a filter of the wrong rank, at least where a tensor is empty.
    depends_on: oneDNN
    witness: {attrs: {strides: [1, 1, 1, 1], padding: VALID}, inputs: {input: {dtype: float32, shape: [1, 3, 2, 1], values: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}, filter_sizes: {dtype: int32, shape: [1], values: [2]}, out_backprop: {dtype: float32, shape: [1, 0, 1, 1], values: []}}}
  - backend: tf-cpu
    op: DepthwiseConv2dNativeBackpropFilter
    verdict: accepts-invalid
    rule: four-dilations
    classes: [four-dilations]
    dtypes: [bfloat16, float16, float32, float64]
    reason: No error is given for a wrong number of dilations.
    witness: {attrs: {strides: [1, 2, 2, 1], padding: SAME, dilations: []}, inputs: {input: {dtype: float32, shape: [1, 1, 1, 1], values: [1.0]}, filter_sizes: {dtype: int32, shape: [4], values: [2, 4, 1, 1]}, out_backprop: {dtype: float32, shape: [1, 1, 1, 1], values: [1.0]}}}
  - backend: tf-cpu
    op: DepthwiseConv2dNativeBackpropFilter
    verdict: accepts-invalid
    rule: gradient-matches
    classes: [gradient-matches]
    dtypes: [float16, float32, float64]
    reason: No error is given for a gradient of the wrong shape, at least where a tensor is empty.
    witness: {attrs: {strides: [1, 2, 2, 1], padding: VALID}, inputs: {input: {dtype: float32, shape: [0, 3, 2, 5], values: []}, filter_sizes: {dtype: int32, shape: [4], values: [2, 2, 5, 1]}, out_backprop: {dtype: float32, shape: [1, 0, 1, 1, 5], values: []}}}
  - backend: tf-cpu
    op: DepthwiseConv2dNativeBackpropFilter
    verdict: accepts-invalid
    rule: input-is-4d
    classes: [input-is-4d]
    dtypes: [float32]
    reason: No error is given for an input shape of the wrong rank or with a negative size, at least where a tensor is empty.
    depends_on: oneDNN
    witness: {attrs: {strides: [1, 1, 1, 1], padding: SAME}, inputs: {input: {dtype: float32, shape: [1], values: [1.0]}, filter_sizes: {dtype: int32, shape: [4], values: [2, 2, 1, 0]}, out_backprop: {dtype: float32, shape: [1, 5, 6, 0], values: []}}}
  - backend: tf-cpu
    op: DepthwiseConv2dNativeBackpropFilter
    verdict: accepts-invalid
    rule: paddings-match-mode
    classes: [paddings-match-mode]
    dtypes: [bfloat16, float32]
    reason: No error is given for explicit_paddings that do not match the mode of padding, at least where a tensor is empty.
    depends_on: oneDNN
    witness: {attrs: {strides: [1, 2, 2, 1], padding: VALID, explicit_paddings: [1], dilations: [1, 1, 2, 1]}, inputs: {input: {dtype: float32, shape: [2, 2, 4, 0], values: []}, filter_sizes: {dtype: int32, shape: [4], values: [2, 2, 0, 1]}, out_backprop: {dtype: float32, shape: [2, 1, 1, 0], values: []}}}
  - backend: tf-cpu
    op: DepthwiseConv2dNativeBackpropFilter
    verdict: accepts-invalid
    rule: sizes-not-negative
    classes: [sizes-not-negative]
    dtypes: [bfloat16, float16, float32, float64]
    reason: No error is given for a window so large that the formula gives a negative size, at least where a tensor is empty.
    witness: {attrs: {strides: [1, 1, 1, 1], padding: VALID, data_format: NCHW, dilations: [1, 1, 3, 3]}, inputs: {input: {dtype: float32, shape: [1, 0, 7, 3], values: []}, filter_sizes: {dtype: int32, shape: [4], values: [2, 5, 0, 1]}, out_backprop: {dtype: float32, shape: [3, 7, 0, 1], values: []}}}
  - backend: tf-cpu
    op: DepthwiseConv2dNativeBackpropFilter
    verdict: accepts-invalid
    rule: strides-positive
    classes: [strides-positive]
    dtypes: [float32]
    reason: No error is given for a stride below 1, at least where a tensor is empty.
    depends_on: oneDNN
    witness: {attrs: {strides: [1, 0, 1, 1], padding: SAME}, inputs: {input: {dtype: float32, shape: [3, 1, 4, 0], values: []}, filter_sizes: {dtype: int32, shape: [4], values: [3, 2, 0, 2]}, out_backprop: {dtype: float32, shape: [3, 1, 4, 0], values: []}}}
  - backend: tf-cpu
    op: DepthwiseConv2dNativeBackpropFilter
    verdict: crash
    rule: four-strides
    classes: [four-strides]
    dtypes: [bfloat16, float32]
    reason: The process dies on a wrong number of strides.
    depends_on: oneDNN
    witness: {attrs: {strides: [], padding: VALID}, inputs: {input: {dtype: float32, shape: [3, 5, 3, 0], values: []}, filter_sizes: {dtype: int32, shape: [4], values: [4, 3, 0, 4]}, out_backprop: {dtype: float32, shape: [3, 2, 1, 0], values: []}}}
  - backend: tf-cpu
    op: DepthwiseConv2dNativeBackpropFilter
    verdict: rejects-valid
    rule: runs-valid-input
    classes: [dilations]
    dtypes: [bfloat16, float16, float32, float64]
    reason: A gradient of the right shape for a dilated convolution is refused.
    witness: {attrs: {strides: [1, 1, 1, 1], padding: EXPLICIT, explicit_paddings: [0, 0, 0, 0, 2, 0, 0, 1], data_format: NCHW, dilations: [1, 1, 1, 2]}, inputs: {input: {dtype: float16, shape: [0, 1, 2, 5], values: []}, filter_sizes: {dtype: int32, shape: [4], values: [2, 3, 1, 2]}, out_backprop: {dtype: float16, shape: [0, 2, 3, 2], values: []}}}
  - backend: tf-cpu
    op: DepthwiseConv2dNativeBackpropFilter
    verdict: wrong-value
    rule: sum
    classes: [dilations]
    dtypes: [bfloat16, float16, float32, float64]
    reason: A dilation is accepted, and the gradient is not that of the dilated convolution.
    witness: {attrs: {strides: [1, 1, 1, 1], padding: SAME, dilations: [1, 1, 2, 1]}, inputs: {input: {dtype: float64, shape: [1, 1, 1, 2], values: [1.0, 1.0]}, filter_sizes: {dtype: int32, shape: [4], values: [1, 2, 2, 1]}, out_backprop: {dtype: float64, shape: [1, 1, 1, 2], values: [1.0, 1.0]}}}
  - backend: tf-cpu
    op: DepthwiseConv2dNativeBackpropFilter
    verdict: wrong-value
    rule: sum
    classes: [empty, long, strides]
    dtypes: [float64]
    reason: For an empty batch, the gradient is left uninitialised instead of zero.
    depends_on: what the heap holds
    witness: {attrs: {strides: [1, 2, 2, 1], padding: VALID}, inputs: {input: {dtype: float64, shape: [0, 3, 3, 5], values: []}, filter_sizes: {dtype: int32, shape: [4], values: [1, 1, 5, 2]}, out_backprop: {dtype: float64, shape: [0, 2, 2, 10], values: []}}}
  - backend: tf-cpu
    op: DepthwiseConv2dNativeBackpropFilter
    verdict: wrong-value
    rule: sum
    classes: [empty, window-fits]
    dtypes: [bfloat16, float16, float32, float64]
    reason: If the forward output is empty, the gradient is left uninitialised instead of zero.
    depends_on: what the heap holds
    witness: {attrs: {strides: [1, 1, 1, 1], padding: VALID}, inputs: {input: {dtype: float64, shape: [1, 1, 1, 1], values: [1.0]}, filter_sizes: {dtype: int32, shape: [4], values: [1, 2, 1, 1]}, out_backprop: {dtype: float64, shape: [1, 1, 0, 1], values: []}}}
  - backend: tf-cpu
    op: DepthwiseConv2dNativeBackpropFilter
    verdict: wrong-value
    rule: sum
    classes: [inf, strides]
    dtypes: [bfloat16]
    reason: A NaN or infinity spreads to elements whose sum does not hold it.
    depends_on: oneDNN, and a CPU with bfloat16 instructions
    witness: {attrs: {strides: [1, 1, 2, 1], padding: VALID}, inputs: {input: {dtype: bfloat16, shape: [2, 2, 1, 1], values: [1.0, 1.0, 1.0, -inf]}, filter_sizes: {dtype: int32, shape: [4], values: [2, 1, 1, 2]}, out_backprop: {dtype: bfloat16, shape: [2, 1, 1, 2], values: [1.0, 1.0, 1.0, 1.0]}}}
  - backend: tf-cpu
    op: DepthwiseConv2dNativeBackpropInput
    verdict: accepts-invalid
    rule: channels-match
    classes: [channels-match]
    dtypes: [bfloat16, float32]
    reason: No error is given for a filter for another number of channels, at least where a tensor is empty.
    depends_on: oneDNN
    witness: {attrs: {strides: [1, 2, 3, 1], padding: SAME}, inputs: {input_sizes: {dtype: int32, shape: [4], values: [2, 3, 5, 3]}, filter: {dtype: float32, shape: [1, 1, 0, 2], values: []}, out_backprop: {dtype: float32, shape: [2, 2, 2, 0], values: []}}}
  - backend: tf-cpu
    op: DepthwiseConv2dNativeBackpropInput
    verdict: accepts-invalid
    rule: dilations-are-spatial
    classes: [dilations-are-spatial]
    dtypes: [bfloat16, float16, float32, float64]
    reason: No error is given for a dilation along the batch or the channels, at least where a tensor is empty.
    witness: {attrs: {strides: [1, 3, 3, 1], padding: SAME, dilations: [2, 3, 1, 1]}, inputs: {input_sizes: {dtype: int32, shape: [4], values: [4, 3, 4, 0]}, filter: {dtype: float32, shape: [2, 2, 0, 1], values: []}, out_backprop: {dtype: float32, shape: [4, 1, 2, 0], values: []}}}
  - backend: tf-cpu
    op: DepthwiseConv2dNativeBackpropInput
    verdict: accepts-invalid
    rule: dilations-positive
    classes: [dilations-positive]
    dtypes: [bfloat16, float16, float32, float64]
    reason: No error is given for a dilation below 1.
    witness: {attrs: {strides: [1, 3, 1, 1], padding: VALID, dilations: [1, 0, 1, 1]}, inputs: {input_sizes: {dtype: int32, shape: [4], values: [1, 1, 1, 1]}, filter: {dtype: float32, shape: [1, 1, 1, 1], values: [1.0]}, out_backprop: {dtype: float32, shape: [1, 1, 1, 1], values: [1.0]}}}
  - backend: tf-cpu
    op: DepthwiseConv2dNativeBackpropInput
    verdict: accepts-invalid
    rule: filter-is-4d
    classes: [filter-is-4d]
    dtypes: [bfloat16, float32]
    reason: No error is given for a filter of the wrong rank, at least where a tensor is empty.
    depends_on: oneDNN
    witness: {attrs: {strides: [1, 2, 2, 1], padding: SAME, dilations: [1, 2, 1, 1]}, inputs: {input_sizes: {dtype: int32, shape: [4], values: [1, 4, 3, 3]}, filter: {dtype: bfloat16, shape: [], values: [1.0]}, out_backprop: {dtype: bfloat16, shape: [1, 2, 2, 0], values: []}}}
  - backend: tf-cpu
    op: DepthwiseConv2dNativeBackpropInput
    verdict: accepts-invalid
    rule: four-dilations
    classes: [four-dilations]
    dtypes: [bfloat16, float16, float32, float64]
    reason: No error is given for a wrong number of dilations.
    witness: {attrs: {strides: [1, 1, 1, 1], padding: SAME, dilations: [1, 1, 1, 1, 1]}, inputs: {input_sizes: {dtype: int32, shape: [4], values: [1, 1, 1, 1]}, filter: {dtype: float32, shape: [1, 1, 1, 1], values: [1.0]}, out_backprop: {dtype: float32, shape: [1, 1, 1, 1], values: [1.0]}}}
  - backend: tf-cpu
    op: DepthwiseConv2dNativeBackpropInput
    verdict: accepts-invalid
    rule: four-strides
    classes: [four-strides]
    dtypes: [float32]
    reason: No error is given for a wrong number of strides, at least where a tensor is empty.
    witness: {attrs: {strides: [1, 1, 1, 1, 1], padding: SAME, data_format: NCHW, dilations: [1, 1, 3, 3]}, inputs: {input_sizes: {dtype: int32, shape: [4], values: [3, 2, 7, 1]}, filter: {dtype: float32, shape: [3, 2, 2, 0], values: []}, out_backprop: {dtype: float32, shape: [3, 0, 7, 1], values: []}}}
  - backend: tf-cpu
    op: DepthwiseConv2dNativeBackpropInput
    verdict: accepts-invalid
    rule: gradient-matches
    classes: [gradient-matches]
    dtypes: [bfloat16, float32]
    reason: No error is given for a gradient of the wrong shape, at least where a tensor is empty.
    depends_on: oneDNN
    witness: {attrs: {strides: [1, 1, 1, 2], padding: VALID, data_format: NCHW}, inputs: {input_sizes: {dtype: int32, shape: [4], values: [3, 1, 6, 2]}, filter: {dtype: bfloat16, shape: [4, 1, 1, 1], values: [1.0, 1.0, 1.0, 1.0]}, out_backprop: {dtype: bfloat16, shape: [0, 1, 3, 1], values: []}}}
  - backend: tf-cpu
    op: DepthwiseConv2dNativeBackpropInput
    verdict: accepts-invalid
    rule: input-is-4d
    classes: [input-is-4d]
    dtypes: [bfloat16, float32]
    reason: No error is given for an input shape of the wrong rank or with a negative size, at least where a tensor is empty.
    depends_on: oneDNN
    witness: {attrs: {strides: [1, 1, 1, 1], padding: VALID}, inputs: {input_sizes: {dtype: int32, shape: [3], values: [0, 1, 4]}, filter: {dtype: bfloat16, shape: [1, 1, 1, 3], values: [1.0, 1.0, 1.0]}, out_backprop: {dtype: bfloat16, shape: [0, 1, 1, 3], values: []}}}
  - backend: tf-cpu
    op: DepthwiseConv2dNativeBackpropInput
    verdict: accepts-invalid
    rule: paddings-match-mode
    classes: [paddings-match-mode]
    dtypes: [bfloat16, float32]
    reason: No error is given for explicit_paddings that do not match the mode of padding, at least where a tensor is empty.
    depends_on: oneDNN
    witness: {attrs: {strides: [1, 2, 2, 1], padding: VALID, explicit_paddings: [1]}, inputs: {input_sizes: {dtype: int32, shape: [4], values: [1, 6, 2, 3]}, filter: {dtype: bfloat16, shape: [2, 2, 3, 0], values: []}, out_backprop: {dtype: bfloat16, shape: [1, 3, 1, 0], values: []}}}
  - backend: tf-cpu
    op: DepthwiseConv2dNativeBackpropInput
    verdict: accepts-invalid
    rule: sizes-not-negative
    classes: [sizes-not-negative]
    dtypes: [bfloat16, float16, float32, float64]
    reason: No error is given for a window so large that the formula gives a negative size, at least where a tensor is empty.
    depends_on: oneDNN
    witness: {attrs: {strides: [1, 2, 2, 1], padding: VALID, dilations: [1, 4, 1, 1]}, inputs: {input_sizes: {dtype: int32, shape: [4], values: [2, 2, 7, 1]}, filter: {dtype: float32, shape: [2, 5, 1, 0], values: []}, out_backprop: {dtype: float32, shape: [2, 1, 1, 0], values: []}}}
  - backend: tf-cpu
    op: DepthwiseConv2dNativeBackpropInput
    verdict: accepts-invalid
    rule: strides-positive
    classes: [strides-positive]
    dtypes: [bfloat16, float32]
    reason: No error is given for a stride below 1, at least where a tensor is empty.
    witness: {attrs: {strides: [1, 1, -1, 2], padding: VALID, data_format: NCHW}, inputs: {input_sizes: {dtype: int32, shape: [4], values: [2, 5, 2, 1]}, filter: {dtype: float32, shape: [2, 1, 5, 0], values: []}, out_backprop: {dtype: float32, shape: [2, 0, 1, 1], values: []}}}
  - backend: tf-cpu
    op: DepthwiseConv2dNativeBackpropInput
    verdict: crash
    rule: four-strides
    classes: [four-strides]
    dtypes: [bfloat16, float32]
    reason: The process dies on a wrong number of strides.
    depends_on: oneDNN
    witness: {attrs: {strides: [1, 3, 3], padding: SAME}, inputs: {input_sizes: {dtype: int32, shape: [4], values: [2, 4, 3, 1]}, filter: {dtype: float32, shape: [2, 2, 1, 2], values: [-5.68295002, -3.59579754, -0.362201333, -0.478405684, 0.176960617, -0.402706921, -5.73663378, -0.161414877]}, out_backprop: {dtype: float32, shape: [2, 2, 1, 2], values: [0.850943089, 0.194922701, 0.28114441, -5.55573273, -0.155206859, 2.26706052, -0.828589499, -0.576851964]}}}
  - backend: tf-cpu
    op: DepthwiseConv2dNativeBackpropInput
    verdict: crash
    rule: input-is-4d
    classes: [input-is-4d]
    dtypes: [bfloat16, float32]
    reason: The process dies on an input shape of the wrong rank or with a negative size.
    depends_on: oneDNN
    witness: {attrs: {strides: [1, 1, 1, 1], padding: VALID, dilations: [1, 1, 2, 1]}, inputs: {input_sizes: {dtype: int32, shape: [], values: [1]}, filter: {dtype: float32, shape: [1, 1, 1, 1], values: [-2.22110558]}, out_backprop: {dtype: float32, shape: [1, 1, 1, 1], values: [-1.93459058]}}}
  - backend: tf-cpu
    op: DepthwiseConv2dNativeBackpropInput
    verdict: crash
    rule: input_sizes-is-vector
    classes: [input_sizes-is-vector]
    dtypes: [bfloat16, float32]
    reason: The process dies on a matrix for input_sizes.
    depends_on: oneDNN
    witness: {attrs: {strides: [1, 1, 1, 1], padding: VALID}, inputs: {input_sizes: {dtype: int32, shape: [4, 1], values: [1, 1, 1, 1]}, filter: {dtype: float32, shape: [1, 1, 1, 1], values: [1.58713782]}, out_backprop: {dtype: float32, shape: [1, 1, 1, 1], values: [0.236249328]}}}
  - backend: tf-cpu
    op: DepthwiseConv2dNativeBackpropInput
    verdict: rejects-valid
    rule: runs-valid-input
    classes: [dilations]
    dtypes: [bfloat16, float16, float32, float64]
    reason: A gradient of the right shape for a dilated convolution is refused.
    witness: {attrs: {strides: [1, 3, 3, 1], padding: EXPLICIT, explicit_paddings: [0, 0, 0, 0, 0, 3, 0, 0], dilations: [1, 2, 1, 1]}, inputs: {input_sizes: {dtype: int32, shape: [4], values: [1, 38, 1, 1]}, filter: {dtype: float64, shape: [4, 1, 1, 1], values: [1.0, 1.0, 1.0, 1.0]}, out_backprop: {dtype: float64, shape: [1, 11, 2, 1], values: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}}
  - backend: tf-cpu
    op: DepthwiseConv2dNativeBackpropInput
    verdict: wrong-value
    rule: sum
    classes: [data_format=NCHW, dilations, huge, long, padding=SAME, strides]
    dtypes: [float32]
    reason: A dilation is accepted, and the gradient is not that of the dilated convolution.
    depends_on: oneDNN
    witness: {attrs: {strides: [1, 1, 2, 1], padding: SAME, data_format: NCHW, dilations: [1, 1, 1, 2]}, inputs: {input_sizes: {dtype: int32, shape: [4], values: [4, 1, 4, 3]}, filter: {dtype: float32, shape: [2, 3, 1, 1], values: [1.28007129e-29, -1.22977092e+37, -4.27101732e-08, -1.12537059e+21, 12.6461601, -2.96640112e-09]}, out_backprop: {dtype: float32, shape: [4, 1, 2, 3], values: [3.31130902e-13, -6.2814784, -6.28973837e-25, -6.7100917e+26, -4.13374779e-38, -3.38131758e-12, -227.316879, 1.19090634e+35, 2.36527438e+24, -2.18391173e-11, 2.83223762e-05, -1.63417524e+38, 1.02117596e-22, -1.06825836e-20, -359758.5, 1.77510761e-37, 5.82443951e-22, -2.93714459e+29, 960499712.0, -8.31204621e+27, 5.99367868e-30, 3.13936659e-35, 8.20700439e-31, -1444.94458]}}}
  - backend: tf-cpu
    op: DepthwiseConv2dNativeBackpropInput
    verdict: wrong-value
    rule: sum
    classes: [dilations, long, nan, padding=SAME, strides]
    dtypes: [bfloat16]
    reason: A dilation is accepted, and the gradient is not that of the dilated convolution.
    depends_on: oneDNN
    profile: full
  - backend: tf-cpu
    op: DepthwiseConv2dNativeBackpropInput
    verdict: wrong-value
    rule: sum
    classes: [dilations]
    dtypes: [bfloat16, float16, float32, float64]
    reason: A dilation is accepted, and the gradient is not that of the dilated convolution.
    depends_on: oneDNN
    witness: {attrs: {strides: [1, 1, 2, 1], padding: SAME, data_format: NCHW, dilations: [1, 1, 1, 2]}, inputs: {input_sizes: {dtype: int32, shape: [4], values: [3, 1, 3, 3]}, filter: {dtype: float32, shape: [1, 2, 1, 1], values: [1.0, 1.0]}, out_backprop: {dtype: float32, shape: [3, 1, 2, 3], values: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}}
  - backend: tf-cpu
    op: DepthwiseConv2dNativeBackpropInput
    verdict: wrong-value
    rule: sum
    classes: [empty]
    dtypes: [float16, float64]
    reason: For a filter with no out channels, the gradient is left uninitialised instead of zero.
    depends_on: what the heap holds
    witness: {attrs: {strides: [1, 1, 1, 1], padding: VALID}, inputs: {input_sizes: {dtype: int32, shape: [4], values: [1, 4, 4, 4]}, filter: {dtype: float16, shape: [3, 3, 4, 0], values: []}, out_backprop: {dtype: float16, shape: [1, 2, 2, 0], values: []}}}
  - backend: tf-cpu
    op: DiagPart
    verdict: accepts-invalid
    rule: input-not-scalar
    classes: [input-not-scalar]
    reason: It returns a scalar as it is, though the rank must not be zero.
    witness: {inputs: {input: {dtype: float32, shape: [], values: [1.0]}}}
  - backend: tf-cpu
    op: Dilation2D
    verdict: accepts-invalid
    rule: sizes-not-negative
    classes: [sizes-not-negative]
    dtypes: [float16, float32, float64, uint16]
    reason: No error is given for a window so large that the formula gives a negative size, at least where a tensor is empty.
    witness: {attrs: {strides: [1, 2, 1, 1], padding: VALID, rates: [1, 7, 1, 1]}, inputs: {input: {dtype: float32, shape: [5, 5, 2, 0], values: []}, filter: {dtype: float32, shape: [2, 2, 0], values: []}}}
  - backend: tf-cpu
    op: Dilation2D
    verdict: wrong-value
    rule: exact
    classes: [huge]
    dtypes: [float32, float64]
    reason: The maximum starts from the lowest finite value, so sums that overflow to -inf give that.
    witness: {attrs: {strides: [1, 1, 1, 1], padding: VALID, rates: [1, 1, 1, 1]}, inputs: {input: {dtype: float32, shape: [1, 1, 1, 1], values: [-2.4574853e+38]}, filter: {dtype: float32, shape: [1, 1, 1], values: [-3.40136171e+38]}}}
  - backend: tf-cpu
    op: Dilation2D
    verdict: wrong-value
    rule: exact
    classes: [inf]
    dtypes: [bfloat16, float16, float32, float64]
    reason: The maximum starts from the lowest finite value, so a window of -inf gives that.
    witness: {attrs: {strides: [1, 1, 1, 1], padding: VALID, rates: [1, 1, 1, 1]}, inputs: {input: {dtype: float32, shape: [1, 1, 1, 1], values: [-inf]}, filter: {dtype: float32, shape: [1, 1, 1], values: [1.0]}}}
  - backend: tf-cpu
    op: Dilation2D
    verdict: wrong-value
    rule: exact
    classes: [nan]
    dtypes: [bfloat16, float16, float32, float64]
    reason: A NaN in a window is skipped.
    witness: {attrs: {strides: [1, 1, 1, 1], padding: VALID, rates: [1, 1, 1, 1]}, inputs: {input: {dtype: bfloat16, shape: [1, 1, 1, 1], values: [1.0]}, filter: {dtype: bfloat16, shape: [1, 1, 1], values: [nan]}}}
  - backend: tf-cpu
    op: Einsum
    verdict: accepts-invalid
    rule: label-sizes-equal
    classes: [label-sizes-equal]
    reason: A label of size 0 may have another size in a later dimension.
    witness: {attrs: {equation: 'hbhhc,...c->...hb'}, inputs: {inputs: [{dtype: int32, shape: [1, 4, 1, 1, 0], values: []}, {dtype: int32, shape: [0, 2], values: []}]}}
  - backend: tf-cpu
    op: Einsum
    verdict: accepts-invalid
    rule: output-labels-known
    classes: [output-labels-known]
    reason: An output label that no input has can give a result, when an input is empty.
    witness: {attrs: {equation: '...,...->...iii'}, inputs: {inputs: [{dtype: bfloat16, shape: [4, 0, 1], values: []}, {dtype: bfloat16, shape: [0, 1], values: []}]}}
  - backend: tf-cpu
    op: Einsum
    verdict: crash
    rule: equation-well-formed
    classes: [equation-well-formed]
    reason: A stray dot in the equation corrupts the heap.
    depends_on: what the heap holds
    skip: true
    witness: {attrs: {equation: u...->....uu}, inputs: {inputs: [{dtype: int64, shape: [1, 0, 4], values: []}]}}
  - backend: tf-cpu
    op: Einsum
    verdict: crash
    rule: output-labels-known
    classes: [output-labels-known]
    reason: An output label that no input has fails a CHECK, which aborts the process.
    witness: {attrs: {equation: '...->Z...'}, inputs: {inputs: [{dtype: float16, shape: [1, 2, 0], values: []}]}}
  - backend: tf-cpu
    op: Erf
    verdict: wrong-value
    rule: hard-function
    classes: [huge]
    dtypes: [float64]
    reason: NaN instead of 1 or -1, for infinite and very large float64 operands.
    witness: {inputs: {x: {dtype: float64, shape: [1], values: [-1.9060281370057107e+307]}}}
  - backend: tf-cpu
    op: Erf
    verdict: wrong-value
    rule: hard-function
    classes: [inf]
    dtypes: [float64]
    reason: NaN instead of 1 or -1, for infinite and very large float64 operands.
    witness: {inputs: {x: {dtype: float64, shape: [1], values: [-inf]}}}
    link: https://github.com/tensorflow/tensorflow/issues/108483
  - backend: tf-cpu
    op: Erfinv
    verdict: wrong-value
    rule: special-function
    classes: []
    dtypes: [float64]
    reason: In float64 a small operand loses its digits, and below about 1e-16 the result is zero.
    witness: {inputs: {x: {dtype: float64, shape: [1], values: [6.75236167306766e-25]}}}
  - backend: tf-cpu
    op: Erfinv
    verdict: wrong-value
    rule: special-function
    classes: [tiny]
    dtypes: [float64]
    reason: In float64 a small operand loses its digits, and below about 1e-16 the result is zero.
    witness: {inputs: {x: {dtype: float64, shape: [1], values: [4.1900699180148954e-308]}}}
  - backend: tf-cpu
    op: EuclideanNorm
    verdict: accepts-invalid
    rule: axis-is-vector
    classes: [axis-is-vector]
    reason: An axis of rank 2 or more is flattened, not rejected.
    witness: {inputs: {input: {dtype: float32, shape: [0], values: []}, axis: {dtype: int32, shape: [1, 1], values: [0]}}}
  - backend: tf-cpu
    op: Exp
    verdict: wrong-value
    rule: function
    classes: []
    dtypes: [complex]
    reason: Vector code gives infinities where exp of the real part just overflows, though both parts of the result are finite.
    witness: {inputs: {x: {dtype: complex128, shape: [2], values: [1.0+0.0j, 709.7827128933841+0.00017759099452806218j]}}}
  - backend: tf-cpu
    op: ExpandDims
    verdict: accepts-invalid
    rule: axis-is-scalar
    classes: [axis-is-scalar]
    reason: An axis of any rank passes if it has one element.
    witness: {inputs: {input: {dtype: int16, shape: [0, 3], values: []}, axis: {dtype: int32, shape: [1, 1], values: [0]}}}
  - backend: tf-cpu
    op: Expm1
    verdict: wrong-value
    rule: function
    classes: []
    dtypes: [complex]
    reason: An infinite part, at times of the wrong sign, for a finite result near the edge of overflow.
    witness: {inputs: {x: {dtype: complex64, shape: [1], values: [88.7228241-6.0j]}}}
  - backend: tf-cpu
    op: ExtractImagePatches
    verdict: accepts-invalid
    rule: four-rates
    classes: [four-rates]
    dtypes: [bfloat16, complex128, complex64, float32, int16, int64, uint8]
    reason: No error is given for a wrong number of rates, at least where a tensor is empty.
    witness: {attrs: {strides: [1, 1, 1, 1], padding: SAME, rates: [1, 1, 3, 1, 0], ksizes: [1, 1, 2, 1]}, inputs: {images: {dtype: int64, shape: [3, 0, 3, 0], values: []}}}
  - backend: tf-cpu
    op: ExtractImagePatches
    verdict: accepts-invalid
    rule: four-sizes
    classes: [four-sizes]
    dtypes: [bfloat16, float32, int16, int64, int8, uint64, uint8]
    reason: No error is given for a wrong number of window sizes, at least where a tensor is empty.
    witness: {attrs: {strides: [1, 3, 1, 1], padding: SAME, rates: [1, 1, 1, 1], ksizes: [1, 3, 70, 1, 1]}, inputs: {images: {dtype: int8, shape: [4, 4, 4, 0], values: []}}}
  - backend: tf-cpu
    op: ExtractImagePatches
    verdict: accepts-invalid
    rule: four-strides
    classes: [four-strides]
    dtypes: [float16, float32, int8, uint32, uint8]
    reason: No error is given for a wrong number of strides.
    witness: {attrs: {strides: [1, 1, 1, 1, 1], padding: VALID, rates: [1, 2, 1, 1], ksizes: [1, 1, 1, 1]}, inputs: {images: {dtype: float32, shape: [1, 1, 1, 1], values: [1.0]}}}
  - backend: tf-cpu
    op: ExtractImagePatches
    verdict: accepts-invalid
    rule: sizes-not-negative
    classes: [sizes-not-negative]
    dtypes: [bfloat16, complex128, complex64, float16, float32, int16, uint64, uint8]
    reason: No error is given for a window so large that the formula gives a negative size.
    witness: {attrs: {strides: [1, 2, 2, 1], padding: VALID, rates: [1, 1, 3, 1], ksizes: [1, 4, 2, 1]}, inputs: {images: {dtype: float32, shape: [1, 1, 1, 1], values: [1.0]}}}
  - backend: tf-cpu
    op: FusedBatchNormGradV3
    verdict: accepts-invalid
    rule: rank-matches-format
    classes: [rank-matches-format]
    reason: The rank of x is not checked against data_format.
    witness: {attrs: {epsilon: 0.1, data_format: NDHWC}, inputs: {y_backprop: {dtype: bfloat16, shape: [1, 3, 5, 0], values: []}, x: {dtype: bfloat16, shape: [1, 3, 5, 0], values: []}, scale: {dtype: float32, shape: [0], values: []}, reserve_space_1: {dtype: float32, shape: [0], values: []}, reserve_space_2: {dtype: float32, shape: [0], values: []}, reserve_space_3: {dtype: float32, shape: [0], values: []}}}
  - backend: tf-cpu
    op: FusedBatchNormGradV3
    verdict: wrong-shape
    rule: output-shape
    classes: [empty, high-rank]
    reason: For an empty input of five dimensions, x_backprop comes back with four.
    witness: {attrs: {data_format: NCDHW}, inputs: {y_backprop: {dtype: float16, shape: [1, 1, 1, 1, 0], values: []}, x: {dtype: float16, shape: [1, 1, 1, 1, 0], values: []}, scale: {dtype: float32, shape: [1], values: [1.0]}, reserve_space_1: {dtype: float32, shape: [1], values: [1.0]}, reserve_space_2: {dtype: float32, shape: [1], values: [1.0]}, reserve_space_3: {dtype: float32, shape: [0], values: []}}}
  - backend: tf-cpu
    op: FusedBatchNormV3
    verdict: accepts-invalid
    rule: rank-matches-format
    classes: [rank-matches-format]
    reason: The rank of x is not checked against data_format.
    witness: {attrs: {epsilon: 2e-05, data_format: NCDHW, exponential_avg_factor: 0.01}, inputs: {x: {dtype: float16, shape: [1, 1, 1, 1], values: [1.0]}, scale: {dtype: float32, shape: [1], values: [1.0]}, offset: {dtype: float32, shape: [1], values: [1.0]}, mean: {dtype: float32, shape: [1], values: [1.0]}, variance: {dtype: float32, shape: [1], values: [1.0]}}}
  - backend: tf-cpu
    op: GatherNd
    verdict: rejects-valid
    rule: runs-valid-input
    classes: [empty]
    reason: It refuses any tuple into a tensor without elements, even one that is in range or to be ignored.
    witness: {attrs: {bad_indices_policy: IGNORE}, inputs: {params: {dtype: int64, shape: [0], values: []}, indices: {dtype: int32, shape: [1], values: [256]}}}
  - backend: tf-cpu
    op: GatherV2
    verdict: crash
    rule: axis-exists
    classes: [axis-exists]
    reason: The lowest int64 axis passes the range check, and a later assertion aborts the process.
    witness: {inputs: {params: {dtype: complex128, shape: [1, 1, 3], values: [-3.2251795028263404+7.16523328237079j, -4.965768893473812-0.7985194500772399j, -0.8279047426008274-4.802435481436221j]}, indices: {dtype: int16, shape: [2, 1, 2], values: [0, 2, 2, 0]}, axis: {dtype: int64, shape: [], values: [-9223372036854775808]}}}
  - backend: tf-cpu
    op: HistogramFixedWidth
    verdict: wrong-value
    rule: ordering
    classes: []
    dtypes: [integer]
    reason: Integers are placed in floating point, so one on or near an edge can land in the wrong bin.
    witness: {inputs: {values: {dtype: int64, shape: [1], values: [3]}, value_range: {dtype: int64, shape: [2], values: [1, 5]}, nbins: {dtype: int32, shape: [], values: [6]}}}
  - backend: tf-cpu
    op: Igamma
    verdict: inaccurate
    rule: special-function
    classes: []
    dtypes: [float32, float64]
    reason: exp(a·log x - x - lgamma(a)) loses digits for a large or a very small a.
    witness: {inputs: {a: {dtype: float64, shape: [1], values: [1715.2466269596093]}, x: {dtype: float64, shape: [1], values: [1715.2466269596096]}}}
  - backend: tf-cpu
    op: Igamma
    verdict: wrong-value
    rule: special-function
    classes: [nan, subnormal]
    dtypes: [float64]
    reason: A NaN in a is lost where x is flushed to zero.
    witness: {inputs: {a: {dtype: float64, shape: [1], values: [nan]}, x: {dtype: float64, shape: [1], values: [2.225073858507192e-308]}}}
  - backend: tf-cpu
    op: Igamma
    verdict: wrong-value
    rule: special-function
    classes: [nan, zero]
    dtypes: [float32, float64]
    reason: A NaN in a is lost where x is zero.
    witness: {inputs: {a: {dtype: float32, shape: [1], values: [nan]}, x: {dtype: float32, shape: [1], values: [0.0]}}}
  - backend: tf-cpu
    op: Igamma
    verdict: wrong-value
    rule: special-function
    classes: [tiny]
    dtypes: [float32, float64]
    reason: Zero instead of 1 for a tiny a, where an intermediate factor underflows.
    witness: {inputs: {a: {dtype: float64, shape: [1], values: [2.2250738585072013e-308]}, x: {dtype: float64, shape: [1], values: [1.0]}}}
  - backend: tf-cpu
    op: Igammac
    verdict: wrong-value
    rule: special-function
    classes: []
    dtypes: [float32, float64]
    reason: It is taken as 1 - P for x below 1, which cancels for a small a; a large a loses digits too.
    witness: {inputs: {a: {dtype: float32, shape: [1], values: [1.1920929e-07]}, x: {dtype: float32, shape: [1], values: [2.38418579e-07]}}}
  - backend: tf-cpu
    op: Igammac
    verdict: wrong-value
    rule: special-function
    classes: [tiny]
    dtypes: [float32, float64]
    reason: It is taken as 1 - P for x below 1, which leaves zero or rounding noise for a tiny a.
    witness: {inputs: {a: {dtype: float64, shape: [1], values: [1.6207215709550448e-302]}, x: {dtype: float64, shape: [1], values: [1.3700081286425362e-207]}}}
  - backend: tf-cpu
    op: InTopKV2
    verdict: wrong-value
    rule: ordering
    classes: [inf]
    reason: An infinite prediction for another class makes the answer false.
    witness: {inputs: {predictions: {dtype: float32, shape: [1, 5], values: [-inf, 1.0, 1.0, 1.0, 1.0]}, targets: {dtype: int64, shape: [1], values: [4]}, k: {dtype: int64, shape: [], values: [4]}}}
  - backend: tf-cpu
    op: InTopKV2
    verdict: wrong-value
    rule: ordering
    classes: [nan]
    reason: A NaN prediction for another class makes the answer false.
    witness: {inputs: {predictions: {dtype: float32, shape: [1, 2], values: [1.0, nan]}, targets: {dtype: int64, shape: [1], values: [0]}, k: {dtype: int64, shape: [], values: [2]}}}
  - backend: tf-cpu
    op: Inv
    verdict: inaccurate
    rule: quotient
    classes: [huge, long]
    dtypes: [float32]
    reason: The vectorised reciprocal of a huge value is tens to hundreds of ULP off; the scalar one is right.
    depends_on: CPU features
    witness: {inputs: {x: {dtype: float32, shape: [8], values: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 5.90764214e+32]}}}
  - backend: tf-cpu
    op: IRFFT
    verdict: crash
    rule: lengths-not-zero
    classes: [lengths-not-zero]
    reason: A length of 0 fails an assertion in the FFT library, which aborts the process.
    witness: {inputs: {input: {dtype: complex64, shape: [1], values: [2.73869514+0.0j]}, fft_length: {dtype: int32, shape: [1], values: [0]}}}
  - backend: tf-cpu
    op: IRFFT
    verdict: rejects-valid
    rule: runs-valid-input
    classes: [empty]
    reason: The docs say that a short input is padded with zeros, but only the tf.signal wrapper pads; the op refuses it.
    witness: {attrs: {Treal: float64}, inputs: {input: {dtype: complex128, shape: [0, 1], values: []}, fft_length: {dtype: int32, shape: [1], values: [2]}}}
  - backend: tf-cpu
    op: IRFFT
    verdict: rejects-valid
    rule: runs-valid-input
    classes: [zero]
    reason: The docs say that a short input is padded with zeros, but only the tf.signal wrapper pads; the op refuses it.
    witness: {inputs: {input: {dtype: complex64, shape: [1], values: [1.0+0.0j]}, fft_length: {dtype: int32, shape: [1], values: [2]}}}
  - backend: tf-cpu
    op: IRFFT
    verdict: wrong-value
    rule: composite
    classes: [empty]
    dtypes: [complex128>float64, complex64>float32]
    reason: An empty input that should be padded with zeros gives an output that was never written.
    witness: {inputs: {input: {dtype: complex64, shape: [0], values: []}, fft_length: {dtype: int32, shape: [1], values: [1]}}}
  - backend: tf-cpu
    op: IRFFT2D
    verdict: crash
    rule: lengths-not-zero
    classes: [lengths-not-zero]
    reason: A length of 0 fails an assertion in the FFT library, which aborts the process.
    witness: {inputs: {input: {dtype: complex64, shape: [1, 1], values: [0.324886948+0.0j]}, fft_length: {dtype: int32, shape: [2], values: [1, 0]}}}
  - backend: tf-cpu
    op: IRFFT2D
    verdict: rejects-valid
    rule: runs-valid-input
    classes: [empty]
    reason: The docs say that a short input is padded with zeros, but only the tf.signal wrapper pads; the op refuses it.
    witness: {inputs: {input: {dtype: complex64, shape: [0, 1], values: []}, fft_length: {dtype: int32, shape: [2], values: [1, 2]}}}
  - backend: tf-cpu
    op: IRFFT2D
    verdict: rejects-valid
    rule: runs-valid-input
    classes: [zero]
    reason: The docs say that a short input is padded with zeros, but only the tf.signal wrapper pads; the op refuses it.
    witness: {inputs: {input: {dtype: complex64, shape: [1, 1], values: [1.0+0.0j]}, fft_length: {dtype: int32, shape: [2], values: [1, 2]}}}
  - backend: tf-cpu
    op: IRFFT2D
    verdict: wrong-value
    rule: composite
    classes: [empty]
    dtypes: [complex128>float64, complex64>float32]
    reason: An empty input that should be padded with zeros gives an output that was never written.
    witness: {inputs: {input: {dtype: complex64, shape: [1, 0], values: []}, fft_length: {dtype: int32, shape: [2], values: [1, 1]}}}
  - backend: tf-cpu
    op: Lgamma
    verdict: wrong-value
    rule: gamma-function
    classes: [subnormal]
    dtypes: [float32, float64]
    reason: A subnormal operand gives a finite value that is neither its own result nor that of zero.
    witness: {inputs: {x: {dtype: float64, shape: [1], values: [6.75943436873037e-309]}}}
  - backend: tf-cpu
    op: ListDiff
    verdict: wrong-value
    rule: ordering
    classes: [zero]
    dtypes: [bfloat16, float16]
    reason: +0 and -0 count as different in 16-bit floats.
    witness: {inputs: {x: {dtype: float16, shape: [1], values: [0.0]}, y: {dtype: float16, shape: [1], values: ['-0.0']}}}
  - backend: tf-cpu
    op: Log
    verdict: inaccurate
    rule: function
    classes: [tiny]
    dtypes: [complex64]
    reason: Vector code loses digits where the square of one part underflows, though |z|² does not.
    witness: {inputs: {x: {dtype: complex64, shape: [4], values: [1.0+0.0j, 1.0+0.0j, 1.0+0.0j, -1.0233074e-19+2.3842412e-18j]}}}
  - backend: tf-cpu
    op: Log
    verdict: wrong-value
    rule: function
    classes: [subnormal]
    dtypes: [bfloat16, float32]
    reason: A subnormal gives neither its logarithm nor -inf, but a finite value that is far too low.
    witness: {inputs: {x: {dtype: bfloat16, shape: [1], values: [9.36722061e-39]}}}
  - backend: tf-cpu
    op: Log1p
    verdict: inaccurate
    rule: function
    classes: []
    dtypes: [complex]
    reason: A small complex operand loses digits, up to all those of the real part.
    witness: {inputs: {x: {dtype: complex128, shape: [1], values: [-0.0018767687321067854-0.0014180826645976165j]}}}
  - backend: tf-cpu
    op: Log1p
    verdict: inaccurate
    rule: function
    classes: [tiny]
    dtypes: [complex]
    reason: A small complex operand loses digits, up to all those of the real part.
    witness: {inputs: {x: {dtype: complex128, shape: [1], values: [-1.2310193644186226e-294-1.7052372679491033e-12j]}}}
  - backend: tf-cpu
    op: LRN
    verdict: wrong-value
    rule: composite
    classes: [huge]
    dtypes: [float16, float32]
    reason: A square that overflows turns elements outside its window into NaN, since the kernel multiplies by a band matrix.
    witness: {inputs: {input: {dtype: float32, shape: [1, 1, 1, 7], values: [8.54569349e+36, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}}
  - backend: tf-cpu
    op: LRN
    verdict: wrong-value
    rule: composite
    classes: [inf]
    dtypes: [float16, float32]
    reason: An infinity turns elements outside its window into NaN, since the kernel multiplies by a band matrix.
    witness: {inputs: {input: {dtype: float32, shape: [1, 1, 1, 7], values: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, -inf]}}}
  - backend: tf-cpu
    op: LRN
    verdict: wrong-value
    rule: composite
    classes: [nan]
    dtypes: [float16, float32]
    reason: A NaN turns elements outside its window into NaN, since the kernel multiplies by a band matrix.
    witness: {inputs: {input: {dtype: float32, shape: [1, 1, 1, 7], values: [nan, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}}
  - backend: tf-cpu
    op: MatMul
    verdict: inaccurate
    rule: sum
    classes: []
    dtypes: [bfloat16]
    reason: The float32 result is cut to bfloat16, and not rounded.
    depends_on: oneDNN being off, or a CPU without bfloat16 instructions
    witness: {inputs: {a: {dtype: bfloat16, shape: [1, 1], values: [23.0]}, b: {dtype: bfloat16, shape: [1, 1], values: [196.0]}}}
  - backend: tf-cpu
    op: MatrixBandPart
    verdict: rejects-valid
    rule: runs-valid-input
    classes: []
    reason: It refuses a count of diagonals larger than the matrix, which the documented band allows.
    witness: {inputs: {input: {dtype: int64, shape: [1, 1], values: [1]}, num_lower: {dtype: int32, shape: [], values: [2]}, num_upper: {dtype: int32, shape: [], values: [0]}}}
  - backend: tf-cpu
    op: MatrixBandPart
    verdict: wrong-value
    rule: moves-data
    classes: [Tindex=int64, huge-num_lower, negative-num_lower]
    reason: It cuts an int64 count to 32 bits, so a large negative one no longer keeps the whole triangle.
    witness: {inputs: {input: {dtype: int32, shape: [2, 11], values: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}, num_lower: {dtype: int64, shape: [], values: [-137438953472]}, num_upper: {dtype: int64, shape: [], values: [9]}}}
  - backend: tf-cpu
    op: MatrixBandPart
    verdict: wrong-value
    rule: moves-data
    classes: [Tindex=int64, huge-num_upper, negative-num_upper]
    reason: It cuts an int64 count to 32 bits, so a large negative one no longer keeps the whole triangle.
    witness: {inputs: {input: {dtype: bfloat16, shape: [1, 2], values: [1.0, 1.0]}, num_lower: {dtype: int64, shape: [], values: [0]}, num_upper: {dtype: int64, shape: [], values: [-9223372036854775808]}}}
  - backend: tf-cpu
    op: MatrixDiagPartV2
    verdict: accepts-invalid
    rule: padding_value-is-scalar
    classes: [padding_value-is-scalar]
    reason: It does not check the shape of a padding_value that has one element.
    witness: {inputs: {input: {dtype: uint32, shape: [1, 5, 1, 0], values: []}, k: {dtype: int32, shape: [], values: [0]}, padding_value: {dtype: uint32, shape: [1, 1], values: [1]}}}
  - backend: tf-cpu
    op: MatrixDiagPartV3
    verdict: accepts-invalid
    rule: padding_value-is-scalar
    classes: [padding_value-is-scalar]
    reason: It does not check the shape of a padding_value that has one element.
    witness: {attrs: {align: RIGHT_RIGHT}, inputs: {input: {dtype: float32, shape: [3, 2], values: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}, k: {dtype: int32, shape: [], values: [1]}, padding_value: {dtype: float32, shape: [1, 1], values: [1.0]}}}
  - backend: tf-cpu
    op: Max
    verdict: accepts-invalid
    rule: axis-is-vector
    classes: [axis-is-vector]
    reason: An axis of rank 2 or more is flattened, not rejected.
    witness: {inputs: {input: {dtype: uint16, shape: [], values: [1]}, axis: {dtype: int64, shape: [0, 2], values: []}}}
  - backend: tf-cpu
    op: MaxPool
    verdict: accepts-invalid
    rule: four-strides
    classes: [four-strides]
    dtypes: [bfloat16, float32]
    reason: The oneDNN kernel accepts five strides for a 4-D input.
    depends_on: oneDNN
    witness: {attrs: {strides: [1, 2, 1, 1, 1], padding: SAME, ksize: [1, 3, 1, 1]}, inputs: {input: {dtype: float32, shape: [5, 2, 3, 0], values: []}}}
  - backend: tf-cpu
    op: MaxPool
    verdict: accepts-invalid
    rule: paddings-match-mode
    classes: [paddings-match-mode]
    reason: explicit_paddings is not checked unless padding is EXPLICIT.
    witness: {attrs: {strides: [1, 1, 3, 1], padding: SAME, explicit_paddings: [1], ksize: [1, 3, 2, 1]}, inputs: {input: {dtype: uint16, shape: [2, 3, 5, 0], values: []}}}
  - backend: tf-cpu
    op: MaxPool
    verdict: accepts-invalid
    rule: sizes-not-negative
    classes: [sizes-not-negative]
    reason: A window too large for the input gives an empty output, where the formula gives a negative size.
    witness: {attrs: {strides: [1, 2, 2, 1], padding: VALID, ksize: [1, 4, 4, 1]}, inputs: {input: {dtype: float16, shape: [1, 1, 1, 1], values: [1.0]}}}
  - backend: tf-cpu
    op: MaxPool
    verdict: accepts-invalid
    rule: strides-positive
    classes: [strides-positive]
    reason: A stride below 1 is accepted on the batch or channel dimension.
    witness: {attrs: {strides: [1, 1, 2, 0], padding: SAME, ksize: [1, 1, 5, 1]}, inputs: {input: {dtype: int64, shape: [5, 2, 5, 0], values: []}}}
  - backend: tf-cpu
    op: MaxPool
    verdict: crash
    rule: layout-is-plain
    classes: [layout-is-plain]
    dtypes: [bfloat16, float32]
    reason: The oneDNN rewrite aborts the process on the layout NCHW_VECT_C.
    depends_on: oneDNN
    witness: {attrs: {strides: [1, 1, 2, 3], padding: SAME, data_format: NCHW_VECT_C, ksize: [1, 1, 4, 1]}, inputs: {input: {dtype: float32, shape: [1, 0, 9, 8], values: []}}}
  - backend: tf-cpu
    op: MaxPool
    verdict: wrong-shape
    rule: output-shape
    classes: [strides]
    reason: A stride on the channels is ignored if their window is 1.
    witness: {attrs: {strides: [1, 1, 1, 2], padding: VALID, ksize: [1, 1, 1, 1]}, inputs: {input: {dtype: uint8, shape: [1, 1, 1, 2], values: [1, 1]}}}
  - backend: tf-cpu
    op: MaxPool
    verdict: wrong-value
    rule: exact
    classes: [inf]
    dtypes: [float]
    reason: The maximum starts from the lowest finite value, so a window of -inf gives that.
    witness: {attrs: {strides: [1, 1, 1, 1], padding: VALID, ksize: [1, 1, 1, 1]}, inputs: {input: {dtype: float16, shape: [1, 1, 1, 1], values: [-inf]}}}
  - backend: tf-cpu
    op: MaxPool
    verdict: wrong-value
    rule: exact
    classes: [nan]
    dtypes: [float]
    reason: A NaN in a window is skipped.
    witness: {attrs: {strides: [1, 1, 1, 1], padding: VALID, ksize: [1, 1, 1, 1]}, inputs: {input: {dtype: float16, shape: [1, 1, 1, 1], values: [nan]}}}
  - backend: tf-cpu
    op: MaxPool3D
    verdict: accepts-invalid
    rule: sizes-not-negative
    classes: [sizes-not-negative]
    dtypes: [bfloat16, float32]
    reason: No error is given for a window so large that the formula gives a negative size, at least where a tensor is empty.
    witness: {attrs: {strides: [1, 1, 3, 3, 1], padding: VALID, ksize: [1, 2, 12, 2, 1]}, inputs: {input: {dtype: bfloat16, shape: [1, 4, 8, 2, 0], values: []}}}
  - backend: tf-cpu
    op: MaxPool3D
    verdict: wrong-value
    rule: exact
    classes: [inf]
    dtypes: [bfloat16, float32]
    reason: The maximum starts from the lowest finite value, so a window of -inf gives that.
    depends_on: oneDNN
    witness: {attrs: {strides: [1, 1, 1, 1, 1], padding: VALID, ksize: [1, 1, 1, 1, 1]}, inputs: {input: {dtype: float32, shape: [1, 1, 1, 1, 1], values: [-inf]}}}
  - backend: tf-cpu
    op: MaxPool3D
    verdict: wrong-value
    rule: exact
    classes: [nan]
    dtypes: [bfloat16, float32]
    reason: A NaN in a window is skipped.
    depends_on: oneDNN
    witness: {attrs: {strides: [1, 1, 1, 1, 1], padding: VALID, ksize: [1, 1, 1, 1, 1]}, inputs: {input: {dtype: float32, shape: [1, 1, 1, 1, 1], values: [nan]}}}
  - backend: tf-cpu
    op: MaxPool3DGrad
    verdict: accepts-invalid
    rule: sizes-positive
    classes: [sizes-positive]
    dtypes: [bfloat16>bfloat16, float32>float32]
    reason: No error is given for a window size below 1.
    witness: {attrs: {strides: [1, 1, 5, 4, 1], padding: SAME, ksize: [1, 2, 0, 4, 1]}, inputs: {orig_input: {dtype: float32, shape: [1, 1, 1, 5, 1], values: [1.0, 1.0, 1.0, 1.0, 1.0]}, orig_output: {dtype: float32, shape: [1, 1, 1, 2, 1], values: [1.0, 1.0]}, grad: {dtype: float32, shape: [1, 1, 1, 2, 1], values: [1.0, 1.0]}}}
  - backend: tf-cpu
    op: MaxPool3DGrad
    verdict: crash
    rule: sizes-positive
    classes: [sizes-positive]
    dtypes: [float32>float32]
    reason: The process dies on a window size below 1.
    depends_on: what the heap holds
    skip: true
  - backend: tf-cpu
    op: MaxPool3DGrad
    verdict: wrong-value
    rule: ordering
    classes: [inf]
    dtypes: [bfloat16>bfloat16, float32>float32]
    reason: The gradient of a window whose maximum is infinite is lost.
    witness: {attrs: {strides: [1, 1, 1, 1, 1], padding: VALID, ksize: [1, 1, 1, 1, 1]}, inputs: {orig_input: {dtype: float32, shape: [1, 1, 1, 1, 1], values: [-inf]}, orig_output: {dtype: float32, shape: [1, 1, 1, 1, 1], values: [-inf]}, grad: {dtype: float32, shape: [1, 1, 1, 1, 1], values: [1.0]}}}
  - backend: tf-cpu
    op: MaxPool3DGrad
    verdict: wrong-value
    rule: ordering
    classes: [ksize, subnormal]
    dtypes: [bfloat16>bfloat16, float32>float32]
    reason: Every cell that ties with the maximum, or lies very near it, gets the whole gradient.
    witness: {attrs: {strides: [1, 1, 1, 1, 1], padding: VALID, ksize: [1, 3, 1, 3, 1]}, inputs: {orig_input: {dtype: float32, shape: [1, 17, 1, 3, 1], values: [0.191205516, 9.0, 9.34574431e-39, -5.72545189e-39, 0.938178658, -0.14900443, 2.0, -7.65253155e-39, 5.20823823e-39, -1.82462406, -2.484972, 2.9275367e-39, -0.754876077, 1.00407547e-38, 2.21321079e-41, -1.0, 6.66763173e-39, -7.7140976e-39, 7.0, -0.418260247, 7.67133808, -1.15223966e-38, 0.845353365, 7.0896821, 7.44039249, -6.0, 1.29649535e-40, 0.638389647, 3.24997044, -0.423031867, -0.370075226, 4.11711311, -9.95144996e-39, 4.08468273e-39, -0.21039331, 3.4088366, -4.85906219, 9.40981307e-39, 7.00507832, 3.36881495, 8.63915637e-39, -7.04232407, -6.15484667, 5.54266231e-39, -7.92546105e-39, 5.16486104e-39, -1.04936684e-38, -0.446039766, 0.137749791, 0.293437958, -7.0]}, orig_output: {dtype: float32, shape: [1, 15, 1, 1, 1], values: [9.0, 2.0, 2.0, 1.00407547e-38, 7.67133808, 7.67133808, 7.67133808, 7.44039249, 7.44039249, 4.11711311, 7.00507832, 7.00507832, 7.00507832, 3.36881495, 0.293437958]}, grad: {dtype: float32, shape: [1, 15, 1, 1, 1], values: [-2.71418761e-39, 5.0, 6.0, 0.126223922, -4.84933066e-39, -7.14530635e-39, 7.09903267e-39, 1.51727152, -4.54074232e-39, -1.62551892, 5.0, -0.186619133, -2.56890917, 0.422043771, -1.0]}}}
  - backend: tf-cpu
    op: MaxPool3DGrad
    verdict: wrong-value
    rule: ordering
    classes: [ksize, tiny]
    dtypes: [bfloat16>bfloat16, float32>float32]
    reason: Every cell that ties with the maximum, or lies very near it, gets the whole gradient.
    witness: {attrs: {strides: [1, 1, 1, 1, 1], padding: SAME, ksize: [1, 2, 1, 1, 1]}, inputs: {orig_input: {dtype: bfloat16, shape: [1, 2, 1, 1, 1], values: [3.92615113e-36, 4.57397792e-19]}, orig_output: {dtype: bfloat16, shape: [1, 2, 1, 1, 1], values: [4.57397792e-19, 4.57397792e-19]}, grad: {dtype: bfloat16, shape: [1, 2, 1, 1, 1], values: [1.0, 1.0]}}}
  - backend: tf-cpu
    op: MaxPool3DGrad
    verdict: wrong-value
    rule: ordering
    classes: [ksize, zero]
    dtypes: [bfloat16>bfloat16, float32>float32]
    reason: Every cell that ties with the maximum, or lies very near it, gets the whole gradient.
    witness: {attrs: {strides: [1, 2, 1, 1, 1], padding: VALID, ksize: [1, 1, 1, 2, 1]}, inputs: {orig_input: {dtype: bfloat16, shape: [1, 3, 1, 2, 1], values: ['-0.0', '-0.0', 1.0, 1.0, -0.215820312, '-0.0']}, orig_output: {dtype: bfloat16, shape: [1, 2, 1, 1, 1], values: ['-0.0', 0.0]}, grad: {dtype: bfloat16, shape: [1, 2, 1, 1, 1], values: [1.0, 1.0]}}}
  - backend: tf-cpu
    op: MaxPool3DGrad
    verdict: wrong-value
    rule: ordering
    classes: [ksize]
    dtypes: [bfloat16>bfloat16, float32>float32]
    reason: Every cell that ties with the maximum, or lies very near it, gets the whole gradient.
    witness: {attrs: {strides: [1, 1, 1, 1, 1], padding: VALID, ksize: [1, 2, 1, 1, 1]}, inputs: {orig_input: {dtype: float32, shape: [1, 2, 1, 2, 1], values: [1.0, 1.0, 1.0, 1.0]}, orig_output: {dtype: float32, shape: [1, 1, 1, 2, 1], values: [1.0, 1.0]}, grad: {dtype: float32, shape: [1, 1, 1, 2, 1], values: [1.0, 1.0]}}}
  - backend: tf-cpu
    op: MaxPool3DGrad
    verdict: wrong-value
    rule: ordering
    classes: [nan]
    dtypes: [bfloat16>bfloat16, float32>float32]
    reason: The gradient of a window whose maximum is NaN is lost.
    witness: {attrs: {strides: [1, 1, 1, 1, 1], padding: VALID, ksize: [1, 1, 1, 1, 1]}, inputs: {orig_input: {dtype: float32, shape: [1, 1, 1, 1, 1], values: [nan]}, orig_output: {dtype: float32, shape: [1, 1, 1, 1, 1], values: [nan]}, grad: {dtype: float32, shape: [1, 1, 1, 1, 1], values: [1.0]}}}
  - backend: tf-cpu
    op: MaxPoolGrad
    verdict: accepts-invalid
    rule: paddings-match-mode
    classes: [paddings-match-mode]
    dtypes: [float16, float32, int32, int8, uint64]
    reason: No error is given for explicit_paddings that do not match the mode of padding, at least where a tensor is empty.
    witness: {attrs: {strides: [1, 1, 3, 1], padding: SAME, explicit_paddings: [1], ksize: [1, 3, 2, 1]}, inputs: {orig_input: {dtype: float32, shape: [1, 5, 6, 0], values: []}, orig_output: {dtype: float32, shape: [1, 5, 2, 0], values: []}, grad: {dtype: float32, shape: [1, 5, 2, 0], values: []}}}
  - backend: tf-cpu
    op: MaxPoolGrad
    verdict: accepts-invalid
    rule: sizes-positive
    classes: [sizes-positive]
    dtypes: [int16]
    reason: No error is given for a window size below 1, at least where a tensor is empty.
    witness: {attrs: {strides: [1, 1, 4, 1], padding: SAME, ksize: [1, 0, 4, 1]}, inputs: {orig_input: {dtype: int16, shape: [4, 4, 4, 0], values: []}, orig_output: {dtype: int16, shape: [4, 4, 1, 0], values: []}, grad: {dtype: int16, shape: [4, 4, 1, 0], values: []}}}
  - backend: tf-cpu
    op: MaxPoolGrad
    verdict: crash
    rule: sizes-positive
    classes: [sizes-positive]
    dtypes: [float32, float64, int64, uint32]
    reason: The process dies on a window size below 1.
    depends_on: what the heap holds
    skip: true
  - backend: tf-cpu
    op: MaxPoolGrad
    verdict: wrong-value
    rule: ordering
    classes: [empty, window-fits]
    dtypes: [float16, float32, int16, int32]
    reason: If the forward output is empty, the gradient is left uninitialised instead of zero.
    depends_on: what the heap holds
    witness: {attrs: {strides: [1, 1, 1, 1], padding: VALID, ksize: [1, 2, 1, 1]}, inputs: {orig_input: {dtype: int16, shape: [1, 1, 1, 1], values: [1]}, orig_output: {dtype: int16, shape: [1, 0, 1, 1], values: []}, grad: {dtype: int16, shape: [1, 0, 1, 1], values: []}}}
  - backend: tf-cpu
    op: MaxPoolV2
    verdict: accepts-invalid
    rule: ksize-is-vector
    classes: [ksize-is-vector]
    dtypes: [float16, float32, float64, int32, int64, int8, uint16, uint8]
    reason: No error is given for a matrix for ksize, at least where a tensor is empty.
    witness: {attrs: {padding: SAME}, inputs: {input: {dtype: int8, shape: [5, 4, 6, 0], values: []}, ksize: {dtype: int32, shape: [1, 4], values: [1, 2, 1, 1]}, strides: {dtype: int32, shape: [4], values: [1, 2, 1, 1]}}}
  - backend: tf-cpu
    op: MaxPoolV2
    verdict: accepts-invalid
    rule: sizes-not-negative
    classes: [sizes-not-negative]
    dtypes: [bfloat16, float32]
    reason: No error is given for a window so large that the formula gives a negative size, at least where a tensor is empty.
    witness: {attrs: {padding: VALID}, inputs: {input: {dtype: float32, shape: [3, 0, 2, 1], values: []}, ksize: {dtype: int32, shape: [4], values: [1, 4, 1, 1]}, strides: {dtype: int32, shape: [4], values: [1, 3, 1, 1]}}}
  - backend: tf-cpu
    op: MaxPoolV2
    verdict: accepts-invalid
    rule: strides-is-vector
    classes: [strides-is-vector]
    dtypes: [bfloat16, float16, float32, float64, int32, int64, uint16]
    reason: No error is given for a matrix for strides, at least where a tensor is empty.
    witness: {attrs: {padding: VALID}, inputs: {input: {dtype: int32, shape: [0, 1, 5, 2], values: []}, ksize: {dtype: int32, shape: [4], values: [1, 1, 1, 2]}, strides: {dtype: int32, shape: [1, 4], values: [1, 1, 1, 2]}}}
  - backend: tf-cpu
    op: MaxPoolV2
    verdict: accepts-invalid
    rule: strides-positive
    classes: [strides-positive]
    dtypes: [float32, int32, uint8]
    reason: No error is given for a stride below 1.
    witness: {attrs: {padding: SAME}, inputs: {input: {dtype: int32, shape: [1, 1, 1, 1], values: [1]}, ksize: {dtype: int32, shape: [4], values: [1, 4, 3, 1]}, strides: {dtype: int32, shape: [4], values: [1, 2, 3, 0]}}}
  - backend: tf-cpu
    op: MaxPoolV2
    verdict: wrong-shape
    rule: output-shape
    classes: []
    dtypes: [bfloat16]
    reason: A stride on the channels is ignored if their window is 1.
    witness: {attrs: {padding: VALID}, inputs: {input: {dtype: bfloat16, shape: [1, 1, 1, 2], values: [1.0, 1.0]}, ksize: {dtype: int32, shape: [4], values: [1, 1, 1, 1]}, strides: {dtype: int32, shape: [4], values: [1, 1, 1, 2]}}}
  - backend: tf-cpu
    op: MaxPoolV2
    verdict: wrong-value
    rule: exact
    classes: [inf]
    dtypes: [bfloat16, float16, float32, float64]
    reason: The maximum starts from the lowest finite value, so a window of -inf gives that.
    witness: {attrs: {padding: VALID}, inputs: {input: {dtype: float32, shape: [1, 1, 1, 1], values: [-inf]}, ksize: {dtype: int32, shape: [4], values: [1, 1, 1, 1]}, strides: {dtype: int32, shape: [4], values: [1, 1, 1, 1]}}}
  - backend: tf-cpu
    op: MaxPoolV2
    verdict: wrong-value
    rule: exact
    classes: [nan]
    dtypes: [bfloat16, float16, float32, float64]
    reason: A NaN in a window is skipped.
    witness: {attrs: {padding: VALID}, inputs: {input: {dtype: float32, shape: [1, 1, 1, 1], values: [nan]}, ksize: {dtype: int32, shape: [4], values: [1, 1, 1, 1]}, strides: {dtype: int32, shape: [4], values: [1, 1, 1, 1]}}}
  - backend: tf-cpu
    op: MaxPoolWithArgmax
    verdict: accepts-invalid
    rule: sizes-not-negative
    classes: [sizes-not-negative]
    dtypes: [float32, int8, uint16]
    reason: No error is given for a window so large that the formula gives a negative size.
    witness: {attrs: {strides: [1, 2, 3, 1], padding: VALID, ksize: [1, 4, 3, 1]}, inputs: {input: {dtype: uint16, shape: [1, 1, 1, 1], values: [1]}}}
  - backend: tf-cpu
    op: MaxPoolWithArgmax
    verdict: accepts-invalid
    rule: strides-positive
    classes: [strides-positive]
    dtypes: [bfloat16, float32, float64, int16, int32]
    reason: No error is given for a stride below 1.
    witness: {attrs: {strides: [1, 1, 2, 0], padding: SAME, ksize: [1, 3, 2, 1], Targmax: int32, include_batch_in_index: true}, inputs: {input: {dtype: float32, shape: [1, 1, 1, 1], values: [1.0]}}}
  - backend: tf-cpu
    op: MaxPoolWithArgmax
    verdict: rejects-valid
    rule: runs-valid-input
    classes: [empty]
    dtypes: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    reason: An empty input is refused.
    witness: {attrs: {strides: [1, 1, 1, 1], padding: VALID, ksize: [1, 1, 1, 1]}, inputs: {input: {dtype: uint8, shape: [1, 1, 1, 0], values: []}}}
  - backend: tf-cpu
    op: MaxPoolWithArgmax
    verdict: wrong-shape
    rule: output-shape
    classes: [strides]
    dtypes: [bfloat16, float16, int16, int64, int8, uint64]
    reason: A stride on the channels is ignored if their window is 1.
    witness: {attrs: {strides: [1, 1, 1, 2], padding: VALID, ksize: [1, 1, 1, 1]}, inputs: {input: {dtype: int8, shape: [1, 1, 1, 2], values: [1, 1]}}}
  - backend: tf-cpu
    op: MaxPoolWithArgmax
    verdict: wrong-value
    rule: exact
    classes: [nan]
    dtypes: [bfloat16, float16, float32, float64]
    reason: A NaN in a window is skipped.
    witness: {attrs: {strides: [1, 1, 1, 1], padding: VALID, ksize: [1, 1, 2, 1]}, inputs: {input: {dtype: float64, shape: [1, 1, 2, 1], values: [1.0, nan]}}}
  - backend: tf-cpu
    op: Mean
    verdict: accepts-invalid
    rule: axis-is-vector
    classes: [axis-is-vector]
    reason: An axis of rank 2 or more is flattened, not rejected.
    witness: {inputs: {input: {dtype: int64, shape: [0], values: []}, axis: {dtype: int64, shape: [1, 0], values: []}}}
  - backend: tf-cpu
    op: Min
    verdict: accepts-invalid
    rule: axis-is-vector
    classes: [axis-is-vector]
    reason: An axis of rank 2 or more is flattened, not rejected.
    witness: {attrs: {keep_dims: true}, inputs: {input: {dtype: float16, shape: [0, 5], values: []}, axis: {dtype: int32, shape: [0, 2], values: []}}}
  - backend: tf-cpu
    op: MirrorPadGrad
    verdict: rejects-valid
    rule: runs-valid-input
    classes: [empty, mode=SYMMETRIC]
    reason: It refuses an empty dimension without padding, which MirrorPad accepts.
    witness: {attrs: {mode: SYMMETRIC}, inputs: {input: {dtype: float32, shape: [0], values: []}, paddings: {dtype: int32, shape: [1, 2], values: [0, 0]}}}
  - backend: tf-cpu
    op: NonMaxSuppressionV3
    verdict: wrong-value
    rule: ordering
    classes: [huge, long]
    dtypes: [float32>float32]
    reason: An overlap that comes out as NaN sets the box's score to 0, so it is selected out of order.
    witness: {inputs: {boxes: {dtype: float32, shape: [5, 4], values: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 3.87791812e+37, 4.04705542e+37, 1.0, 1.0, 1.0, 1.0, 1.0, 4.0996581e+37, 2.47555176e+37, 1.0]}, scores: {dtype: float32, shape: [5], values: [1.0, -2.12991972e+37, 8.17125498e+37, -2.31640076e+37, 1.3399797e+38]}, max_output_size: {dtype: int32, shape: [], values: [3]}, iou_threshold: {dtype: float32, shape: [], values: [1.0]}, score_threshold: {dtype: float32, shape: [], values: [-1.0]}}}
  - backend: tf-cpu
    op: NonMaxSuppressionV3
    verdict: wrong-value
    rule: ordering
    classes: [huge, scores-off-threshold]
    dtypes: [float16>float16, float16>float32, float32>float32]
    reason: A box whose score equals score_threshold is removed, though the docs remove only lower ones.
    witness: {inputs: {boxes: {dtype: float16, shape: [1, 4], values: [1.0, 1.0, 1.0, 1.0]}, scores: {dtype: float16, shape: [1], values: [65504.0]}, max_output_size: {dtype: int32, shape: [], values: [1]}, iou_threshold: {dtype: float16, shape: [], values: [1.0]}, score_threshold: {dtype: float16, shape: [], values: [65504.0]}}}
  - backend: tf-cpu
    op: NonMaxSuppressionV3
    verdict: wrong-value
    rule: ordering
    classes: [inf, long]
    dtypes: [float16>float16, float16>float32, float32>float16]
    reason: An overlap that comes out as NaN sets the box's score to 0, so it is selected out of order.
    witness: {inputs: {boxes: {dtype: float16, shape: [3, 4], values: [1.0, 1.0, 1.0, -inf, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, -inf]}, scores: {dtype: float16, shape: [3], values: [9.0, 1.0, 8.0]}, max_output_size: {dtype: int32, shape: [], values: [21]}, iou_threshold: {dtype: float32, shape: [], values: [1.0]}, score_threshold: {dtype: float32, shape: [], values: [-1.0]}}}
  - backend: tf-cpu
    op: NonMaxSuppressionV3
    verdict: wrong-value
    rule: ordering
    classes: [inf, scores-off-threshold]
    dtypes: [float16>float16, float16>float32, float32>float16, float32>float32]
    reason: A box whose score equals score_threshold is removed, though the docs remove only lower ones.
    witness: {inputs: {boxes: {dtype: float16, shape: [1, 4], values: [1.0, 1.0, 1.0, 1.0]}, scores: {dtype: float16, shape: [1], values: [-inf]}, max_output_size: {dtype: int32, shape: [], values: [1]}, iou_threshold: {dtype: float32, shape: [], values: [1.0]}, score_threshold: {dtype: float32, shape: [], values: [-inf]}}}
  - backend: tf-cpu
    op: NonMaxSuppressionV3
    verdict: wrong-value
    rule: ordering
    classes: [long, nan]
    dtypes: [float16>float16, float32>float16]
    reason: An overlap that comes out as NaN sets the box's score to 0, so it is selected out of order.
    witness: {inputs: {boxes: {dtype: float16, shape: [7, 4], values: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 2.0, 7.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, nan, 1.0, 1.0]}, scores: {dtype: float16, shape: [7], values: [1.0, 1.0, 1.0, 7.0, 1.0, 1.0, 3.0]}, max_output_size: {dtype: int32, shape: [], values: [17]}, iou_threshold: {dtype: float16, shape: [], values: [1.0]}, score_threshold: {dtype: float16, shape: [], values: [-6.0]}}}
  - backend: tf-cpu
    op: NonMaxSuppressionV3
    verdict: wrong-value
    rule: ordering
    classes: [scores-off-threshold, subnormal]
    dtypes: [float32>float16]
    reason: A box whose score equals score_threshold is removed, though the docs remove only lower ones.
    witness: {inputs: {boxes: {dtype: float32, shape: [1, 4], values: [1.0, 1.0, 1.0, 1.0]}, scores: {dtype: float32, shape: [1], values: [2.38418579e-07]}, max_output_size: {dtype: int32, shape: [], values: [1]}, iou_threshold: {dtype: float16, shape: [], values: [1.0]}, score_threshold: {dtype: float16, shape: [], values: [2.38418579e-07]}}}
  - backend: tf-cpu
    op: NonMaxSuppressionV3
    verdict: wrong-value
    rule: ordering
    classes: [scores-off-threshold, tiny]
    dtypes: [float16>float16]
    reason: A box whose score equals score_threshold is removed, though the docs remove only lower ones.
    witness: {inputs: {boxes: {dtype: float16, shape: [1, 4], values: [1.0, 1.0, 1.0, 1.0]}, scores: {dtype: float16, shape: [1], values: [-0.00048828125]}, max_output_size: {dtype: int32, shape: [], values: [1]}, iou_threshold: {dtype: float16, shape: [], values: [1.0]}, score_threshold: {dtype: float16, shape: [], values: [-0.00048828125]}}}
  - backend: tf-cpu
    op: NonMaxSuppressionV3
    verdict: wrong-value
    rule: ordering
    classes: [scores-off-threshold, zero]
    dtypes: [float16>float16, float16>float32, float32>float16, float32>float32]
    reason: A box whose score equals score_threshold is removed, though the docs remove only lower ones.
    witness: {inputs: {boxes: {dtype: float32, shape: [1, 4], values: [1.0, 1.0, 1.0, 1.0]}, scores: {dtype: float32, shape: [1], values: [-6.16799007e-05]}, max_output_size: {dtype: int32, shape: [], values: [1]}, iou_threshold: {dtype: float32, shape: [], values: [0.0]}, score_threshold: {dtype: float32, shape: [], values: [-6.16799007e-05]}}}
  - backend: tf-cpu
    op: NonMaxSuppressionV3
    verdict: wrong-value
    rule: ordering
    classes: [scores-off-threshold]
    dtypes: [float16>float16, float16>float32, float32>float16, float32>float32]
    reason: A box whose score equals score_threshold is removed, though the docs remove only lower ones.
    witness: {inputs: {boxes: {dtype: float32, shape: [1, 4], values: [1.0, 1.0, 1.0, 1.0]}, scores: {dtype: float32, shape: [1], values: [1.0]}, max_output_size: {dtype: int32, shape: [], values: [1]}, iou_threshold: {dtype: float32, shape: [], values: [1.0]}, score_threshold: {dtype: float32, shape: [], values: [1.0]}}}
  - backend: tf-cpu
    op: NthElement
    verdict: wrong-value
    rule: ordering
    classes: [nan]
    dtypes: [float]
    reason: A NaN breaks the ordering, so the result is from the wrong position.
    witness: {inputs: {input: {dtype: bfloat16, shape: [5], values: [1.0, 1.0, -1.0, nan, 4.0]}, n: {dtype: int32, shape: [], values: [2]}}}
  - backend: tf-cpu
    op: Polygamma
    verdict: wrong-value
    rule: special-function
    classes: []
    dtypes: [float32, float64]
    reason: NaN or infinity for a finite result once a! overflows, and lost digits for lower orders.
    witness: {inputs: {a: {dtype: float64, shape: [1], values: [230.0]}, x: {dtype: float64, shape: [1], values: [72.0]}}}
  - backend: tf-cpu
    op: Polygamma
    verdict: wrong-value
    rule: special-function
    classes: [huge]
    dtypes: [float32, float64]
    reason: A huge order gives NaN, or an infinity of the wrong sign.
    witness: {inputs: {a: {dtype: float64, shape: [1], values: [2.8085611777123473e+171]}, x: {dtype: float64, shape: [1], values: [1.0]}}}
  - backend: tf-cpu
    op: Pow
    verdict: inaccurate
    rule: hard-function
    classes: []
    dtypes: [float64]
    reason: A vectorised power with a whole exponent in the hundreds is over 16 ULP off.
    depends_on: CPU features
    witness: {inputs: {x: {dtype: float64, shape: [4], values: [1.0, 1.0, 1.0, 1.527358275027727]}, y: {dtype: float64, shape: [4], values: [1.0, 1.0, 1.0, 243.0]}}}
  - backend: tf-cpu
    op: Pow
    verdict: wrong-value
    rule: hard-function
    classes: [subnormal]
    dtypes: [bfloat16, float32]
    reason: A subnormal base is taken neither for itself nor for zero, but for a much smaller number.
    witness: {inputs: {x: {dtype: bfloat16, shape: [1], values: [9.18354962e-41]}, y: {dtype: bfloat16, shape: [1], values: [0.5]}}}
  - backend: tf-cpu
    op: Prod
    verdict: accepts-invalid
    rule: axis-is-vector
    classes: [axis-is-vector]
    reason: An axis of rank 2 or more is flattened, not rejected.
    witness: {inputs: {input: {dtype: float32, shape: [4, 1, 0, 2], values: []}, axis: {dtype: int64, shape: [1, 2], values: [1, 0]}}}
  - backend: tf-cpu
    op: QuantizeAndDequantizeV4
    verdict: rejects-valid
    rule: runs-valid-input
    classes: [axis, range_given=true, zero]
    dtypes: [float32, float64]
    reason: With range_given it demands a scalar range, even where axis calls for one per slice.
    witness: {attrs: {range_given: true, axis: 0}, inputs: {input: {dtype: float32, shape: [1], values: [1.0]}, input_min: {dtype: float32, shape: [1], values: [0.0]}, input_max: {dtype: float32, shape: [1], values: [1.0]}}}
  - backend: tf-cpu
    op: QuantizeAndDequantizeV4
    verdict: rejects-valid
    rule: runs-valid-input
    classes: [axis, range_given=true]
    dtypes: [float32, float64]
    reason: With range_given it demands a scalar range, even where axis calls for one per slice.
    witness: {attrs: {range_given: true, axis: 0}, inputs: {input: {dtype: float64, shape: [1], values: [1.0]}, input_min: {dtype: float64, shape: [1], values: [1.0]}, input_max: {dtype: float64, shape: [1], values: [1.0]}}}
  - backend: tf-cpu
    op: QuantizeAndDequantizeV4
    verdict: wrong-value
    rule: composite
    classes: [signed_input=false, unsigned-not-negative, zero]
    dtypes: [float32]
    reason: An unsigned range that is measured as zero turns a negative value into NaN.
    witness: {attrs: {signed_input: false}, inputs: {input: {dtype: float32, shape: [2], values: [-1.12310672, '-0.0']}, input_min: {dtype: float32, shape: [1], values: [1.0]}, input_max: {dtype: float32, shape: [1], values: [1.0]}}}
  - backend: tf-cpu
    op: QuantizeAndDequantizeV4
    verdict: wrong-value
    rule: composite
    classes: [signed_input=false, unsigned-not-negative]
    dtypes: [float32, float64]
    reason: With a measured range nothing is clamped, so unsigned levels give negative values.
    witness: {attrs: {signed_input: false}, inputs: {input: {dtype: float64, shape: [2], values: [1.0, -0.19578116132134876]}, input_min: {dtype: float64, shape: [], values: [1.0]}, input_max: {dtype: float64, shape: [], values: [1.0]}}}
  - backend: tf-cpu
    op: Reciprocal
    verdict: inaccurate
    rule: quotient
    classes: [huge, long]
    dtypes: [float32]
    reason: The vectorised reciprocal of a huge value is tens to hundreds of ULP off; the scalar one is right.
    depends_on: CPU features
    witness: {inputs: {x: {dtype: float32, shape: [8], values: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 3.45189245e+37]}}}
  - backend: tf-cpu
    op: ReciprocalGrad
    verdict: accepts-invalid
    rule: same-shape
    classes: [same-shape]
    dtypes: [float, complex]
    reason: Only the numbers of elements of y and dy are compared, not their shapes.
    witness: {inputs: {y: {dtype: float32, shape: [0, 1], values: []}, dy: {dtype: float32, shape: [0, 1, 2], values: []}}}
  - backend: tf-cpu
    op: Reverse
    verdict: accepts-invalid
    rule: dims-is-vector
    classes: [dims-is-vector]
    reason: dims is not checked if the tensor is a scalar.
    witness: {inputs: {tensor: {dtype: float32, shape: [], values: [1.0]}, dims: {dtype: bool, shape: [0, 1], values: []}}}
  - backend: tf-cpu
    op: Reverse
    verdict: accepts-invalid
    rule: flag-per-dimension
    classes: [flag-per-dimension]
    reason: dims is not checked if the tensor is a scalar.
    witness: {inputs: {tensor: {dtype: float32, shape: [], values: [1.0]}, dims: {dtype: bool, shape: [1], values: [false]}}}
  - backend: tf-cpu
    op: Reverse
    verdict: rejects-valid
    rule: runs-valid-input
    classes: [empty]
    reason: A tensor whose first dimension is empty is refused.
    witness: {inputs: {tensor: {dtype: bfloat16, shape: [0], values: []}, dims: {dtype: bool, shape: [1], values: [false]}}}
  - backend: tf-cpu
    op: RFFT
    verdict: crash
    rule: lengths-not-zero
    classes: [lengths-not-zero]
    reason: A length of 0 fails an assertion in the FFT library, which aborts the process.
    witness: {attrs: {Tcomplex: complex128}, inputs: {input: {dtype: float64, shape: [1], values: [6.911762436069136]}, fft_length: {dtype: int32, shape: [1], values: [0]}}}
  - backend: tf-cpu
    op: RFFT
    verdict: rejects-valid
    rule: runs-valid-input
    classes: []
    reason: The docs say that a short input is padded with zeros, but only the tf.signal wrapper pads; the op refuses it.
    witness: {attrs: {Tcomplex: complex128}, inputs: {input: {dtype: float64, shape: [1], values: [1.0]}, fft_length: {dtype: int32, shape: [1], values: [2]}}}
  - backend: tf-cpu
    op: RFFT
    verdict: wrong-value
    rule: composite
    classes: [empty]
    dtypes: [float32>complex64, float64>complex128]
    reason: An empty input that should be padded with zeros gives an output that was never written.
    witness: {inputs: {input: {dtype: float32, shape: [0], values: []}, fft_length: {dtype: int32, shape: [1], values: [1]}}}
  - backend: tf-cpu
    op: RFFT2D
    verdict: crash
    rule: lengths-not-zero
    classes: [lengths-not-zero]
    reason: A length of 0 fails an assertion in the FFT library, which aborts the process.
    witness: {inputs: {input: {dtype: float32, shape: [1, 1], values: [-3.0736444]}, fft_length: {dtype: int32, shape: [2], values: [1, 0]}}}
  - backend: tf-cpu
    op: RFFT2D
    verdict: rejects-valid
    rule: runs-valid-input
    classes: []
    reason: The docs say that a short input is padded with zeros, but only the tf.signal wrapper pads; the op refuses it.
    witness: {inputs: {input: {dtype: float32, shape: [1, 1], values: [1.0]}, fft_length: {dtype: int32, shape: [2], values: [2, 1]}}}
  - backend: tf-cpu
    op: RFFT2D
    verdict: wrong-value
    rule: composite
    classes: [empty]
    dtypes: [float32>complex64, float64>complex128]
    reason: An empty input that should be padded with zeros gives an output that was never written.
    witness: {attrs: {Tcomplex: complex128}, inputs: {input: {dtype: float64, shape: [1, 0], values: []}, fft_length: {dtype: int32, shape: [2], values: [1, 1]}}}
  - backend: tf-cpu
    op: RGBToHSV
    verdict: wrong-value
    rule: composite
    classes: [subnormal, zero]
    dtypes: [float16]
    reason: The hue is infinite where the reciprocal of the channels' difference overflows.
    witness: {inputs: {images: {dtype: float16, shape: [3], values: [5.96046448e-08, 0.0, 5.96046448e-08]}}}
  - backend: tf-cpu
    op: RGBToHSV
    verdict: wrong-value
    rule: composite
    classes: [tiny]
    dtypes: [float16]
    reason: The hue is infinite where the reciprocal of the channels' difference overflows.
    witness: {inputs: {images: {dtype: float16, shape: [3], values: [0.000104606152, 0.000109791756, 0.000108957291]}}}
  - backend: tf-cpu
    op: Roll
    verdict: accepts-invalid
    rule: axes-exist
    classes: [axes-exist]
    reason: An int64 axis is cut to 32 bits before it is checked.
    witness: {inputs: {input: {dtype: float16, shape: [0, 5, 1], values: []}, shift: {dtype: int64, shape: [1], values: [-1]}, axis: {dtype: int64, shape: [1], values: [-4294967295]}}}
  - backend: tf-cpu
    op: Roll
    verdict: wrong-value
    rule: moves-data
    classes: [huge-shift]
    reason: Shifts are cut to 32 bits and summed in 32 bits, before the remainder is taken.
    witness: {inputs: {input: {dtype: uint16, shape: [3], values: [1, 1, 14]}, shift: {dtype: int32, shape: [2], values: [2, 2147483646]}, axis: {dtype: int32, shape: [2], values: [0, 0]}}}
  - backend: tf-cpu
    op: RsqrtGrad
    verdict: accepts-invalid
    rule: same-shape
    classes: [same-shape]
    dtypes: [float, complex]
    reason: Only the numbers of elements of y and dy are compared, not their shapes.
    witness: {inputs: {y: {dtype: float32, shape: [3, 5, 0], values: []}, dy: {dtype: float32, shape: [1, 3, 5, 0], values: []}}}
  - backend: tf-cpu
    op: ScatterNd
    verdict: rejects-valid
    rule: runs-valid-input
    classes: [empty]
    reason: It refuses updates whenever the tensor or indices has no elements, although the tuples are valid or to be ignored.
    witness: {inputs: {indices: {dtype: int32, shape: [1, 1], values: [0]}, updates: {dtype: int16, shape: [1, 0], values: []}, shape: {dtype: int32, shape: [2], values: [1, 0]}}}
  - backend: tf-cpu
    op: Shape
    verdict: rejects-valid
    rule: runs-valid-input
    classes: [empty, large]
    reason: A size of 2147483647 is refused, although int32 holds it.
    witness: {inputs: {input: {dtype: int32, shape: [0, 2147483647], values: []}}}
  - backend: tf-cpu
    op: ShapeN
    verdict: rejects-valid
    rule: runs-valid-input
    classes: [empty, large]
    reason: A size of 2147483647 is refused, although int32 holds it.
    witness: {inputs: {input: [{dtype: int16, shape: [2147483647, 0], values: []}]}}
  - backend: tf-cpu
    op: Sigmoid
    verdict: wrong-value
    rule: function
    classes: []
    dtypes: [complex]
    reason: NaN for a result near 1, where exp of the real part is at the edge of overflow.
    witness: {inputs: {x: {dtype: complex64, shape: [1], values: [88.7228394+9.0j]}}}
  - backend: tf-cpu
    op: SigmoidGrad
    verdict: accepts-invalid
    rule: same-shape
    classes: [same-shape]
    dtypes: [float, complex]
    reason: Only the numbers of elements of y and dy are compared, not their shapes.
    witness: {inputs: {y: {dtype: float16, shape: [5, 0], values: []}, dy: {dtype: float16, shape: [0, 1, 5], values: []}}}
  - backend: tf-cpu
    op: Sign
    verdict: wrong-value
    rule: exact
    classes: [long, subnormal]
    dtypes: [bfloat16, float32, float64]
    reason: The vectorised kernel returns |x| for a subnormal, which is positive for a negative x.
    depends_on: CPU features
    witness: {inputs: {x: {dtype: float32, shape: [8], values: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, -9.4806305e-39]}}}
  - backend: tf-cpu
    op: Softmax
    verdict: wrong-value
    rule: composite
    classes: [nan]
    dtypes: [bfloat16, float32]
    reason: The oneDNN kernel gives 0, and not NaN, for the other elements of a row with a NaN.
    depends_on: oneDNN
    witness: {inputs: {logits: {dtype: float32, shape: [2], values: [nan, 1.0]}}}
  - backend: tf-cpu
    op: SplitV
    verdict: accepts-invalid
    rule: axis-is-scalar
    classes: [axis-is-scalar]
    reason: An axis of any rank passes if it has one element.
    witness: {attrs: {num_split: 3}, inputs: {value: {dtype: float32, shape: [3, 0, 2], values: []}, size_splits: {dtype: int32, shape: [3], values: [0, 0, -1]}, axis: {dtype: int32, shape: [1, 1], values: [1]}}}
  - backend: tf-cpu
    op: SplitV
    verdict: rejects-valid
    rule: runs-valid-input
    classes: [negative-size_splits]
    reason: A size of -1 is refused if it is the only one.
    witness: {attrs: {num_split: 1}, inputs: {value: {dtype: bfloat16, shape: [1], values: [1.0]}, size_splits: {dtype: int32, shape: [1], values: [-1]}, axis: {dtype: int32, shape: [], values: [0]}}}
  - backend: tf-cpu
    op: SqrtGrad
    verdict: accepts-invalid
    rule: same-shape
    classes: [same-shape]
    dtypes: [float, complex]
    reason: Only the numbers of elements of y and dy are compared, not their shapes.
    witness: {inputs: {y: {dtype: complex64, shape: [0, 2], values: []}, dy: {dtype: complex64, shape: [0, 4], values: []}}}
  - backend: tf-cpu
    op: Sum
    verdict: accepts-invalid
    rule: axis-is-vector
    classes: [axis-is-vector]
    reason: An axis of rank 2 or more is flattened.
    witness: {inputs: {input: {dtype: int32, shape: [0], values: []}, axis: {dtype: int32, shape: [1, 1], values: [0]}}}
  - backend: tf-cpu
    op: TanhGrad
    verdict: accepts-invalid
    rule: same-shape
    classes: [same-shape]
    dtypes: [float, complex]
    reason: Only the numbers of elements of y and dy are compared, not their shapes.
    witness: {inputs: {y: {dtype: float32, shape: [0], values: []}, dy: {dtype: float32, shape: [1, 0], values: []}}}
  - backend: tf-cpu
    op: TensorScatterAdd
    verdict: rejects-valid
    rule: runs-valid-input
    classes: [empty]
    reason: It refuses updates whenever the tensor or indices has no elements, although the tuples are valid or to be ignored.
    witness: {inputs: {tensor: {dtype: uint32, shape: [1], values: [1]}, indices: {dtype: int32, shape: [1, 0], values: []}, updates: {dtype: uint32, shape: [1, 1], values: [1]}}}
  - backend: tf-cpu
    op: TensorScatterMax
    verdict: rejects-valid
    rule: runs-valid-input
    classes: [empty]
    reason: It refuses updates whenever the tensor or indices has no elements, although the tuples are valid or to be ignored.
    witness: {inputs: {tensor: {dtype: int64, shape: [1], values: [1]}, indices: {dtype: int32, shape: [1, 0], values: []}, updates: {dtype: int64, shape: [1, 1], values: [1]}}}
  - backend: tf-cpu
    op: TensorScatterMax
    verdict: wrong-value
    rule: exact
    classes: [nan]
    dtypes: [float]
    reason: A NaN among the updates is lost.
    witness: {inputs: {tensor: {dtype: bfloat16, shape: [1, 1], values: [1.0]}, indices: {dtype: int32, shape: [1, 2], values: [0, 0]}, updates: {dtype: bfloat16, shape: [1], values: [nan]}}}
  - backend: tf-cpu
    op: TensorScatterMin
    verdict: rejects-valid
    rule: runs-valid-input
    classes: [empty]
    reason: It refuses updates whenever the tensor or indices has no elements, although the tuples are valid or to be ignored.
    witness: {inputs: {tensor: {dtype: float32, shape: [], values: [1.0]}, indices: {dtype: int32, shape: [1, 0], values: []}, updates: {dtype: float32, shape: [1], values: [1.0]}}}
  - backend: tf-cpu
    op: TensorScatterMin
    verdict: wrong-value
    rule: exact
    classes: [nan]
    dtypes: [float]
    reason: A NaN among the updates is lost.
    witness: {inputs: {tensor: {dtype: float32, shape: [1], values: [1.0]}, indices: {dtype: int32, shape: [1, 1], values: [0]}, updates: {dtype: float32, shape: [1], values: [nan]}}}
  - backend: tf-cpu
    op: TensorScatterSub
    verdict: rejects-valid
    rule: runs-valid-input
    classes: [empty]
    reason: It refuses updates whenever the tensor or indices has no elements, although the tuples are valid or to be ignored.
    witness: {inputs: {tensor: {dtype: uint16, shape: [1], values: [1]}, indices: {dtype: int32, shape: [1, 0], values: []}, updates: {dtype: uint16, shape: [1, 1], values: [1]}}}
  - backend: tf-cpu
    op: TensorScatterUpdate
    verdict: accepts-invalid
    rule: indices-has-batch
    classes: [indices-has-batch]
    reason: It accepts indices of one dimension, where the docs demand two.
    witness: {inputs: {tensor: {dtype: bool, shape: [0], values: []}, indices: {dtype: int32, shape: [0], values: []}, updates: {dtype: bool, shape: [0], values: []}}}
  - backend: tf-cpu
    op: TensorScatterUpdate
    verdict: rejects-valid
    rule: runs-valid-input
    classes: [empty]
    reason: It refuses updates whenever the tensor or indices has no elements, although the tuples are valid or to be ignored.
    witness: {inputs: {tensor: {dtype: float32, shape: [1, 1, 0], values: []}, indices: {dtype: int32, shape: [1, 1, 1], values: [0]}, updates: {dtype: float32, shape: [1, 1, 1, 0], values: []}}}
  - backend: tf-cpu
    op: TensorStridedSliceUpdate
    verdict: accepts-invalid
    rule: value-fits
    classes: [value-fits]
    reason: The shape of value is not checked if the slice is empty.
    witness: {inputs: {input: {dtype: float32, shape: [4, 5, 2, 0], values: []}, begin: {dtype: int64, shape: [1], values: [2]}, end: {dtype: int64, shape: [1], values: [7]}, strides: {dtype: int64, shape: [1], values: [1]}, value: {dtype: float32, shape: [4, 5, 2, 0], values: []}}}
  - backend: tf-cpu
    op: TopKV2
    verdict: accepts-invalid
    rule: k-fits-row
    classes: [k-fits-row]
    reason: An int64 k is cut to 32 bits before it is checked.
    witness: {attrs: {sorted: false}, inputs: {input: {dtype: float32, shape: [0], values: []}, k: {dtype: int64, shape: [], values: [4294967296]}}}
  - backend: tf-cpu
    op: TopKV2
    verdict: accepts-invalid
    rule: k-not-negative
    classes: [k-not-negative]
    reason: An int64 k is cut to 32 bits before it is checked.
    witness: {attrs: {index_type: int16}, inputs: {input: {dtype: uint32, shape: [0, 1], values: []}, k: {dtype: int64, shape: [], values: [-4294967295]}}}
  - backend: tf-cpu
    op: TopKV2
    verdict: wrong-value
    rule: ordering
    classes: [nan]
    dtypes: [float]
    reason: A NaN in a row upsets the order of the other elements.
    witness: {inputs: {input: {dtype: float32, shape: [3], values: [1.0, 2.0, nan]}, k: {dtype: int32, shape: [], values: [1]}}}
  - backend: tf-cpu
    op: Transpose
    verdict: accepts-invalid
    rule: axes-exist
    classes: [axes-exist]
    reason: An int64 axis is cut to 32 bits before it is checked.
    witness: {inputs: {x: {dtype: float32, shape: [0], values: []}, perm: {dtype: int64, shape: [1], values: [-9223372036854775808]}}}
  - backend: tf-cpu
    op: Unique
    verdict: wrong-value
    rule: ordering
    classes: [zero]
    dtypes: [bfloat16, float16]
    reason: 0.0 and -0.0 count as different in 16-bit floats.
    witness: {inputs: {x: {dtype: float16, shape: [2], values: ['-0.0', 0.0]}}}
  - backend: tf-cpu
    op: UniqueV2
    verdict: wrong-value
    rule: ordering
    classes: [zero]
    dtypes: [bfloat16, float16]
    reason: +0 and -0 count as different in 16-bit floats.
    witness: {inputs: {x: {dtype: float16, shape: [2], values: [0.0, '-0.0']}, axis: {dtype: int32, shape: [1], values: [0]}}}
  - backend: tf-cpu
    op: UniqueWithCounts
    verdict: wrong-value
    rule: ordering
    classes: [zero]
    dtypes: [bfloat16, float16]
    reason: +0 and -0 count as different in 16-bit floats.
    witness: {inputs: {x: {dtype: bfloat16, shape: [2], values: ['-0.0', 0.0]}}}
  - backend: tf-cpu
    op: Unpack
    verdict: accepts-invalid
    rule: axis-exists
    classes: [axis-exists]
    reason: With num=0 nothing is checked.
    witness: {attrs: {axis: 2, num: 0}, inputs: {value: {dtype: uint32, shape: [4, 0], values: []}}}
  - backend: tf-cpu
    op: Unpack
    verdict: accepts-invalid
    rule: num-is-size
    classes: [num-is-size]
    reason: With num=0 nothing is checked.
    witness: {attrs: {axis: -1, num: 0}, inputs: {value: {dtype: float32, shape: [1, 2, 0, 1], values: []}}}
  - backend: tf-cpu
    op: UnravelIndex
    verdict: rejects-valid
    rule: runs-valid-input
    classes: [empty]
    reason: It refuses empty indices.
    witness: {inputs: {indices: {dtype: int32, shape: [0], values: []}, dims: {dtype: int32, shape: [1], values: [0]}}}
  - backend: tf-cpu
    op: UnsortedSegmentMax
    verdict: accepts-invalid
    rule: count-not-negative
    classes: [count-not-negative]
    reason: An int64 num_segments is cut to 32 bits before it is checked.
    witness: {inputs: {data: {dtype: int32, shape: [0], values: []}, segment_ids: {dtype: int32, shape: [0], values: []}, num_segments: {dtype: int64, shape: [], values: [-4294967293]}}}
  - backend: tf-cpu
    op: UnsortedSegmentMax
    verdict: wrong-value
    rule: exact
    classes: [inf]
    dtypes: [float]
    reason: Each segment starts from the finite limit of the type, which an infinity never replaces.
    witness: {inputs: {data: {dtype: float32, shape: [1], values: [-inf]}, segment_ids: {dtype: int32, shape: [1], values: [0]}, num_segments: {dtype: int32, shape: [], values: [1]}}}
  - backend: tf-cpu
    op: UnsortedSegmentMin
    verdict: accepts-invalid
    rule: count-not-negative
    classes: [count-not-negative]
    reason: An int64 num_segments is cut to 32 bits before it is checked.
    witness: {inputs: {data: {dtype: float32, shape: [1], values: [1.0]}, segment_ids: {dtype: int32, shape: [1], values: [0]}, num_segments: {dtype: int64, shape: [], values: [-4294967293]}}}
  - backend: tf-cpu
    op: UnsortedSegmentMin
    verdict: wrong-value
    rule: exact
    classes: [inf]
    dtypes: [float]
    reason: Each segment starts from the finite limit of the type, which an infinity never replaces.
    witness: {inputs: {data: {dtype: float64, shape: [1], values: [inf]}, segment_ids: {dtype: int32, shape: [1], values: [0]}, num_segments: {dtype: int32, shape: [], values: [1]}}}
  - backend: tf-cpu
    op: UnsortedSegmentProd
    verdict: accepts-invalid
    rule: count-not-negative
    classes: [count-not-negative]
    reason: An int64 num_segments is cut to 32 bits before it is checked.
    witness: {inputs: {data: {dtype: float32, shape: [0], values: []}, segment_ids: {dtype: int32, shape: [0], values: []}, num_segments: {dtype: int64, shape: [], values: [-9223372036854775808]}}}
  - backend: tf-cpu
    op: UnsortedSegmentSum
    verdict: accepts-invalid
    rule: count-not-negative
    classes: [count-not-negative]
    reason: An int64 num_segments is cut to 32 bits before it is checked.
    witness: {inputs: {data: {dtype: float32, shape: [1, 3], values: [1.0, 1.0, 1.0]}, segment_ids: {dtype: int32, shape: [1], values: [0]}, num_segments: {dtype: int64, shape: [], values: [-4294967293]}}}
  - backend: tf-cpu
    op: Xlog1py
    verdict: inaccurate
    rule: function
    classes: []
    dtypes: [complex]
    reason: The complex log1p loses the low digits of its real part for small y.
    witness: {inputs: {x: {dtype: complex64, shape: [1], values: [1.0+0.0j]}, y: {dtype: complex64, shape: [1], values: [0.000289176736+0.000665302621j]}}}
  - backend: tf-cpu
    op: Xlog1py
    verdict: inaccurate
    rule: function
    classes: [tiny]
    dtypes: [complex]
    reason: The complex log1p loses the low digits of its real part for small y.
    witness: {inputs: {x: {dtype: complex64, shape: [1], values: [1.0+0.0j]}, y: {dtype: complex64, shape: [1], values: [-2.98259271e-36+0.000338635466j]}}}
  - backend: tf-cpu
    op: Xlogy
    verdict: wrong-value
    rule: function
    classes: [subnormal]
    dtypes: [bfloat16, float32]
    reason: The logarithm of a subnormal is about -104, which is that neither of the value nor of zero.
    witness: {inputs: {x: {dtype: float32, shape: [1], values: [1.0]}, y: {dtype: float32, shape: [1], values: [8.54492466e-39]}}}
  - backend: tf-cpu
    op: Zeta
    verdict: wrong-value
    rule: special-function
    classes: []
    dtypes: [float32, float64]
    reason: Zero where the terms underflow and their sum does not.
    witness: {inputs: {x: {dtype: float32, shape: [1], values: [10.0]}, q: {dtype: float32, shape: [1], values: [11393.3467]}}}
  - backend: tf-cpu
    op: Zeta
    verdict: wrong-value
    rule: special-function
    classes: [huge]
    dtypes: [float32, float64]
    reason: A huge x with a negative q gives zero, though a later term overflows.
    witness: {inputs: {x: {dtype: float32, shape: [1], values: [2.46739265e+38]}, q: {dtype: float32, shape: [1], values: [-10.0180845]}}}
  - backend: tf-cpu
    op: Zeta
    verdict: wrong-value
    rule: special-function
    classes: [nan]
    dtypes: [float32, float64]
    reason: A NaN in q is lost where x is 1.
    witness: {inputs: {x: {dtype: float32, shape: [1], values: [1.0]}, q: {dtype: float32, shape: [1], values: [nan]}}}
  - backend: tf-xla
    op: Angle
    verdict: wrong-value
    rule: function
    classes: [precisions-match]
    reason: The result is computed in the input's precision, and its bytes are returned as Tout, past the end of the buffer if Tout is wider.
    witness: {attrs: {Tout: float64}, inputs: {input: {dtype: complex64, shape: [1], values: [1.0+0.0j]}}}
  - backend: tf-xla
    op: ApproximateEqual
    verdict: wrong-value
    rule: comparison
    classes: []
    dtypes: [signed]
    reason: The tolerance is converted to the integer type, so it loses its fraction or its size; by default even equal values are not close.
    witness: {inputs: {x: {dtype: int8, shape: [1], values: [-127]}, y: {dtype: int8, shape: [1], values: [-127]}}}
  - backend: tf-xla
    op: ApproximateEqual
    verdict: wrong-value
    rule: comparison
    classes: [huge, tolerance]
    dtypes: [signed]
    reason: The tolerance is converted to the integer type, so it loses its fraction or its size; by default even equal values are not close.
    witness: {attrs: {tolerance: 300.0}, inputs: {x: {dtype: int8, shape: [1], values: [-2]}, y: {dtype: int8, shape: [1], values: [127]}}}
  - backend: tf-xla
    op: ArgMax
    verdict: accepts-invalid
    rule: axis-exists
    classes: [axis-exists]
    reason: An int64 dimension is cut to 32 bits before it is checked.
    witness: {inputs: {input: {dtype: bfloat16, shape: [0, 3, 2], values: []}, dimension: {dtype: int64, shape: [], values: [4294967298]}}}
  - backend: tf-xla
    op: ArgMax
    verdict: wrong-value
    rule: ordering
    classes: [nan]
    dtypes: [float]
    reason: After a NaN, the search forgets the largest element before it.
    witness: {inputs: {input: {dtype: float32, shape: [3], values: [1.0, nan, -4.0]}, dimension: {dtype: int32, shape: [], values: [0]}}}
  - backend: tf-xla
    op: ArgMax
    verdict: wrong-value
    rule: ordering
    classes: [positions-fit]
    reason: A position that output_type cannot hold wraps around, with no error.
    profile: full
  - backend: tf-xla
    op: ArgMin
    verdict: accepts-invalid
    rule: axis-exists
    classes: [axis-exists]
    reason: An int64 dimension is cut to 32 bits before it is checked.
    witness: {inputs: {input: {dtype: int8, shape: [3, 1, 3, 1], values: [1, 1, 1, 1, 1, 1, 1, 1, 1]}, dimension: {dtype: int64, shape: [], values: [4294967298]}}}
  - backend: tf-xla
    op: ArgMin
    verdict: wrong-value
    rule: ordering
    classes: [nan]
    dtypes: [float]
    reason: A NaN makes it forget the smallest element before it.
    witness: {inputs: {input: {dtype: float32, shape: [3], values: [-4.0, nan, 1.0]}, dimension: {dtype: int32, shape: [], values: [0]}}}
  - backend: tf-xla
    op: Asin
    verdict: wrong-value
    rule: function
    classes: [tiny]
    dtypes: [bfloat16, float32, float64]
    reason: Zero for the normal operands below twice the smallest one.
    witness: {inputs: {x: {dtype: bfloat16, shape: [1], values: [2.12139996e-38]}}}
  - backend: tf-xla
    op: Atan
    verdict: wrong-value
    rule: function
    classes: [tiny]
    dtypes: [complex]
    reason: An infinite part for a finite result, at the smallest normal distance from a pole.
    witness: {inputs: {x: {dtype: complex128, shape: [1], values: [-2.2250738585072014e-308-1.0j]}}}
  - backend: tf-xla
    op: Atan2
    verdict: wrong-value
    rule: function
    classes: [subnormal]
    dtypes: [bfloat16, float32]
    reason: Two subnormal operands give NaN.
    witness: {inputs: {y: {dtype: float32, shape: [1], values: [-3.5261658e-39]}, x: {dtype: float32, shape: [1], values: [-1.15857115e-38]}}}
  - backend: tf-xla
    op: Atanh
    verdict: wrong-value
    rule: function
    classes: [tiny]
    dtypes: [complex]
    reason: An infinite part for a finite result, at the smallest normal distance from a pole.
    witness: {inputs: {x: {dtype: complex128, shape: [1], values: [-1.0-2.2250738585072014e-308j]}}}
  - backend: tf-xla
    op: AvgPool
    verdict: accepts-invalid
    rule: sizes-not-negative
    classes: [sizes-not-negative]
    dtypes: [bfloat16, float16, float32, float64]
    reason: No error is given for a window so large that the formula gives a negative size, at least where a tensor is empty.
    witness: {attrs: {strides: [1, 1, 2, 2], padding: VALID, data_format: NCHW, ksize: [1, 2, 3, 3]}, inputs: {value: {dtype: float64, shape: [1, 0, 3, 8], values: []}}}
  - backend: tf-xla
    op: AvgPool
    verdict: wrong-shape
    rule: output-shape
    classes: [ksize]
    dtypes: [bfloat16, float16, float32, float64]
    reason: A window along the batch or the channels is accepted, and gives another shape.
    witness: {attrs: {strides: [1, 1, 1, 1], padding: SAME, ksize: [1, 1, 1, 2]}, inputs: {value: {dtype: float64, shape: [1, 1, 1, 1], values: [1.0]}}}
  - backend: tf-xla
    op: AvgPool
    verdict: wrong-value
    rule: composite
    classes: [ksize, padding=SAME, strides]
    dtypes: [float32, float64]
    reason: A window along the batch or the channels is accepted, and its sum is not divided by its size.
    witness: {attrs: {strides: [1, 1, 1, 2], padding: SAME, ksize: [1, 1, 1, 2]}, inputs: {value: {dtype: float32, shape: [1, 1, 1, 2], values: [1.0, 1.0]}}}
  - backend: tf-xla
    op: AvgPool3D
    verdict: accepts-invalid
    rule: sizes-are-spatial
    classes: [sizes-are-spatial]
    dtypes: [bfloat16, float16, float32, float64]
    reason: No error is given for a window along the batch or the channels, at least where a tensor is empty.
    witness: {attrs: {strides: [1, 1, 1, 3, 8], padding: VALID, data_format: NCDHW, ksize: [1, 70, 1, 3, 8]}, inputs: {input: {dtype: bfloat16, shape: [0, 1, 1, 3, 8], values: []}}}
  - backend: tf-xla
    op: AvgPool3D
    verdict: accepts-invalid
    rule: sizes-positive
    classes: [sizes-positive]
    dtypes: [float16, float32]
    reason: No error is given for a window size below 1, at least where a tensor is empty.
    witness: {attrs: {strides: [1, 2, 3, 3, 1], padding: VALID, ksize: [1, 1, 3, 0, 1]}, inputs: {input: {dtype: float32, shape: [1, 2, 3, 7, 0], values: []}}}
  - backend: tf-xla
    op: AvgPool3D
    verdict: accepts-invalid
    rule: strides-are-spatial
    classes: [strides-are-spatial]
    dtypes: [bfloat16, float16, float32, float64]
    reason: No error is given for a stride along the batch or the channels, at least where a tensor is empty.
    witness: {attrs: {strides: [2, 1, 2, 2, 1], padding: VALID, ksize: [1, 1, 1, 1, 1]}, inputs: {input: {dtype: float64, shape: [2, 1, 3, 3, 0], values: []}}}
  - backend: tf-xla
    op: AvgPool3D
    verdict: accepts-invalid
    rule: strides-positive
    classes: [strides-positive]
    dtypes: [float64]
    reason: No error is given for a stride below 1, at least where a tensor is empty.
    witness: {attrs: {strides: [1, 1, 2, 1, 0], padding: VALID, ksize: [1, 3, 4, 4, 1]}, inputs: {input: {dtype: float64, shape: [1, 3, 4, 8, 0], values: []}}}
  - backend: tf-xla
    op: AvgPool3D
    verdict: crash
    rule: sizes-positive
    classes: [sizes-positive]
    dtypes: [bfloat16, float16, float32, float64]
    reason: The process dies on a window size below 1.
    witness: {attrs: {strides: [1, 1, 1, 1, 1], padding: SAME, ksize: [1, 1, 1, 0, 1]}, inputs: {input: {dtype: float32, shape: [1, 1, 1, 1, 1], values: [0.246247783]}}}
  - backend: tf-xla
    op: AvgPool3D
    verdict: crash
    rule: strides-positive
    classes: [strides-positive]
    dtypes: [float16, float32]
    reason: The process dies on a stride below 1.
    witness: {attrs: {strides: [0, 1, 2, 1, 1], padding: SAME, ksize: [1, 1, 1, 1, 1]}, inputs: {input: {dtype: float32, shape: [1, 2, 1, 1, 1], values: [-0.186367229, -2.47904158]}}}
  - backend: tf-xla
    op: AvgPool3DGrad
    verdict: accepts-invalid
    rule: gradient-matches
    classes: [gradient-matches]
    dtypes: [bfloat16, float16, float32, float64]
    reason: No error is given for a gradient of the wrong shape.
    witness: {attrs: {strides: [1, 1, 1, 1, 1], padding: VALID, ksize: [1, 1, 1, 1, 1]}, inputs: {orig_input_shape: {dtype: int32, shape: [5], values: [2, 1, 2, 1, 1]}, grad: {dtype: float16, shape: [1, 1, 2, 1, 1], values: [1.0, 1.0]}}}
  - backend: tf-xla
    op: AvgPool3DGrad
    verdict: accepts-invalid
    rule: sizes-are-spatial
    classes: [sizes-are-spatial]
    dtypes: [bfloat16, float16, float32, float64]
    reason: No error is given for a window along the batch or the channels, at least where a tensor is empty.
    witness: {attrs: {strides: [1, 1, 2, 1, 1], padding: SAME, ksize: [1, 1, 5, 5, 4]}, inputs: {orig_input_shape: {dtype: int32, shape: [5], values: [0, 3, 2, 2, 2]}, grad: {dtype: bfloat16, shape: [0, 3, 1, 2, 2], values: []}}}
  - backend: tf-xla
    op: AvgPool3DGrad
    verdict: accepts-invalid
    rule: strides-are-spatial
    classes: [strides-are-spatial]
    dtypes: [bfloat16, float16, float32, float64]
    reason: No error is given for a stride along the batch or the channels.
    witness: {attrs: {strides: [1, 5, 4, 2, 70], padding: VALID, ksize: [1, 5, 4, 2, 1]}, inputs: {orig_input_shape: {dtype: int32, shape: [5], values: [1, 5, 4, 2, 1]}, grad: {dtype: float32, shape: [1, 1, 1, 1, 1], values: [1.0]}}}
  - backend: tf-xla
    op: AvgPool3DGrad
    verdict: wrong-shape
    rule: output-shape
    classes: [empty, strides, window-fits]
    dtypes: [bfloat16, float16, float32, float64]
    reason: If the forward output is empty and the stride is above 1, the gradient can be longer than the input.
    witness: {attrs: {strides: [1, 1, 2, 1, 1], padding: VALID, ksize: [1, 1, 1, 1, 1]}, inputs: {orig_input_shape: {dtype: int32, shape: [5], values: [1, 1, 0, 1, 1]}, grad: {dtype: float16, shape: [1, 1, 0, 1, 1], values: []}}}
  - backend: tf-xla
    op: AvgPoolGrad
    verdict: accepts-invalid
    rule: gradient-matches
    classes: [gradient-matches]
    dtypes: [float16, float32, float64]
    reason: No error is given for a gradient of the wrong shape, at least where a tensor is empty.
    witness: {attrs: {strides: [1, 2, 2, 1], padding: VALID, ksize: [1, 2, 3, 1]}, inputs: {orig_input_shape: {dtype: int32, shape: [4], values: [0, 2, 8, 0]}, grad: {dtype: float32, shape: [0, 1, 3, 1], values: []}}}
  - backend: tf-xla
    op: AvgPoolGrad
    verdict: accepts-invalid
    rule: sizes-not-negative
    classes: [sizes-not-negative]
    dtypes: [float16, float32, float64]
    reason: No error is given for a window so large that the formula gives a negative size, at least where a tensor is empty.
    witness: {attrs: {strides: [1, 1, 1, 1], padding: VALID, ksize: [1, 2, 2, 70]}, inputs: {orig_input_shape: {dtype: int32, shape: [4], values: [3, 6, 2, 0]}, grad: {dtype: float32, shape: [3, 5, 1, 0], values: []}}}
  - backend: tf-xla
    op: AvgPoolGrad
    verdict: wrong-shape
    rule: output-shape
    classes: [empty, strides, window-fits]
    dtypes: [bfloat16, float16, float32, float64]
    reason: If the forward output is empty and the stride is above 1, the gradient can be longer than the input.
    witness: {attrs: {strides: [1, 2, 5, 1], padding: VALID, ksize: [1, 1, 5, 1]}, inputs: {orig_input_shape: {dtype: int32, shape: [4], values: [4, 0, 7, 1]}, grad: {dtype: float32, shape: [4, 0, 1, 1], values: []}}}
  - backend: tf-xla
    op: AvgPoolGrad
    verdict: wrong-shape
    rule: output-shape
    classes: [ksize]
    dtypes: [bfloat16, float16, float32, float64]
    reason: A window along the batch or the channels is accepted, and gives another shape.
    witness: {attrs: {strides: [1, 1, 1, 1], padding: VALID, data_format: NCHW, ksize: [1, 8, 1, 1]}, inputs: {orig_input_shape: {dtype: int32, shape: [4], values: [2, 8, 1, 1]}, grad: {dtype: float64, shape: [2, 1, 1, 1], values: [1.0, 1.0]}}}
  - backend: tf-xla
    op: BesselI1e
    verdict: inaccurate
    rule: special-function
    classes: []
    dtypes: [float32]
    reason: Up to 11 ULP off in float32, just below 8.
    witness: {inputs: {x: {dtype: float32, shape: [1], values: [7.99824238]}}}
  - backend: tf-xla
    op: Betainc
    verdict: wrong-value
    rule: special-function
    classes: []
    dtypes: [float32, float64]
    reason: Digits are lost to differences of log-gammas and to 1 - x as a or b grows, until the result is NaN or out of range.
    witness: {inputs: {a: {dtype: float32, shape: [1], values: [1.0]}, b: {dtype: float32, shape: [1], values: [3.40282347e+38]}, x: {dtype: float32, shape: [1], values: [1.0]}}}
  - backend: tf-xla
    op: Betainc
    verdict: wrong-value
    rule: special-function
    classes: [huge]
    dtypes: [float32, float64]
    reason: NaN or a wrong value for a huge a or b.
    witness: {inputs: {a: {dtype: float32, shape: [1], values: [1.0]}, b: {dtype: float32, shape: [1], values: [1.05727617e+38]}, x: {dtype: float32, shape: [1], values: [1.0]}}}
  - backend: tf-xla
    op: Betainc
    verdict: wrong-value
    rule: special-function
    classes: [tiny]
    dtypes: [float32, float64]
    reason: A tiny b leaves zero or rounding noise in place of a tiny result.
    witness: {inputs: {a: {dtype: float32, shape: [1], values: [1.0]}, b: {dtype: float32, shape: [1], values: [1.6532829e-38]}, x: {dtype: float32, shape: [1], values: [0.546200812]}}}
  - backend: tf-xla
    op: Bincount
    verdict: crash
    rule: survives
    classes: [large, long]
    reason: A matrix is counted row by row, so a tall one asks for gigabytes.
    profile: full
    depends_on: the memory limit
  - backend: tf-xla
    op: Bincount
    verdict: rejects-valid
    rule: runs-valid-input
    classes: [empty]
    reason: For a scalar it reads a size that does not exist, and fails to reshape.
    witness: {inputs: {arr: {dtype: int32, shape: [], values: [0]}, size: {dtype: int32, shape: [], values: [0]}, weights: {dtype: int32, shape: [0], values: []}}}
    depends_on: memory contents
  - backend: tf-xla
    op: Bincount
    verdict: rejects-valid
    rule: runs-valid-input
    classes: [scalar]
    reason: For a scalar it reads a size that does not exist, and fails to reshape.
    witness: {inputs: {arr: {dtype: int32, shape: [], values: [0]}, size: {dtype: int32, shape: [], values: [1]}, weights: {dtype: float64, shape: [], values: [1.0]}}}
  - backend: tf-xla
    op: Bincount
    verdict: wrong-shape
    rule: output-shape
    classes: []
    reason: A matrix is counted row by row, as in DenseBincount.
    witness: {inputs: {arr: {dtype: int32, shape: [1, 1], values: [2]}, size: {dtype: int32, shape: [], values: [1]}, weights: {dtype: float32, shape: [1, 1], values: [1.0]}}}
  - backend: tf-xla
    op: BroadcastArgs
    verdict: accepts-invalid
    rule: sizes-not-negative
    classes: [sizes-not-negative]
    reason: A negative size is taken for a size.
    witness: {inputs: {s0: {dtype: int32, shape: [1], values: [-2147483647]}, s1: {dtype: int32, shape: [0], values: []}}}
  - backend: tf-xla
    op: BroadcastGradientArgs
    verdict: accepts-invalid
    rule: sizes-not-negative
    classes: [sizes-not-negative]
    reason: A negative size is taken for a size.
    witness: {inputs: {s0: {dtype: int32, shape: [0], values: []}, s1: {dtype: int32, shape: [1], values: [-2]}}}
  - backend: tf-xla
    op: BroadcastTo
    verdict: accepts-invalid
    rule: sizes-fit
    classes: [sizes-fit]
    reason: A size other than 1 is tiled to any multiple of it, 0 included.
    witness: {inputs: {input: {dtype: float32, shape: [8], values: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}, shape: {dtype: int64, shape: [1], values: [0]}}}
  - backend: tf-xla
    op: BroadcastTo
    verdict: wrong-value
    rule: moves-data
    classes: [subnormal]
    dtypes: [bfloat16]
    reason: A bfloat16 subnormal is flushed to zero on some shapes.
    witness: {inputs: {input: {dtype: bfloat16, shape: [1], values: [1.92854542e-39]}, shape: {dtype: int32, shape: [3], values: [2, 1, 5]}}}
    depends_on: CPU features
  - backend: tf-xla
    op: Bucketize
    verdict: wrong-value
    rule: ordering
    classes: [boundaries, huge]
    dtypes: [integer]
    reason: Integers are rounded to float32 before they are compared with the boundaries.
    witness: {attrs: {boundaries: [-1.2676506002282294e+30, -9.223372036854762e+18, -4294967296.0, -2147483648.0, 0.7, 4.25, 4.25, 17.0, 20.0, 2147483648.0, 4294967296.0, 9007199254740992.0, 1.2676506002282294e+30]}, inputs: {input: {dtype: int32, shape: [1], values: [2147483646]}}}
  - backend: tf-xla
    op: Bucketize
    verdict: wrong-value
    rule: ordering
    classes: [boundaries]
    dtypes: [integer]
    reason: Integers are rounded to float32 before they are compared with the boundaries.
    witness: {attrs: {boundaries: [-1.2676506002282294e+30, -9.223372036854762e+18, -9007199254740992.0, -4294967296.0, -2147483648.0, -1.0, -0.4, 7.888609052210118e-31, 0.2, 1.75, 5.25, 9007199254740992.0, 1.2676506002282294e+30]}, inputs: {input: {dtype: int64, shape: [1], values: [-2147483776]}}}
  - backend: tf-xla
    op: Cast
    verdict: wrong-value
    rule: correctly-rounded
    classes: [Truncate=true, subnormal]
    dtypes: [float16>bfloat16]
    reason: Truncate clears low bits of a float16 subnormal that bfloat16 can hold.
    witness: {attrs: {DstT: bfloat16, Truncate: true}, inputs: {x: {dtype: float16, shape: [1], values: [2.8014183e-06]}}}
  - backend: tf-xla
    op: ClipByValue
    verdict: wrong-value
    rule: exact
    classes: [nan]
    dtypes: [float]
    reason: A NaN is dropped, so that a NaN in t becomes a bound.
    witness: {inputs: {t: {dtype: float64, shape: [1], values: [nan]}, clip_value_min: {dtype: float64, shape: [1], values: [1.0]}, clip_value_max: {dtype: float64, shape: [1], values: [1.0]}}}
  - backend: tf-xla
    op: Complex
    verdict: wrong-value
    rule: moves-data
    classes: [precisions-match]
    reason: The result is computed in the input's precision, and its bytes are returned as Tout, past the end of the buffer if Tout is wider.
    witness: {attrs: {Tout: complex128}, inputs: {real: {dtype: float32, shape: [1], values: [1.0]}, imag: {dtype: float32, shape: [1], values: [1.0]}}}
  - backend: tf-xla
    op: ComplexAbs
    verdict: accepts-invalid
    rule: precisions-match
    classes: [precisions-match]
    reason: A Tout of the other precision is not rejected.
    witness: {inputs: {x: {dtype: complex128, shape: [0], values: []}}}
  - backend: tf-xla
    op: ConcatOffset
    verdict: accepts-invalid
    rule: sizes-not-negative
    classes: [sizes-not-negative]
    reason: A negative size is accepted in the last shape.
    witness: {inputs: {concat_dim: {dtype: int32, shape: [], values: [0]}, shape: [{dtype: int32, shape: [1], values: [2]}, {dtype: int32, shape: [1], values: [-1]}]}}
  - backend: tf-xla
    op: ConjugateTranspose
    verdict: wrong-value
    rule: moves-data
    classes: []
    dtypes: [float32, float64]
    reason: A real tensor is made complex, and the output holds the parts of that, so every second element is a zero.
    witness: {inputs: {x: {dtype: float32, shape: [1, 2], values: [1.0, 1.0]}, perm: {dtype: int32, shape: [2], values: [1, 0]}}}
  - backend: tf-xla
    op: Conv2D
    verdict: wrong-value
    rule: sum
    classes: [inf]
    dtypes: [float64]
    reason: A grouped convolution multiplies other groups' channels by zero, so a NaN or infinity spreads to them.
    witness: {attrs: {strides: [1, 1, 1, 1], padding: VALID}, inputs: {input: {dtype: float64, shape: [1, 1, 1, 2], values: [1.0, -inf]}, filter: {dtype: float64, shape: [1, 1, 1, 2], values: [1.0, 1.0]}}}
  - backend: tf-xla
    op: Conv2D
    verdict: wrong-value
    rule: sum
    classes: [nan]
    dtypes: [float64]
    reason: A grouped convolution multiplies other groups' channels by zero, so a NaN or infinity spreads to them.
    witness: {attrs: {strides: [1, 1, 1, 1], padding: VALID}, inputs: {input: {dtype: float64, shape: [1, 1, 1, 2], values: [nan, 1.0]}, filter: {dtype: float64, shape: [1, 1, 1, 2], values: [1.0, 1.0]}}}
  - backend: tf-xla
    op: Conv2DBackpropFilter
    verdict: accepts-invalid
    rule: paddings-match-mode
    classes: [paddings-match-mode]
    dtypes: [bfloat16, float16, float32, float64]
    reason: No error is given for explicit_paddings that do not match the mode of padding.
    witness: {attrs: {strides: [1, 1, 1, 1], padding: SAME, explicit_paddings: [0, 0, 0, 0, 0, 0, 0, 0], data_format: NCHW}, inputs: {input: {dtype: bfloat16, shape: [1, 1, 1, 1], values: [1.0]}, filter_sizes: {dtype: int32, shape: [4], values: [3, 2, 1, 1]}, out_backprop: {dtype: bfloat16, shape: [1, 1, 1, 1], values: [1.0]}}}
  - backend: tf-xla
    op: Conv2DBackpropFilter
    verdict: crash
    rule: filter-has-taps
    classes: [filter-has-taps]
    dtypes: [float64]
    reason: The process dies on a filter with no taps or no in channels.
    witness: {attrs: {strides: [1, 1, 3, 1], padding: VALID, dilations: [1, 1, 2, 1]}, inputs: {input: {dtype: float64, shape: [1, 1, 1, 1], values: [-0.4055141708517258]}, filter_sizes: {dtype: int32, shape: [4], values: [1, 0, 1, 1]}, out_backprop: {dtype: float64, shape: [1, 1, 1, 1], values: [-0.4880548442419099]}}}
  - backend: tf-xla
    op: Conv2DBackpropFilter
    verdict: wrong-value
    rule: sum
    classes: [inf]
    dtypes: [bfloat16, float16, float32]
    reason: A grouped convolution multiplies other groups' channels by zero, so a NaN or infinity spreads to them.
    witness: {attrs: {strides: [1, 1, 1, 1], padding: VALID}, inputs: {input: {dtype: float16, shape: [1, 2, 3, 3], values: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}, filter_sizes: {dtype: int32, shape: [4], values: [2, 3, 1, 21]}, out_backprop: {dtype: float16, shape: [1, 1, 1, 21], values: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, -inf]}}}
  - backend: tf-xla
    op: Conv2DBackpropFilter
    verdict: wrong-value
    rule: sum
    classes: [nan]
    dtypes: [bfloat16, float16, float32]
    reason: A grouped convolution multiplies other groups' channels by zero, so a NaN or infinity spreads to them.
    witness: {attrs: {strides: [1, 1, 1, 1], padding: VALID}, inputs: {input: {dtype: float16, shape: [1, 2, 3, 3], values: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}, filter_sizes: {dtype: int32, shape: [4], values: [2, 3, 1, 21]}, out_backprop: {dtype: float16, shape: [1, 1, 1, 21], values: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, nan]}}}
  - backend: tf-xla
    op: Conv2DBackpropInput
    verdict: accepts-invalid
    rule: paddings-match-mode
    classes: [paddings-match-mode]
    dtypes: [bfloat16, float16, float32, float64, int32]
    reason: No error is given for explicit_paddings that do not match the mode of padding.
    witness: {attrs: {strides: [1, 2, 2, 1], padding: VALID, explicit_paddings: [0]}, inputs: {input_sizes: {dtype: int32, shape: [4], values: [1, 1, 1, 2]}, filter: {dtype: float32, shape: [1, 1, 1, 2], values: [1.0, 1.0]}, out_backprop: {dtype: float32, shape: [1, 1, 1, 2], values: [1.0, 1.0]}}}
  - backend: tf-xla
    op: Conv2DBackpropInput
    verdict: crash
    rule: channels-form-groups
    classes: [channels-form-groups]
    dtypes: [bfloat16, float16, float32, float64, int32]
    reason: The process dies on channels that form no groups.
    witness: {attrs: {strides: [1, 1, 1, 1], padding: EXPLICIT, explicit_paddings: [0, 0, 0, 1, 2, 2, 0, 0], use_cudnn_on_gpu: false}, inputs: {input_sizes: {dtype: int32, shape: [4], values: [1, 1, 1, 0]}, filter: {dtype: float32, shape: [2, 4, 1, 1], values: [-0.193105906, 0.614119649, 0.81936878, 5.60553312, -0.225890324, -0.172197878, 3.29808593, 0.518542588]}, out_backprop: {dtype: float32, shape: [1, 1, 2, 1], values: [0.152082518, 0.392621309]}}}
  - backend: tf-xla
    op: Conv2DBackpropInput
    verdict: crash
    rule: filter-has-taps
    classes: [filter-has-taps]
    dtypes: [bfloat16, float16, float32, float64, int32]
    reason: The process dies on a filter with no taps or no in channels.
    witness: {attrs: {strides: [1, 1, 1, 1], padding: EXPLICIT, explicit_paddings: [0, 0, 0, 3, 0, 0, 0, 0]}, inputs: {input_sizes: {dtype: int32, shape: [4], values: [1, 1, 1, 1]}, filter: {dtype: float32, shape: [4, 1, 0, 1], values: []}, out_backprop: {dtype: float32, shape: [1, 1, 1, 1], values: [-0.189519703]}}}
  - backend: tf-xla
    op: Conv2DBackpropInput
    verdict: wrong-shape
    rule: output-shape
    classes: [empty, strides, window-fits]
    dtypes: [bfloat16, float32, float64, int32]
    reason: If the forward output is empty and the stride is above 1, the gradient can be longer than the input.
    witness: {attrs: {strides: [1, 1, 2, 1], padding: VALID}, inputs: {input_sizes: {dtype: int32, shape: [4], values: [1, 1, 0, 1]}, filter: {dtype: bfloat16, shape: [1, 1, 1, 1], values: [1.0]}, out_backprop: {dtype: bfloat16, shape: [1, 1, 0, 1], values: []}}}
  - backend: tf-xla
    op: Conv2DBackpropInput
    verdict: wrong-value
    rule: sum
    classes: [explicit_paddings, nan, padding=EXPLICIT]
    dtypes: [float64]
    reason: A grouped convolution multiplies other groups' channels by zero, so a NaN or infinity spreads to them.
    witness: {attrs: {strides: [1, 1, 1, 1], padding: EXPLICIT, explicit_paddings: [0, 0, 0, 0, 0, 1, 0, 0]}, inputs: {input_sizes: {dtype: int32, shape: [4], values: [1, 1, 1, 2]}, filter: {dtype: float64, shape: [1, 2, 1, 2], values: [1.0, 1.0, 1.0, 1.0]}, out_backprop: {dtype: float64, shape: [1, 1, 1, 2], values: [1.0, nan]}}}
  - backend: tf-xla
    op: Conv2DBackpropInput
    verdict: wrong-value
    rule: sum
    classes: [inf]
    dtypes: [float64]
    reason: A grouped convolution multiplies other groups' channels by zero, so a NaN or infinity spreads to them.
    witness: {attrs: {strides: [1, 1, 1, 1], padding: EXPLICIT, explicit_paddings: [0, 0, 0, 3, 0, 1, 0, 0]}, inputs: {input_sizes: {dtype: int32, shape: [4], values: [1, 1, 1, 2]}, filter: {dtype: float64, shape: [4, 2, 1, 2], values: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}, out_backprop: {dtype: float64, shape: [1, 1, 1, 2], values: [1.0, inf]}}}
  - backend: tf-xla
    op: Conv3D
    verdict: rejects-valid
    rule: runs-valid-input
    classes: [dilations]
    dtypes: [bfloat16, float16, float32, float64]
    reason: Shape inference applies the dilation of the width to the height, and finds a negative size.
    witness: {attrs: {strides: [1, 1, 1, 1, 1], padding: VALID, dilations: [1, 1, 1, 2, 1]}, inputs: {input: {dtype: float16, shape: [1, 1, 2, 1, 1], values: [1.0, 1.0]}, filter: {dtype: float16, shape: [1, 2, 1, 1, 1], values: [1.0, 1.0]}}}
  - backend: tf-xla
    op: Conv3DBackpropFilterV2
    verdict: crash
    rule: filter-has-taps
    classes: [filter-has-taps]
    dtypes: [float32]
    reason: The process dies on a filter with no taps or no in channels.
    witness: {attrs: {strides: [1, 1, 2, 3, 1], padding: VALID, data_format: NCDHW, dilations: [1, 1, 1, 2, 1]}, inputs: {input: {dtype: float32, shape: [1, 1, 21, 1, 1], values: [-0.905286133, 5.17170095, 0.956755936, -0.898342729, 0.224738926, -1.18788981, -0.293081552, 3.07459164, -2.36366606, -6.85389757, 4.38620806, -3.74451351, -0.931315958, -1.84988618, -0.492873907, 1.94793773, 0.172518, 0.157726541, 0.199717581, -0.331940085, 0.132490799]}, filter_sizes: {dtype: int32, shape: [5], values: [1, 0, 1, 1, 1]}, out_backprop: {dtype: float32, shape: [1, 1, 11, 1, 1], values: [-0.649791002, -3.230546, 0.210851476, 2.61258936, 1.70662796, -0.167363733, 2.11132598, 7.58151817, -0.278023899, 1.03082311, 3.22539258]}}}
  - backend: tf-xla
    op: Conv3DBackpropInputV2
    verdict: crash
    rule: channels-form-groups
    classes: [channels-form-groups]
    dtypes: [bfloat16, float16, float32, float64]
    reason: The process dies on channels that form no groups.
    witness: {attrs: {strides: [1, 3, 1, 2, 1], padding: VALID}, inputs: {input_sizes: {dtype: int64, shape: [5], values: [1, 3, 2, 2, 0]}, filter: {dtype: float64, shape: [3, 1, 2, 1, 1], values: [-0.4197966863250738, 0.17988627630748583, 3.8835068951540035, -0.29539857489838994, -7.351192458898045, -0.4535106766609488]}, out_backprop: {dtype: float64, shape: [1, 1, 2, 1, 1], values: [-3.5588250510504564, 1.5870815136275624]}}}
  - backend: tf-xla
    op: Conv3DBackpropInputV2
    verdict: crash
    rule: filter-has-taps
    classes: [filter-has-taps]
    dtypes: [bfloat16, float16, float32, float64]
    reason: The process dies on a filter with no taps or no in channels.
    witness: {attrs: {strides: [1, 3, 1, 1, 1], padding: VALID}, inputs: {input_sizes: {dtype: int32, shape: [5], values: [1, 1, 1, 1, 1]}, filter: {dtype: float64, shape: [0, 1, 1, 0, 1], values: []}, out_backprop: {dtype: float64, shape: [1, 1, 1, 1, 1], values: [-1.8642325805347644]}}}
  - backend: tf-xla
    op: Conv3DBackpropInputV2
    verdict: crash
    rule: filter-is-5d
    classes: [filter-is-5d]
    dtypes: [bfloat16, float32, float64]
    reason: The process dies on a filter of the wrong rank.
    witness: {attrs: {strides: [1, 1, 3, 3, 1], padding: SAME, data_format: NCDHW}, inputs: {input_sizes: {dtype: int32, shape: [5], values: [0, 1, 4, 1, 4]}, filter: {dtype: bfloat16, shape: [1, 1], values: [1.703125]}, out_backprop: {dtype: bfloat16, shape: [0, 1, 2, 1, 4], values: []}}}
  - backend: tf-xla
    op: Conv3DBackpropInputV2
    verdict: wrong-shape
    rule: output-shape
    classes: [empty, strides, window-fits]
    dtypes: [bfloat16, float16, float32, float64]
    reason: If the forward output is empty and the stride is above 1, the gradient can be longer than the input.
    witness: {attrs: {strides: [1, 1, 1, 2, 1], padding: VALID}, inputs: {input_sizes: {dtype: int32, shape: [5], values: [1, 1, 1, 0, 1]}, filter: {dtype: float32, shape: [1, 1, 1, 1, 1], values: [1.0]}, out_backprop: {dtype: float32, shape: [1, 1, 1, 0, 1], values: []}}}
  - backend: tf-xla
    op: Cos
    verdict: wrong-value
    rule: function
    classes: []
    dtypes: [complex]
    reason: A finite result overflows where exp of the imaginary part does.
    witness: {inputs: {x: {dtype: complex64, shape: [1], values: [8.0+89.0j]}}}
  - backend: tf-xla
    op: CumulativeLogsumexp
    verdict: wrong-value
    rule: composite
    classes: [nan]
    reason: A NaN is dropped from the running sum.
    witness: {inputs: {x: {dtype: float16, shape: [1], values: [nan]}, axis: {dtype: int32, shape: [], values: [0]}}}
  - backend: tf-xla
    op: DataFormatDimMap
    verdict: accepts-invalid
    rule: formats-equally-long
    classes: [formats-equally-long]
    reason: Formats of different lengths are accepted.
    witness: {attrs: {src_format: ZYCX, dst_format: YXZCN}, inputs: {x: {dtype: int64, shape: [3], values: [2, 4, -5]}}}
  - backend: tf-xla
    op: DataFormatDimMap
    verdict: accepts-invalid
    rule: letters-distinct
    classes: [letters-distinct]
    reason: A format with a repeated letter is accepted.
    witness: {attrs: {src_format: NWWC, dst_format: NCWW}, inputs: {x: {dtype: int32, shape: [], values: [3]}}}
  - backend: tf-xla
    op: DataFormatVecPermute
    verdict: accepts-invalid
    rule: formats-equally-long
    classes: [formats-equally-long]
    reason: Formats of different lengths are accepted.
    witness: {attrs: {src_format: NCDHW, dst_format: NHWC}, inputs: {x: {dtype: int64, shape: [5], values: [1, 1, 1, 1, 1]}}}
  - backend: tf-xla
    op: DataFormatVecPermute
    verdict: rejects-valid
    rule: runs-valid-input
    classes: [dst_format]
    reason: Only a few named layouts are accepted, and not every permutation.
    witness: {attrs: {dst_format: HCWN}, inputs: {x: {dtype: int32, shape: [2], values: [1, 1]}}}
  - backend: tf-xla
    op: DataFormatVecPermute
    verdict: rejects-valid
    rule: runs-valid-input
    classes: [src_format]
    reason: Only a few named layouts are accepted, and not every permutation.
    witness: {attrs: {src_format: HCNW}, inputs: {x: {dtype: int32, shape: [2], values: [1, 1]}}}
  - backend: tf-xla
    op: DenseBincount
    verdict: accepts-invalid
    rule: binary-unweighted
    classes: [binary-unweighted]
    reason: Weights with binary_output give a result, not the error that the docs promise.
    witness: {attrs: {binary_output: true}, inputs: {input: {dtype: int32, shape: [1], values: [0]}, size: {dtype: int32, shape: [], values: [1]}, weights: {dtype: float32, shape: [1], values: [1.0]}}}
  - backend: tf-xla
    op: DenseBincount
    verdict: wrong-shape
    rule: output-shape
    classes: [empty]
    reason: A matrix with no rows gives a vector.
    witness: {inputs: {input: {dtype: int32, shape: [0, 1], values: []}, size: {dtype: int32, shape: [], values: [0]}, weights: {dtype: int64, shape: [0], values: []}}}
  - backend: tf-xla
    op: DepthwiseConv2dNative
    verdict: crash
    rule: survives
    classes: [empty]
    dtypes: [float16, float32, float64]
    reason: An input with no channels ends the process.
    witness: {attrs: {strides: [1, 1, 1, 1], padding: VALID}, inputs: {input: {dtype: float32, shape: [1, 1, 1, 0], values: []}, filter: {dtype: float32, shape: [1, 1, 0, 1], values: []}}}
  - backend: tf-xla
    op: DepthwiseConv2dNative
    verdict: crash
    rule: filter-has-taps
    classes: [filter-has-taps]
    dtypes: [bfloat16, float32]
    reason: The process dies on a filter with no taps or no in channels.
    witness: {attrs: {strides: [1, 1, 1, 1], padding: VALID, data_format: NCHW}, inputs: {input: {dtype: float32, shape: [4, 0, 1, 2], values: []}, filter: {dtype: float32, shape: [0, 1, 0, 3], values: []}}}
  - backend: tf-xla
    op: DepthwiseConv2dNative
    verdict: wrong-value
    rule: sum
    classes: [inf]
    dtypes: [float64]
    reason: A grouped convolution multiplies other groups' channels by zero, so a NaN or infinity spreads to them.
    witness: {attrs: {strides: [1, 1, 1, 1], padding: VALID}, inputs: {input: {dtype: float64, shape: [1, 1, 1, 2], values: [inf, 1.0]}, filter: {dtype: float64, shape: [1, 1, 2, 1], values: [1.0, 1.0]}}}
  - backend: tf-xla
    op: DepthwiseConv2dNative
    verdict: wrong-value
    rule: sum
    classes: [nan]
    dtypes: [float64]
    reason: A grouped convolution multiplies other groups' channels by zero, so a NaN or infinity spreads to them.
    witness: {attrs: {strides: [1, 1, 1, 1], padding: VALID}, inputs: {input: {dtype: float64, shape: [1, 1, 1, 2], values: [nan, 1.0]}, filter: {dtype: float64, shape: [1, 1, 2, 1], values: [1.0, 1.0]}}}
  - backend: tf-xla
    op: DepthwiseConv2dNativeBackpropFilter
    verdict: accepts-invalid
    rule: channels-match
    classes: [channels-match]
    dtypes: [bfloat16]
    reason: No error is given for a filter for another number of channels, at least where a tensor is empty.
    witness: {attrs: {strides: [1, 2, 2, 1], padding: EXPLICIT, explicit_paddings: [0, 0, 1, 1, 0, 1, 0, 0], dilations: [1, 3, 1, 1]}, inputs: {input: {dtype: bfloat16, shape: [1, 5, 6, 0], values: []}, filter_sizes: {dtype: int32, shape: [4], values: [3, 2, 1, 0]}, out_backprop: {dtype: bfloat16, shape: [1, 1, 3, 0], values: []}}}
  - backend: tf-xla
    op: DepthwiseConv2dNativeBackpropFilter
    verdict: accepts-invalid
    rule: paddings-match-mode
    classes: [paddings-match-mode]
    dtypes: [bfloat16, float16, float32, float64]
    reason: No error is given for explicit_paddings that do not match the mode of padding.
    witness: {attrs: {strides: [1, 2, 2, 1], padding: SAME, explicit_paddings: [0, 0, 0, 0, 0, 0, 0, 0]}, inputs: {input: {dtype: bfloat16, shape: [1, 1, 1, 1], values: [1.0]}, filter_sizes: {dtype: int32, shape: [4], values: [5, 4, 1, 1]}, out_backprop: {dtype: bfloat16, shape: [1, 1, 1, 1], values: [1.0]}}}
  - backend: tf-xla
    op: DepthwiseConv2dNativeBackpropFilter
    verdict: rejects-valid
    rule: runs-valid-input
    classes: [empty]
    dtypes: [bfloat16, float16, float32]
    reason: An input with no channels is refused, since XLA needs at least one group.
    witness: {attrs: {strides: [1, 1, 1, 1], padding: VALID}, inputs: {input: {dtype: bfloat16, shape: [1, 6, 1, 0], values: []}, filter_sizes: {dtype: int32, shape: [4], values: [3, 1, 0, 0]}, out_backprop: {dtype: bfloat16, shape: [1, 4, 1, 0], values: []}}}
  - backend: tf-xla
    op: DepthwiseConv2dNativeBackpropFilter
    verdict: timeout
    rule: survives
    classes: [explicit_paddings, huge-filter_sizes, large, long, padding=EXPLICIT]
    dtypes: [float32]
    reason: It forms the product of every pair of channels, so the time grows with their square.
    skip: true
    profile: full
  - backend: tf-xla
    op: DepthwiseConv2dNativeBackpropFilter
    verdict: wrong-value
    rule: sum
    classes: [inf]
    dtypes: [bfloat16, float16, float32]
    reason: A grouped convolution multiplies other groups' channels by zero, so a NaN or infinity spreads to them.
    witness: {attrs: {strides: [1, 1, 1, 1], padding: VALID, data_format: NCHW}, inputs: {input: {dtype: float16, shape: [1, 3, 4, 2], values: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}, filter_sizes: {dtype: int32, shape: [4], values: [3, 2, 3, 3]}, out_backprop: {dtype: float16, shape: [1, 9, 2, 1], values: [-inf, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}}
  - backend: tf-xla
    op: DepthwiseConv2dNativeBackpropFilter
    verdict: wrong-value
    rule: sum
    classes: [nan]
    dtypes: [bfloat16, float16, float32]
    reason: A grouped convolution multiplies other groups' channels by zero, so a NaN or infinity spreads to them.
    witness: {attrs: {strides: [1, 1, 1, 1], padding: VALID}, inputs: {input: {dtype: float16, shape: [1, 1, 1, 3], values: [1.0, 1.0, 1.0]}, filter_sizes: {dtype: int32, shape: [4], values: [1, 1, 3, 2]}, out_backprop: {dtype: float16, shape: [1, 1, 1, 6], values: [nan, 1.0, 1.0, 1.0, 1.0, 1.0]}}}
  - backend: tf-xla
    op: DepthwiseConv2dNativeBackpropInput
    verdict: accepts-invalid
    rule: channels-match
    classes: [channels-match]
    dtypes: [bfloat16, float16, float32, float64]
    reason: No error is given for a filter for another number of channels.
    witness: {attrs: {strides: [1, 3, 4, 1], padding: EXPLICIT, explicit_paddings: [0, 0, 3, 1, 3, 1, 0, 0]}, inputs: {input_sizes: {dtype: int32, shape: [4], values: [1, 1, 1, 0]}, filter: {dtype: float64, shape: [3, 2, 1, 1], values: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}, out_backprop: {dtype: float64, shape: [1, 1, 1, 1], values: [1.0]}}}
  - backend: tf-xla
    op: DepthwiseConv2dNativeBackpropInput
    verdict: accepts-invalid
    rule: paddings-match-mode
    classes: [paddings-match-mode]
    dtypes: [bfloat16, float16, float32, float64]
    reason: No error is given for explicit_paddings that do not match the mode of padding, at least where a tensor is empty.
    witness: {attrs: {strides: [1, 2, 2, 1], padding: VALID, explicit_paddings: [1]}, inputs: {input_sizes: {dtype: int32, shape: [4], values: [1, 6, 2, 3]}, filter: {dtype: bfloat16, shape: [2, 2, 3, 0], values: []}, out_backprop: {dtype: bfloat16, shape: [1, 3, 1, 0], values: []}}}
  - backend: tf-xla
    op: DepthwiseConv2dNativeBackpropInput
    verdict: crash
    rule: filter-is-4d
    classes: [filter-is-4d]
    dtypes: [bfloat16, float16, float32, float64]
    reason: The process dies on a filter of the wrong rank.
    witness: {attrs: {strides: [1, 1, 1, 1], padding: VALID}, inputs: {input_sizes: {dtype: int32, shape: [4], values: [2, 4, 5, 1]}, filter: {dtype: float64, shape: [1], values: [0.8412327080177576]}, out_backprop: {dtype: float64, shape: [2, 1, 1, 2], values: [-0.8142199739578019, 1.8948540301740002, -1.4251468017934972, 0.3316515797879695]}}}
  - backend: tf-xla
    op: DepthwiseConv2dNativeBackpropInput
    verdict: crash
    rule: strides-positive
    classes: [strides-positive]
    dtypes: [float32, float64]
    reason: The process dies on a stride below 1.
    witness: {attrs: {strides: [1, 1, -70, 3], padding: SAME, data_format: NCHW, dilations: [1, 1, 3, 2]}, inputs: {input_sizes: {dtype: int32, shape: [4], values: [1, 2, 3, 5]}, filter: {dtype: float32, shape: [1], values: [-0.173661783]}, out_backprop: {dtype: float32, shape: [1, 4, 1, 2], values: [-0.739188135, 1.46094811, 0.439628899, 0.873138726, -0.629997313, 0.610864341, -0.184342727, -6.79190111]}}}
  - backend: tf-xla
    op: DepthwiseConv2dNativeBackpropInput
    verdict: rejects-valid
    rule: runs-valid-input
    classes: [empty]
    dtypes: [float16, float32, float64]
    reason: An input with no channels is refused, since XLA needs at least one group.
    witness: {attrs: {strides: [1, 1, 4, 1], padding: EXPLICIT, explicit_paddings: [0, 0, 3, 0, 0, 2, 0, 0]}, inputs: {input_sizes: {dtype: int32, shape: [4], values: [1, 4, 3, 0]}, filter: {dtype: float64, shape: [3, 1, 0, 1], values: []}, out_backprop: {dtype: float64, shape: [1, 5, 2, 0], values: []}}}
  - backend: tf-xla
    op: DepthwiseConv2dNativeBackpropInput
    verdict: wrong-shape
    rule: output-shape
    classes: [empty, strides, window-fits]
    dtypes: [bfloat16, float16, float32, float64]
    reason: If the forward output is empty and the stride is above 1, the gradient can be longer than the input.
    witness: {attrs: {strides: [1, 1, 2, 1], padding: VALID}, inputs: {input_sizes: {dtype: int32, shape: [4], values: [1, 1, 0, 1]}, filter: {dtype: float64, shape: [1, 1, 1, 1], values: [1.0]}, out_backprop: {dtype: float64, shape: [1, 1, 0, 1], values: []}}}
  - backend: tf-xla
    op: DepthwiseConv2dNativeBackpropInput
    verdict: wrong-value
    rule: sum
    classes: [inf]
    dtypes: [float64]
    reason: A grouped convolution multiplies other groups' channels by zero, so a NaN or infinity spreads to them.
    witness: {attrs: {strides: [1, 1, 1, 1], padding: VALID}, inputs: {input_sizes: {dtype: int32, shape: [4], values: [2, 2, 1, 2]}, filter: {dtype: float64, shape: [1, 1, 2, 1], values: [1.0, 1.0]}, out_backprop: {dtype: float64, shape: [2, 2, 1, 2], values: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, -inf]}}}
  - backend: tf-xla
    op: DepthwiseConv2dNativeBackpropInput
    verdict: wrong-value
    rule: sum
    classes: [nan]
    dtypes: [float64]
    reason: A grouped convolution multiplies other groups' channels by zero, so a NaN or infinity spreads to them.
    witness: {attrs: {strides: [1, 1, 1, 1], padding: VALID}, inputs: {input_sizes: {dtype: int32, shape: [4], values: [2, 2, 1, 2]}, filter: {dtype: float64, shape: [1, 1, 2, 1], values: [1.0, 1.0]}, out_backprop: {dtype: float64, shape: [2, 2, 1, 2], values: [1.0, 1.0, nan, 1.0, 1.0, 1.0, 1.0, 1.0]}}}
  - backend: tf-xla
    op: Diag
    verdict: wrong-value
    rule: moves-data
    classes: [subnormal]
    dtypes: [bfloat16]
    reason: It flushes bfloat16 subnormals to zero, though it only moves them.
    witness: {inputs: {diagonal: {dtype: bfloat16, shape: [3], values: [6.61215572e-39, 1.0, 1.0]}}}
  - backend: tf-xla
    op: DiagPart
    verdict: wrong-value
    rule: moves-data
    classes: [subnormal]
    dtypes: [bfloat16, complex128, complex64, float32, float64]
    reason: It flushes subnormals on the diagonal to zero.
    witness: {inputs: {input: {dtype: complex128, shape: [2, 2], values: [1.0+0.0j, 1.0+0.0j, 1.0+0.0j, 7.0-2.105917683421912e-308j]}}}
  - backend: tf-xla
    op: DiagPart
    verdict: wrong-value
    rule: moves-data
    classes: [zero]
    dtypes: [float, complex]
    reason: It turns -0.0 on the diagonal into +0.0.
    witness: {inputs: {input: {dtype: float64, shape: [2, 1, 2, 1], values: [1.0, 1.0, 1.0, '-0.0']}}}
  - backend: tf-xla
    op: Div
    verdict: wrong-value
    rule: quotient
    classes: [broadcast, huge]
    dtypes: [bfloat16, float32, float64]
    reason: A broadcast divisor is applied as its reciprocal, which is flushed to zero when the divisor is near the largest value.
    witness: {inputs: {x: {dtype: float32, shape: [2], values: [1.0, 1.96458401e+38]}, y: {dtype: float32, shape: [], values: [-2.76944783e+38]}}}
  - backend: tf-xla
    op: DivNoNan
    verdict: wrong-value
    rule: quotient
    classes: [broadcast, huge]
    dtypes: [bfloat16, float32, float64]
    reason: A broadcast divisor is applied as its reciprocal, which is flushed to zero when the divisor is near the largest value.
    witness: {inputs: {x: {dtype: float64, shape: [1, 2], values: [1.0, 1.462193235099795e+307]}, y: {dtype: float64, shape: [1], values: [-8.891772487024186e+307]}}}
  - backend: tf-xla
    op: DynamicPartition
    verdict: accepts-invalid
    rule: partitions-exist
    classes: [partitions-exist]
    reason: It drops a slice whose partition does not exist, where the docs promise an error.
    witness: {attrs: {num_partitions: 2}, inputs: {data: {dtype: uint32, shape: [1], values: [1]}, partitions: {dtype: int32, shape: [], values: [-1]}}}
  - backend: tf-xla
    op: DynamicPartition
    verdict: wrong-value
    rule: moves-data
    classes: [num_partitions, subnormal]
    dtypes: [bfloat16]
    reason: A bfloat16 subnormal is flushed to zero as it is copied.
    witness: {attrs: {num_partitions: 4}, inputs: {data: {dtype: bfloat16, shape: [1], values: [2.75506488e-40]}, partitions: {dtype: int32, shape: [1], values: [2]}}}
  - backend: tf-xla
    op: Equal
    verdict: rejects-valid
    rule: runs-valid-input
    classes: [broadcast, incompatible_shape_error=false]
    reason: incompatible_shape_error is ignored, so shapes that do not broadcast give an error.
    witness: {attrs: {incompatible_shape_error: false}, inputs: {x: {dtype: int32, shape: [2], values: [1, 1]}, y: {dtype: int32, shape: [3], values: [1, 1, 1]}}}
  - backend: tf-xla
    op: EuclideanNorm
    verdict: wrong-value
    rule: composite
    classes: []
    reason: With no axes it returns the input, not its magnitude.
    witness: {inputs: {input: {dtype: float64, shape: [], values: [-2.0936729602232844e+108]}, axis: {dtype: int32, shape: [0], values: []}}}
  - backend: tf-xla
    op: ExpandDims
    verdict: accepts-invalid
    rule: axis-exists
    classes: [axis-exists]
    reason: An int64 axis is cut to 32 bits before it is checked.
    witness: {inputs: {input: {dtype: float32, shape: [0, 131074, 3], values: []}, axis: {dtype: int64, shape: [], values: [-4294967299]}}}
  - backend: tf-xla
    op: ExpandDims
    verdict: accepts-invalid
    rule: axis-is-scalar
    classes: [axis-is-scalar]
    reason: An axis of any rank passes if it has one element.
    witness: {inputs: {input: {dtype: int16, shape: [0, 3], values: []}, axis: {dtype: int32, shape: [1, 1], values: [0]}}}
  - backend: tf-xla
    op: Expm1
    verdict: wrong-value
    rule: function
    classes: []
    dtypes: [complex]
    reason: A finite result overflows where exp of the real part does.
    witness: {inputs: {x: {dtype: complex64, shape: [1], values: [88.7228394-9.0j]}}}
  - backend: tf-xla
    op: ExtractImagePatches
    verdict: accepts-invalid
    rule: sizes-not-negative
    classes: [sizes-not-negative]
    dtypes: [bfloat16, float16, float32]
    reason: No error is given for a window so large that the formula gives a negative size.
    witness: {attrs: {strides: [1, 2, 2, 1], padding: VALID, rates: [1, 1, 3, 1], ksizes: [1, 4, 2, 1]}, inputs: {images: {dtype: float32, shape: [1, 1, 1, 1], values: [1.0]}}}
  - backend: tf-xla
    op: ExtractImagePatches
    verdict: crash
    rule: survives
    classes: [empty]
    dtypes: [bfloat16, float16, float32, float64, int32]
    reason: An input with no channels ends the process.
    witness: {attrs: {strides: [1, 1, 1, 1], padding: VALID, rates: [1, 1, 1, 1], ksizes: [1, 1, 1, 1]}, inputs: {images: {dtype: float32, shape: [1, 1, 1, 0], values: []}}}
  - backend: tf-xla
    op: ExtractImagePatches
    verdict: wrong-value
    rule: moves-data
    classes: [inf]
    dtypes: [bfloat16, float16, float32, float64]
    reason: Patches come from a convolution with a one-hot filter, which spreads NaN and infinity, and loses -0 and subnormals.
    witness: {attrs: {strides: [1, 1, 1, 1], padding: VALID, rates: [1, 1, 1, 1], ksizes: [1, 1, 1, 1]}, inputs: {images: {dtype: float64, shape: [1, 1, 1, 2], values: [inf, 1.0]}}}
  - backend: tf-xla
    op: ExtractImagePatches
    verdict: wrong-value
    rule: moves-data
    classes: [nan]
    dtypes: [bfloat16, float16, float32, float64]
    reason: Patches come from a convolution with a one-hot filter, which spreads NaN and infinity, and loses -0 and subnormals.
    witness: {attrs: {strides: [1, 1, 1, 1], padding: VALID, rates: [1, 1, 1, 1], ksizes: [1, 1, 1, 1]}, inputs: {images: {dtype: float64, shape: [1, 1, 1, 2], values: [nan, 1.0]}}}
  - backend: tf-xla
    op: ExtractImagePatches
    verdict: wrong-value
    rule: moves-data
    classes: [subnormal]
    dtypes: [bfloat16, float32, float64]
    reason: Patches come from a convolution with a one-hot filter, which spreads NaN and infinity, and loses -0 and subnormals.
    witness: {attrs: {strides: [1, 1, 1, 1], padding: VALID, rates: [1, 1, 1, 1], ksizes: [1, 1, 1, 1]}, inputs: {images: {dtype: float64, shape: [1, 1, 1, 2], values: [1.0, 2.08302570514583e-309]}}}
  - backend: tf-xla
    op: ExtractImagePatches
    verdict: wrong-value
    rule: moves-data
    classes: [zero]
    dtypes: [bfloat16, float16, float32, float64]
    reason: Patches come from a convolution with a one-hot filter, which spreads NaN and infinity, and loses -0 and subnormals.
    witness: {attrs: {strides: [1, 1, 1, 1], padding: VALID, rates: [1, 1, 1, 1], ksizes: [1, 1, 1, 1]}, inputs: {images: {dtype: float64, shape: [1, 1, 1, 2], values: [1.0, '-0.0']}}}
  - backend: tf-xla
    op: FakeQuantWithMinMaxVars
    verdict: wrong-value
    rule: composite
    classes: [nan]
    dtypes: [any]
    reason: A NaN is clamped to the lower end of the range.
    witness: {inputs: {inputs: {dtype: float32, shape: [1], values: [nan]}, min: {dtype: float32, shape: [], values: [1.0]}, max: {dtype: float32, shape: [], values: [7.0]}}}
  - backend: tf-xla
    op: FakeQuantWithMinMaxVarsPerChannel
    verdict: wrong-value
    rule: composite
    classes: [nan]
    dtypes: [any]
    reason: A NaN is clamped to the lower end of the range.
    witness: {inputs: {inputs: {dtype: float32, shape: [1], values: [nan]}, min: {dtype: float32, shape: [1], values: [-0.5]}, max: {dtype: float32, shape: [1], values: [1.0]}}}
  - backend: tf-xla
    op: FloorDiv
    verdict: wrong-value
    rule: quotient
    classes: [broadcast, huge]
    dtypes: [bfloat16, float32, float64]
    reason: A broadcast divisor is applied as its reciprocal, which is flushed to zero when the divisor is near the largest value.
    witness: {inputs: {x: {dtype: float32, shape: [2], values: [1.0, -8.45652504e+37]}, y: {dtype: float32, shape: [1], values: [2.81527248e+38]}}}
  - backend: tf-xla
    op: FusedBatchNormGradV3
    verdict: crash
    rule: one-gradient-an-element
    classes: [one-gradient-an-element]
    reason: Outside training, a y_backprop of another shape than x aborts the process while compiling.
    witness: {attrs: {epsilon: 2e-05, data_format: NCHW, is_training: false}, inputs: {y_backprop: {dtype: float32, shape: [1, 1, 1, 1], values: [0.5817132]}, x: {dtype: float32, shape: [1, 1, 1, 2], values: [0.87998867, -0.320020378]}, scale: {dtype: float32, shape: [1], values: [3.49175858]}, reserve_space_1: {dtype: float32, shape: [1], values: [-0.245135203]}, reserve_space_2: {dtype: float32, shape: [1], values: [1.30540562]}, reserve_space_3: {dtype: float32, shape: [0], values: []}}}
  - backend: tf-xla
    op: GatherNd
    verdict: accepts-invalid
    rule: error-on-request
    classes: [error-on-request]
    reason: It gives no error for an index out of range, although the policy ERROR asks for one.
    witness: {attrs: {bad_indices_policy: ERROR}, inputs: {params: {dtype: float16, shape: [1], values: [1.0]}, indices: {dtype: int16, shape: [1], values: [32767]}}}
  - backend: tf-xla
    op: GatherNd
    verdict: accepts-invalid
    rule: policy-is-known
    classes: [policy-is-known]
    reason: It does not check the value of bad_indices_policy.
    witness: {attrs: {bad_indices_policy: IGNZORNZ}, inputs: {params: {dtype: int16, shape: [1, 0, 3], values: []}, indices: {dtype: int32, shape: [0, 3], values: []}}}
  - backend: tf-xla
    op: GatherNd
    verdict: crash
    rule: survives
    classes: [bad_indices_policy, empty]
    reason: With IGNORE, empty tuples abort the process.
    witness: {attrs: {bad_indices_policy: IGNORE}, inputs: {params: {dtype: int16, shape: [1], values: [-5]}, indices: {dtype: int32, shape: [0], values: []}}}
  - backend: tf-xla
    op: GatherNd
    verdict: rejects-valid
    rule: runs-valid-input
    classes: [bad_indices_policy]
    reason: With IGNORE, it fails to compile for slices of two dimensions or more, and for some empty tensors.
    witness: {attrs: {bad_indices_policy: IGNORE}, inputs: {params: {dtype: float32, shape: [1, 1, 1], values: [1.0]}, indices: {dtype: int32, shape: [1, 1, 1], values: [0]}}}
  - backend: tf-xla
    op: GatherNd
    verdict: wrong-shape
    rule: output-shape
    classes: [bad_indices_policy, empty]
    reason: With IGNORE, one tuple into an empty tensor gives an output of the wrong rank.
    witness: {attrs: {bad_indices_policy: IGNORE}, inputs: {params: {dtype: uint64, shape: [1, 0], values: []}, indices: {dtype: int32, shape: [2], values: [0, 0]}}}
  - backend: tf-xla
    op: GatherNd
    verdict: wrong-value
    rule: moves-data
    classes: [Tindices=int16, bad_indices_policy, large]
    reason: With IGNORE, a size above 32,767 wraps in int16, so valid indices give zeros.
    profile: full
  - backend: tf-xla
    op: GatherV2
    verdict: accepts-invalid
    rule: batch-fits-indices
    classes: [batch-fits-indices]
    reason: A negative batch_dims beyond the rank of indices is accepted.
    witness: {attrs: {batch_dims: -2}, inputs: {params: {dtype: int16, shape: [1], values: [1]}, indices: {dtype: int32, shape: [1], values: [34]}, axis: {dtype: int32, shape: [], values: [-1]}}}
  - backend: tf-xla
    op: GatherV2
    verdict: accepts-invalid
    rule: batch-sizes-equal
    classes: [batch-sizes-equal]
    reason: The batch dimensions of params and indices are not compared.
    witness: {attrs: {batch_dims: 1}, inputs: {params: {dtype: int16, shape: [1, 1], values: [1]}, indices: {dtype: int16, shape: [0], values: []}, axis: {dtype: int32, shape: [], values: [1]}}}
  - backend: tf-xla
    op: GatherV2
    verdict: crash
    rule: batch-fits-indices
    classes: [batch-fits-indices]
    reason: A batch_dims far beyond the rank aborts the process in shape inference.
    witness: {attrs: {batch_dims: 70}, inputs: {params: {dtype: int32, shape: [4, 3], values: [7, 12, -14, 11, -8, 13, -5, 9, -5, -11, 8, -12]}, indices: {dtype: int32, shape: [0], values: []}, axis: {dtype: int64, shape: [], values: [1]}}}
  - backend: tf-xla
    op: Igamma
    verdict: inaccurate
    rule: special-function
    classes: []
    dtypes: [float32, float64]
    reason: exp(a·log x - x - lgamma(a)) loses digits for a large or a very small a.
    witness: {inputs: {a: {dtype: float64, shape: [1], values: [2.7601454310068436e-52]}, x: {dtype: float64, shape: [1], values: [1.0]}}}
  - backend: tf-xla
    op: Igamma
    verdict: timeout
    classes: [huge]
    dtypes: [float64]
    reason: The series does not end for a = x from 2^53 on, where adding 1 to a changes nothing.
    skip: true
  - backend: tf-xla
    op: Igamma
    verdict: wrong-value
    rule: special-function
    classes: [huge]
    dtypes: [bfloat16, float32]
    reason: NaN where a·log x and lgamma(a) overflow.
    witness: {inputs: {a: {dtype: float32, shape: [1], values: [2.57653002e+37]}, x: {dtype: float32, shape: [1], values: [4.43309939e+37]}}}
  - backend: tf-xla
    op: Igamma
    verdict: wrong-value
    rule: special-function
    classes: [inf]
    dtypes: [bfloat16, float16, float32, float64]
    reason: NaN instead of 0 for an infinite a.
    witness: {inputs: {a: {dtype: float16, shape: [1], values: [inf]}, x: {dtype: float16, shape: [1], values: [1.0]}}}
  - backend: tf-xla
    op: Igamma
    verdict: wrong-value
    rule: special-function
    classes: [tiny]
    dtypes: [bfloat16, float32, float64]
    reason: Zero instead of 1 for a tiny a, where an intermediate factor underflows.
    witness: {inputs: {a: {dtype: bfloat16, shape: [1], values: [1.79079218e-38]}, x: {dtype: bfloat16, shape: [1], values: [1.0]}}}
  - backend: tf-xla
    op: Igammac
    verdict: wrong-value
    rule: special-function
    classes: [nan, subnormal]
    dtypes: [float32]
    reason: A NaN in a is lost where x is flushed to zero.
    witness: {inputs: {a: {dtype: float32, shape: [1], values: [nan]}, x: {dtype: float32, shape: [1], values: [1.40129846e-45]}}}
  - backend: tf-xla
    op: Igammac
    verdict: wrong-value
    rule: special-function
    classes: []
    dtypes: [bfloat16, float32, float64]
    reason: It is taken as 1 - P for x below 1, which cancels for a small a; a large a loses digits too.
    witness: {inputs: {a: {dtype: float32, shape: [1], values: [1.1920929e-07]}, x: {dtype: float32, shape: [1], values: [1.1920929e-07]}}}
  - backend: tf-xla
    op: Igammac
    verdict: wrong-value
    rule: special-function
    classes: [huge]
    dtypes: [bfloat16, float32, float64]
    reason: NaN where a·log x and lgamma(a) overflow.
    witness: {inputs: {a: {dtype: bfloat16, shape: [1], values: [6.31383298e+37]}, x: {dtype: bfloat16, shape: [1], values: [2.59199459e+37]}}}
  - backend: tf-xla
    op: Igammac
    verdict: wrong-value
    rule: special-function
    classes: [inf]
    dtypes: [bfloat16, float16, float32, float64]
    reason: NaN instead of 1 for an infinite a.
    witness: {inputs: {a: {dtype: float16, shape: [1], values: [inf]}, x: {dtype: float16, shape: [1], values: [1.0]}}}
  - backend: tf-xla
    op: Igammac
    verdict: wrong-value
    rule: special-function
    classes: [tiny]
    dtypes: [bfloat16, float16, float32, float64]
    reason: It is taken as 1 - P for x below 1, which leaves zero or rounding noise for a tiny a.
    witness: {inputs: {a: {dtype: bfloat16, shape: [1], values: [8.63253664e-38]}, x: {dtype: bfloat16, shape: [1], values: [1.13141331e-37]}}}
  - backend: tf-xla
    op: InTopKV2
    verdict: wrong-value
    rule: ordering
    classes: [huge-k]
    dtypes: [int64]
    reason: An int64 k is cut to 32 bits.
    witness: {inputs: {predictions: {dtype: float32, shape: [1, 7], values: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}, targets: {dtype: int64, shape: [1], values: [6]}, k: {dtype: int64, shape: [], values: [1152921504606846971]}}}
  - backend: tf-xla
    op: IRFFT
    verdict: crash
    rule: lengths-not-negative
    classes: [lengths-not-negative]
    reason: A negative length fails a check on an XLA shape, which aborts the process.
    witness: {attrs: {Treal: float64}, inputs: {input: {dtype: complex128, shape: [0], values: []}, fft_length: {dtype: int32, shape: [1], values: [-1]}}}
  - backend: tf-xla
    op: IRFFT
    verdict: rejects-valid
    rule: runs-valid-input
    classes: [empty]
    reason: The docs say that a short input is padded with zeros, but only the tf.signal wrapper pads; the op refuses it.
    witness: {attrs: {Treal: float64}, inputs: {input: {dtype: complex128, shape: [0, 1], values: []}, fft_length: {dtype: int32, shape: [1], values: [2]}}}
  - backend: tf-xla
    op: IRFFT
    verdict: rejects-valid
    rule: runs-valid-input
    classes: [zero]
    reason: The docs say that a short input is padded with zeros, but only the tf.signal wrapper pads; the op refuses it.
    witness: {inputs: {input: {dtype: complex64, shape: [1], values: [1.0+0.0j]}, fft_length: {dtype: int32, shape: [1], values: [2]}}}
  - backend: tf-xla
    op: IRFFT2D
    verdict: crash
    rule: lengths-not-negative
    classes: [lengths-not-negative]
    reason: A negative length fails a check on an XLA shape, which aborts the process.
    witness: {attrs: {Treal: float64}, inputs: {input: {dtype: complex128, shape: [1, 1], values: [3.887953704915266+0.0j]}, fft_length: {dtype: int32, shape: [2], values: [1, -1]}}}
  - backend: tf-xla
    op: IRFFT2D
    verdict: rejects-valid
    rule: runs-valid-input
    classes: [empty]
    dtypes: [complex64>float32]
    reason: The docs say that a short input is padded with zeros, but only the tf.signal wrapper pads; the op refuses it.
    witness: {inputs: {input: {dtype: complex64, shape: [0, 1], values: []}, fft_length: {dtype: int32, shape: [2], values: [1, 2]}}}
  - backend: tf-xla
    op: IRFFT2D
    verdict: rejects-valid
    rule: runs-valid-input
    classes: [zero]
    reason: The docs say that a short input is padded with zeros, but only the tf.signal wrapper pads; the op refuses it.
    witness: {attrs: {Treal: float64}, inputs: {input: {dtype: complex128, shape: [1, 1], values: [1.0+0.0j]}, fft_length: {dtype: int32, shape: [2], values: [2, 1]}}}
  - backend: tf-xla
    op: Lgamma
    verdict: inaccurate
    rule: gamma-function
    classes: []
    dtypes: [float32, float64]
    reason: Slightly over budget for some ordinary operands, such as 1.489.
    witness: {inputs: {x: {dtype: float32, shape: [1], values: [1.48918474]}}}
  - backend: tf-xla
    op: LinSpace
    verdict: wrong-value
    rule: composite
    classes: [large]
    dtypes: [float16]
    reason: It counts positions in float16, so values from position 65,520 on are NaN.
    witness: {inputs: {start: {dtype: float16, shape: [], values: [1.0]}, stop: {dtype: float16, shape: [], values: [1.0]}, num: {dtype: int64, shape: [], values: [1048537]}}}
  - backend: tf-xla
    op: Log
    verdict: wrong-value
    rule: function
    classes: [subnormal]
    dtypes: [float32]
    reason: Some subnormal operands are taken neither for themselves nor for zero, but for a much smaller number.
    witness: {inputs: {x: {dtype: float32, shape: [3], values: [1.0, 1.0, 1.62143124e-39]}}}
  - backend: tf-xla
    op: Log1p
    verdict: wrong-value
    rule: function
    classes: [tiny]
    dtypes: [complex]
    reason: An infinite part for a finite result, at the smallest normal distance from a pole.
    witness: {inputs: {x: {dtype: complex128, shape: [1], values: [-1.0-2.2250738585072014e-308j]}}}
  - backend: tf-xla
    op: LowerBound
    verdict: accepts-invalid
    rule: rows-match
    classes: [rows-match]
    reason: A single row is broadcast against the other input's rows.
    witness: {attrs: {out_type: int64}, inputs: {sorted_inputs: {dtype: float32, shape: [1, 0], values: []}, values: {dtype: float32, shape: [2, 1], values: [1.0, 1.0]}}}
  - backend: tf-xla
    op: MatrixBandPart
    verdict: accepts-invalid
    rule: input-has-matrices
    classes: [input-has-matrices]
    reason: With an empty input, it does not check the rank.
    profile: full
  - backend: tf-xla
    op: MatrixBandPart
    verdict: accepts-invalid
    rule: num_lower-is-scalar
    classes: [num_lower-is-scalar]
    reason: With an empty input, it does not check that num_lower is a scalar.
    witness: {inputs: {input: {dtype: float32, shape: [5, 1, 8, 0], values: []}, num_lower: {dtype: int32, shape: [2], values: [-1, -1]}, num_upper: {dtype: int32, shape: [], values: [0]}}}
  - backend: tf-xla
    op: MatrixBandPart
    verdict: accepts-invalid
    rule: num_upper-is-scalar
    classes: [num_upper-is-scalar]
    reason: With an empty input, it does not check that num_upper is a scalar.
    witness: {inputs: {input: {dtype: float32, shape: [0, 1, 1, 2], values: []}, num_lower: {dtype: int32, shape: [], values: [1]}, num_upper: {dtype: int32, shape: [0], values: []}}}
  - backend: tf-xla
    op: MatrixDiag
    verdict: wrong-value
    rule: moves-data
    classes: [subnormal]
    dtypes: [bfloat16]
    reason: It flushes bfloat16 subnormals to zero, though it only moves them.
    witness: {inputs: {diagonal: {dtype: bfloat16, shape: [3], values: [4.49993931e-39, 1.0, 1.0]}}}
  - backend: tf-xla
    op: MatrixDiagPart
    verdict: wrong-value
    rule: moves-data
    classes: [subnormal]
    dtypes: [bfloat16, complex128, complex64, float32, float64]
    reason: It flushes subnormals on the diagonal to zero.
    witness: {inputs: {input: {dtype: bfloat16, shape: [2, 1], values: [8.26519465e-40, 1.0]}}}
  - backend: tf-xla
    op: MatrixDiagPart
    verdict: wrong-value
    rule: moves-data
    classes: [zero]
    dtypes: [float, complex]
    reason: It turns -0.0 on the diagonal into +0.0.
    witness: {inputs: {input: {dtype: float16, shape: [2, 1], values: ['-0.0', 1.0]}}}
  - backend: tf-xla
    op: MatrixDiagPartV2
    verdict: crash
    rule: diagonals-exist
    classes: [diagonals-exist]
    reason: A k outside the matrix gives a negative size, which aborts the process.
    witness: {inputs: {input: {dtype: float32, shape: [4, 1], values: [0.506887078, -5.38915586, -1.93752754, -0.299523622]}, k: {dtype: int32, shape: [1], values: [2147483647]}, padding_value: {dtype: float32, shape: [], values: [-0.138313681]}}}
  - backend: tf-xla
    op: MatrixDiagPartV2
    verdict: crash
    rule: k-ascends
    classes: [k-ascends]
    reason: A k whose ends are in the wrong order is not rejected, and aborts the process.
    witness: {inputs: {input: {dtype: float32, shape: [1, 1, 1, 3], values: [-2.08823538, -0.238276154, 0.504194856]}, k: {dtype: int32, shape: [2], values: [0, -2147483648]}, padding_value: {dtype: float32, shape: [], values: [-1.17323434]}}}
  - backend: tf-xla
    op: MatrixDiagPartV2
    verdict: wrong-value
    rule: moves-data
    classes: [subnormal]
    dtypes: [bfloat16, complex128, complex64, float32, float64]
    reason: It flushes subnormals on the diagonal to zero.
    witness: {inputs: {input: {dtype: float64, shape: [1, 2], values: [1.0, -2.51445235100386e-309]}, k: {dtype: int32, shape: [2], values: [0, 1]}, padding_value: {dtype: float64, shape: [], values: [1.0]}}}
  - backend: tf-xla
    op: MatrixDiagPartV2
    verdict: wrong-value
    rule: moves-data
    classes: [zero]
    dtypes: [float, complex]
    reason: It turns -0.0 on the diagonal into +0.0.
    witness: {inputs: {input: {dtype: float16, shape: [2, 1], values: ['-0.0', 1.0]}, k: {dtype: int32, shape: [], values: [0]}, padding_value: {dtype: float16, shape: [], values: [1.0]}}}
  - backend: tf-xla
    op: MatrixDiagPartV3
    verdict: crash
    rule: diagonals-exist
    classes: [diagonals-exist]
    reason: A k outside the matrix gives a negative size, which aborts the process.
    witness: {attrs: {align: LEFT_LEFT}, inputs: {input: {dtype: float32, shape: [1, 0], values: []}, k: {dtype: int32, shape: [], values: [2147483647]}, padding_value: {dtype: float32, shape: [], values: [3.56263494]}}}
  - backend: tf-xla
    op: MatrixDiagPartV3
    verdict: crash
    rule: k-ascends
    classes: [k-ascends]
    reason: A k whose ends are in the wrong order is not rejected, and aborts the process.
    witness: {attrs: {align: LEFT_RIGHT}, inputs: {input: {dtype: uint64, shape: [0, 5], values: []}, k: {dtype: int32, shape: [2], values: [0, -1]}, padding_value: {dtype: uint64, shape: [], values: [19]}}}
  - backend: tf-xla
    op: MatrixDiagPartV3
    verdict: crash
    rule: k-is-one-or-pair
    classes: [k-is-one-or-pair]
    reason: An empty k is read all the same, which crashes the process.
    witness: {attrs: {align: RIGHT_RIGHT}, inputs: {input: {dtype: float32, shape: [0, 7], values: []}, k: {dtype: int32, shape: [0], values: []}, padding_value: {dtype: float32, shape: [], values: [0.224354938]}}}
  - backend: tf-xla
    op: MatrixDiagV2
    verdict: crash
    rule: band-has-rows
    classes: [band-has-rows]
    reason: For a band it reads the second to last size of a vector, which aborts the process.
    witness: {inputs: {diagonal: {dtype: float32, shape: [0], values: []}, k: {dtype: int32, shape: [2], values: [-1, 0]}, num_rows: {dtype: int32, shape: [], values: [-1]}, num_cols: {dtype: int32, shape: [], values: [4]}, padding_value: {dtype: float32, shape: [], values: [2.30662322]}}}
    link: https://github.com/tensorflow/tensorflow/issues/110796
  - backend: tf-xla
    op: MatrixDiagV2
    verdict: crash
    rule: k-ascends
    classes: [k-ascends]
    reason: A k whose ends are in the wrong order is not rejected, and aborts the process.
    witness: {inputs: {diagonal: {dtype: float64, shape: [1], values: [-3.7999370208626773]}, k: {dtype: int32, shape: [2], values: [1, 0]}, num_rows: {dtype: int32, shape: [], values: [8]}, num_cols: {dtype: int32, shape: [], values: [-1]}, padding_value: {dtype: float64, shape: [], values: [0.46096158661648173]}}}
  - backend: tf-xla
    op: MatrixDiagV2
    verdict: wrong-value
    rule: moves-data
    classes: [subnormal]
    dtypes: [bfloat16]
    reason: It flushes bfloat16 subnormals to zero, though it only moves them.
    witness: {inputs: {diagonal: {dtype: bfloat16, shape: [2, 2], values: [1.0, -4.40810382e-39, 1.0, 1.0]}, k: {dtype: int32, shape: [2], values: [-1, 0]}, num_rows: {dtype: int32, shape: [], values: [-1]}, num_cols: {dtype: int32, shape: [], values: [-1]}, padding_value: {dtype: bfloat16, shape: [], values: [1.0]}}}
  - backend: tf-xla
    op: MatrixDiagV3
    verdict: crash
    rule: band-has-rows
    classes: [band-has-rows]
    reason: For a band it reads the second to last size of a vector, which aborts the process.
    witness: {attrs: {align: LEFT_LEFT}, inputs: {diagonal: {dtype: float32, shape: [0], values: []}, k: {dtype: int32, shape: [2], values: [0, 1]}, num_rows: {dtype: int32, shape: [], values: [-1]}, num_cols: {dtype: int32, shape: [], values: [-1]}, padding_value: {dtype: float32, shape: [], values: [2.96614027]}}}
    link: https://github.com/tensorflow/tensorflow/issues/110796
  - backend: tf-xla
    op: MatrixDiagV3
    verdict: crash
    rule: k-ascends
    classes: [k-ascends]
    reason: A k whose ends are in the wrong order is not rejected, and aborts the process.
    witness: {attrs: {align: LEFT_RIGHT}, inputs: {diagonal: {dtype: float32, shape: [0], values: []}, k: {dtype: int32, shape: [2], values: [1, 0]}, num_rows: {dtype: int32, shape: [], values: [0]}, num_cols: {dtype: int32, shape: [], values: [3]}, padding_value: {dtype: float32, shape: [], values: [0.143928722]}}}
  - backend: tf-xla
    op: MatrixDiagV3
    verdict: wrong-value
    rule: moves-data
    classes: [subnormal]
    dtypes: [bfloat16]
    reason: It flushes bfloat16 subnormals to zero, though it only moves them.
    witness: {inputs: {diagonal: {dtype: bfloat16, shape: [3], values: [1.0, -1.65303893e-39, 1.0]}, k: {dtype: int32, shape: [2], values: [0, 0]}, num_rows: {dtype: int32, shape: [], values: [-1]}, num_cols: {dtype: int32, shape: [], values: [-1]}, padding_value: {dtype: bfloat16, shape: [], values: [1.0]}}}
  - backend: tf-xla
    op: MatrixSetDiagV2
    verdict: crash
    rule: diagonals-exist
    classes: [diagonals-exist]
    reason: A k outside the matrix gives a negative size, which aborts the process.
    witness: {inputs: {input: {dtype: bfloat16, shape: [1, 1, 1], values: [-0.29296875]}, diagonal: {dtype: bfloat16, shape: [1, 1], values: [0.306640625]}, k: {dtype: int32, shape: [], values: [65536]}}}
  - backend: tf-xla
    op: MatrixSetDiagV2
    verdict: crash
    rule: k-ascends
    classes: [k-ascends]
    reason: A k whose ends are in the wrong order is not rejected, and aborts the process.
    profile: full
  - backend: tf-xla
    op: MatrixSetDiagV2
    verdict: wrong-value
    rule: moves-data
    classes: [subnormal]
    dtypes: [bfloat16]
    reason: It flushes bfloat16 subnormals to zero, though it only moves them.
    profile: full
  - backend: tf-xla
    op: MatrixSetDiagV3
    verdict: crash
    rule: diagonals-exist
    classes: [diagonals-exist]
    reason: A k outside the matrix gives a negative size, which aborts the process.
    profile: full
  - backend: tf-xla
    op: MatrixSetDiagV3
    verdict: wrong-value
    rule: moves-data
    classes: [subnormal]
    dtypes: [bfloat16]
    reason: It flushes bfloat16 subnormals to zero, though it only moves them.
    profile: full
  - backend: tf-xla
    op: Max
    verdict: wrong-value
    rule: exact
    classes: [nan]
    dtypes: [float]
    reason: NaN does not propagate through the comparison.
    witness: {inputs: {input: {dtype: bfloat16, shape: [2, 1], values: [nan, 1.0]}, axis: {dtype: int32, shape: [2], values: [0, 1]}}}
  - backend: tf-xla
    op: Maximum
    verdict: wrong-value
    rule: exact
    classes: [nan]
    dtypes: [float]
    reason: A NaN in the second operand is lost.
    witness: {inputs: {x: {dtype: float32, shape: [1], values: [1.0]}, y: {dtype: float32, shape: [1], values: [nan]}}}
  - backend: tf-xla
    op: MaxPool
    verdict: accepts-invalid
    rule: sizes-not-negative
    classes: [sizes-not-negative]
    reason: A window too large for the input gives an empty output, where the formula gives a negative size.
    witness: {attrs: {strides: [1, 1, 2, 3], padding: VALID, data_format: NCHW, ksize: [2, 1, 3, 3]}, inputs: {input: {dtype: float64, shape: [0, 4, 6, 3], values: []}}}
  - backend: tf-xla
    op: MaxPool
    verdict: rejects-valid
    rule: runs-valid-input
    classes: [empty]
    reason: An input with no channels is refused.
    witness: {attrs: {strides: [1, 1, 1, 1], padding: VALID, ksize: [1, 1, 1, 1]}, inputs: {input: {dtype: int64, shape: [1, 1, 1, 0], values: []}}}
  - backend: tf-xla
    op: MaxPool
    verdict: wrong-value
    rule: exact
    classes: [nan]
    dtypes: [float]
    reason: A NaN in a window is skipped.
    witness: {attrs: {strides: [1, 1, 1, 2], padding: VALID, ksize: [1, 1, 1, 1]}, inputs: {input: {dtype: float64, shape: [1, 1, 1, 1], values: [nan]}}}
  - backend: tf-xla
    op: MaxPool3D
    verdict: accepts-invalid
    rule: sizes-are-spatial
    classes: [sizes-are-spatial]
    dtypes: [bfloat16, float16, float32]
    reason: No error is given for a window along the batch or the channels, at least where a tensor is empty.
    witness: {attrs: {strides: [1, 2, 1, 1, 1], padding: VALID, ksize: [2, 2, 1, 3, 1]}, inputs: {input: {dtype: float16, shape: [1, 2, 2, 4, 0], values: []}}}
  - backend: tf-xla
    op: MaxPool3D
    verdict: accepts-invalid
    rule: strides-are-spatial
    classes: [strides-are-spatial]
    dtypes: [bfloat16, float16, float32]
    reason: No error is given for a stride along the batch or the channels, at least where a tensor is empty.
    witness: {attrs: {strides: [70, 2, 2, 1, 1], padding: SAME, ksize: [1, 3, 2, 5, 1]}, inputs: {input: {dtype: float16, shape: [1, 3, 7, 1, 0], values: []}}}
  - backend: tf-xla
    op: MaxPool3D
    verdict: wrong-value
    rule: exact
    classes: [nan]
    dtypes: [bfloat16, float16, float32]
    reason: A NaN in a window is skipped.
    witness: {attrs: {strides: [1, 1, 1, 1, 1], padding: VALID, ksize: [1, 1, 1, 1, 1]}, inputs: {input: {dtype: bfloat16, shape: [1, 1, 1, 1, 1], values: [nan]}}}
  - backend: tf-xla
    op: MaxPool3DGrad
    verdict: accepts-invalid
    rule: five-sizes
    classes: [five-sizes]
    dtypes: [bfloat16>float32, float16>bfloat16, float16>float16, float32>float32]
    reason: No error is given for a wrong number of window sizes, at least where a tensor is empty.
    witness: {attrs: {strides: [1, 2, 1, 4, 1], padding: VALID, ksize: [1, 2, 2, 4, 1, 1]}, inputs: {orig_input: {dtype: float32, shape: [1, 2, 2, 5, 0], values: []}, orig_output: {dtype: float32, shape: [1, 1, 1, 1, 0], values: []}, grad: {dtype: bfloat16, shape: [1, 1, 1, 1, 0], values: []}}}
  - backend: tf-xla
    op: MaxPool3DGrad
    verdict: accepts-invalid
    rule: five-strides
    classes: [five-strides]
    dtypes: [bfloat16>bfloat16, bfloat16>float16, float16>float32, float32>float32]
    reason: No error is given for a wrong number of strides, at least where a tensor is empty.
    witness: {attrs: {strides: [1, 2, 2, 3, 1, 1], padding: VALID, ksize: [1, 4, 1, 3, 1]}, inputs: {orig_input: {dtype: float32, shape: [5, 4, 1, 3, 0], values: []}, orig_output: {dtype: float32, shape: [5, 1, 1, 1, 0], values: []}, grad: {dtype: float16, shape: [5, 1, 1, 1, 0], values: []}}}
  - backend: tf-xla
    op: MaxPool3DGrad
    verdict: accepts-invalid
    rule: gradient-matches
    classes: [gradient-matches]
    dtypes: [bfloat16>bfloat16, float16>float16, float16>float32, float32>float16, float32>float32]
    reason: No error is given for a gradient of the wrong shape, at least where a tensor is empty.
    witness: {attrs: {strides: [1, 2, 3, 2, 1], padding: VALID, ksize: [1, 2, 3, 2, 1]}, inputs: {orig_input: {dtype: bfloat16, shape: [2, 2, 3, 2, 0], values: []}, orig_output: {dtype: bfloat16, shape: [2, 1, 1, 1, 0], values: []}, grad: {dtype: bfloat16, shape: [1, 1, 1, 1, 0], values: []}}}
  - backend: tf-xla
    op: MaxPool3DGrad
    verdict: accepts-invalid
    rule: output-matches
    classes: [output-matches]
    dtypes: [bfloat16>bfloat16, float16>bfloat16, float16>float16, float32>bfloat16, float32>float32]
    reason: No error is given for an orig_output of the wrong shape, at least where a tensor is empty.
    witness: {attrs: {strides: [1, 2, 2, 1, 1], padding: VALID, ksize: [1, 3, 1, 4, 1]}, inputs: {orig_input: {dtype: float32, shape: [1, 3, 2, 4, 0], values: []}, orig_output: {dtype: float32, shape: [1, 1, 1, 1, 0, 2], values: []}, grad: {dtype: float32, shape: [1, 1, 1, 1, 0], values: []}}}
  - backend: tf-xla
    op: MaxPool3DGrad
    verdict: accepts-invalid
    rule: sizes-are-spatial
    classes: [sizes-are-spatial]
    dtypes: [bfloat16>bfloat16, bfloat16>float16, bfloat16>float32, float16>float16, float16>float32, float32>bfloat16, float32>float32]
    reason: No error is given for a window along the batch or the channels, at least where a tensor is empty.
    witness: {attrs: {strides: [1, 1, 2, 3, 1], padding: SAME, ksize: [1, 1, 4, 4, 70]}, inputs: {orig_input: {dtype: float32, shape: [1, 4, 7, 1, 0], values: []}, orig_output: {dtype: float32, shape: [1, 4, 4, 1, 0], values: []}, grad: {dtype: bfloat16, shape: [1, 4, 4, 1, 0], values: []}}}
  - backend: tf-xla
    op: MaxPool3DGrad
    verdict: accepts-invalid
    rule: sizes-not-negative
    classes: [sizes-not-negative]
    dtypes: [bfloat16>float16, bfloat16>float32, float32>float16, float32>float32]
    reason: No error is given for a window so large that the formula gives a negative size, at least where a tensor is empty.
    witness: {attrs: {strides: [1, 1, 1, 2, 1], padding: VALID, ksize: [1, 3, 6, 3, 1]}, inputs: {orig_input: {dtype: float16, shape: [3, 3, 4, 4, 0], values: []}, orig_output: {dtype: float16, shape: [3, 1, 2, 2, 0], values: []}, grad: {dtype: float32, shape: [3, 1, 2, 2, 0], values: []}}}
  - backend: tf-xla
    op: MaxPool3DGrad
    verdict: accepts-invalid
    rule: sizes-positive
    classes: [sizes-positive]
    dtypes: [bfloat16>float16, float16>bfloat16, float16>float32, float32>float16, float32>float32]
    reason: No error is given for a window size below 1, at least where a tensor is empty.
    witness: {attrs: {strides: [1, 1, 2, 1, 1], padding: SAME, data_format: NCDHW, ksize: [1, 1, -70, 2, 3]}, inputs: {orig_input: {dtype: float32, shape: [0, 1, 7, 4, 4], values: []}, orig_output: {dtype: float32, shape: [0, 1, 4, 4, 4], values: []}, grad: {dtype: float32, shape: [0, 1, 4, 4, 4], values: []}}}
  - backend: tf-xla
    op: MaxPool3DGrad
    verdict: accepts-invalid
    rule: strides-are-spatial
    classes: [strides-are-spatial]
    dtypes: [bfloat16>bfloat16, float16>float16, float32>float32]
    reason: No error is given for a stride along the batch or the channels, at least where a tensor is empty.
    witness: {attrs: {strides: [1, 3, 3, 3, 1], padding: VALID, data_format: NCDHW, ksize: [1, 2, 2, 3, 1]}, inputs: {orig_input: {dtype: float32, shape: [1, 2, 3, 4, 0], values: []}, orig_output: {dtype: float32, shape: [1, 1, 1, 1, 0], values: []}, grad: {dtype: float32, shape: [1, 1, 1, 1, 0], values: []}}}
  - backend: tf-xla
    op: MaxPool3DGrad
    verdict: accepts-invalid
    rule: strides-positive
    classes: [strides-positive]
    dtypes: [bfloat16>bfloat16, bfloat16>float16, float16>float16, float32>bfloat16, float32>float16, float32>float32]
    reason: No error is given for a stride below 1, at least where a tensor is empty.
    witness: {attrs: {strides: [1, 1, 2, 3, 0], padding: VALID, data_format: NCDHW, ksize: [1, 1, 3, 3, 3]}, inputs: {orig_input: {dtype: float16, shape: [1, 0, 4, 3, 3], values: []}, orig_output: {dtype: float16, shape: [1, 0, 1, 1, 1], values: []}, grad: {dtype: float32, shape: [1, 0, 1, 1, 1], values: []}}}
  - backend: tf-xla
    op: MaxPool3DGrad
    verdict: crash
    rule: five-sizes
    classes: [five-sizes]
    dtypes: [bfloat16>bfloat16, bfloat16>float16, bfloat16>float32, float16>float16, float16>float32, float32>bfloat16, float32>float16, float32>float32]
    reason: The process dies on a wrong number of window sizes.
    witness: {attrs: {strides: [1, 1, 1, 1, 1], padding: SAME, ksize: [1, 1, 1, 1, 1, 1]}, inputs: {orig_input: {dtype: bfloat16, shape: [1, 1, 1, 1, 1], values: [-1.9453125]}, orig_output: {dtype: bfloat16, shape: [1, 1, 1, 1, 1], values: [6.34375]}, grad: {dtype: bfloat16, shape: [1, 1, 1, 1, 1], values: [0.219726562]}}}
  - backend: tf-xla
    op: MaxPool3DGrad
    verdict: crash
    rule: five-strides
    classes: [five-strides]
    dtypes: [bfloat16>float32, float32>bfloat16, float32>float16, float32>float32]
    reason: The process dies on a wrong number of strides.
    witness: {attrs: {strides: [1, 3, 1, 2, 1, 1], padding: SAME, ksize: [1, 3, 3, 3, 1]}, inputs: {orig_input: {dtype: bfloat16, shape: [1, 1, 1, 1, 1], values: [0.8359375]}, orig_output: {dtype: bfloat16, shape: [1, 1, 1, 1, 1], values: [0.8359375]}, grad: {dtype: float32, shape: [1, 1, 1, 1, 1], values: [6.72549677]}}}
  - backend: tf-xla
    op: MaxPool3DGrad
    verdict: crash
    rule: sizes-positive
    classes: [sizes-positive]
    dtypes: [bfloat16>bfloat16, bfloat16>float32, float16>bfloat16, float16>float32, float32>float16, float32>float32]
    reason: The process dies on a window size below 1.
    witness: {attrs: {strides: [1, 1, 1, 1, 1], padding: SAME, ksize: [1, 4, 3, 2, -1]}, inputs: {orig_input: {dtype: float16, shape: [2, 1, 1, 1, 2], values: [-4.2578125, 1.37890625, -7.4296875, -2.04492188]}, orig_output: {dtype: float16, shape: [2, 1, 1, 1, 2], values: [-0.271240234, 6.14453125, -1.30859375, 0.139282227]}, grad: {dtype: float32, shape: [2, 1, 1, 1, 2], values: [1.82251453, -1.83042884, 0.252557784, -7.77255058]}}}
  - backend: tf-xla
    op: MaxPool3DGrad
    verdict: crash
    rule: strides-positive
    classes: [strides-positive]
    dtypes: [bfloat16>bfloat16, bfloat16>float32, float16>bfloat16, float16>float16, float32>float16, float32>float32]
    reason: The process dies on a stride below 1.
    witness: {attrs: {strides: [1, 1, 1, -70, 1], padding: SAME, ksize: [1, 1, 1, 1, 1]}, inputs: {orig_input: {dtype: bfloat16, shape: [1, 1, 1, 3, 1], values: [-0.3671875, 0.235351562, 0.166015625]}, orig_output: {dtype: bfloat16, shape: [1, 1, 1, 2, 1], values: [0.235351562, 0.235351562]}, grad: {dtype: float16, shape: [1, 1, 1, 2, 1], values: [-0.437988281, -0.174194336]}}}
  - backend: tf-xla
    op: MaxPool3DGrad
    verdict: rejects-valid
    rule: runs-valid-input
    classes: []
    dtypes: [bfloat16>float16, bfloat16>float32, float16>bfloat16, float16>float32, float32>bfloat16, float32>float16]
    reason: Compiling fails if grad and orig_input differ in dtype.
    witness: {attrs: {strides: [1, 1, 1, 1, 1], padding: VALID, ksize: [1, 1, 1, 1, 1]}, inputs: {orig_input: {dtype: float16, shape: [1, 1, 1, 1, 1], values: [1.0]}, orig_output: {dtype: float16, shape: [1, 1, 1, 1, 1], values: [1.0]}, grad: {dtype: bfloat16, shape: [1, 1, 1, 1, 1], values: [1.0]}}}
  - backend: tf-xla
    op: MaxPool3DGrad
    verdict: wrong-value
    rule: ordering
    classes: [ksize, nan]
    dtypes: [bfloat16>bfloat16, float16>float16, float32>float32]
    reason: The cell after a NaN takes the gradient, even if it is smaller than an earlier one or is padding.
    witness: {attrs: {strides: [1, 1, 1, 1, 1], padding: VALID, ksize: [1, 4, 1, 2, 1]}, inputs: {orig_input: {dtype: bfloat16, shape: [1, 4, 1, 2, 2], values: [1.0, 1.0, 1.0, 1.0, 1.0, 2.0, 1.0, nan, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}, orig_output: {dtype: bfloat16, shape: [1, 1, 1, 1, 2], values: [1.0, nan]}, grad: {dtype: bfloat16, shape: [1, 1, 1, 1, 2], values: [1.0, 1.0]}}}
  - backend: tf-xla
    op: MaxPoolGrad
    verdict: accepts-invalid
    rule: output-matches
    classes: [output-matches]
    dtypes: [float32, int16, uint16, uint8]
    reason: No error is given for an orig_output of the wrong shape.
    witness: {attrs: {strides: [1, 2, 1, 1], padding: VALID, ksize: [1, 1, 1, 1]}, inputs: {orig_input: {dtype: float32, shape: [3, 3, 1, 1], values: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}, orig_output: {dtype: float32, shape: [1, 1, 1, 1], values: [1.0]}, grad: {dtype: float32, shape: [3, 2, 1, 1], values: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}}
  - backend: tf-xla
    op: MaxPoolGrad
    verdict: accepts-invalid
    rule: paddings-match-mode
    classes: [paddings-match-mode]
    dtypes: [bfloat16, float16, float32, int16, int32, int8, uint64]
    reason: No error is given for explicit_paddings that do not match the mode of padding.
    witness: {attrs: {strides: [1, 1, 1, 1], padding: VALID, explicit_paddings: [0, 0, 0, 0, 0, 0, 0, 0], ksize: [7, 1, 4, 3]}, inputs: {orig_input: {dtype: uint64, shape: [7, 1, 4, 3], values: [6, 5, 27, 25, 8, 2, 28, 24, 6, 26, 30, 12, 11, 9, 29, 4, 9, 0, 2, 9, 3, 23, 22, 5, 24, 15, 15, 23, 29, 17, 15, 22, 7, 0, 19, 16, 20, 20, 19, 5, 19, 5, 26, 22, 10, 10, 18, 12, 21, 16, 13, 13, 23, 16, 27, 15, 29, 14, 16, 3, 0, 6, 19, 22, 30, 26, 0, 22, 4, 27, 23, 24, 27, 14, 14, 10, 30, 8, 29, 2, 13, 11, 22, 23]}, orig_output: {dtype: uint64, shape: [1, 1, 1, 1], values: [30]}, grad: {dtype: uint64, shape: [1, 1, 1, 1], values: [25]}}}
  - backend: tf-xla
    op: MaxPoolGrad
    verdict: accepts-invalid
    rule: sizes-not-negative
    classes: [sizes-not-negative]
    dtypes: [float32]
    reason: No error is given for a window so large that the formula gives a negative size, at least where a tensor is empty.
    witness: {attrs: {strides: [1, 1, 1, 1], padding: VALID, ksize: [1, 2, 2, 2]}, inputs: {orig_input: {dtype: float32, shape: [1, 2, 3, 0], values: []}, orig_output: {dtype: float32, shape: [1, 1, 2, 0], values: []}, grad: {dtype: float32, shape: [1, 1, 2, 0], values: []}}}
  - backend: tf-xla
    op: MaxPoolGrad
    verdict: wrong-value
    rule: ordering
    classes: [ksize, nan]
    dtypes: [bfloat16, float32, float64]
    reason: The cell after a NaN takes the gradient, even if it is smaller than an earlier one or is padding.
    witness: {attrs: {strides: [1, 1, 1, 1], padding: VALID, ksize: [1, 1, 3, 1]}, inputs: {orig_input: {dtype: float32, shape: [1, 1, 3, 1], values: [1.0, nan, -0.306497246]}, orig_output: {dtype: float32, shape: [1, 1, 1, 1], values: [nan]}, grad: {dtype: float32, shape: [1, 1, 1, 1], values: [1.0]}}}
  - backend: tf-xla
    op: MaxPoolV2
    verdict: accepts-invalid
    rule: sizes-not-negative
    classes: [sizes-not-negative]
    dtypes: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16]
    reason: No error is given for a window so large that the formula gives a negative size, at least where a tensor is empty.
    witness: {attrs: {padding: VALID}, inputs: {input: {dtype: float32, shape: [3, 0, 2, 1], values: []}, ksize: {dtype: int32, shape: [4], values: [1, 4, 1, 1]}, strides: {dtype: int32, shape: [4], values: [1, 3, 1, 1]}}}
  - backend: tf-xla
    op: MaxPoolV2
    verdict: wrong-value
    rule: exact
    classes: [nan]
    dtypes: [bfloat16, float16, float32, float64]
    reason: A NaN in a window is skipped.
    witness: {attrs: {padding: VALID}, inputs: {input: {dtype: float16, shape: [1, 1, 1, 1], values: [nan]}, ksize: {dtype: int32, shape: [4], values: [1, 1, 1, 1]}, strides: {dtype: int32, shape: [4], values: [1, 1, 1, 2]}}}
  - backend: tf-xla
    op: MaxPoolWithArgmax
    verdict: rejects-valid
    rule: runs-valid-input
    classes: [empty]
    dtypes: [float16, float32, float64, int16, int32, int8, uint16, uint32, uint64, uint8]
    reason: Shape inference refuses an input with no channels.
    witness: {attrs: {strides: [1, 1, 1, 1], padding: VALID, ksize: [1, 1, 1, 1]}, inputs: {input: {dtype: uint8, shape: [1, 1, 1, 0], values: []}}}
  - backend: tf-xla
    op: Min
    verdict: wrong-value
    rule: exact
    classes: [nan]
    dtypes: [float]
    reason: NaN does not propagate through the comparison.
    witness: {inputs: {input: {dtype: float32, shape: [2], values: [1.0, nan]}, axis: {dtype: int32, shape: [], values: [0]}}}
  - backend: tf-xla
    op: Minimum
    verdict: wrong-value
    rule: exact
    classes: [nan]
    dtypes: [float]
    reason: A NaN in one operand is dropped.
    witness: {inputs: {x: {dtype: float16, shape: [1], values: [1.0]}, y: {dtype: float16, shape: [1], values: [nan]}}}
  - backend: tf-xla
    op: MirrorPadGrad
    verdict: accepts-invalid
    rule: paddings-fit
    classes: [paddings-fit]
    reason: It accepts paddings that are too wide for MirrorPad to have made.
    witness: {attrs: {mode: SYMMETRIC}, inputs: {input: {dtype: complex128, shape: [0, 3, 5], values: []}, paddings: {dtype: int32, shape: [3, 2], values: [0, 0, 1, 1, 3, 0]}}}
  - backend: tf-xla
    op: Ndtri
    verdict: wrong-value
    rule: special-function
    classes: []
    dtypes: [bfloat16, float32, float64]
    reason: A small probability loses its digits, and one below the precision of 1 gives -inf.
    witness: {inputs: {x: {dtype: float64, shape: [1], values: [2.0212266640931353e-34]}}}
  - backend: tf-xla
    op: Ndtri
    verdict: wrong-value
    rule: special-function
    classes: [tiny]
    dtypes: [bfloat16, float16, float32, float64]
    reason: A small probability loses its digits, and one below the precision of 1 gives -inf.
    witness: {inputs: {x: {dtype: float64, shape: [1], values: [7.235092767166084e-308]}}}
  - backend: tf-xla
    op: NonMaxSuppressionV3
    verdict: rejects-valid
    rule: runs-valid-input
    classes: []
    dtypes: [float16>float16, float16>float32, float32>float16, float32>float32]
    reason: It fails to compile if max_output_size exceeds the number of boxes, or if the thresholds and boxes differ in dtype.
    witness: {inputs: {boxes: {dtype: float32, shape: [1, 4], values: [1.0, 1.0, 1.0, 1.0]}, scores: {dtype: float32, shape: [1], values: [1.0]}, max_output_size: {dtype: int32, shape: [], values: [2]}, iou_threshold: {dtype: float32, shape: [], values: [1.0]}, score_threshold: {dtype: float32, shape: [], values: [-13.2672443]}}}
  - backend: tf-xla
    op: NonMaxSuppressionV3
    verdict: rejects-valid
    rule: runs-valid-input
    classes: [zero]
    dtypes: [float16>float16, float16>float32, float32>float16, float32>float32]
    reason: It fails to compile if max_output_size exceeds the number of boxes, or if the thresholds and boxes differ in dtype.
    witness: {inputs: {boxes: {dtype: float32, shape: [1, 4], values: [1.0, 1.0, 1.0, 1.0]}, scores: {dtype: float32, shape: [1], values: [1.0]}, max_output_size: {dtype: int32, shape: [], values: [2]}, iou_threshold: {dtype: float32, shape: [], values: [0.0]}, score_threshold: {dtype: float32, shape: [], values: [1.50167382]}}}
  - backend: tf-xla
    op: NonMaxSuppressionV3
    verdict: wrong-value
    rule: ordering
    classes: [huge, scores-off-threshold]
    dtypes: [float16>float16]
    reason: A box whose score equals score_threshold is removed, though the docs remove only lower ones.
    witness: {inputs: {boxes: {dtype: float16, shape: [1, 4], values: [1.0, 1.0, 1.0, 1.0]}, scores: {dtype: float16, shape: [1], values: [65504.0]}, max_output_size: {dtype: int32, shape: [], values: [1]}, iou_threshold: {dtype: float16, shape: [], values: [1.0]}, score_threshold: {dtype: float16, shape: [], values: [65504.0]}}}
  - backend: tf-xla
    op: NonMaxSuppressionV3
    verdict: wrong-value
    rule: ordering
    classes: [inf, scores-off-threshold]
    dtypes: [float16>float16, float32>float32]
    reason: A box whose score equals score_threshold is removed, though the docs remove only lower ones.
    witness: {inputs: {boxes: {dtype: float32, shape: [1, 4], values: [1.0, 1.0, 1.0, 1.0]}, scores: {dtype: float32, shape: [1], values: [-inf]}, max_output_size: {dtype: int32, shape: [], values: [1]}, iou_threshold: {dtype: float32, shape: [], values: [1.0]}, score_threshold: {dtype: float32, shape: [], values: [-inf]}}}
  - backend: tf-xla
    op: NonMaxSuppressionV3
    verdict: wrong-value
    rule: ordering
    classes: [long, nan]
    dtypes: [float32>float32]
    reason: A NaN score takes up a place in the output and is then dropped, so a valid box is missing.
    witness: {inputs: {boxes: {dtype: float32, shape: [3, 4], values: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}, scores: {dtype: float32, shape: [3], values: [1.0, 1.0, nan]}, max_output_size: {dtype: int32, shape: [], values: [1]}, iou_threshold: {dtype: float32, shape: [], values: [1.0]}, score_threshold: {dtype: float32, shape: [], values: [-1.0]}}}
  - backend: tf-xla
    op: NonMaxSuppressionV3
    verdict: wrong-value
    rule: ordering
    classes: [scores-off-threshold, zero]
    dtypes: [float16>float16, float32>float32]
    reason: A box whose score equals score_threshold is removed, though the docs remove only lower ones.
    witness: {inputs: {boxes: {dtype: float32, shape: [1, 4], values: [1.0, 1.0, 1.0, 1.0]}, scores: {dtype: float32, shape: [1], values: [-6.16799007e-05]}, max_output_size: {dtype: int32, shape: [], values: [1]}, iou_threshold: {dtype: float32, shape: [], values: [0.0]}, score_threshold: {dtype: float32, shape: [], values: [-6.16799007e-05]}}}
  - backend: tf-xla
    op: NonMaxSuppressionV3
    verdict: wrong-value
    rule: ordering
    classes: [scores-off-threshold]
    dtypes: [float16>float16, float32>float32]
    reason: A box whose score equals score_threshold is removed, though the docs remove only lower ones.
    witness: {inputs: {boxes: {dtype: float32, shape: [1, 4], values: [1.0, 1.0, 1.0, 1.0]}, scores: {dtype: float32, shape: [1], values: [1.0]}, max_output_size: {dtype: int32, shape: [], values: [1]}, iou_threshold: {dtype: float32, shape: [], values: [1.0]}, score_threshold: {dtype: float32, shape: [], values: [1.0]}}}
  - backend: tf-xla
    op: NotEqual
    verdict: rejects-valid
    rule: runs-valid-input
    classes: [broadcast, incompatible_shape_error=false]
    reason: incompatible_shape_error is ignored, so shapes that do not broadcast give an error.
    witness: {attrs: {incompatible_shape_error: false}, inputs: {x: {dtype: int32, shape: [2], values: [1, 1]}, y: {dtype: int32, shape: [3], values: [1, 1, 1]}}}
  - backend: tf-xla
    op: OneHot
    verdict: wrong-value
    rule: moves-data
    classes: [TI=int8, long]
    reason: It counts positions in the 8-bit type of the indices, so they wrap.
    witness: {inputs: {indices: {dtype: int8, shape: [1], values: [0]}, depth: {dtype: int32, shape: [], values: [257]}, on_value: {dtype: int8, shape: [], values: [1]}, off_value: {dtype: int8, shape: [], values: [5]}}}
  - backend: tf-xla
    op: OneHot
    verdict: wrong-value
    rule: moves-data
    classes: [TI=uint8, long]
    reason: It counts positions in the 8-bit type of the indices, so they wrap.
    witness: {inputs: {indices: {dtype: uint8, shape: [1], values: [0]}, depth: {dtype: int32, shape: [], values: [257]}, on_value: {dtype: float32, shape: [], values: [1.0]}, off_value: {dtype: float32, shape: [], values: [-0.214048713]}}}
  - backend: tf-xla
    op: OneHot
    verdict: wrong-value
    rule: moves-data
    classes: [subnormal]
    dtypes: [bfloat16]
    reason: It flushes bfloat16 subnormals, although it only moves them.
    witness: {inputs: {indices: {dtype: int32, shape: [2], values: [128, 72]}, depth: {dtype: int32, shape: [], values: [2]}, on_value: {dtype: bfloat16, shape: [], values: [1.0]}, off_value: {dtype: bfloat16, shape: [], values: [1.1663108e-38]}}}
    depends_on: CPU features
  - backend: tf-xla
    op: Pad
    verdict: accepts-invalid
    rule: paddings-not-negative
    classes: [paddings-not-negative]
    reason: It cuts int64 paddings to 32 bits, so some negative ones pass as valid.
    witness: {inputs: {input: {dtype: float32, shape: [3, 0, 3], values: []}, paddings: {dtype: int64, shape: [3, 2], values: [2, 2, 3, 3, 1, -4294967293]}}}
  - backend: tf-xla
    op: Pad
    verdict: wrong-value
    rule: moves-data
    classes: [subnormal]
    dtypes: [bfloat16]
    reason: It flushes bfloat16 subnormals to zero, though it only moves them.
    witness: {inputs: {input: {dtype: bfloat16, shape: [1, 2], values: [1.0, 1.06529176e-38]}, paddings: {dtype: int32, shape: [2, 2], values: [1, 1, 0, 0]}}}
  - backend: tf-xla
    op: PadV2
    verdict: accepts-invalid
    rule: constant_values-is-scalar
    classes: [constant_values-is-scalar]
    reason: With a scalar input, it does not check that constant_values is a scalar.
    witness: {inputs: {input: {dtype: float32, shape: [], values: [1.0]}, paddings: {dtype: int32, shape: [0, 2], values: []}, constant_values: {dtype: float32, shape: [1, 1], values: [1.0]}}}
  - backend: tf-xla
    op: PadV2
    verdict: accepts-invalid
    rule: paddings-not-negative
    classes: [paddings-not-negative]
    reason: It cuts int64 paddings to 32 bits, so some negative ones pass as valid.
    witness: {inputs: {input: {dtype: float32, shape: [3, 0], values: []}, paddings: {dtype: int64, shape: [2, 2], values: [0, 2, 0, -9223372036854775808]}, constant_values: {dtype: float32, shape: [], values: [1.0]}}}
  - backend: tf-xla
    op: PadV2
    verdict: wrong-value
    rule: moves-data
    classes: [subnormal]
    dtypes: [bfloat16]
    reason: It flushes bfloat16 subnormals to zero, though it only moves them.
    witness: {inputs: {input: {dtype: bfloat16, shape: [1, 1], values: [1.0]}, paddings: {dtype: int32, shape: [2, 2], values: [1, 1, 0, 1]}, constant_values: {dtype: bfloat16, shape: [], values: [-1.01937401e-38]}}}
  - backend: tf-xla
    op: Polygamma
    verdict: wrong-value
    rule: special-function
    classes: []
    dtypes: [float32, float64]
    reason: NaN or infinity for a finite result once a! overflows, and lost digits for lower orders.
    witness: {inputs: {a: {dtype: float64, shape: [1], values: [230.0]}, x: {dtype: float64, shape: [1], values: [72.0]}}}
  - backend: tf-xla
    op: Polygamma
    verdict: wrong-value
    rule: special-function
    classes: [huge]
    dtypes: [float32, float64]
    reason: A huge order gives NaN, or an infinity of the wrong sign.
    witness: {inputs: {a: {dtype: float64, shape: [1], values: [2.8085611777123473e+171]}, x: {dtype: float64, shape: [1], values: [3.0823361513813374e+102]}}}
  - backend: tf-xla
    op: Polygamma
    verdict: wrong-value
    rule: special-function
    classes: [inf]
    dtypes: [float32, float64]
    reason: NaN instead of 0 at x = inf.
    witness: {inputs: {a: {dtype: float64, shape: [1], values: [1.0]}, x: {dtype: float64, shape: [1], values: [inf]}}}
  - backend: tf-xla
    op: Pow
    verdict: wrong-value
    rule: hard-function
    classes: []
    dtypes: [signed, complex]
    reason: Only the low six bits of an integer exponent count, and a complex power is NaN if |x|^Re(y) or exp(-Im(y)·arg x) overflows alone.
    witness: {inputs: {x: {dtype: complex128, shape: [1], values: [1795.4245677577876+1795.4245677577878j]}, y: {dtype: complex128, shape: [1], values: [-1795.4245677577874-1795.424567757788j]}}}
  - backend: tf-xla
    op: Pow
    verdict: wrong-value
    rule: hard-function
    classes: [huge]
    dtypes: [signed]
    reason: Only the low six bits of an integer exponent count.
    witness: {inputs: {x: {dtype: int32, shape: [1], values: [-1683677415]}, y: {dtype: int32, shape: [1], values: [1376113559]}}}
  - backend: tf-xla
    op: Pow
    verdict: wrong-value
    rule: hard-function
    classes: [subnormal]
    dtypes: [bfloat16, float32, float64]
    reason: A subnormal base is taken neither for itself nor for zero, but for a much smaller number.
    witness: {inputs: {x: {dtype: float32, shape: [1], values: [4.6410809e-39]}, y: {dtype: float32, shape: [1], values: [0.211793914]}}}
  - backend: tf-xla
    op: Pow
    verdict: wrong-value
    rule: hard-function
    classes: [zero]
    dtypes: [complex]
    reason: Zero to a power with an imaginary part gives NaN.
    witness: {inputs: {x: {dtype: complex128, shape: [1], values: [0.0+0.0j]}, y: {dtype: complex128, shape: [1], values: [4.0+3.0j]}}}
  - backend: tf-xla
    op: Qr
    verdict: wrong-value
    rule: backward-stable
    classes: [long, tiny]
    dtypes: [float16]
    reason: Q is not orthonormal where the squares of a small remainder underflow in float16.
    witness: {inputs: {input: {dtype: float16, shape: [5, 4], values: [0.586425781, -0.185546875, -0.0149536133, -0.0205841064, 0.160522461, -0.0230102539, 0.073425293, -0.0419006348, 0.33984375, -0.373535156, -0.765136719, 0.345947266, -0.405761719, -0.203491211, -0.919433594, 0.449951172, -0.714355469, 0.180908203, 0.000127434731, 0.00306892395]}}}
  - backend: tf-xla
    op: QuantizeAndDequantizeV4
    verdict: wrong-value
    rule: composite
    classes: [nan, range_given=true]
    dtypes: [bfloat16, float16, float32, float64]
    reason: A NaN is clamped to the lower end of the range.
    witness: {attrs: {range_given: true}, inputs: {input: {dtype: float32, shape: [1], values: [nan]}, input_min: {dtype: float32, shape: [], values: [1.0]}, input_max: {dtype: float32, shape: [], values: [1.0]}}}
  - backend: tf-xla
    op: QuantizeAndDequantizeV4
    verdict: wrong-value
    rule: composite
    classes: [num_bits, zero]
    dtypes: [bfloat16, float16, float32]
    reason: With one bit, a range that is measured as zero gives NaN.
    witness: {attrs: {num_bits: 1}, inputs: {input: {dtype: bfloat16, shape: [1], values: [0.0]}, input_min: {dtype: bfloat16, shape: [], values: [1.0]}, input_max: {dtype: bfloat16, shape: [], values: [1.0]}}}
  - backend: tf-xla
    op: QuantizeAndDequantizeV4
    verdict: wrong-value
    rule: composite
    classes: [signed_input=false, unsigned-not-negative]
    dtypes: [bfloat16, float16, float32, float64]
    reason: With a measured range nothing is clamped, so unsigned levels give negative values.
    witness: {attrs: {signed_input: false}, inputs: {input: {dtype: float32, shape: [2], values: [-0.0549999997, 1.0]}, input_min: {dtype: float32, shape: [], values: [1.0]}, input_max: {dtype: float32, shape: [], values: [1.0]}}}
  - backend: tf-xla
    op: Range
    verdict: wrong-shape
    rule: output-shape
    classes: [huge-delta]
    dtypes: [int64, uint64]
    reason: The length is wrong where its computation overflows 64 bits.
    witness: {inputs: {start: {dtype: uint64, shape: [], values: [0]}, limit: {dtype: uint64, shape: [], values: [18446744073709551450]}, delta: {dtype: uint64, shape: [], values: [71222950091542590]}}}
  - backend: tf-xla
    op: RealDiv
    verdict: wrong-value
    rule: quotient
    classes: [broadcast, huge]
    dtypes: [bfloat16, float32, float64]
    reason: A broadcast divisor is applied as its reciprocal, which is flushed to zero when the divisor is near the largest value.
    witness: {inputs: {x: {dtype: bfloat16, shape: [2], values: [1.0, -1.17636678e+38]}, y: {dtype: bfloat16, shape: [1], values: [1.4289201e+38]}}}
  - backend: tf-xla
    op: ReciprocalGrad
    verdict: accepts-invalid
    rule: same-shape
    classes: [same-shape]
    dtypes: [float, complex]
    reason: y and dy of different shapes are broadcast against each other.
    witness: {inputs: {y: {dtype: float32, shape: [5, 0, 1, 5], values: []}, dy: {dtype: float32, shape: [5, 1, 0, 5], values: []}}}
  - backend: tf-xla
    op: ReciprocalGrad
    verdict: wrong-value
    rule: product
    classes: []
    dtypes: [complex128, complex64]
    reason: A complex y is not conjugated, so the gradient differs from that of the CPU kernel.
    witness: {inputs: {y: {dtype: complex64, shape: [1], values: [1.0+1.0j]}, dy: {dtype: complex64, shape: [1], values: [1.0+0.0j]}}}
  - backend: tf-xla
    op: Relu6
    verdict: wrong-value
    rule: exact
    classes: [nan]
    dtypes: [bfloat16, float16, float32, float64]
    reason: In a tensor of one element, NaN becomes 0.
    witness: {inputs: {features: {dtype: float32, shape: [1], values: [nan]}}}
  - backend: tf-xla
    op: Reshape
    verdict: crash
    rule: elements-equal
    classes: [elements-equal]
    reason: A shape whose product overflows int64 fails a CHECK, which aborts the process.
    witness: {inputs: {tensor: {dtype: float32, shape: [0, 2, 4, 2, 3, 1, 1, 2, 2, 1], values: []}, shape: {dtype: int32, shape: [6], values: [2147483647, 1, 3, 1, 16, 2147483647]}}}
  - backend: tf-xla
    op: ResizeNearestNeighbor
    verdict: wrong-value
    rule: moves-data
    classes: [long]
    dtypes: [bfloat16]
    reason: In bfloat16, some coordinates near a border take the neighbouring pixel.
    witness: {inputs: {images: {dtype: bfloat16, shape: [1, 13, 1, 1], values: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, -0.408203125, 1.0]}, size: {dtype: int32, shape: [2], values: [32, 1]}}}
  - backend: tf-xla
    op: ResizeNearestNeighbor
    verdict: wrong-value
    rule: moves-data
    classes: []
    dtypes: [int64]
    reason: Integers pass through float32, and lose their low bits.
    witness: {inputs: {images: {dtype: int64, shape: [1, 1, 1, 1], values: [-2147483649]}, size: {dtype: int32, shape: [2], values: [1, 1]}}}
  - backend: tf-xla
    op: ResizeNearestNeighbor
    verdict: wrong-value
    rule: moves-data
    classes: [huge]
    dtypes: [int32, int64]
    reason: Integers pass through float32, and lose their low bits.
    witness: {inputs: {images: {dtype: int64, shape: [1, 1, 1, 1], values: [-562949953421313]}, size: {dtype: int32, shape: [2], values: [1, 1]}}}
  - backend: tf-xla
    op: ResizeNearestNeighbor
    verdict: wrong-value
    rule: moves-data
    classes: [subnormal]
    dtypes: [bfloat16]
    reason: A bfloat16 subnormal is flushed to zero as it is copied.
    witness: {inputs: {images: {dtype: bfloat16, shape: [1, 1, 1, 2], values: [1.0, 1.56120343e-39]}, size: {dtype: int32, shape: [2], values: [1, 3]}}}
  - backend: tf-xla
    op: ReverseSequence
    verdict: rejects-valid
    rule: runs-valid-input
    classes: [empty]
    reason: An empty input fails to compile, as its gather takes one element from an empty dimension.
    witness: {attrs: {seq_dim: 1}, inputs: {input: {dtype: float64, shape: [1, 0], values: []}, seq_lengths: {dtype: int32, shape: [1], values: [0]}}}
  - backend: tf-xla
    op: RFFT
    verdict: rejects-valid
    rule: runs-valid-input
    classes: []
    reason: The docs say that a short input is padded with zeros, but only the tf.signal wrapper pads; the op refuses it.
    witness: {inputs: {input: {dtype: float32, shape: [1], values: [1.0]}, fft_length: {dtype: int32, shape: [1], values: [2]}}}
  - backend: tf-xla
    op: RFFT2D
    verdict: rejects-valid
    rule: runs-valid-input
    classes: []
    reason: The docs say that a short input is padded with zeros, but only the tf.signal wrapper pads; the op refuses it.
    witness: {inputs: {input: {dtype: float32, shape: [1, 1], values: [1.0]}, fft_length: {dtype: int32, shape: [2], values: [1, 2]}}}
  - backend: tf-xla
    op: RGBToHSV
    verdict: wrong-value
    rule: composite
    classes: [subnormal]
    dtypes: [float16]
    reason: The hue is infinite where the reciprocal of the channels' difference overflows.
    witness: {inputs: {images: {dtype: float16, shape: [3], values: [5.96046448e-05, 5.87701797e-05, 5.90085983e-05]}}}
  - backend: tf-xla
    op: RsqrtGrad
    verdict: accepts-invalid
    rule: same-shape
    classes: [same-shape]
    dtypes: [float, complex]
    reason: y and dy of different shapes are broadcast against each other.
    witness: {inputs: {y: {dtype: float32, shape: [3, 5, 0], values: []}, dy: {dtype: float32, shape: [1, 3, 5, 0], values: []}}}
  - backend: tf-xla
    op: RsqrtGrad
    verdict: wrong-value
    rule: product
    classes: []
    dtypes: [complex128, complex64]
    reason: A complex y is not conjugated, so the gradient differs from that of the CPU kernel.
    witness: {inputs: {y: {dtype: complex64, shape: [1], values: [0.231969327-2.0j]}, dy: {dtype: complex64, shape: [1], values: [1.0+0.0j]}}}
  - backend: tf-xla
    op: ScatterNd
    verdict: accepts-invalid
    rule: error-on-request
    classes: [error-on-request]
    reason: It gives no error for an index out of range, although the policy ERROR asks for one.
    witness: {attrs: {bad_indices_policy: ERROR}, inputs: {indices: {dtype: int32, shape: [1, 1], values: [-1]}, updates: {dtype: float16, shape: [1, 1], values: [1.0]}, shape: {dtype: int32, shape: [2], values: [18, 1]}}}
  - backend: tf-xla
    op: ScatterNd
    verdict: accepts-invalid
    rule: policy-is-known
    classes: [policy-is-known]
    reason: It does not check the value of bad_indices_policy.
    witness: {attrs: {bad_indices_policy: DEFTULT}, inputs: {indices: {dtype: int32, shape: [0, 1], values: []}, updates: {dtype: float32, shape: [0], values: []}, shape: {dtype: int32, shape: [1], values: [0]}}}
  - backend: tf-xla
    op: ScatterNd
    verdict: rejects-valid
    rule: runs-valid-input
    classes: [empty]
    reason: It refuses updates whenever the tensor or indices has no elements, although the tuples are valid or to be ignored.
    witness: {inputs: {indices: {dtype: int32, shape: [1, 1], values: [0]}, updates: {dtype: int16, shape: [1, 0], values: []}, shape: {dtype: int32, shape: [2], values: [1, 0]}}}
  - backend: tf-xla
    op: SelfAdjointEigV2
    verdict: wrong-value
    rule: backward-stable
    classes: [long]
    dtypes: [float64]
    reason: A float64 result can be off by 1e-7 of the norm.
    witness: {inputs: {input: {dtype: float64, shape: [5, 5], values: [1.0, 1.0, 1.0, 1.0, 1.0, 0.49377783934384284, 1.0, 1.0, 1.0, 1.0, -0.7227299001386023, 0.6648626143446683, 0.6082065231972902, 1.0, 1.0, 1.0, -1.0, -1.0, 0.841420955798869, 1.0, 0.468086051912018, -0.7600646277304528, 0.48452149969575653, -1.0, 1.29966595411812]}}}
  - backend: tf-xla
    op: SelfAdjointEigV2
    verdict: wrong-value
    rule: backward-stable
    classes: [zero]
    dtypes: [complex128, complex64]
    reason: The eigenvalues of a complex matrix hold garbage, even for the 1 by 1 identity.
    witness: {inputs: {input: {dtype: complex64, shape: [1, 1], values: [1.0+0.0j]}}}
  - backend: tf-xla
    op: SigmoidGrad
    verdict: accepts-invalid
    rule: same-shape
    classes: [same-shape]
    dtypes: [float, complex]
    reason: y and dy of different shapes are broadcast against each other.
    witness: {inputs: {y: {dtype: float32, shape: [1, 1, 1, 1], values: [1.0]}, dy: {dtype: float32, shape: [1, 1, 0, 1], values: []}}}
  - backend: tf-xla
    op: Sin
    verdict: wrong-value
    rule: function
    classes: []
    dtypes: [complex]
    reason: A small imaginary part cancels, and that of the result loses up to all its digits. A finite result overflows where exp of the imaginary part does.
    witness: {inputs: {x: {dtype: complex64, shape: [1], values: [-8.0+89.0j]}}}
  - backend: tf-xla
    op: Sin
    verdict: wrong-value
    rule: function
    classes: [tiny]
    dtypes: [complex]
    reason: A small imaginary part cancels, and that of the result loses up to all its digits.
    witness: {inputs: {x: {dtype: complex64, shape: [1], values: [3.76319622e-37-1.34125045e-07j]}}}
  - backend: tf-xla
    op: Sinh
    verdict: wrong-value
    rule: steep-function
    classes: []
    dtypes: [complex]
    reason: A small real part cancels, and the real part of the result loses up to all its digits.
    witness: {inputs: {x: {dtype: complex128, shape: [1], values: [-1.1102230246251565e-16-2.220446049250313e-16j]}}}
  - backend: tf-xla
    op: Sinh
    verdict: wrong-value
    rule: steep-function
    classes: [subnormal]
    dtypes: [complex]
    reason: A small real part cancels, and the real part of the result loses up to all its digits.
    witness: {inputs: {x: {dtype: complex64, shape: [1], values: [-5.96046448e-08+1.17549421e-38j]}}}
  - backend: tf-xla
    op: Sinh
    verdict: wrong-value
    rule: steep-function
    classes: [tiny]
    dtypes: [complex]
    reason: A small real part cancels, and the real part of the result loses up to all its digits.
    witness: {inputs: {x: {dtype: complex128, shape: [1], values: [6.919618577839331e-96+1.9674983460869834e-173j]}}}
  - backend: tf-xla
    op: Sinh
    verdict: wrong-value
    rule: steep-function
    classes: [zero]
    dtypes: [complex]
    reason: A small real part cancels, and the real part of the result loses up to all its digits.
    witness: {inputs: {x: {dtype: complex128, shape: [1], values: [-1.1102230246251565e-16-0.0j]}}}
  - backend: tf-xla
    op: SpaceToBatch
    verdict: wrong-value
    rule: moves-data
    classes: [subnormal]
    dtypes: [bfloat16]
    reason: It flushes bfloat16 subnormals to zero, though it only moves them.
    witness: {attrs: {block_size: 5}, inputs: {input: {dtype: bfloat16, shape: [1, 5, 4, 1], values: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.08365885e-38, 1.0, 1.0]}, paddings: {dtype: int32, shape: [2, 2], values: [0, 0, 1, 0]}}}
  - backend: tf-xla
    op: SpaceToBatchND
    verdict: wrong-value
    rule: moves-data
    classes: [subnormal]
    dtypes: [bfloat16]
    reason: It flushes bfloat16 subnormals to zero, though it only moves them.
    witness: {inputs: {input: {dtype: bfloat16, shape: [1, 2, 1], values: [9.18354962e-41, 1.0]}, block_shape: {dtype: int32, shape: [2], values: [1, 2]}, paddings: {dtype: int32, shape: [2, 2], values: [0, 0, 1, 2]}}}
  - backend: tf-xla
    op: SparseToDense
    verdict: accepts-invalid
    rule: order-is-checked
    classes: [order-is-checked]
    reason: It ignores validate_indices, and accepts repeated or unsorted indices.
    witness: {inputs: {sparse_indices: {dtype: int32, shape: [2], values: [1, 1]}, output_shape: {dtype: int32, shape: [1], values: [2]}, sparse_values: {dtype: float32, shape: [], values: [1.0]}, default_value: {dtype: float32, shape: [], values: [1.0]}}}
  - backend: tf-xla
    op: SparseToDense
    verdict: wrong-value
    rule: moves-data
    classes: [subnormal]
    dtypes: [bfloat16]
    reason: It flushes bfloat16 subnormals, although it only moves them.
    witness: {inputs: {sparse_indices: {dtype: int32, shape: [1, 2], values: [1, 12]}, output_shape: {dtype: int32, shape: [2], values: [2, 62]}, sparse_values: {dtype: bfloat16, shape: [], values: [1.0]}, default_value: {dtype: bfloat16, shape: [], values: [-1.00100691e-38]}}}
    depends_on: CPU features
  - backend: tf-xla
    op: SplitV
    verdict: accepts-invalid
    rule: sizes-add-up
    classes: [sizes-add-up]
    reason: An int64 size is cut to 32 bits before it is checked.
    witness: {attrs: {num_split: 5}, inputs: {value: {dtype: float32, shape: [0], values: []}, size_splits: {dtype: int64, shape: [5], values: [0, 4294967296, 0, 0, 0]}, axis: {dtype: int32, shape: [], values: [0]}}}
  - backend: tf-xla
    op: SqrtGrad
    verdict: accepts-invalid
    rule: same-shape
    classes: [same-shape]
    dtypes: [float, complex]
    reason: y and dy of different shapes are broadcast against each other.
    witness: {inputs: {y: {dtype: float32, shape: [1], values: [1.0]}, dy: {dtype: float32, shape: [0], values: []}}}
  - backend: tf-xla
    op: SqrtGrad
    verdict: wrong-value
    rule: composite
    classes: []
    dtypes: [complex128, complex64]
    reason: A complex y is not conjugated, so the gradient differs from that of the CPU kernel.
    witness: {inputs: {y: {dtype: complex128, shape: [1], values: [-0.2456008281799681-0.3901790328910547j]}, dy: {dtype: complex128, shape: [1], values: [1.0+0.0j]}}}
  - backend: tf-xla
    op: SqrtGrad
    verdict: wrong-value
    rule: composite
    classes: [subnormal]
    dtypes: [complex64]
    reason: A complex y is not conjugated, so the gradient differs from that of the CPU kernel.
    witness: {inputs: {y: {dtype: complex64, shape: [1], values: [-1.40129846e-45+5.96046448e-08j]}, dy: {dtype: complex64, shape: [1], values: [1.0+0.0j]}}}
  - backend: tf-xla
    op: StridedSlice
    verdict: crash
    rule: index-is-one-cell
    classes: [index-is-one-cell]
    reason: A stride near the lowest int64 crashes the compiler, on input that is also undefined.
    witness: {attrs: {begin_mask: 7, end_mask: 1, ellipsis_mask: 4, shrink_axis_mask: 1}, inputs: {input: {dtype: int16, shape: [4, 2], values: [-13, 4, 3, 3, 6, 7, -10, 14]}, begin: {dtype: int64, shape: [3], values: [-4, 1, 1]}, end: {dtype: int64, shape: [3], values: [3, -5, 0]}, strides: {dtype: int64, shape: [3], values: [1, -9223372036854775807, 1]}}}
  - backend: tf-xla
    op: StridedSliceGrad
    verdict: wrong-shape
    rule: output-shape
    classes: [empty]
    reason: An empty range with a stride beyond 1 makes its dimension longer than shape says.
    witness: {inputs: {shape: {dtype: int32, shape: [4], values: [0, 0, 0, 2]}, begin: {dtype: int32, shape: [4], values: [0, 0, 0, 1]}, end: {dtype: int32, shape: [4], values: [0, 0, 0, 2]}, strides: {dtype: int32, shape: [4], values: [1, 1, 2, 1]}, dy: {dtype: uint32, shape: [0, 0, 0, 1], values: []}}}
  - backend: tf-xla
    op: Svd
    verdict: wrong-value
    rule: backward-stable
    classes: [tiny]
    dtypes: [float16]
    reason: NaN for a well-scaled float16 matrix with one entry whose square is subnormal.
    witness: {inputs: {input: {dtype: float16, shape: [2, 1], values: [1.0, -0.0009765625]}}}
  - backend: tf-xla
    op: Svd
    verdict: wrong-value
    rule: backward-stable
    classes: []
    dtypes: [float16, float32, float64]
    reason: A matrix of small entries is treated as if those off the diagonal were zero.
    witness: {inputs: {input: {dtype: float32, shape: [2, 1], values: [2.32830644e-10, 2.32830644e-10]}}}
  - backend: tf-xla
    op: Svd
    verdict: wrong-value
    rule: backward-stable
    classes: [zero]
    dtypes: [float32, float64]
    reason: A matrix of small entries is treated as if those off the diagonal were zero.
    witness: {inputs: {input: {dtype: float64, shape: [2, 1], values: [0.0, -1.2738261578625221e-34]}}}
  - backend: tf-xla
    op: TanhGrad
    verdict: accepts-invalid
    rule: same-shape
    classes: [same-shape]
    dtypes: [float, complex]
    reason: y and dy of different shapes are broadcast against each other.
    witness: {inputs: {y: {dtype: float32, shape: [4, 0, 4], values: []}, dy: {dtype: float32, shape: [4, 0, 1], values: []}}}
  - backend: tf-xla
    op: TensorScatterAdd
    verdict: accepts-invalid
    rule: error-on-request
    classes: [error-on-request]
    reason: It gives no error for an index out of range, although the policy ERROR asks for one.
    witness: {attrs: {bad_indices_policy: ERROR}, inputs: {tensor: {dtype: float16, shape: [1, 1], values: [1.0]}, indices: {dtype: int32, shape: [1, 1], values: [-1]}, updates: {dtype: float16, shape: [1, 1], values: [1.0]}}}
  - backend: tf-xla
    op: TensorScatterAdd
    verdict: accepts-invalid
    rule: policy-is-known
    classes: [policy-is-known]
    reason: It does not check the value of bad_indices_policy.
    witness: {attrs: {bad_indices_policy: DZWWAULL}, inputs: {tensor: {dtype: float32, shape: [0], values: []}, indices: {dtype: int32, shape: [0, 1], values: []}, updates: {dtype: float32, shape: [0], values: []}}}
  - backend: tf-xla
    op: TensorScatterAdd
    verdict: accepts-invalid
    rule: updates-match
    classes: [updates-match]
    reason: It accepts a scalar for updates, whatever the shape of indices.
    witness: {inputs: {tensor: {dtype: float32, shape: [1], values: [1.0]}, indices: {dtype: int32, shape: [1, 1], values: [13]}, updates: {dtype: float32, shape: [], values: [1.0]}}}
  - backend: tf-xla
    op: TensorScatterAdd
    verdict: rejects-valid
    rule: runs-valid-input
    classes: [empty]
    reason: It refuses updates to a scalar or to a tensor without elements, although the tuples are valid or to be ignored.
    witness: {inputs: {tensor: {dtype: complex64, shape: [1, 0, 1], values: []}, indices: {dtype: int32, shape: [1, 1], values: [0]}, updates: {dtype: complex64, shape: [1, 0, 1], values: []}}}
  - backend: tf-xla
    op: TensorScatterAdd
    verdict: wrong-value
    rule: sum
    classes: [empty]
    dtypes: [int8]
    reason: With empty tuples, an update is lost.
    witness: {inputs: {tensor: {dtype: int8, shape: [1], values: [1]}, indices: {dtype: int32, shape: [2, 0], values: []}, updates: {dtype: int8, shape: [2, 1], values: [1, 1]}}}
  - backend: tf-xla
    op: TensorScatterMax
    verdict: accepts-invalid
    rule: error-on-request
    classes: [error-on-request]
    reason: It gives no error for an index out of range, although the policy ERROR asks for one.
    witness: {attrs: {bad_indices_policy: ERROR}, inputs: {tensor: {dtype: int32, shape: [1, 1], values: [1]}, indices: {dtype: int64, shape: [1, 2], values: [0, 1]}, updates: {dtype: int32, shape: [1], values: [1]}}}
  - backend: tf-xla
    op: TensorScatterMax
    verdict: accepts-invalid
    rule: policy-is-known
    classes: [policy-is-known]
    reason: It does not check the value of bad_indices_policy.
    witness: {attrs: {bad_indices_policy: DEYZFUULT}, inputs: {tensor: {dtype: float64, shape: [0, 2, 2], values: []}, indices: {dtype: int32, shape: [0, 2], values: []}, updates: {dtype: float64, shape: [0, 2], values: []}}}
  - backend: tf-xla
    op: TensorScatterMax
    verdict: rejects-valid
    rule: runs-valid-input
    classes: [empty]
    reason: It refuses updates to a scalar or to a tensor without elements, although the tuples are valid or to be ignored.
    witness: {inputs: {tensor: {dtype: float16, shape: [1, 1, 0], values: []}, indices: {dtype: int32, shape: [1, 1], values: [0]}, updates: {dtype: float16, shape: [1, 1, 0], values: []}}}
  - backend: tf-xla
    op: TensorScatterMax
    verdict: wrong-value
    rule: exact
    classes: [empty]
    dtypes: [bool]
    reason: With empty tuples, the last update replaces the tensor instead of joining it.
    witness: {inputs: {tensor: {dtype: bool, shape: [1], values: [false]}, indices: {dtype: int32, shape: [2, 0], values: []}, updates: {dtype: bool, shape: [2, 1], values: [true, false]}}}
  - backend: tf-xla
    op: TensorScatterMax
    verdict: wrong-value
    rule: exact
    classes: [nan]
    dtypes: [float]
    reason: A NaN among the updates is lost.
    witness: {inputs: {tensor: {dtype: bfloat16, shape: [1, 1], values: [1.0]}, indices: {dtype: int32, shape: [1, 2], values: [0, 0]}, updates: {dtype: bfloat16, shape: [1], values: [nan]}}}
  - backend: tf-xla
    op: TensorScatterMin
    verdict: accepts-invalid
    rule: error-on-request
    classes: [error-on-request]
    reason: It gives no error for an index out of range, although the policy ERROR asks for one.
    witness: {attrs: {bad_indices_policy: ERROR}, inputs: {tensor: {dtype: uint32, shape: [1], values: [1]}, indices: {dtype: int32, shape: [1, 1], values: [65535]}, updates: {dtype: uint32, shape: [1], values: [1]}}}
  - backend: tf-xla
    op: TensorScatterMin
    verdict: accepts-invalid
    rule: policy-is-known
    classes: [policy-is-known]
    reason: It does not check the value of bad_indices_policy.
    witness: {attrs: {bad_indices_policy: ZRRRR}, inputs: {tensor: {dtype: float32, shape: [0], values: []}, indices: {dtype: int64, shape: [0, 1], values: []}, updates: {dtype: float32, shape: [0], values: []}}}
  - backend: tf-xla
    op: TensorScatterMin
    verdict: rejects-valid
    rule: runs-valid-input
    classes: [empty]
    reason: It refuses updates to a scalar or to a tensor without elements, although the tuples are valid or to be ignored.
    witness: {inputs: {tensor: {dtype: float32, shape: [], values: [1.0]}, indices: {dtype: int32, shape: [1, 0], values: []}, updates: {dtype: float32, shape: [1], values: [1.0]}}}
  - backend: tf-xla
    op: TensorScatterMin
    verdict: wrong-value
    rule: exact
    classes: [nan]
    dtypes: [float]
    reason: A NaN among the updates is lost.
    witness: {inputs: {tensor: {dtype: float32, shape: [1], values: [1.0]}, indices: {dtype: int32, shape: [1, 1], values: [0]}, updates: {dtype: float32, shape: [1], values: [nan]}}}
  - backend: tf-xla
    op: TensorScatterSub
    verdict: accepts-invalid
    rule: error-on-request
    classes: [error-on-request]
    reason: It gives no error for an index out of range, although the policy ERROR asks for one.
    witness: {attrs: {bad_indices_policy: ERROR}, inputs: {tensor: {dtype: int16, shape: [1], values: [1]}, indices: {dtype: int64, shape: [1, 1], values: [4294967296]}, updates: {dtype: int16, shape: [1], values: [1]}}}
  - backend: tf-xla
    op: TensorScatterSub
    verdict: accepts-invalid
    rule: policy-is-known
    classes: [policy-is-known]
    reason: It does not check the value of bad_indices_policy.
    witness: {attrs: {bad_indices_policy: DEFEULT}, inputs: {tensor: {dtype: int32, shape: [0], values: []}, indices: {dtype: int32, shape: [0, 1], values: []}, updates: {dtype: int32, shape: [0], values: []}}}
  - backend: tf-xla
    op: TensorScatterSub
    verdict: rejects-valid
    rule: runs-valid-input
    classes: [empty]
    reason: It refuses updates to a scalar or to a tensor without elements, although the tuples are valid or to be ignored.
    witness: {inputs: {tensor: {dtype: float32, shape: [1, 0], values: []}, indices: {dtype: int32, shape: [1, 1], values: [0]}, updates: {dtype: float32, shape: [1, 0], values: []}}}
  - backend: tf-xla
    op: TensorScatterUpdate
    verdict: accepts-invalid
    rule: error-on-request
    classes: [error-on-request]
    reason: It gives no error for an index out of range, although the policy ERROR asks for one.
    witness: {attrs: {bad_indices_policy: ERROR}, inputs: {tensor: {dtype: uint16, shape: [1], values: [1]}, indices: {dtype: int16, shape: [1, 1], values: [-1]}, updates: {dtype: uint16, shape: [1], values: [1]}}}
  - backend: tf-xla
    op: TensorScatterUpdate
    verdict: accepts-invalid
    rule: indices-has-batch
    classes: [indices-has-batch]
    reason: It accepts indices of one dimension, where the docs demand two.
    witness: {inputs: {tensor: {dtype: bool, shape: [0], values: []}, indices: {dtype: int32, shape: [0], values: []}, updates: {dtype: bool, shape: [0], values: []}}}
  - backend: tf-xla
    op: TensorScatterUpdate
    verdict: accepts-invalid
    rule: policy-is-known
    classes: [policy-is-known]
    reason: It does not check the value of bad_indices_policy.
    witness: {attrs: {bad_indices_policy: EFAUYZLT}, inputs: {tensor: {dtype: float16, shape: [0], values: []}, indices: {dtype: int64, shape: [0, 1], values: []}, updates: {dtype: float16, shape: [0], values: []}}}
  - backend: tf-xla
    op: TensorScatterUpdate
    verdict: accepts-invalid
    rule: updates-match
    classes: [updates-match]
    reason: It accepts a scalar for updates, whatever the shape of indices.
    witness: {attrs: {bad_indices_policy: IGNORE}, inputs: {tensor: {dtype: float16, shape: [1, 1, 1, 1], values: [1.0]}, indices: {dtype: int64, shape: [1, 4], values: [0, 0, 0, 0]}, updates: {dtype: float16, shape: [], values: [1.0]}}}
  - backend: tf-xla
    op: TensorScatterUpdate
    verdict: rejects-valid
    rule: runs-valid-input
    classes: [empty]
    reason: It refuses updates to a scalar or to a tensor without elements, although the tuples are valid or to be ignored.
    witness: {inputs: {tensor: {dtype: complex64, shape: [], values: [1.0+0.0j]}, indices: {dtype: int32, shape: [0, 0], values: []}, updates: {dtype: complex64, shape: [0], values: []}}}
  - backend: tf-xla
    op: TensorStridedSliceUpdate
    verdict: rejects-valid
    rule: runs-valid-input
    classes: [empty]
    reason: An empty slice sets no output, which is an internal error.
    witness: {inputs: {input: {dtype: float32, shape: [0], values: []}, begin: {dtype: int32, shape: [1], values: [0]}, end: {dtype: int32, shape: [1], values: [0]}, strides: {dtype: int32, shape: [1], values: [1]}, value: {dtype: float32, shape: [0], values: []}}}
  - backend: tf-xla
    op: TensorStridedSliceUpdate
    verdict: rejects-valid
    rule: runs-valid-input
    classes: [negative-strides, shrink_axis_mask]
    reason: A negative stride reverses value along the dimension of input, which differs after an index entry.
    witness: {attrs: {shrink_axis_mask: 3}, inputs: {input: {dtype: uint8, shape: [25, 2, 1], values: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}, begin: {dtype: int32, shape: [3], values: [-25, -2, 0]}, end: {dtype: int32, shape: [3], values: [-24, -1, -7]}, strides: {dtype: int32, shape: [3], values: [1, 1, -1]}, value: {dtype: uint8, shape: [1], values: [1]}}}
  - backend: tf-xla
    op: TensorStridedSliceUpdate
    verdict: wrong-value
    rule: moves-data
    classes: [ellipsis_mask, negative-begin, negative-strides, shrink_axis_mask, unused-strides-not-zero]
    dtypes: [float32]
    reason: A negative stride reverses value along the dimension of input, which differs after an index entry.
    witness: {attrs: {ellipsis_mask: 4, shrink_axis_mask: 1}, inputs: {input: {dtype: float32, shape: [1, 6, 1], values: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}, begin: {dtype: int32, shape: [3], values: [0, -1, 0]}, end: {dtype: int32, shape: [3], values: [1, 3, 0]}, strides: {dtype: int32, shape: [3], values: [1, -1, 0]}, value: {dtype: float32, shape: [2, 1], values: [1.0, -0.182223603]}}}
  - backend: tf-xla
    op: TopKV2
    verdict: accepts-invalid
    rule: k-fits-row
    classes: [k-fits-row]
    reason: A k that is not a scalar is taken for a dynamic size, and is not checked.
    witness: {attrs: {sorted: false, index_type: int16}, inputs: {input: {dtype: int8, shape: [1], values: [1]}, k: {dtype: int32, shape: [1], values: [2147483647]}}}
  - backend: tf-xla
    op: TopKV2
    verdict: accepts-invalid
    rule: k-is-scalar
    classes: [k-is-scalar]
    reason: A k that is not a scalar is taken for a dynamic size, and is not checked.
    witness: {attrs: {sorted: false, index_type: int64}, inputs: {input: {dtype: uint32, shape: [1, 1], values: [1]}, k: {dtype: int32, shape: [1, 1], values: [1]}}}
  - backend: tf-xla
    op: TopKV2
    verdict: rejects-valid
    rule: runs-valid-input
    classes: [index_type=int16]
    dtypes: [bfloat16]
    reason: The bfloat16 path assumes int32 indices, and fails to compile with others.
    witness: {attrs: {index_type: int16}, inputs: {input: {dtype: bfloat16, shape: [1], values: [1.0]}, k: {dtype: int32, shape: [], values: [1]}}}
  - backend: tf-xla
    op: TopKV2
    verdict: rejects-valid
    rule: runs-valid-input
    classes: [index_type=int64]
    dtypes: [bfloat16]
    reason: The bfloat16 path assumes int32 indices, and fails to compile with others.
    witness: {attrs: {index_type: int64}, inputs: {input: {dtype: bfloat16, shape: [1], values: [1.0]}, k: {dtype: int32, shape: [], values: [1]}}}
  - backend: tf-xla
    op: TopKV2
    verdict: wrong-shape
    rule: output-shape
    classes: [k-not-boxed]
    reason: A k of shape [1] is ignored, and whole rows are returned.
    witness: {inputs: {input: {dtype: float16, shape: [2], values: [1.0, 1.0]}, k: {dtype: int32, shape: [1], values: [1]}}}
  - backend: tf-xla
    op: TopKV2
    verdict: wrong-value
    rule: ordering
    classes: [positions-fit]
    reason: A position that index_type cannot hold wraps around, with no error.
    profile: full
  - backend: tf-xla
    op: TopKV2
    verdict: wrong-value
    rule: ordering
    classes: [zero]
    dtypes: [float]
    reason: It ranks 0.0 above -0.0, although they are equal and the earlier must come first.
    witness: {inputs: {input: {dtype: float32, shape: [2], values: ['-0.0', 0.0]}, k: {dtype: int32, shape: [], values: [1]}}}
  - backend: tf-xla
    op: TruncateDiv
    verdict: wrong-value
    rule: quotient
    classes: [broadcast, huge]
    dtypes: [bfloat16, float32, float64]
    reason: A broadcast divisor is applied as its reciprocal, which is flushed to zero when the divisor is near the largest value.
    witness: {inputs: {x: {dtype: float32, shape: [2], values: [1.0, -3.24026746e+38]}, y: {dtype: float32, shape: [1], values: [3.23360083e+38]}}}
  - backend: tf-xla
    op: Unique
    verdict: wrong-value
    rule: ordering
    classes: [subnormal]
    dtypes: [float]
    reason: Values that compare equal and differ in bits are placed by their last appearance, not their first.
    witness: {inputs: {x: {dtype: float32, shape: [3], values: [1.93049182e-39, 1.0, -1.02256939e-38]}}}
  - backend: tf-xla
    op: Unique
    verdict: wrong-value
    rule: ordering
    classes: [zero]
    dtypes: [float]
    reason: Values that compare equal and differ in bits are placed by their last appearance, not their first.
    witness: {inputs: {x: {dtype: float32, shape: [4], values: [0.0, 1.0, 1.0, '-0.0']}}}
  - backend: tf-xla
    op: UniqueV2
    verdict: accepts-invalid
    rule: x-is-vector
    classes: [x-is-vector]
    reason: Without an axis, x of any rank is taken along its first dimension.
    witness: {attrs: {out_idx: int64}, inputs: {x: {dtype: int64, shape: [1, 2], values: [1, 1]}, axis: {dtype: int64, shape: [0], values: []}}}
  - backend: tf-xla
    op: UniqueV2
    verdict: timeout
    rule: survives
    classes: [large, long]
    reason: It sorts with one key for each element of a slice, so slices of thousands take minutes and gigabytes to compile.
    skip: true
    profile: full
  - backend: tf-xla
    op: UniqueV2
    verdict: wrong-value
    rule: ordering
    classes: [subnormal]
    dtypes: [float]
    reason: Subnormals are sorted apart but compared as equal, so y is out of order.
    witness: {inputs: {x: {dtype: float64, shape: [6], values: [4e-324, 1.0, 1.0, 1.0, 1.0, -2.225073858507191e-308]}, axis: {dtype: int32, shape: [1], values: [0]}}}
  - backend: tf-xla
    op: UniqueV2
    verdict: wrong-value
    rule: ordering
    classes: [zero]
    dtypes: [float32, float64]
    reason: Values that compare equal and differ in bits are placed by their last appearance, not their first.
    witness: {inputs: {x: {dtype: float32, shape: [3], values: [0.0, 1.0, '-0.0']}, axis: {dtype: int32, shape: [1], values: [0]}}}
  - backend: tf-xla
    op: UnravelIndex
    verdict: rejects-valid
    rule: runs-valid-input
    classes: [empty]
    reason: It refuses a size of zero even where there is no index to unravel.
    witness: {inputs: {indices: {dtype: int32, shape: [0], values: []}, dims: {dtype: int32, shape: [1], values: [0]}}}
  - backend: tf-xla
    op: UnravelIndex
    verdict: wrong-value
    rule: exact
    classes: [huge-dims]
    dtypes: [int32]
    reason: The product of dims wraps in int32, which gives negative indices.
    witness: {inputs: {indices: {dtype: int32, shape: [1], values: [2147483647]}, dims: {dtype: int32, shape: [3], values: [2, 4, 536870916]}}}
  - backend: tf-xla
    op: UnsortedSegmentMax
    verdict: crash
    rule: count-not-negative
    classes: [count-not-negative]
    reason: A negative num_segments fails a fatal check, which aborts the process.
    witness: {inputs: {data: {dtype: float32, shape: [2, 0, 1, 3], values: []}, segment_ids: {dtype: int32, shape: [2, 0], values: []}, num_segments: {dtype: int32, shape: [], values: [-2147483648]}}}
  - backend: tf-xla
    op: UnsortedSegmentMax
    verdict: rejects-valid
    rule: runs-valid-input
    classes: [empty, negative-segment_ids]
    reason: With num_segments 0, input whose ids are all negative is rejected.
    witness: {inputs: {data: {dtype: bfloat16, shape: [1], values: [1.0]}, segment_ids: {dtype: int32, shape: [], values: [-1]}, num_segments: {dtype: int32, shape: [], values: [0]}}}
  - backend: tf-xla
    op: UnsortedSegmentMax
    verdict: wrong-value
    rule: exact
    classes: [inf]
    dtypes: [float]
    reason: Each segment starts from the finite limit of the type, which an infinity never replaces.
    witness: {inputs: {data: {dtype: float32, shape: [1], values: [-inf]}, segment_ids: {dtype: int32, shape: [1], values: [2]}, num_segments: {dtype: int32, shape: [], values: [3]}}}
  - backend: tf-xla
    op: UnsortedSegmentMax
    verdict: wrong-value
    rule: exact
    classes: [nan]
    dtypes: [float]
    reason: NaN does not propagate through the comparison.
    witness: {inputs: {data: {dtype: float64, shape: [1], values: [nan]}, segment_ids: {dtype: int32, shape: [1], values: [0]}, num_segments: {dtype: int32, shape: [], values: [1]}}}
  - backend: tf-xla
    op: UnsortedSegmentMin
    verdict: crash
    rule: count-not-negative
    classes: [count-not-negative]
    reason: A negative num_segments fails a fatal check, which aborts the process.
    witness: {inputs: {data: {dtype: float32, shape: [], values: [-0.548589408]}, segment_ids: {dtype: int32, shape: [], values: [-1]}, num_segments: {dtype: int64, shape: [], values: [-1]}}}
  - backend: tf-xla
    op: UnsortedSegmentMin
    verdict: rejects-valid
    rule: runs-valid-input
    classes: [empty, negative-segment_ids]
    reason: With num_segments 0, input whose ids are all negative is rejected.
    witness: {inputs: {data: {dtype: uint8, shape: [1], values: [1]}, segment_ids: {dtype: int32, shape: [1], values: [-1]}, num_segments: {dtype: int32, shape: [], values: [0]}}}
  - backend: tf-xla
    op: UnsortedSegmentMin
    verdict: wrong-value
    rule: exact
    classes: [inf]
    dtypes: [float]
    reason: Each segment starts from the finite limit of the type, which an infinity never replaces.
    witness: {inputs: {data: {dtype: float16, shape: [1], values: [inf]}, segment_ids: {dtype: int32, shape: [1], values: [0]}, num_segments: {dtype: int32, shape: [], values: [1]}}}
  - backend: tf-xla
    op: UnsortedSegmentMin
    verdict: wrong-value
    rule: exact
    classes: [nan]
    dtypes: [float]
    reason: NaN does not propagate through the comparison.
    witness: {inputs: {data: {dtype: float16, shape: [1], values: [nan]}, segment_ids: {dtype: int32, shape: [1], values: [1]}, num_segments: {dtype: int32, shape: [], values: [2]}}}
  - backend: tf-xla
    op: UnsortedSegmentProd
    verdict: crash
    rule: count-not-negative
    classes: [count-not-negative]
    reason: A negative num_segments fails a fatal check, which aborts the process.
    witness: {inputs: {data: {dtype: complex128, shape: [2, 0, 2], values: []}, segment_ids: {dtype: int32, shape: [2, 0, 2], values: []}, num_segments: {dtype: int64, shape: [], values: [-1]}}}
  - backend: tf-xla
    op: UnsortedSegmentProd
    verdict: rejects-valid
    rule: runs-valid-input
    classes: [empty, negative-segment_ids]
    dtypes: [complex64, float16, float32, int32, int64, uint16]
    reason: With no segments it fails to compile, though every id is dropped.
    witness: {inputs: {data: {dtype: int32, shape: [1], values: [1]}, segment_ids: {dtype: int32, shape: [1], values: [-1]}, num_segments: {dtype: int32, shape: [], values: [0]}}}
  - backend: tf-xla
    op: UnsortedSegmentSum
    verdict: crash
    rule: count-not-negative
    classes: [count-not-negative]
    reason: A negative num_segments fails a fatal check, which aborts the process.
    witness: {inputs: {data: {dtype: bfloat16, shape: [], values: [-0.34765625]}, segment_ids: {dtype: int16, shape: [], values: [2]}, num_segments: {dtype: int64, shape: [], values: [-1]}}}
  - backend: tf-xla
    op: UnsortedSegmentSum
    verdict: rejects-valid
    rule: runs-valid-input
    classes: [empty, negative-segment_ids]
    dtypes: [uint32]
    reason: With no segments it fails to compile, though every id is dropped.
    witness: {inputs: {data: {dtype: uint32, shape: [1], values: [1]}, segment_ids: {dtype: int32, shape: [1], values: [-1]}, num_segments: {dtype: int32, shape: [], values: [0]}}}
  - backend: tf-xla
    op: UpperBound
    verdict: accepts-invalid
    rule: rows-match
    classes: [rows-match]
    reason: A single row is broadcast against the other input's rows.
    witness: {attrs: {out_type: int64}, inputs: {sorted_inputs: {dtype: float32, shape: [1, 1], values: [1.0]}, values: {dtype: float32, shape: [0, 2], values: []}}}
  - backend: tf-xla
    op: Where
    verdict: rejects-valid
    rule: runs-valid-input
    classes: [empty, scalar]
    reason: It fails to compile for a scalar.
    witness: {inputs: {condition: {dtype: uint32, shape: [], values: [1]}}}
  - backend: tf-xla
    op: Xdivy
    verdict: wrong-value
    rule: quotient
    classes: [broadcast, huge]
    dtypes: [bfloat16, float16, float32, float64]
    reason: A broadcast divisor is applied as its reciprocal, which is flushed to zero when the divisor is near the largest value.
    witness: {inputs: {x: {dtype: float32, shape: [2], values: [1.0, -2.20791938e+38]}, y: {dtype: float32, shape: [1], values: [-1.664559e+38]}}}
  - backend: tf-xla
    op: XlaConcatND
    verdict: wrong-value
    rule: moves-data
    classes: [subnormal]
    dtypes: [bfloat16]
    reason: bfloat16 data is moved through float32 arithmetic, which flushes subnormals.
    witness: {attrs: {num_concats: [1, 3, 1, 1, 3, 1, 1]}, inputs: {inputs: [{dtype: bfloat16, shape: [1, 1, 1, 1, 1, 1, 2], values: [1.0, -1.1663108e-38]}, {dtype: bfloat16, shape: [1, 1, 1, 1, 1, 1, 2], values: [1.0, 1.0]}, {dtype: bfloat16, shape: [1, 1, 1, 1, 1, 1, 2], values: [1.0, 1.0]}, {dtype: bfloat16, shape: [1, 1, 1, 1, 1, 1, 2], values: [1.0, 1.0]}, {dtype: bfloat16, shape: [1, 1, 1, 1, 1, 1, 2], values: [1.0, 1.0]}, {dtype: bfloat16, shape: [1, 1, 1, 1, 1, 1, 2], values: [1.0, 1.0]}, {dtype: bfloat16, shape: [1, 1, 1, 1, 1, 1, 2], values: [1.0, 1.0]}, {dtype: bfloat16, shape: [1, 1, 1, 1, 1, 1, 2], values: [1.0, 1.0]}, {dtype: bfloat16, shape: [1, 1, 1, 1, 1, 1, 2], values: [1.0, 1.0]}]}}
  - backend: tf-xla
    op: XlaSplitND
    verdict: wrong-value
    rule: moves-data
    classes: [subnormal]
    dtypes: [bfloat16]
    reason: bfloat16 data is moved through float32 arithmetic, which flushes subnormals.
    witness: {attrs: {N: 8, num_splits: [1, 1, 2, 1, 4], paddings: [0, 2, 1, 0, 6]}, inputs: {input: {dtype: bfloat16, shape: [1, 1, 1, 1, 2], values: [1.0, -7.34683969e-40]}}}
  - backend: tf-xla
    op: Zeta
    verdict: wrong-value
    rule: special-function
    classes: []
    dtypes: [float32, float64]
    reason: Wrong for q well below zero, such as -0.03 for 10.13 at (2, -32.4).
    witness: {inputs: {x: {dtype: float64, shape: [1], values: [2.0]}, q: {dtype: float64, shape: [1], values: [-32.445538604972484]}}}
  - backend: tf-xla
    op: Zeta
    verdict: wrong-value
    rule: special-function
    classes: [huge]
    dtypes: [float32, float64]
    reason: NaN for a huge x.
    witness: {inputs: {x: {dtype: float64, shape: [1], values: [1.221267843166540e+279]}, q: {dtype: float64, shape: [1], values: [1.8149632733997946e+279]}}}
  - backend: tf-xla
    op: Zeta
    verdict: wrong-value
    rule: special-function
    classes: [inf]
    dtypes: [float32, float64]
    reason: NaN instead of the limit for an infinite operand.
    witness: {inputs: {x: {dtype: float64, shape: [1], values: [inf]}, q: {dtype: float64, shape: [1], values: [inf]}}}
  - backend: tf-xla
    op: Zeta
    verdict: wrong-value
    rule: special-function
    classes: [nan]
    dtypes: [float32, float64]
    reason: A NaN in q is lost where x is 1.
    witness: {inputs: {x: {dtype: float64, shape: [1], values: [1.0]}, q: {dtype: float64, shape: [1], values: [nan]}}}
kernels:
  jax-cpu:
    Abs: [bfloat16, float16, float32, float64, int16, int32, int64, int8]
    Acos: [bfloat16, complex128, complex64, float16, float32, float64]
    Acosh: [bfloat16, complex128, complex64, float16, float32, float64]
    Add: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint8]
    AddN: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    AddV2: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    All: [int32, int64]
    Angle: [complex128>float64, complex64>float32]
    Any: [int32, int64]
    ApproximateEqual: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    ArgMax: [bfloat16, bool, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    ArgMin: [bfloat16, bool, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Asin: [bfloat16, complex128, complex64, float16, float32, float64]
    Asinh: [bfloat16, complex128, complex64, float16, float32, float64]
    Atan: [bfloat16, complex128, complex64, float16, float32, float64]
    Atan2: [bfloat16, float16, float32, float64]
    Atanh: [bfloat16, complex128, complex64, float16, float32, float64]
    AvgPool: [bfloat16, float16, float32, float64]
    AvgPool3D: [bfloat16, float16, float32, float64]
    AvgPool3DGrad: [bfloat16, float16, float32, float64]
    AvgPoolGrad: [bfloat16, float16, float32, float64]
    BatchMatMulV2: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, uint16, uint32, uint64, uint8]
    BatchMatMulV3: [bfloat16>bfloat16>bfloat16, complex128>complex128>complex128, complex128>float32>complex128, complex64>complex64>complex64, float16>float16>float16, float16>int16>complex64, float16>int8>complex64, float16>uint8>float16, float16>uint8>float32, float32>float32>complex128, float32>float32>float32, float32>float64>float64, float32>int8>complex128, float64>float64>complex128, float64>float64>float64, int16>int16>int16, int16>int32>float64, int16>int64>int64, int32>int16>int32, int32>int32>float64, int32>int32>int32, int64>int64>int64, int8>bfloat16>bfloat16, int8>float16>float16, int8>float32>complex128, int8>int64>int64, int8>int8>int32, int8>uint8>int16, int8>uint8>int64, uint8>bfloat16>bfloat16, uint8>complex64>complex64, uint8>float32>float32, uint8>int16>int32, uint8>int8>float64, uint8>uint8>int16, uint8>uint8>int64]
    BatchToSpace: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    BatchToSpaceND: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    BesselI0e: [bfloat16, float16, float32, float64]
    BesselI1e: [bfloat16, float16, float32, float64]
    Betainc: [float32, float64]
    BiasAdd: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    BiasAddGrad: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Bincount: [float32, float64, int32, int64]
    Bitcast: [bfloat16>bfloat16, bfloat16>complex128, bfloat16>complex64, bfloat16>float16, bfloat16>float32, bfloat16>float64, bfloat16>int16, bfloat16>int32, bfloat16>int8, bfloat16>uint16, bfloat16>uint32, bfloat16>uint64, complex128>complex128, complex128>complex64, complex128>float16, complex128>float32, complex128>float64, complex128>int16, complex128>int32, complex128>int64, complex128>int8, complex128>uint16, complex128>uint32, complex128>uint64, complex128>uint8, complex64>bfloat16, complex64>complex128, complex64>complex64, complex64>float16, complex64>float32, complex64>float64, complex64>int64, complex64>int8, complex64>uint16, complex64>uint32, complex64>uint64, complex64>uint8, float16>bfloat16, float16>complex128, float16>complex64, float16>float16, float16>float32, float16>float64, float16>int16, float16>int32, float16>int8, float16>uint16, float16>uint32, float16>uint64, float16>uint8, float32>bfloat16, float32>complex128, float32>complex64, float32>float16, float32>float32, float32>float64, float32>int16, float32>int32, float32>int64, float32>int8, float32>uint16, float32>uint32, float32>uint64, float32>uint8, float64>bfloat16, float64>complex64, float64>float16, float64>float32, float64>float64, float64>int32, float64>int64, float64>int8, float64>uint16, float64>uint32, float64>uint64, float64>uint8, int16>bfloat16, int16>complex64, int16>float16, int16>float32, int16>int16, int16>int32, int16>int64, int16>int8, int16>uint16, int16>uint32, int16>uint64, int16>uint8, int32>bfloat16, int32>complex128, int32>complex64, int32>float16, int32>float32, int32>float64, int32>int16, int32>int32, int32>int64, int32>int8, int32>uint16, int32>uint8, int64>bfloat16, int64>complex128, int64>complex64, int64>float16, int64>float32, int64>float64, int64>int16, int64>int32, int64>int64, int64>int8, int64>uint32, int64>uint64, int64>uint8, int8>bfloat16, int8>complex128, int8>complex64, int8>float16, int8>float32, int8>float64, int8>int16, int8>int32, int8>int64, int8>int8, int8>uint16, int8>uint32, int8>uint64, int8>uint8, uint16>bfloat16, uint16>complex128, uint16>complex64, uint16>float16, uint16>float32, uint16>float64, uint16>int16, uint16>int32, uint16>int64, uint16>int8, uint16>uint16, uint16>uint32, uint16>uint8, uint32>bfloat16, uint32>complex128, uint32>complex64, uint32>float16, uint32>float32, uint32>float64, uint32>int32, uint32>int64, uint32>int8, uint32>uint16, uint32>uint32, uint32>uint64, uint32>uint8, uint64>bfloat16, uint64>complex128, uint64>complex64, uint64>float16, uint64>float32, uint64>int16, uint64>int32, uint64>int64, uint64>int8, uint64>uint16, uint64>uint64, uint64>uint8, uint8>bfloat16, uint8>complex128, uint8>complex64, uint8>float16, uint8>float32, uint8>int16, uint8>int32, uint8>int64, uint8>uint16, uint8>uint32, uint8>uint64, uint8>uint8]
    BitwiseAnd: [int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    BitwiseOr: [int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    BitwiseXor: [int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    BroadcastArgs: [int32, int64]
    BroadcastGradientArgs: [int32, int64]
    BroadcastTo: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Bucketize: [float32, float64, int32, int64]
    Cast: [bfloat16>bfloat16, bfloat16>bool, bfloat16>complex128, bfloat16>complex64, bfloat16>float16, bfloat16>float32, bfloat16>float64, bfloat16>int16, bfloat16>int32, bfloat16>int64, bfloat16>int8, bfloat16>uint16, bfloat16>uint32, bfloat16>uint64, bfloat16>uint8, bool>bfloat16, bool>bool, bool>complex128, bool>complex64, bool>float16, bool>float32, bool>float64, bool>int16, bool>int32, bool>int64, bool>int8, bool>uint16, bool>uint32, bool>uint64, bool>uint8, complex128>bfloat16, complex128>bool, complex128>complex128, complex128>complex64, complex128>float16, complex128>float32, complex128>float64, complex128>int16, complex128>int32, complex128>int64, complex128>int8, complex128>uint16, complex128>uint32, complex128>uint64, complex128>uint8, complex64>bfloat16, complex64>bool, complex64>complex128, complex64>complex64, complex64>float16, complex64>float32, complex64>float64, complex64>int16, complex64>int32, complex64>int64, complex64>int8, complex64>uint16, complex64>uint32, complex64>uint64, complex64>uint8, float16>bfloat16, float16>bool, float16>complex128, float16>complex64, float16>float16, float16>float32, float16>float64, float16>int16, float16>int32, float16>int64, float16>int8, float16>uint16, float16>uint32, float16>uint64, float16>uint8, float32>bfloat16, float32>bool, float32>complex128, float32>complex64, float32>float16, float32>float32, float32>float64, float32>int16, float32>int32, float32>int64, float32>int8, float32>uint16, float32>uint32, float32>uint64, float32>uint8, float64>bfloat16, float64>bool, float64>complex128, float64>complex64, float64>float16, float64>float32, float64>float64, float64>int16, float64>int32, float64>int64, float64>int8, float64>uint16, float64>uint32, float64>uint64, float64>uint8, int16>bfloat16, int16>bool, int16>complex128, int16>complex64, int16>float16, int16>float32, int16>float64, int16>int16, int16>int32, int16>int64, int16>int8, int16>uint16, int16>uint32, int16>uint64, int16>uint8, int32>bfloat16, int32>bool, int32>complex128, int32>complex64, int32>float16, int32>float32, int32>float64, int32>int16, int32>int32, int32>int64, int32>int8, int32>uint16, int32>uint32, int32>uint64, int32>uint8, int64>bfloat16, int64>bool, int64>complex128, int64>complex64, int64>float16, int64>float32, int64>float64, int64>int16, int64>int32, int64>int64, int64>int8, int64>uint16, int64>uint32, int64>uint64, int64>uint8, int8>bfloat16, int8>bool, int8>complex128, int8>complex64, int8>float16, int8>float32, int8>float64, int8>int16, int8>int32, int8>int64, int8>int8, int8>uint16, int8>uint32, int8>uint64, int8>uint8, uint16>bfloat16, uint16>bool, uint16>complex128, uint16>complex64, uint16>float16, uint16>float32, uint16>float64, uint16>int16, uint16>int32, uint16>int64, uint16>int8, uint16>uint16, uint16>uint32, uint16>uint64, uint16>uint8, uint32>bfloat16, uint32>bool, uint32>complex128, uint32>complex64, uint32>float16, uint32>float32, uint32>float64, uint32>int16, uint32>int32, uint32>int64, uint32>int8, uint32>uint16, uint32>uint32, uint32>uint64, uint32>uint8, uint64>bfloat16, uint64>bool, uint64>complex128, uint64>complex64, uint64>float16, uint64>float32, uint64>float64, uint64>int16, uint64>int32, uint64>int64, uint64>int8, uint64>uint16, uint64>uint32, uint64>uint64, uint64>uint8, uint8>bfloat16, uint8>bool, uint8>complex128, uint8>complex64, uint8>float16, uint8>float32, uint8>float64, uint8>int16, uint8>int32, uint8>int64, uint8>int8, uint8>uint16, uint8>uint32, uint8>uint64, uint8>uint8]
    Ceil: [bfloat16, float16, float32, float64]
    Cholesky: [complex128, complex64, float32, float64]
    ClipByValue: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Complex: [float32>complex64, float64>complex128]
    ComplexAbs: [complex128>float64, complex64>float32]
    Concat: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    ConcatOffset: [int32, int64]
    ConcatV2: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Conj: [complex128, complex64]
    ConjugateTranspose: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Conv2D: [bfloat16, float16, float32, float64, int32]
    Conv2DBackpropFilter: [bfloat16, float16, float32, float64]
    Conv2DBackpropInput: [bfloat16, float16, float32, float64, int32]
    Conv3D: [bfloat16, float16, float32, float64]
    Conv3DBackpropFilterV2: [bfloat16, float16, float32, float64]
    Conv3DBackpropInputV2: [bfloat16, float16, float32, float64]
    Cos: [bfloat16, complex128, complex64, float16, float32, float64]
    Cosh: [bfloat16, complex128, complex64, float16, float32, float64]
    Cross: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Cumprod: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Cumsum: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    CumulativeLogsumexp: [bfloat16, float16, float32, float64]
    DataFormatDimMap: [int32, int64]
    DataFormatVecPermute: [int32, int64]
    DenseBincount: [float32, float64, int32, int64]
    DepthToSpace: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    DepthwiseConv2dNative: [bfloat16, float16, float32, float64]
    DepthwiseConv2dNativeBackpropFilter: [bfloat16, float16, float32, float64]
    DepthwiseConv2dNativeBackpropInput: [bfloat16, float16, float32, float64]
    Diag: [bfloat16, complex128, complex64, float16, float32, float64, int32, int64]
    DiagPart: [bfloat16, complex128, complex64, float16, float32, float64, int32, int64]
    Digamma: [bfloat16, float16, float32, float64]
    Dilation2D: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Div: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    DivNoNan: [bfloat16, complex128, complex64, float16, float32, float64]
    DynamicPartition: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    DynamicStitch: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Einsum: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Elu: [bfloat16, float16, float32, float64]
    EluGrad: [bfloat16, float16, float32, float64]
    EnsureShape: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Equal: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Erf: [bfloat16, float16, float32, float64]
    Erfc: [bfloat16, float16, float32, float64]
    Erfinv: [bfloat16, float16, float32, float64]
    EuclideanNorm: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Exp: [bfloat16, complex128, complex64, float16, float32, float64]
    ExpandDims: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64]
    Expm1: [bfloat16, complex128, complex64, float16, float32, float64]
    ExtractImagePatches: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    FFT: [complex128, complex64]
    FFT2D: [complex128, complex64]
    FakeQuantWithMinMaxArgs: [any]
    FakeQuantWithMinMaxVars: [any]
    FakeQuantWithMinMaxVarsPerChannel: [any]
    Fill: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Floor: [bfloat16, float16, float32, float64]
    FloorDiv: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    FloorMod: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    FusedBatchNormGradV3: [bfloat16>float32, float16>float32, float32>float32]
    FusedBatchNormV3: [bfloat16>bfloat16, bfloat16>float32, float16>bfloat16, float16>float32, float32>bfloat16, float32>float32]
    Gather: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    GatherNd: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    GatherV2: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Greater: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    GreaterEqual: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    HSVToRGB: [bfloat16, float16, float32, float64]
    HistogramFixedWidth: [float32, float64, int32, int64]
    IFFT: [complex128, complex64]
    IFFT2D: [complex128, complex64]
    IRFFT: [complex128>float64, complex64>float32]
    IRFFT2D: [complex128>float64, complex64>float32]
    Identity: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    IdentityN: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Igamma: [bfloat16, float16, float32, float64]
    Igammac: [bfloat16, float16, float32, float64]
    Imag: [complex128>float64, complex64>float32]
    InTopKV2: [int32, int64]
    InplaceAdd: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    InplaceSub: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    InplaceUpdate: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Inv: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8]
    Invert: [int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    InvertPermutation: [int32, int64]
    IsFinite: [bfloat16, float16, float32, float64]
    IsInf: [bfloat16, float16, float32, float64]
    IsNan: [bfloat16, float16, float32, float64]
    L2Loss: [bfloat16, float16, float32, float64]
    LRN: [bfloat16, float16, float32]
    LeakyRelu: [bfloat16, float16, float32, float64]
    LeakyReluGrad: [bfloat16, float16, float32, float64]
    LeftShift: [int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Less: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    LessEqual: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Lgamma: [bfloat16, float16, float32, float64]
    LinSpace: [bfloat16, float16, float32, float64]
    ListDiff: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Log: [bfloat16, complex128, complex64, float16, float32, float64]
    Log1p: [bfloat16, complex128, complex64, float16, float32, float64]
    LogSoftmax: [bfloat16, float16, float32, float64]
    LogicalAnd: [any]
    LogicalNot: [any]
    LogicalOr: [any]
    LowerBound: [bfloat16, bool, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    MatMul: [bfloat16, complex128, complex64, float16, float32, float64, int32, int64, uint16, uint32, uint64, uint8]
    MatrixBandPart: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    MatrixDeterminant: [complex128, complex64, float16, float32, float64]
    MatrixDiag: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    MatrixDiagPart: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    MatrixDiagPartV2: [bfloat16, bool, complex128, complex64, float16, float32, float64, int32, int64, int8, uint16, uint32, uint64, uint8]
    MatrixDiagPartV3: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    MatrixDiagV2: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    MatrixDiagV3: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    MatrixInverse: [complex128, complex64, float32, float64]
    MatrixSetDiag: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    MatrixSetDiagV2: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, uint16, uint32, uint64, uint8]
    MatrixSetDiagV3: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    MatrixSolve: [complex128, complex64, float32, float64]
    MatrixTriangularSolve: [bfloat16, complex128, complex64, float16, float32, float64]
    Max: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    MaxPool: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint8]
    MaxPool3D: [bfloat16, float16, float32]
    MaxPool3DGrad: [bfloat16>bfloat16, bfloat16>float16, bfloat16>float32, float16>bfloat16, float16>float16, float16>float32, float32>bfloat16, float32>float16, float32>float32]
    MaxPoolGrad: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    MaxPoolV2: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint8]
    MaxPoolWithArgmax: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Maximum: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Mean: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Min: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Minimum: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    MirrorPad: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    MirrorPadGrad: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Mod: [bfloat16, float16, float32, float64, int32, int64]
    Mul: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    MulNoNan: [bfloat16, complex128, complex64, float16, float32, float64]
    Ndtri: [bfloat16, float16, float32, float64]
    Neg: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8]
    NextAfter: [float32, float64]
    NonMaxSuppressionV3: [float16>float16, float16>float32, float32>float16, float32>float32]
    NotEqual: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    NthElement: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    OneHot: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    OnesLike: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Pack: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Pad: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    PadV2: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Polygamma: [float32, float64]
    PopulationCount: [int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Pow: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8]
    Prod: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Qr: [complex128, complex64, float32, float64]
    QuantizeAndDequantizeV4: [bfloat16, float16, float32, float64]
    RFFT: [float32>complex64, float64>complex128]
    RFFT2D: [float32>complex64, float64>complex128]
    RGBToHSV: [bfloat16, float16, float32, float64]
    Range: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64]
    Rank: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Real: [complex128>float64, complex64>float32]
    RealDiv: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Reciprocal: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8]
    ReciprocalGrad: [bfloat16, complex128, complex64, float16, float32, float64]
    Relu: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Relu6: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Relu6Grad: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    ReluGrad: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Reshape: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    ResizeBilinear: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint8]
    ResizeNearestNeighbor: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint8]
    Reverse: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    ReverseSequence: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    ReverseV2: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    RightShift: [int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Rint: [bfloat16, float16, float32, float64]
    Roll: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Round: [bfloat16, float16, float32, float64, int16, int32, int64, int8]
    Rsqrt: [bfloat16, complex128, complex64, float16, float32, float64]
    RsqrtGrad: [bfloat16, complex128, complex64, float16, float32, float64]
    ScatterNd: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    SegmentMax: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    SegmentMean: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    SegmentMin: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    SegmentProd: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    SegmentSum: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Select: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    SelectV2: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    SelfAdjointEigV2: [complex128, complex64, float32, float64]
    Selu: [bfloat16, float16, float32, float64]
    SeluGrad: [bfloat16, float16, float32, float64]
    Shape: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    ShapeN: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Sigmoid: [bfloat16, complex128, complex64, float16, float32, float64]
    SigmoidGrad: [bfloat16, complex128, complex64, float16, float32, float64]
    Sign: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8]
    Sin: [bfloat16, complex128, complex64, float16, float32, float64]
    Sinh: [bfloat16, complex128, complex64, float16, float32, float64]
    Size: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Slice: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Snapshot: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Softmax: [bfloat16, float16, float32, float64]
    SoftmaxCrossEntropyWithLogits: [bfloat16, float16, float32, float64]
    Softplus: [bfloat16, float16, float32, float64]
    SoftplusGrad: [bfloat16, float16, float32, float64]
    Softsign: [bfloat16, float16, float32, float64]
    SoftsignGrad: [bfloat16, float16, float32, float64]
    SpaceToBatch: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    SpaceToBatchND: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    SpaceToDepth: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    SparseSoftmaxCrossEntropyWithLogits: [bfloat16, float16, float32, float64]
    SparseToDense: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Split: [bfloat16, bool, complex128, complex64, float16, float32, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    SplitV: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Sqrt: [bfloat16, complex128, complex64, float16, float32, float64]
    SqrtGrad: [bfloat16, complex128, complex64, float16, float32, float64]
    Square: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    SquaredDifference: [bfloat16, complex128, complex64, float16, float32, float64, int32, int64]
    Squeeze: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    StopGradient: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    StridedSlice: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    StridedSliceGrad: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Sub: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Sum: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Svd: [complex128, complex64, float32, float64]
    Tan: [bfloat16, complex128, complex64, float16, float32, float64]
    Tanh: [bfloat16, complex128, complex64, float16, float32, float64]
    TanhGrad: [bfloat16, complex128, complex64, float16, float32, float64]
    TensorScatterAdd: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    TensorScatterMax: [bfloat16, bool, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    TensorScatterMin: [bfloat16, bool, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    TensorScatterSub: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    TensorScatterUpdate: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    TensorStridedSliceUpdate: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Tile: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    TopKV2: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Transpose: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    TruncateDiv: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    TruncateMod: [bfloat16, float16, float32, float64, int32, int64]
    Unique: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    UniqueV2: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    UniqueWithCounts: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Unpack: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    UnravelIndex: [int32, int64]
    UnsortedSegmentMax: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    UnsortedSegmentMin: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    UnsortedSegmentProd: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    UnsortedSegmentSum: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    UpperBound: [bfloat16, bool, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Where: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Xdivy: [bfloat16, complex128, complex64, float16, float32, float64]
    XlaConcatND: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    XlaSplitND: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Xlog1py: [bfloat16, complex128, complex64, float16, float32, float64]
    Xlogy: [bfloat16, complex128, complex64, float16, float32, float64]
    ZerosLike: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Zeta: [float32, float64]
  tf-cpu:
    Abs: [bfloat16, float16, float32, float64, int16, int32, int64, int8]
    Acos: [bfloat16, complex128, complex64, float16, float32, float64]
    Acosh: [bfloat16, complex128, complex64, float16, float32, float64]
    Add: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint8]
    AddN: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    AddV2: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    All: [int32, int64]
    Angle: [complex128>float64, complex64>float32]
    Any: [int32, int64]
    ApproximateEqual: [float32, float64]
    ArgMax: [bfloat16, bool, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    ArgMin: [bfloat16, bool, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Asin: [bfloat16, complex128, complex64, float16, float32, float64]
    Asinh: [bfloat16, complex128, complex64, float16, float32, float64]
    Atan: [bfloat16, complex128, complex64, float16, float32, float64]
    Atan2: [bfloat16, float16, float32, float64]
    Atanh: [bfloat16, complex128, complex64, float16, float32, float64]
    AvgPool: [bfloat16, float16, float32, float64]
    AvgPool3D: [bfloat16, float32]
    AvgPool3DGrad: [bfloat16, float32]
    AvgPoolGrad: [bfloat16, float16, float32, float64]
    BatchMatMulV2: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64]
    BatchMatMulV3: [bfloat16>bfloat16>bfloat16, bfloat16>int8>bfloat16, complex128>complex128>complex128, complex64>complex64>complex64, float32>float32>float32, float64>float64>float64, int16>int16>int16, int32>int32>int32, int64>int64>int64, int8>bfloat16>bfloat16, int8>int8>int32, int8>uint8>int32, uint8>bfloat16>bfloat16, uint8>int8>int32, uint8>uint8>int32]
    BatchToSpace: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    BatchToSpaceND: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    BesselI0e: [float16, float32, float64]
    BesselI1e: [float16, float32, float64]
    Betainc: [float32, float64]
    BiasAdd: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    BiasAddGrad: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Bincount: [float32, float64, int32, int64]
    Bitcast: [bfloat16>bfloat16, bfloat16>complex128, bfloat16>complex64, bfloat16>float16, bfloat16>float32, bfloat16>float64, bfloat16>int16, bfloat16>int32, bfloat16>int64, bfloat16>int8, bfloat16>uint16, bfloat16>uint32, bfloat16>uint64, bfloat16>uint8, complex128>complex128, complex128>complex64, complex128>float16, complex128>float32, complex128>float64, complex128>int16, complex128>int32, complex128>int64, complex128>int8, complex128>uint16, complex128>uint32, complex128>uint64, complex128>uint8, complex64>bfloat16, complex64>complex128, complex64>complex64, complex64>float16, complex64>float32, complex64>float64, complex64>int32, complex64>int64, complex64>int8, complex64>uint16, complex64>uint32, complex64>uint64, complex64>uint8, float16>bfloat16, float16>complex128, float16>complex64, float16>float16, float16>float32, float16>float64, float16>int16, float16>int32, float16>int8, float16>uint16, float16>uint32, float16>uint64, float16>uint8, float32>bfloat16, float32>complex128, float32>complex64, float32>float16, float32>float32, float32>float64, float32>int16, float32>int32, float32>int64, float32>int8, float32>uint16, float32>uint32, float32>uint64, float32>uint8, float64>bfloat16, float64>complex64, float64>float16, float64>float32, float64>float64, float64>int32, float64>int64, float64>int8, float64>uint16, float64>uint32, float64>uint64, float64>uint8, int16>bfloat16, int16>complex128, int16>complex64, int16>float16, int16>float32, int16>int16, int16>int32, int16>int64, int16>int8, int16>uint16, int16>uint32, int16>uint64, int16>uint8, int32>bfloat16, int32>complex128, int32>complex64, int32>float16, int32>float32, int32>float64, int32>int16, int32>int32, int32>int64, int32>int8, int32>uint16, int32>uint8, int64>bfloat16, int64>complex128, int64>complex64, int64>float16, int64>float32, int64>float64, int64>int16, int64>int32, int64>int64, int64>int8, int64>uint32, int64>uint64, int64>uint8, int8>bfloat16, int8>complex128, int8>complex64, int8>float16, int8>float32, int8>float64, int8>int16, int8>int32, int8>int64, int8>int8, int8>uint16, int8>uint32, int8>uint64, int8>uint8, uint16>bfloat16, uint16>complex128, uint16>complex64, uint16>float16, uint16>float32, uint16>float64, uint16>int16, uint16>int32, uint16>int64, uint16>int8, uint16>uint16, uint16>uint32, uint16>uint8, uint32>bfloat16, uint32>complex128, uint32>complex64, uint32>float16, uint32>float32, uint32>float64, uint32>int16, uint32>int32, uint32>int64, uint32>int8, uint32>uint16, uint32>uint32, uint32>uint64, uint32>uint8, uint64>bfloat16, uint64>complex128, uint64>complex64, uint64>float16, uint64>float32, uint64>float64, uint64>int16, uint64>int32, uint64>int64, uint64>int8, uint64>uint16, uint64>uint64, uint64>uint8, uint8>bfloat16, uint8>complex128, uint8>complex64, uint8>float16, uint8>float32, uint8>float64, uint8>int16, uint8>int32, uint8>int64, uint8>uint16, uint8>uint32, uint8>uint64, uint8>uint8]
    BitwiseAnd: [int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    BitwiseOr: [int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    BitwiseXor: [int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    BroadcastArgs: [int32, int64]
    BroadcastGradientArgs: [int32, int64]
    BroadcastTo: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Bucketize: [float32, float64, int32, int64]
    Cast: [bfloat16>bfloat16, bfloat16>bool, bfloat16>complex128, bfloat16>complex64, bfloat16>float16, bfloat16>float32, bfloat16>float64, bfloat16>int16, bfloat16>int32, bfloat16>int64, bfloat16>int8, bfloat16>uint16, bfloat16>uint32, bfloat16>uint64, bfloat16>uint8, bool>bfloat16, bool>bool, bool>complex128, bool>complex64, bool>float16, bool>float32, bool>float64, bool>int16, bool>int32, bool>int64, bool>int8, bool>uint16, bool>uint32, bool>uint64, bool>uint8, complex128>bfloat16, complex128>bool, complex128>complex128, complex128>complex64, complex128>float16, complex128>float32, complex128>float64, complex128>int16, complex128>int32, complex128>int64, complex128>int8, complex128>uint16, complex128>uint32, complex128>uint64, complex128>uint8, complex64>bfloat16, complex64>bool, complex64>complex128, complex64>complex64, complex64>float16, complex64>float32, complex64>float64, complex64>int16, complex64>int32, complex64>int64, complex64>int8, complex64>uint16, complex64>uint32, complex64>uint64, complex64>uint8, float16>bfloat16, float16>bool, float16>complex128, float16>complex64, float16>float16, float16>float32, float16>float64, float16>int16, float16>int32, float16>int64, float16>int8, float16>uint16, float16>uint32, float16>uint64, float16>uint8, float32>bfloat16, float32>bool, float32>complex128, float32>complex64, float32>float16, float32>float32, float32>float64, float32>int16, float32>int32, float32>int64, float32>int8, float32>uint16, float32>uint32, float32>uint64, float32>uint8, float64>bfloat16, float64>bool, float64>complex128, float64>complex64, float64>float16, float64>float32, float64>float64, float64>int16, float64>int32, float64>int64, float64>int8, float64>uint16, float64>uint32, float64>uint64, float64>uint8, int16>bfloat16, int16>bool, int16>complex128, int16>complex64, int16>float16, int16>float32, int16>float64, int16>int16, int16>int32, int16>int64, int16>int8, int16>uint16, int16>uint32, int16>uint64, int16>uint8, int32>bfloat16, int32>bool, int32>complex128, int32>complex64, int32>float16, int32>float32, int32>float64, int32>int16, int32>int32, int32>int64, int32>int8, int32>uint16, int32>uint32, int32>uint64, int32>uint8, int64>bfloat16, int64>bool, int64>complex128, int64>complex64, int64>float16, int64>float32, int64>float64, int64>int16, int64>int32, int64>int64, int64>int8, int64>uint16, int64>uint32, int64>uint64, int64>uint8, int8>bfloat16, int8>bool, int8>complex128, int8>complex64, int8>float16, int8>float32, int8>float64, int8>int16, int8>int32, int8>int64, int8>int8, int8>uint16, int8>uint32, int8>uint64, int8>uint8, uint16>bfloat16, uint16>bool, uint16>complex128, uint16>complex64, uint16>float16, uint16>float32, uint16>float64, uint16>int16, uint16>int32, uint16>int64, uint16>int8, uint16>uint16, uint16>uint32, uint16>uint64, uint16>uint8, uint32>bfloat16, uint32>bool, uint32>complex128, uint32>complex64, uint32>float16, uint32>float32, uint32>float64, uint32>int16, uint32>int32, uint32>int64, uint32>int8, uint32>uint16, uint32>uint32, uint32>uint64, uint32>uint8, uint64>bfloat16, uint64>bool, uint64>complex128, uint64>complex64, uint64>float16, uint64>float32, uint64>float64, uint64>int16, uint64>int32, uint64>int64, uint64>int8, uint64>uint16, uint64>uint32, uint64>uint64, uint64>uint8, uint8>bfloat16, uint8>bool, uint8>complex128, uint8>complex64, uint8>float16, uint8>float32, uint8>float64, uint8>int16, uint8>int32, uint8>int64, uint8>int8, uint8>uint16, uint8>uint32, uint8>uint64, uint8>uint8]
    Ceil: [bfloat16, float16, float32, float64]
    Cholesky: [complex128, complex64, float32, float64]
    ClipByValue: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint8]
    Complex: [float32>complex64, float64>complex128]
    ComplexAbs: [complex128>float64, complex64>float32]
    Concat: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    ConcatOffset: [int32, int64]
    ConcatV2: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Conj: [complex128, complex64]
    ConjugateTranspose: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Conv2D: [bfloat16, float16, float32, float64, int32]
    Conv2DBackpropFilter: [bfloat16, float16, float32, float64]
    Conv2DBackpropInput: [bfloat16, float16, float32, float64, int32]
    Conv3D: [bfloat16, float16, float32, float64]
    Conv3DBackpropFilterV2: [bfloat16, float16, float32, float64]
    Conv3DBackpropInputV2: [bfloat16, float16, float32, float64]
    Cos: [bfloat16, complex128, complex64, float16, float32, float64]
    Cosh: [bfloat16, complex128, complex64, float16, float32, float64]
    Cross: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Cumprod: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Cumsum: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    CumulativeLogsumexp: [bfloat16, float16, float32, float64]
    DataFormatDimMap: [int32, int64]
    DataFormatVecPermute: [int32, int64]
    DenseBincount: [float32, float64, int32, int64]
    DepthToSpace: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    DepthwiseConv2dNative: [bfloat16, float16, float32, float64]
    DepthwiseConv2dNativeBackpropFilter: [bfloat16, float16, float32, float64]
    DepthwiseConv2dNativeBackpropInput: [bfloat16, float16, float32, float64]
    Diag: [complex128, complex64, float16, float32, float64, int32, int64]
    DiagPart: [complex128, complex64, float16, float32, float64, int32, int64]
    Digamma: [float16, float32, float64]
    Dilation2D: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Div: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    DivNoNan: [bfloat16, complex128, complex64, float16, float32, float64]
    DynamicPartition: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    DynamicStitch: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Einsum: [bfloat16, complex128, complex64, float16, float32, float64, int32, int64]
    Elu: [bfloat16, float16, float32, float64]
    EluGrad: [bfloat16, float16, float32, float64]
    EnsureShape: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Equal: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Erf: [bfloat16, float16, float32, float64]
    Erfc: [bfloat16, float16, float32, float64]
    Erfinv: [float32, float64]
    EuclideanNorm: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Exp: [bfloat16, complex128, complex64, float16, float32, float64]
    ExpandDims: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Expm1: [bfloat16, complex128, complex64, float16, float32, float64]
    ExtractImagePatches: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    FFT: [complex128, complex64]
    FFT2D: [complex128, complex64]
    FakeQuantWithMinMaxArgs: [any]
    FakeQuantWithMinMaxVars: [any]
    FakeQuantWithMinMaxVarsPerChannel: [any]
    Fill: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Floor: [bfloat16, float16, float32, float64]
    FloorDiv: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    FloorMod: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    FusedBatchNormGradV3: [bfloat16>float32, float16>float32, float32>float32]
    FusedBatchNormV3: [bfloat16>float32, float16>float32, float32>float32]
    Gather: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    GatherNd: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    GatherV2: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Greater: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    GreaterEqual: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    HSVToRGB: [bfloat16, float16, float32, float64]
    HistogramFixedWidth: [float32, float64, int32, int64]
    IFFT: [complex128, complex64]
    IFFT2D: [complex128, complex64]
    IRFFT: [complex128>float64, complex64>float32]
    IRFFT2D: [complex128>float64, complex64>float32]
    Identity: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    IdentityN: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Igamma: [float32, float64]
    Igammac: [float32, float64]
    Imag: [complex128>float64, complex64>float32]
    InTopKV2: [int32, int64]
    InplaceAdd: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    InplaceSub: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    InplaceUpdate: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Inv: [bfloat16, complex128, complex64, float16, float32, float64]
    Invert: [int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    InvertPermutation: [int32, int64]
    IsFinite: [bfloat16, float16, float32, float64]
    IsInf: [bfloat16, float16, float32, float64]
    IsNan: [bfloat16, float16, float32, float64]
    L2Loss: [bfloat16, float16, float32, float64]
    LRN: [float16, float32]
    LeakyRelu: [bfloat16, float16, float32, float64]
    LeakyReluGrad: [bfloat16, float16, float32, float64]
    LeftShift: [int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Less: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    LessEqual: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Lgamma: [float16, float32, float64]
    LinSpace: [float32, float64]
    ListDiff: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Log: [bfloat16, complex128, complex64, float16, float32, float64]
    Log1p: [bfloat16, complex128, complex64, float16, float32, float64]
    LogSoftmax: [bfloat16, float16, float32, float64]
    LogicalAnd: [any]
    LogicalNot: [any]
    LogicalOr: [any]
    LowerBound: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    MatMul: [bfloat16, complex128, complex64, float16, float32, float64, int32, int64]
    MatrixBandPart: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    MatrixDeterminant: [complex128, complex64, float32, float64]
    MatrixDiag: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    MatrixDiagPart: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    MatrixDiagPartV2: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    MatrixDiagPartV3: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    MatrixDiagV2: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    MatrixDiagV3: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    MatrixInverse: [complex128, complex64, float16, float32, float64]
    MatrixSetDiag: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    MatrixSetDiagV2: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    MatrixSetDiagV3: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    MatrixSolve: [complex128, complex64, float32, float64]
    MatrixTriangularSolve: [complex128, complex64, float32, float64]
    Max: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    MaxPool: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint8]
    MaxPool3D: [bfloat16, float32]
    MaxPool3DGrad: [bfloat16>bfloat16, float32>float32]
    MaxPoolGrad: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    MaxPoolV2: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint8]
    MaxPoolWithArgmax: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Maximum: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Mean: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Min: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Minimum: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    MirrorPad: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    MirrorPadGrad: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Mod: [float32, float64, int32, int64]
    Mul: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    MulNoNan: [bfloat16, complex128, complex64, float16, float32, float64]
    Ndtri: [float32, float64]
    Neg: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8]
    NextAfter: [float32, float64]
    NonMaxSuppressionV3: [float16>float16, float16>float32, float32>float16, float32>float32]
    NotEqual: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    NthElement: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    OneHot: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    OnesLike: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Pack: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Pad: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    PadV2: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Polygamma: [float32, float64]
    PopulationCount: [int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Pow: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8]
    Prod: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Qr: [complex128, complex64, float16, float32, float64]
    QuantizeAndDequantizeV4: [float32, float64]
    RFFT: [float32>complex64, float64>complex128]
    RFFT2D: [float32>complex64, float64>complex128]
    RGBToHSV: [bfloat16, float16, float32, float64]
    Range: [bfloat16, float16, float32, float64, int32, int64]
    Rank: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Real: [complex128>float64, complex64>float32]
    RealDiv: [bfloat16, complex128, complex64, float16, float32, float64]
    Reciprocal: [bfloat16, complex128, complex64, float16, float32, float64]
    ReciprocalGrad: [bfloat16, complex128, complex64, float16, float32, float64]
    Relu: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Relu6: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Relu6Grad: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    ReluGrad: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Reshape: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    ResizeBilinear: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint8]
    ResizeNearestNeighbor: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint8]
    Reverse: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    ReverseSequence: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    ReverseV2: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    RightShift: [int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Rint: [float32, float64]
    Roll: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Round: [bfloat16, float16, float32, float64, int32, int64]
    Rsqrt: [bfloat16, complex128, complex64, float16, float32, float64]
    RsqrtGrad: [bfloat16, complex128, complex64, float16, float32, float64]
    ScatterNd: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    SegmentMax: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    SegmentMean: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    SegmentMin: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    SegmentProd: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    SegmentSum: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Select: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    SelectV2: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    SelfAdjointEigV2: [complex128, complex64, float32, float64]
    Selu: [bfloat16, float16, float32, float64]
    SeluGrad: [bfloat16, float16, float32, float64]
    Shape: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    ShapeN: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Sigmoid: [bfloat16, complex128, complex64, float16, float32, float64]
    SigmoidGrad: [bfloat16, complex128, complex64, float16, float32, float64]
    Sign: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8]
    Sin: [bfloat16, complex128, complex64, float16, float32, float64]
    Sinh: [bfloat16, complex128, complex64, float16, float32, float64]
    Size: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Slice: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Snapshot: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Softmax: [bfloat16, float16, float32, float64]
    SoftmaxCrossEntropyWithLogits: [bfloat16, float16, float32, float64]
    Softplus: [bfloat16, float16, float32, float64]
    SoftplusGrad: [bfloat16, float16, float32, float64]
    Softsign: [bfloat16, float16, float32, float64]
    SoftsignGrad: [bfloat16, float16, float32, float64]
    SpaceToBatch: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    SpaceToBatchND: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    SpaceToDepth: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    SparseSoftmaxCrossEntropyWithLogits: [bfloat16, float16, float32, float64]
    SparseToDense: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Split: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    SplitV: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Sqrt: [bfloat16, complex128, complex64, float16, float32, float64]
    SqrtGrad: [bfloat16, complex128, complex64, float16, float32, float64]
    Square: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    SquaredDifference: [bfloat16, complex128, complex64, float16, float32, float64, int32, int64]
    Squeeze: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    StopGradient: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    StridedSlice: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    StridedSliceGrad: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Sub: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Sum: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Svd: [complex128, complex64, float32, float64]
    Tan: [bfloat16, complex128, complex64, float16, float32, float64]
    Tanh: [bfloat16, complex128, complex64, float16, float32, float64]
    TanhGrad: [bfloat16, complex128, complex64, float16, float32, float64]
    TensorScatterAdd: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    TensorScatterMax: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    TensorScatterMin: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    TensorScatterSub: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    TensorScatterUpdate: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    TensorStridedSliceUpdate: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Tile: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    TopKV2: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Transpose: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    TruncateDiv: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    TruncateMod: [float32, float64, int32, int64]
    Unique: [bfloat16, bool, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    UniqueV2: [bfloat16, bool, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    UniqueWithCounts: [bfloat16, bool, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Unpack: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    UnravelIndex: [int32, int64]
    UnsortedSegmentMax: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    UnsortedSegmentMin: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    UnsortedSegmentProd: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    UnsortedSegmentSum: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    UpperBound: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Where: [bfloat16, bool, complex128, complex64, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Xdivy: [bfloat16, complex128, complex64, float16, float32, float64]
    Xlog1py: [bfloat16, complex128, complex64, float16, float32, float64]
    Xlogy: [bfloat16, complex128, complex64, float16, float32, float64]
    ZerosLike: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Zeta: [float32, float64]
  tf-xla:
    Abs: [bfloat16, float16, float32, float64, int16, int32, int64, int8]
    Acos: [bfloat16, complex128, complex64, float16, float32, float64]
    Acosh: [bfloat16, complex128, complex64, float16, float32, float64]
    Add: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint8]
    AddN: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    AddV2: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    All: [int32, int64]
    Angle: [complex128>float64, complex64>float32]
    Any: [int32, int64]
    ApproximateEqual: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8]
    ArgMax: [bfloat16, bool, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    ArgMin: [bfloat16, bool, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Asin: [bfloat16, complex128, complex64, float16, float32, float64]
    Asinh: [bfloat16, complex128, complex64, float16, float32, float64]
    Atan: [bfloat16, complex128, complex64, float16, float32, float64]
    Atan2: [bfloat16, float16, float32, float64]
    Atanh: [bfloat16, complex128, complex64, float16, float32, float64]
    AvgPool: [bfloat16, float16, float32, float64]
    AvgPool3D: [bfloat16, float16, float32, float64]
    AvgPool3DGrad: [bfloat16, float16, float32, float64]
    AvgPoolGrad: [bfloat16, float16, float32, float64]
    BatchMatMulV2: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, uint16, uint32, uint64, uint8]
    BatchMatMulV3: [bfloat16>bfloat16>bfloat16, complex128>complex128>complex128, complex128>float32>complex128, complex64>complex64>complex64, float16>float16>float16, float16>int16>complex64, float16>int8>complex64, float16>uint8>float16, float16>uint8>float32, float32>float32>complex128, float32>float32>float32, float32>float64>float64, float32>int8>complex128, float64>float64>complex128, float64>float64>float64, int16>int16>int16, int16>int32>float64, int16>int64>int64, int32>int16>int32, int32>int32>float64, int32>int32>int32, int64>int64>int64, int8>bfloat16>bfloat16, int8>float16>float16, int8>float32>complex128, int8>int64>int64, int8>int8>int32, int8>uint8>int16, int8>uint8>int64, uint8>bfloat16>bfloat16, uint8>complex64>complex64, uint8>float32>float32, uint8>int16>int32, uint8>int8>float64, uint8>uint8>int16, uint8>uint8>int64]
    BatchToSpace: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    BatchToSpaceND: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    BesselI0e: [bfloat16, float16, float32, float64]
    BesselI1e: [bfloat16, float16, float32, float64]
    Betainc: [float32, float64]
    BiasAdd: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    BiasAddGrad: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Bincount: [float32, float64, int32, int64]
    Bitcast: [bfloat16>bfloat16, bfloat16>float16, bfloat16>float32, bfloat16>float64, bfloat16>int16, bfloat16>int32, bfloat16>int8, bfloat16>uint16, bfloat16>uint32, bfloat16>uint64, complex128>complex128, complex128>float16, complex128>float32, complex128>float64, complex128>int16, complex128>int32, complex128>int64, complex128>int8, complex128>uint16, complex128>uint32, complex128>uint64, complex128>uint8, complex64>bfloat16, complex64>complex64, complex64>float16, complex64>float32, complex64>int8, complex64>uint16, complex64>uint32, complex64>uint8, float16>bfloat16, float16>float16, float16>float32, float16>float64, float16>int16, float16>int32, float16>int8, float16>uint16, float16>uint32, float16>uint64, float16>uint8, float32>bfloat16, float32>float16, float32>float32, float32>float64, float32>int16, float32>int32, float32>int64, float32>int8, float32>uint16, float32>uint32, float32>uint64, float32>uint8, float64>bfloat16, float64>float16, float64>float32, float64>float64, float64>int32, float64>int64, float64>int8, float64>uint16, float64>uint32, float64>uint64, float64>uint8, int16>bfloat16, int16>float16, int16>float32, int16>int16, int16>int32, int16>int64, int16>int8, int16>uint16, int16>uint32, int16>uint64, int16>uint8, int32>bfloat16, int32>float16, int32>float32, int32>float64, int32>int16, int32>int32, int32>int64, int32>int8, int32>uint16, int32>uint8, int64>bfloat16, int64>float16, int64>float32, int64>float64, int64>int16, int64>int32, int64>int64, int64>int8, int64>uint32, int64>uint64, int64>uint8, int8>bfloat16, int8>float16, int8>float32, int8>float64, int8>int16, int8>int32, int8>int64, int8>int8, int8>uint16, int8>uint32, int8>uint64, int8>uint8, uint16>bfloat16, uint16>float16, uint16>float32, uint16>float64, uint16>int16, uint16>int32, uint16>int64, uint16>int8, uint16>uint16, uint16>uint32, uint16>uint8, uint32>bfloat16, uint32>float16, uint32>float32, uint32>float64, uint32>int32, uint32>int64, uint32>int8, uint32>uint16, uint32>uint32, uint32>uint64, uint32>uint8, uint64>bfloat16, uint64>float16, uint64>float32, uint64>int16, uint64>int32, uint64>int64, uint64>int8, uint64>uint16, uint64>uint64, uint64>uint8, uint8>bfloat16, uint8>float16, uint8>float32, uint8>int16, uint8>int32, uint8>int64, uint8>uint16, uint8>uint32, uint8>uint64, uint8>uint8]
    BitwiseAnd: [int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    BitwiseOr: [int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    BitwiseXor: [int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    BroadcastArgs: [int32, int64]
    BroadcastGradientArgs: [int32, int64]
    BroadcastTo: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Bucketize: [float32, float64, int32, int64]
    Cast: [bfloat16>bfloat16, bfloat16>bool, bfloat16>complex128, bfloat16>complex64, bfloat16>float16, bfloat16>float32, bfloat16>float64, bfloat16>int16, bfloat16>int32, bfloat16>int64, bfloat16>int8, bfloat16>uint16, bfloat16>uint32, bfloat16>uint64, bfloat16>uint8, bool>bfloat16, bool>bool, bool>complex128, bool>complex64, bool>float16, bool>float32, bool>float64, bool>int16, bool>int32, bool>int64, bool>int8, bool>uint16, bool>uint32, bool>uint64, bool>uint8, complex128>bfloat16, complex128>bool, complex128>complex128, complex128>complex64, complex128>float16, complex128>float32, complex128>float64, complex128>int16, complex128>int32, complex128>int64, complex128>int8, complex128>uint16, complex128>uint32, complex128>uint64, complex128>uint8, complex64>bfloat16, complex64>bool, complex64>complex128, complex64>complex64, complex64>float16, complex64>float32, complex64>float64, complex64>int16, complex64>int32, complex64>int64, complex64>int8, complex64>uint16, complex64>uint32, complex64>uint64, complex64>uint8, float16>bfloat16, float16>bool, float16>complex128, float16>complex64, float16>float16, float16>float32, float16>float64, float16>int16, float16>int32, float16>int64, float16>int8, float16>uint16, float16>uint32, float16>uint64, float16>uint8, float32>bfloat16, float32>bool, float32>complex128, float32>complex64, float32>float16, float32>float32, float32>float64, float32>int16, float32>int32, float32>int64, float32>int8, float32>uint16, float32>uint32, float32>uint64, float32>uint8, float64>bfloat16, float64>bool, float64>complex128, float64>complex64, float64>float16, float64>float32, float64>float64, float64>int16, float64>int32, float64>int64, float64>int8, float64>uint16, float64>uint32, float64>uint64, float64>uint8, int16>bfloat16, int16>bool, int16>complex128, int16>complex64, int16>float16, int16>float32, int16>float64, int16>int16, int16>int32, int16>int64, int16>int8, int16>uint16, int16>uint32, int16>uint64, int16>uint8, int32>bfloat16, int32>bool, int32>complex128, int32>complex64, int32>float16, int32>float32, int32>float64, int32>int16, int32>int32, int32>int64, int32>int8, int32>uint16, int32>uint32, int32>uint64, int32>uint8, int64>bfloat16, int64>bool, int64>complex128, int64>complex64, int64>float16, int64>float32, int64>float64, int64>int16, int64>int32, int64>int64, int64>int8, int64>uint16, int64>uint32, int64>uint64, int64>uint8, int8>bfloat16, int8>bool, int8>complex128, int8>complex64, int8>float16, int8>float32, int8>float64, int8>int16, int8>int32, int8>int64, int8>int8, int8>uint16, int8>uint32, int8>uint64, int8>uint8, uint16>bfloat16, uint16>bool, uint16>complex128, uint16>complex64, uint16>float16, uint16>float32, uint16>float64, uint16>int16, uint16>int32, uint16>int64, uint16>int8, uint16>uint16, uint16>uint32, uint16>uint64, uint16>uint8, uint32>bfloat16, uint32>bool, uint32>complex128, uint32>complex64, uint32>float16, uint32>float32, uint32>float64, uint32>int16, uint32>int32, uint32>int64, uint32>int8, uint32>uint16, uint32>uint32, uint32>uint64, uint32>uint8, uint64>bfloat16, uint64>bool, uint64>complex128, uint64>complex64, uint64>float16, uint64>float32, uint64>float64, uint64>int16, uint64>int32, uint64>int64, uint64>int8, uint64>uint16, uint64>uint32, uint64>uint64, uint64>uint8, uint8>bfloat16, uint8>bool, uint8>complex128, uint8>complex64, uint8>float16, uint8>float32, uint8>float64, uint8>int16, uint8>int32, uint8>int64, uint8>int8, uint8>uint16, uint8>uint32, uint8>uint64, uint8>uint8]
    Ceil: [bfloat16, float16, float32, float64]
    Cholesky: [complex128, complex64, float16, float32, float64]
    ClipByValue: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Complex: [float32>complex64, float64>complex128]
    ComplexAbs: [complex128>float64, complex64>float32]
    Concat: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    ConcatOffset: [int32, int64]
    ConcatV2: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Conj: [complex128, complex64]
    ConjugateTranspose: [complex128, complex64, float32, float64]
    Conv2D: [bfloat16, float16, float32, float64, int32]
    Conv2DBackpropFilter: [bfloat16, float16, float32, float64]
    Conv2DBackpropInput: [bfloat16, float16, float32, float64, int32]
    Conv3D: [bfloat16, float16, float32, float64]
    Conv3DBackpropFilterV2: [bfloat16, float16, float32, float64]
    Conv3DBackpropInputV2: [bfloat16, float16, float32, float64]
    Cos: [bfloat16, complex128, complex64, float16, float32, float64]
    Cosh: [bfloat16, complex128, complex64, float16, float32, float64]
    Cross: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Cumprod: [bfloat16, complex128, complex64, float16, float32, float64, int32, int64]
    Cumsum: [bfloat16, complex128, complex64, float16, float32, float64, int32, int64]
    CumulativeLogsumexp: [bfloat16, float16, float32, float64]
    DataFormatDimMap: [int32, int64]
    DataFormatVecPermute: [int32, int64]
    DenseBincount: [float32, float64, int32, int64]
    DepthToSpace: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    DepthwiseConv2dNative: [bfloat16, float16, float32, float64]
    DepthwiseConv2dNativeBackpropFilter: [bfloat16, float16, float32, float64]
    DepthwiseConv2dNativeBackpropInput: [bfloat16, float16, float32, float64]
    Diag: [bfloat16, complex128, complex64, float16, float32, float64, int32, int64]
    DiagPart: [bfloat16, complex128, complex64, float16, float32, float64, int32, int64]
    Digamma: [bfloat16, float16, float32, float64]
    Div: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    DivNoNan: [bfloat16, complex128, complex64, float16, float32, float64]
    DynamicPartition: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    DynamicStitch: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Einsum: [bfloat16, complex128, complex64, float16, float32, float64, int32, int64, uint64]
    Elu: [bfloat16, float16, float32, float64]
    EluGrad: [bfloat16, float16, float32, float64]
    EnsureShape: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Equal: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Erf: [bfloat16, float16, float32, float64]
    Erfc: [bfloat16, float16, float32, float64]
    Erfinv: [bfloat16, float16, float32, float64]
    EuclideanNorm: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Exp: [bfloat16, complex128, complex64, float16, float32, float64]
    ExpandDims: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64]
    Expm1: [bfloat16, complex128, complex64, float16, float32, float64]
    ExtractImagePatches: [bfloat16, float16, float32, float64, int32]
    FFT: [complex128, complex64]
    FFT2D: [complex128, complex64]
    FakeQuantWithMinMaxArgs: [any]
    FakeQuantWithMinMaxVars: [any]
    FakeQuantWithMinMaxVarsPerChannel: [any]
    Fill: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Floor: [bfloat16, float16, float32, float64]
    FloorDiv: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    FloorMod: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    FusedBatchNormGradV3: [bfloat16>float32, float16>float32, float32>float32]
    FusedBatchNormV3: [bfloat16>bfloat16, bfloat16>float32, float16>bfloat16, float16>float32, float32>bfloat16, float32>float32]
    Gather: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    GatherNd: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    GatherV2: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Greater: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    GreaterEqual: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    HSVToRGB: [bfloat16, float16, float32, float64]
    IFFT: [complex128, complex64]
    IFFT2D: [complex128, complex64]
    IRFFT: [complex128>float64, complex64>float32]
    IRFFT2D: [complex128>float64, complex64>float32]
    Identity: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    IdentityN: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Igamma: [bfloat16, float16, float32, float64]
    Igammac: [bfloat16, float16, float32, float64]
    Imag: [complex128>float64, complex64>float32]
    InTopKV2: [int32, int64]
    Inv: [bfloat16, complex128, complex64, float16, float32, float64]
    Invert: [int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    InvertPermutation: [int32, int64]
    IsFinite: [bfloat16, float16, float32, float64]
    IsInf: [bfloat16, float16, float32, float64]
    IsNan: [bfloat16, float16, float32, float64]
    L2Loss: [bfloat16, float16, float32, float64]
    LRN: [bfloat16, float16, float32]
    LeakyRelu: [bfloat16, float16, float32, float64]
    LeakyReluGrad: [bfloat16, float16, float32, float64]
    LeftShift: [int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Less: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    LessEqual: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Lgamma: [bfloat16, float16, float32, float64]
    LinSpace: [bfloat16, float16, float32, float64]
    ListDiff: [int32, int64]
    Log: [bfloat16, complex128, complex64, float16, float32, float64]
    Log1p: [bfloat16, complex128, complex64, float16, float32, float64]
    LogSoftmax: [bfloat16, float16, float32, float64]
    LogicalAnd: [any]
    LogicalNot: [any]
    LogicalOr: [any]
    LowerBound: [bfloat16, bool, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    MatMul: [bfloat16, complex128, complex64, float16, float32, float64, int32, int64]
    MatrixBandPart: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    MatrixDeterminant: [float16, float32, float64]
    MatrixDiag: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    MatrixDiagPart: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    MatrixDiagPartV2: [bfloat16, bool, complex128, complex64, float16, float32, float64, int32, int64, int8, uint16, uint32, uint64, uint8]
    MatrixDiagPartV3: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    MatrixDiagV2: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    MatrixDiagV3: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    MatrixInverse: [float16, float32, float64]
    MatrixSetDiag: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    MatrixSetDiagV2: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, uint16, uint32, uint64, uint8]
    MatrixSetDiagV3: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    MatrixSolve: [float16, float32, float64]
    MatrixTriangularSolve: [bfloat16, complex128, complex64, float16, float32, float64]
    Max: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    MaxPool: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint8]
    MaxPool3D: [bfloat16, float16, float32]
    MaxPool3DGrad: [bfloat16>bfloat16, float16>float16, float32>float32]
    MaxPoolGrad: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    MaxPoolV2: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint8]
    Maximum: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Mean: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Min: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Minimum: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    MirrorPad: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    MirrorPadGrad: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Mod: [bfloat16, float16, float32, float64, int32, int64]
    Mul: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    MulNoNan: [bfloat16, complex128, complex64, float16, float32, float64]
    Ndtri: [bfloat16, float16, float32, float64]
    Neg: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8]
    NextAfter: [float32, float64]
    NonMaxSuppressionV3: [float16>float16, float32>float32]
    NotEqual: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    OneHot: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    OnesLike: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Pack: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Pad: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    PadV2: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Polygamma: [float32, float64]
    PopulationCount: [int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Pow: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8]
    Prod: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Qr: [complex128, complex64, float16, float32, float64]
    QuantizeAndDequantizeV4: [bfloat16, float16, float32, float64]
    RFFT: [float32>complex64, float64>complex128]
    RFFT2D: [float32>complex64, float64>complex128]
    RGBToHSV: [bfloat16, float16, float32, float64]
    Range: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64]
    Rank: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Real: [complex128>float64, complex64>float32]
    RealDiv: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Reciprocal: [bfloat16, complex128, complex64, float16, float32, float64]
    ReciprocalGrad: [bfloat16, complex128, complex64, float16, float32, float64]
    Relu: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Relu6: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Relu6Grad: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    ReluGrad: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Reshape: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    ResizeBilinear: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint8]
    ResizeNearestNeighbor: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint8]
    Reverse: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    ReverseSequence: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    ReverseV2: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    RightShift: [int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Rint: [bfloat16, float16, float32, float64]
    Roll: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Round: [bfloat16, float16, float32, float64]
    Rsqrt: [bfloat16, complex128, complex64, float16, float32, float64]
    RsqrtGrad: [bfloat16, complex128, complex64, float16, float32, float64]
    ScatterNd: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Select: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    SelectV2: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    SelfAdjointEigV2: [complex128, complex64, float16, float32, float64]
    Selu: [bfloat16, float16, float32, float64]
    SeluGrad: [bfloat16, float16, float32, float64]
    Shape: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    ShapeN: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Sigmoid: [bfloat16, complex128, complex64, float16, float32, float64]
    SigmoidGrad: [bfloat16, complex128, complex64, float16, float32, float64]
    Sign: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8]
    Sin: [bfloat16, complex128, complex64, float16, float32, float64]
    Sinh: [bfloat16, complex128, complex64, float16, float32, float64]
    Size: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Slice: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Snapshot: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Softmax: [bfloat16, float16, float32, float64]
    SoftmaxCrossEntropyWithLogits: [bfloat16, float16, float32, float64]
    Softplus: [bfloat16, float16, float32, float64]
    SoftplusGrad: [bfloat16, float16, float32, float64]
    Softsign: [bfloat16, float16, float32, float64]
    SoftsignGrad: [bfloat16, float16, float32, float64]
    SpaceToBatch: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    SpaceToBatchND: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    SpaceToDepth: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    SparseSoftmaxCrossEntropyWithLogits: [bfloat16, float16, float32, float64]
    SparseToDense: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Split: [bfloat16, bool, complex128, complex64, float16, float32, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    SplitV: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Sqrt: [bfloat16, complex128, complex64, float16, float32, float64]
    SqrtGrad: [bfloat16, complex128, complex64, float16, float32, float64]
    Square: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    SquaredDifference: [bfloat16, complex128, complex64, float16, float32, float64, int32, int64]
    Squeeze: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    StopGradient: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    StridedSlice: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    StridedSliceGrad: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Sub: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Sum: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Svd: [float16, float32, float64]
    Tan: [bfloat16, complex128, complex64, float16, float32, float64]
    Tanh: [bfloat16, complex128, complex64, float16, float32, float64]
    TanhGrad: [bfloat16, complex128, complex64, float16, float32, float64]
    TensorScatterAdd: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    TensorScatterMax: [bfloat16, bool, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    TensorScatterMin: [bfloat16, bool, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    TensorScatterSub: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    TensorScatterUpdate: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    TensorStridedSliceUpdate: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Tile: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    TopKV2: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint32, uint64, uint8]
    Transpose: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    TruncateDiv: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    TruncateMod: [bfloat16, float16, float32, float64, int32, int64]
    Unique: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    UniqueV2: [bfloat16, bool, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Unpack: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    UnravelIndex: [int32, int64]
    UnsortedSegmentMax: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    UnsortedSegmentMin: [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    UnsortedSegmentProd: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    UnsortedSegmentSum: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    UpperBound: [bfloat16, bool, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Where: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Xdivy: [bfloat16, complex128, complex64, float16, float32, float64]
    XlaConcatND: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    XlaSplitND: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Xlog1py: [bfloat16, complex128, complex64, float16, float32, float64]
    Xlogy: [bfloat16, complex128, complex64, float16, float32, float64]
    ZerosLike: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
    Zeta: [float32, float64]
