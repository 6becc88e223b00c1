# The known divergences of TensorFlow 2.22.1 and JAX 0.10.2 on x86-64, and the kernels that they have.
# docs/gate.md explains the keys. The reasons are model-labelled, from each finding's witness.
format: 2
known:
  - backend: jax-cpu
    op: Acos
    verdict: wrong-value
    rule: function
    classes: [huge, subnormal]
    dtypes: [complex128]
    reason: Beside the negative real axis, far from zero, the real part is -π and not π.
    witness: {inputs: {x: {dtype: complex128, shape: [1], values: [-5.409913566152041e+174+5e-324j]}}}
  - backend: jax-cpu
    op: Angle
    verdict: wrong-value
    rule: function
    classes: [subnormal]
    dtypes: [complex64>float32]
    reason: Two subnormal parts give NaN.
    witness: {inputs: {input: {dtype: complex64, shape: [1], values: [8.12946488e-40-2.21485592e-39j]}}}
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
    witness: {inputs: {x: {dtype: float64, shape: [2], values: [1.0, 1.462193235099793e+307]}, y: {dtype: float64, shape: [1], values: [-8.891772487024183e+307]}}}
  - backend: jax-cpu
    op: Einsum
    verdict: wrong-value
    rule: accumulation
    classes: [accumulation]
    dtypes: [bfloat16, float16]
    reason: It sums an operand's own labels and rounds that sum to 16 bits before it multiplies.
    witness: {attrs: {equation: 'M,->'}, inputs: {inputs: [{dtype: float16, shape: [100], values: [0.402587891, 0.403076172, 0.40234375, -0.402587891, -0.402587891, -0.40234375, 0.403076172, 0.402587891, -0.402832031, 0.40234375, 0.40234375, 0.402832031, -0.402587891, -0.403076172, 0.402587891, 0.40234375, 0.40234375, -0.403076172, 0.403076172, 0.402832031, -0.402587891, 0.402832031, -0.402587891, 0.40234375, -0.402832031, -0.402832031, -0.402587891, 0.402832031, 0.40234375, 0.403076172, 0.40234375, -0.403076172, 0.402587891, -0.40234375, 0.402587891, 0.402832031, -0.402587891, -0.402832031, 0.40234375, 0.402832031, -0.402587891, -0.403076172, 0.402587891, -0.403076172, -0.403076172, -0.403076172, 0.403076172, -0.403076172, 0.402832031, 0.402587891, 0.402832031, 0.403076172, -0.40234375, -0.403076172, 0.402587891, 0.402587891, -0.402587891, -0.402587891, 0.402832031, 0.402587891, 0.402587891, -0.402832031, -0.402832031, -0.402587891, 0.402832031, 0.402587891, 0.402587891, 0.40234375, -0.402587891, -0.402832031, -0.403076172, -0.402832031, -0.403076172, 0.402832031, 0.403076172, 0.402587891, -0.402832031, -0.403076172, 0.403076172, 0.402587891, -0.40234375, 0.403076172, 0.402832031, -0.402832031, 0.40234375, -0.402587891, -0.402587891, -0.402832031, -0.402587891, -0.402587891, -0.403076172, -0.40234375, -0.40234375, -0.402832031, 0.403076172, -0.403076172, 0.402587891, -0.403076172, 0.403076172, -0.402587891]}, {dtype: float16, shape: [], values: [-0.402587891]}]}}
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
    op: Igamma
    verdict: wrong-value
    rule: special-function
    classes: []
    dtypes: [bfloat16, float32, float64]
    reason: Near a mean in the hundreds of thousands or more, only a few digits are right, or none.
    witness: {inputs: {a: {dtype: float64, shape: [1], values: [84926532.94311084]}, x: {dtype: float64, shape: [1], values: [84915270.75203012]}}}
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
    op: LogSoftmax
    verdict: wrong-value
    rule: accumulation
    classes: [accumulation]
    dtypes: [bfloat16, float16]
    reason: The shifted logits, their powers or the sum of those are rounded to 16 bits.
    witness: {inputs: {logits: {dtype: bfloat16, shape: [2], values: [1.0, 6.0]}}}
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
    classes: [negative]
    dtypes: [float32, float64]
    reason: For an x well below zero, the terms near the pole are left out.
    witness: {inputs: {a: {dtype: float64, shape: [1], values: [1.0]}, x: {dtype: float64, shape: [1], values: [-153.02989499980788]}}}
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
    classes: [huge, tiny]
    dtypes: [complex128]
    reason: A complex power that underflows to zero gives NaN.
    witness: {inputs: {x: {dtype: complex128, shape: [1], values: [4.6279079133973724e-243+1.298217427618198e-176j]}, y: {dtype: complex128, shape: [1], values: [2.4747217485625004e+301-4.25548772868966e+172j]}}}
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
    op: Softmax
    verdict: wrong-value
    rule: accumulation
    classes: [accumulation]
    dtypes: [bfloat16, float16]
    reason: The shifted logits, their powers or the sum of those are rounded to 16 bits.
    witness: {inputs: {logits: {dtype: bfloat16, shape: [2], values: [-1.0703125, -41.0]}}}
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
    classes: [negative]
    dtypes: [float32, float64]
    reason: For a q well below zero, the terms near the pole are left out.
    witness: {inputs: {x: {dtype: float64, shape: [1], values: [2.0]}, q: {dtype: float64, shape: [1], values: [-32.445538604972484]}}}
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
    witness: {inputs: {x: {dtype: float64, shape: [1], values: [1.221267843166539e+279]}, q: {dtype: float64, shape: [1], values: [1.0]}}}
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
    op: Angle
    verdict: wrong-value
    rule: function
    classes: [subnormal]
    dtypes: [complex64>float32]
    reason: Two subnormal parts give NaN.
    witness: {inputs: {input: {dtype: complex64, shape: [1], values: [8.12946488e-40-2.21485592e-39j]}}}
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
    op: AvgPool
    verdict: wrong-value
    rule: accumulation
    classes: [accumulation]
    dtypes: [bfloat16, float16]
    reason: Products or partial sums are rounded to 16 bits, where they can also overflow.
    witness: {attrs: {strides: [1, 1, 1, 1], padding: VALID, ksize: [1, 3, 4, 1]}, inputs: {value: {dtype: bfloat16, shape: [1, 3, 4, 1], values: [14.0, -4.0, 8.0, -7.0, 6.0, -9.375, -3.59375, 3.0, 2.0, -10.0, -4.0, 5.0]}}}
  - backend: tf-cpu
    op: AvgPool
    verdict: wrong-value
    rule: composite
    classes: [ksize, long]
    dtypes: [bfloat16, float16]
    reason: A long window is summed in 16 bits, until no digit is right.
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
    op: AvgPool3D
    verdict: wrong-value
    rule: accumulation
    classes: [accumulation]
    dtypes: [bfloat16]
    reason: Products or partial sums are rounded to 16 bits, where they can also overflow.
    witness: {attrs: {strides: [1, 1, 1, 1, 1], padding: VALID, ksize: [1, 5, 3, 1, 1]}, inputs: {input: {dtype: bfloat16, shape: [1, 5, 3, 1, 1], values: [-108984795000.0, -56103010300.0, 1.0, -200789721000.0, -186831077000.0, 57982058500.0, 124554052000.0, 1.0, 55834574800.0, -249108103000.0, 99857989600.0, 138512695000.0, 237296943000.0, -133680857000.0, 199715979000.0]}}}
  - backend: tf-cpu
    op: AvgPool3D
    verdict: wrong-value
    rule: composite
    classes: [high-rank, huge, ksize]
    dtypes: [bfloat16]
    reason: An element at the lowest finite value is dropped from the sum, or gives NaN.
    witness: {attrs: {strides: [1, 1, 1, 1, 1], padding: VALID, ksize: [1, 2, 1, 1, 1]}, inputs: {input: {dtype: bfloat16, shape: [1, 2, 1, 1, 1], values: [-3.38953139e+38, 1.0]}}}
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
    op: AvgPool3DGrad
    verdict: wrong-value
    rule: accumulation
    classes: [accumulation]
    dtypes: [bfloat16]
    reason: Products or partial sums are rounded to 16 bits, where they can also overflow.
    witness: {attrs: {strides: [1, 2, 1, 1, 1], padding: VALID, ksize: [1, 3, 2, 2, 1]}, inputs: {orig_input_shape: {dtype: int32, shape: [5], values: [1, 4, 46, 2, 1]}, grad: {dtype: bfloat16, shape: [1, 1, 45, 1, 1], values: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, -2.03125, 2.0, 1.0]}}}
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
    dtypes: [float16, float32, float64]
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
    op: AvgPoolGrad
    verdict: wrong-value
    rule: accumulation
    classes: [accumulation]
    dtypes: [bfloat16, float16]
    reason: Products or partial sums are rounded to 16 bits, where they can also overflow.
    witness: {attrs: {strides: [1, 1, 1, 1], padding: VALID, ksize: [1, 3, 5, 1]}, inputs: {orig_input_shape: {dtype: int32, shape: [4], values: [1, 3, 6, 4]}, grad: {dtype: bfloat16, shape: [1, 1, 2, 4], values: [1.0, 1.0, 1.0, 4.0, 1.0, 1.0, 1.0, -4.1875]}}}
  - backend: tf-cpu
    op: BatchMatMulV2
    verdict: inaccurate
    rule: accumulation
    classes: [accumulation]
    dtypes: [bfloat16]
    reason: The float32 result is truncated to bfloat16 and not rounded.
    witness: {inputs: {x: {dtype: bfloat16, shape: [1, 1], values: [-3.0]}, y: {dtype: bfloat16, shape: [1, 1], values: [-3.90625]}}}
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
    op: BatchMatMulV3
    verdict: wrong-value
    rule: accumulation
    classes: [accumulation]
    dtypes: [bfloat16>bfloat16>bfloat16, uint8>bfloat16>bfloat16]
    reason: The result is truncated to bfloat16, and with mixed operands each product is rounded to 16 bits.
    witness: {attrs: {Tout: bfloat16}, inputs: {x: {dtype: uint8, shape: [1, 2], values: [6, 47]}, y: {dtype: bfloat16, shape: [1, 2, 1], values: [-3.796875, 0.4921875]}}}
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
    verdict: timeout
    rule: survives
    classes: []
    dtypes: [float32]
    reason: It gives no answer in 30 s for float32 parameters near 1e12, with x near their mean.
    witness: {inputs: {a: {dtype: float32, shape: [1], values: [4269069040000.0]}, b: {dtype: float32, shape: [1], values: [1366497430000.0]}, x: {dtype: float32, shape: [1], values: [0.757522643]}}}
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
    op: BiasAddGrad
    verdict: wrong-value
    rule: accumulation
    classes: [accumulation]
    dtypes: [bfloat16]
    reason: Products or partial sums are rounded to 16 bits, where they can also overflow.
    witness: {inputs: {out_backprop: {dtype: bfloat16, shape: [1, 16, 1, 1], values: [-2.0, 0.44140625, 3.3125, 1.0, 0.08203125, -0.31640625, 2.0, 1.0, -1.0, 2.0, 0.443359375, 2.0, -2.0, 2.0, -5.71875, -3.0]}}}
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
    dtypes: [bfloat16, complex128, complex64, float, float16, float32, float64]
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
    rule: window-fits
    classes: [empty, long, strides, window-fits]
    dtypes: [float32]
    reason: A segmentation fault when the window does not fit, so that the gradient is empty.
    witness: {attrs: {strides: [1, 2, 1, 1], padding: VALID}, inputs: {input: {dtype: float32, shape: [1, 1, 2, 2], values: [-0.40706557, -2.65240073, -2.061378, 2.85831308]}, filter_sizes: {dtype: int32, shape: [4], values: [2, 2, 2, 1]}, out_backprop: {dtype: float32, shape: [1, 0, 1, 1], values: []}}}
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
    rule: accumulation
    classes: [accumulation]
    dtypes: [bfloat16, float16]
    reason: Products or partial sums are rounded to 16 bits, where they can also overflow.
    witness: {attrs: {strides: [1, 1, 1, 1], padding: EXPLICIT, explicit_paddings: [0, 0, 0, 1, 0, 0, 0, 0]}, inputs: {input: {dtype: float16, shape: [2, 1, 1, 1], values: [16376.0, 46944.0]}, filter_sizes: {dtype: int32, shape: [4], values: [1, 1, 1, 1]}, out_backprop: {dtype: float16, shape: [2, 2, 1, 1], values: [-14648.0, 1.0, 45504.0, 1.0]}}}
  - backend: tf-cpu
    op: Conv2DBackpropFilter
    verdict: wrong-value
    rule: sum
    classes: [empty, window-fits]
    dtypes: [bfloat16, float16, float32, float64]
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
    rule: accumulation
    classes: [accumulation]
    dtypes: [bfloat16, float16]
    reason: Products or partial sums are rounded to 16 bits, where they can also overflow.
    witness: {attrs: {strides: [1, 2, 2, 1], padding: VALID}, inputs: {input_sizes: {dtype: int32, shape: [4], values: [1, 13, 13, 13]}, filter: {dtype: float16, shape: [1, 1, 13, 2], values: [-1.66601562, -1.99023438, -0.611328125, 0.29296875, -3.80664062, -2.09179688, 3.25585938, 1.12988281, 3.96679688, 1.12304688, 1.87109375, 1.765625, -2.71679688, 2.6171875, 2.16015625, 2.08007812, -0.144287109, 3.25195312, -1.91308594, -1.32226562, 0.298339844, -2.86523438, -1.15820312, -2.86914062, -3.60546875, 0.552246094]}, out_backprop: {dtype: float16, shape: [1, 7, 7, 2], values: [0.204711914, 0.143066406, -0.0578308105, 0.153808594, -0.0700073242, 0.0442810059, -0.0856323242, 0.0589294434, 0.0927734375, 0.0571594238, 0.0587158203, 0.121704102, -0.0653076172, -0.136352539, -0.0276031494, -0.04296875, 0.126831055, -0.0426940918, 0.290039062, 0.19128418, 0.158447266, 0.0511474609, -0.237060547, -0.16003418, 0.19128418, 0.0296173096, 0.11151123, 0.112060547, -0.0994873047, 0.195678711, 0.0433349609, 0.0856933594, 0.0801391602, -0.135864258, -0.16027832, 0.135864258, -0.228515625, 0.110412598, 0.0179443359, -0.0390319824, 0.0400695801, 0.0606994629, 0.15612793, 0.126098633, -0.0372314453, -0.101379395, -0.33203125, 0.0866088867, -0.180908203, -0.0254669189, -0.0461425781, -0.109008789, 0.0764770508, -0.169799805, 0.0737915039, 0.106201172, -0.152709961, -0.125732422, 0.021774292, -0.0422973633, -0.266113281, -0.118347168, 0.060760498, 0.106384277, 0.0604248047, 0.0129470825, -0.134765625, -0.0296478271, -0.113952637, -0.177368164, 0.0448608398, -0.231567383, 0.280029297, 0.127685547, 0.107666016, 0.116760254, 0.0657958984, 0.0602416992, 0.130859375, -0.0700073242, -0.102539062, 0.125366211, 0.0958251953, 0.0858764648, 0.0869140625, -0.131958008, -0.135864258, 0.102722168, -0.0238647461, 0.0669555664, 0.122009277, 0.0686645508, 0.203857422, 0.227294922, 0.208251953, -0.0509643555, 0.239624023, 0.0531311035]}}}
  - backend: tf-cpu
    op: Conv2DBackpropInput
    verdict: wrong-value
    rule: sum
    classes: [explicit_paddings, huge, long, padding=EXPLICIT, strides]
    dtypes: [float16]
    reason: Partial sums overflow in float16 with both signs, which gives NaN.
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
    dtypes: [float32, float64]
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
    rule: accumulation
    classes: [accumulation]
    dtypes: [bfloat16, float16]
    reason: Products or partial sums are rounded to 16 bits, where they can also overflow.
    witness: {attrs: {strides: [1, 1, 1, 1, 1], padding: SAME}, inputs: {input: {dtype: bfloat16, shape: [1, 2, 1, 1, 1], values: [0.0228271484, 0.0185546875]}, filter: {dtype: bfloat16, shape: [2, 1, 1, 1, 1], values: [0.0233154297, -0.0274658203]}}}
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
    rule: strides-positive
    classes: [strides-positive]
    dtypes: [float32]
    reason: No error is given for a stride below 1, at least where a tensor is empty.
    witness: {attrs: {strides: [1, 1, 0, 1, 1], padding: VALID, dilations: [1, 2, 1, 2, 1]}, inputs: {input: {dtype: float32, shape: [1, 13, 2, 0, 1], values: []}, filter_sizes: {dtype: int32, shape: [5], values: [5, 2, 1, 1, 1]}, out_backprop: {dtype: float32, shape: [1, 3, 1, 1, 1], values: [1.0, 1.0, 1.0]}}}
  - backend: tf-cpu
    op: Conv3DBackpropFilterV2
    verdict: crash
    rule: window-fits
    classes: [empty, high-rank, long, strides, window-fits]
    dtypes: [float32]
    reason: A segmentation fault when the window does not fit, so that the gradient is empty.
    witness: {attrs: {strides: [1, 1, 1, 2, 1], padding: VALID}, inputs: {input: {dtype: float32, shape: [1, 3, 1, 6, 1], values: [-1.64321792, 1.11147475, -4.4267745, 1.03031349, 3.87790036, -4.72384262, 0.276214451, -2.15304923, -0.203835607, 6.28410006, -0.37484774, 2.13732672, 0.383291066, 0.313065618, 0.153353348, 0.539925516, 0.661316931, 0.520030022]}, filter_sizes: {dtype: int32, shape: [5], values: [2, 1, 7, 1, 3]}, out_backprop: {dtype: float32, shape: [1, 2, 1, 0, 3], values: []}}}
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
    rule: accumulation
    classes: [accumulation]
    dtypes: [bfloat16, float16]
    reason: Products or partial sums are rounded to 16 bits, where they can also overflow.
    witness: {attrs: {strides: [1, 1, 2, 1, 1], padding: VALID}, inputs: {input: {dtype: float16, shape: [1, 1, 4, 1, 1], values: [1.0, 1.21484375, 1.0, 1.21679688]}, filter_sizes: {dtype: int32, shape: [5], values: [1, 2, 1, 1, 1]}, out_backprop: {dtype: float16, shape: [1, 1, 2, 1, 1], values: [1.21679688, -1.21484375]}}}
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
    classes: [high-rank, inf]
    dtypes: [bfloat16, float16, float32, float64]
    reason: An infinity that no window pairs with this tap makes it NaN.
    witness: {attrs: {strides: [1, 1, 1, 1, 1], padding: VALID}, inputs: {input: {dtype: float64, shape: [1, 1, 1, 2, 2], values: [-inf, 1.0, 1.0, 1.0]}, filter_sizes: {dtype: int32, shape: [5], values: [1, 1, 2, 2, 1]}, out_backprop: {dtype: float64, shape: [1, 1, 1, 1, 1], values: [1.0]}}}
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
    classes: [empty, high-rank, long]
    dtypes: [bfloat16, float16]
    reason: It dies of SIGFPE when there are no output channels.
    witness: {attrs: {strides: [1, 1, 1, 1, 1], padding: VALID}, inputs: {input_sizes: {dtype: int32, shape: [5], values: [2, 2, 2, 1, 1]}, filter: {dtype: float16, shape: [2, 2, 1, 1, 0], values: []}, out_backprop: {dtype: float16, shape: [2, 1, 1, 1, 0], values: []}}}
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
    rule: accumulation
    classes: [accumulation]
    dtypes: [bfloat16, float16]
    reason: Products or partial sums are rounded to 16 bits, where they can also overflow.
    witness: {attrs: {strides: [1, 1, 1, 1, 1], padding: VALID}, inputs: {input_sizes: {dtype: int32, shape: [5], values: [1, 3, 4, 1, 3]}, filter: {dtype: bfloat16, shape: [1, 3, 1, 3, 7], values: [-63.25, 17.375, 47.25, -9.625, -6.4375, 177.0, -29.0, -10.5, -219.0, -11.5625, 230.0, -71.0, -17.75, 4.90625, 7.34375, 16.875, -20.875, -140.0, 123.5, -239.0, -12.75, 39.5, -6.65625, -13.9375, -8.5625, -105.0, -78.0, 44.75, 197.0, -89.5, 14.4375, 15.3125, -9.625, 11.9375, 6.96875, 24.5, -166.0, -12.4375, 16.875, 5.96875, 15.75, -110.0, -194.0, -6.9375, -32.5, 7.34375, 70.5, -50.0, 58.5, 153.0, -7.75, -21.0, -80.0, 25.625, 35.5, 29.5, -4.78125, 221.0, -239.0, -12.625, 11.0, -6.0625, -5.15625]}, out_backprop: {dtype: bfloat16, shape: [1, 3, 2, 1, 7], values: [255.0, 58.25, 11.125, 190.0, 15.625, -84.5, -110.5, -48.5, -101.0, -57.5, 10.8125, -152.0, 5.40625, -90.0, -72.5, 10.5, -52.75, 7.5, -15.875, -10.0625, -109.0, -135.0, 224.0, -39.25, 8.875, -96.0, -56.0, 229.0, 55.0, -18.25, 225.0, 16.25, 177.0, 126.5, 14.0625, -120.5, -93.0, 115.0, -124.0, -32.5, -5.5, 43.0]}}}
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
    dtypes: [float16, float32, float64]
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
    rule: accumulation
    classes: [accumulation]
    dtypes: [bfloat16, float16]
    reason: Products or partial sums are rounded to 16 bits, where they can also overflow.
    witness: {attrs: {strides: [1, 1, 1, 1], padding: VALID}, inputs: {input: {dtype: bfloat16, shape: [1, 1, 2, 1], values: [5.0, -5.0]}, filter: {dtype: bfloat16, shape: [1, 2, 1, 1], values: [-5.03125, -5.0]}}}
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
    rule: accumulation
    classes: [accumulation]
    dtypes: [bfloat16, float16]
    reason: Products or partial sums are rounded to 16 bits, where they can also overflow.
    witness: {attrs: {strides: [1, 2, 2, 1], padding: VALID}, inputs: {input: {dtype: float16, shape: [1, 1, 16, 1], values: [1.0, 0.299316406, 1.0, -0.298828125, 1.0, -0.299560547, 1.0, 0.299072266, 1.0, -0.299560547, 1.0, -0.299560547, 1.0, 0.298828125, 1.0, -0.299316406]}, filter_sizes: {dtype: int32, shape: [4], values: [1, 2, 1, 2]}, out_backprop: {dtype: float16, shape: [1, 1, 8, 2], values: [1.0, -0.299560547, 1.0, -0.299316406, 1.0, -0.299072266, 1.0, -0.299316406, 1.0, -0.299316406, 1.0, 0.299560547, 1.0, 0.299560547, 1.0, 0.299560547]}}}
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
    rule: accumulation
    classes: [accumulation]
    dtypes: [float16]
    reason: Products or partial sums are rounded to 16 bits, where they can also overflow.
    witness: {attrs: {strides: [1, 1, 1, 1], padding: VALID}, inputs: {input_sizes: {dtype: int32, shape: [4], values: [1, 3, 3, 3]}, filter: {dtype: float16, shape: [2, 3, 3, 3], values: [-0.0241546631, 25008.0, 0.000115275383, 0.00027513504, -0.501953125, 22848.0, 58944.0, -0.373779297, -0.00250434875, 0.00124168396, 3.25585938, 44.8125, 3.4765625, -1301.0, 0.0517578125, 1.97460938, 120.625, 0.000238776207, 2.74023438, 339.75, -0.000586986542, -34240.0, -0.000434875488, 0.000208735466, -1617.0, -0.00189685822, -0.00386238098, -0.00104522705, 19936.0, -133.625, -0.00184631348, 57472.0, -0.112121582, -3046.0, -0.0237579346, -0.0128479004, -14952.0, -0.00541687012, -0.00199699402, 28864.0, -30.4375, 1526.0, 8064.0, 7.56640625, -6256.0, 91.8125, 0.53515625, -0.000392913818, -7800.0, 0.000212430954, -1516.0, -0.391601562, -13.2421875, -0.0952148438]}, out_backprop: {dtype: float16, shape: [1, 2, 1, 9], values: [-3882.0, 111.375, 113.5625, 57.4375, -0.00247001648, 716.0, -1607.0, 0.104736328, -14.7109375, 104.5, -90.5, 0.00463485718, 507.0, 7.07507133e-05, 59.125, -0.00128173828, 32896.0, 0.00018632412]}}}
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
    op: DivNoNan
    verdict: wrong-value
    rule: quotient
    classes: [tiny]
    dtypes: [complex128, complex64]
    reason: A complex quotient of tiny operands is zero, as if the divisor were zero.
    witness: {inputs: {x: {dtype: complex128, shape: [1], values: [3.0482202915135324e-308-1.758829085395706e-307j]}, y: {dtype: complex128, shape: [1], values: [2.7393421605059153e-308+3.032096856905424e-307j]}}}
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
    op: Einsum
    verdict: wrong-value
    rule: accumulation
    classes: [accumulation]
    dtypes: [bfloat16, float16]
    reason: It sums an operand's own labels and rounds that sum to 16 bits before it multiplies.
    witness: {attrs: {equation: 'M,->'}, inputs: {inputs: [{dtype: float16, shape: [100], values: [0.402587891, 0.403076172, 0.40234375, -0.402587891, -0.402587891, -0.40234375, 0.403076172, 0.402587891, -0.402832031, 0.40234375, 0.40234375, 0.402832031, -0.402587891, -0.403076172, 0.402587891, 0.40234375, 0.40234375, -0.403076172, 0.403076172, 0.402832031, -0.402587891, 0.402832031, -0.402587891, 0.40234375, -0.402832031, -0.402832031, -0.402587891, 0.402832031, 0.40234375, 0.403076172, 0.40234375, -0.403076172, 0.402587891, -0.40234375, 0.402587891, 0.402832031, -0.402587891, -0.402832031, 0.40234375, 0.402832031, -0.402587891, -0.403076172, 0.402587891, -0.403076172, -0.403076172, -0.403076172, 0.403076172, -0.403076172, 0.402832031, 0.402587891, 0.402832031, 0.403076172, -0.40234375, -0.403076172, 0.402587891, 0.402587891, -0.402587891, -0.402587891, 0.402832031, 0.402587891, 0.402587891, -0.402832031, -0.402832031, -0.402587891, 0.402832031, 0.402587891, 0.402587891, 0.40234375, -0.402587891, -0.402832031, -0.403076172, -0.402832031, -0.403076172, 0.402832031, 0.403076172, 0.402587891, -0.402832031, -0.403076172, 0.403076172, 0.402587891, -0.40234375, 0.403076172, 0.402832031, -0.402832031, 0.40234375, -0.402587891, -0.402587891, -0.402832031, -0.402587891, -0.402587891, -0.403076172, -0.40234375, -0.40234375, -0.402832031, 0.403076172, -0.403076172, 0.402587891, -0.403076172, 0.403076172, -0.402587891]}, {dtype: float16, shape: [], values: [-0.402587891]}]}}
  - backend: tf-cpu
    op: Elu
    verdict: wrong-value
    rule: composite
    classes: [tiny]
    dtypes: [bfloat16, float16, float32, float64]
    reason: It computes exp(x) - 1, which cancels near zero.
    witness: {inputs: {features: {dtype: float64, shape: [1], values: [-4.102693384461255e-251]}}}
  - backend: tf-cpu
    op: Elu
    verdict: wrong-value
    rule: composite
    classes: []
    dtypes: [bfloat16, float16, float32, float64]
    reason: It computes exp(x) - 1, which cancels near zero.
    witness: {inputs: {features: {dtype: bfloat16, shape: [1], values: [-0.00257873535]}}}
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
    op: EuclideanNorm
    verdict: wrong-value
    rule: accumulation
    classes: [accumulation]
    dtypes: [float16]
    reason: The squares are summed in 16 bits, where they can overflow or underflow.
    witness: {inputs: {input: {dtype: float16, shape: [2], values: [1.0, -256.0]}, axis: {dtype: int32, shape: [], values: [0]}}}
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
    op: Igamma
    verdict: wrong-value
    rule: special-function
    classes: []
    dtypes: [float32, float64]
    reason: Near a mean in the hundreds of thousands or more, only a few digits are right, or none.
    witness: {inputs: {a: {dtype: float64, shape: [1], values: [790250.1635403918]}, x: {dtype: float64, shape: [1], values: [788455.7075537625]}}}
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
    op: L2Loss
    verdict: wrong-value
    rule: accumulation
    classes: [accumulation]
    dtypes: [bfloat16, float16]
    reason: The squares or their partial sums are rounded to 16 bits.
    witness: {inputs: {t: {dtype: float16, shape: [2, 3], values: [0.000118732452, -0.000286817551, -0.000652313232, 0.000159740448, -0.000108003616, 8.95261765e-05]}}}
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
    classes: [huge]
    dtypes: [complex128, complex64]
    reason: The complex logarithm squares the operand's parts, which overflows or underflows although the result is representable.
    witness: {inputs: {x: {dtype: complex64, shape: [4], values: [1.0+0.0j, 1.0+0.0j, 1.0+0.0j, -1.24002733e+34+2.09552102e+34j]}}}
  - backend: tf-cpu
    op: Log
    verdict: wrong-value
    rule: function
    classes: [subnormal]
    dtypes: [bfloat16, float32]
    reason: A subnormal gives neither its logarithm nor -inf, but a finite value that is far too low.
    witness: {inputs: {x: {dtype: bfloat16, shape: [1], values: [9.36722061e-39]}}}
  - backend: tf-cpu
    op: Log
    verdict: wrong-value
    rule: function
    classes: [tiny]
    dtypes: [complex64]
    reason: The complex logarithm squares the operand's parts, which overflows or underflows although the result is representable.
    witness: {inputs: {x: {dtype: complex64, shape: [4], values: [1.0+0.0j, 1.0+0.0j, 1.0+0.0j, -1.77149756e-38-3.12816901e-38j]}}}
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
    op: Log1p
    verdict: wrong-value
    rule: function
    classes: [huge]
    dtypes: [complex128, complex64]
    reason: For a huge complex operand the imaginary part is lost, or the result is zero or not finite.
    witness: {inputs: {x: {dtype: complex64, shape: [1], values: [-1.68221869e+38+2.08127317e+38j]}}}
  - backend: tf-cpu
    op: LogSoftmax
    verdict: wrong-value
    rule: accumulation
    classes: [accumulation]
    dtypes: [bfloat16, float16]
    reason: The shifted logits, their powers or the sum of those are rounded to 16 bits.
    witness: {inputs: {logits: {dtype: bfloat16, shape: [2], values: [1.0, 6.0]}}}
  - backend: tf-cpu
    op: LRN
    verdict: wrong-value
    rule: accumulation
    classes: [accumulation]
    dtypes: [float16]
    reason: The squares, their sum and its power are computed in 16 bits, where they can overflow.
    witness: {inputs: {input: {dtype: float16, shape: [1, 1, 1, 2], values: [230.0, -176.0]}}}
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
    rule: accumulation
    classes: [accumulation]
    dtypes: [bfloat16]
    reason: The float32 result is truncated to bfloat16 and not rounded.
    witness: {attrs: {transpose_a: true}, inputs: {a: {dtype: bfloat16, shape: [2, 1], values: [0.53515625, 1.9453125]}, b: {dtype: bfloat16, shape: [2, 1], values: [1.0, 1.0]}}}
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
    op: Mean
    verdict: wrong-value
    rule: accumulation
    classes: [accumulation]
    dtypes: [float16]
    reason: Products or partial sums are rounded to 16 bits, where they can also overflow.
    witness: {inputs: {input: {dtype: float16, shape: [2], values: [59232.0, 7432.0]}, axis: {dtype: int32, shape: [1], values: [0]}}}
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
    classes: [negative]
    dtypes: [float32]
    reason: For an x well below zero, the terms near the pole are left out.
    witness: {inputs: {a: {dtype: float32, shape: [1], values: [1.0]}, x: {dtype: float32, shape: [1], values: [-11.0001097]}}}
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
    op: Prod
    verdict: inaccurate
    rule: accumulation
    classes: [accumulation]
    dtypes: [bfloat16, float16]
    reason: Each partial product is rounded to 16 bits.
    witness: {inputs: {input: {dtype: float16, shape: [3], values: [0.247192383, 3.0, 5.0]}, axis: {dtype: int32, shape: [1], values: [0]}}}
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
    op: Range
    verdict: rejects-valid
    rule: runs-valid-input
    classes: []
    dtypes: [float16]
    reason: In float16 the number of steps overflows, so a range of more than 65,504 values is refused.
    witness: {inputs: {start: {dtype: float16, shape: [], values: [-6564.0]}, limit: {dtype: float16, shape: [], values: [6564.0]}, delta: {dtype: float16, shape: [], values: [0.043762207]}}}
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
    op: Rsqrt
    verdict: wrong-value
    rule: quotient
    classes: [huge]
    dtypes: [complex128, complex64]
    reason: One part of the complex result is zero or infinite, because an intermediate overflows or underflows.
    witness: {inputs: {x: {dtype: complex128, shape: [1], values: [-3.7091443942945935e+292-2.394983391214164e+292j]}}}
  - backend: tf-cpu
    op: Rsqrt
    verdict: wrong-value
    rule: quotient
    classes: [tiny]
    dtypes: [complex128, complex64]
    reason: One part of the complex result is zero or infinite, because an intermediate overflows or underflows.
    witness: {inputs: {x: {dtype: complex128, shape: [1], values: [-2.789743153964974e-308-3.377095901225791e-307j]}}}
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
    op: Selu
    verdict: wrong-value
    rule: composite
    classes: [tiny]
    dtypes: [bfloat16, float16, float32, float64]
    reason: It computes exp(x) - 1, which cancels near zero.
    witness: {inputs: {features: {dtype: float32, shape: [1], values: [-7.42037872e-38]}}}
  - backend: tf-cpu
    op: Selu
    verdict: wrong-value
    rule: composite
    classes: []
    dtypes: [bfloat16, float16, float32, float64]
    reason: It computes exp(x) - 1, which cancels near zero.
    witness: {inputs: {features: {dtype: float32, shape: [1], values: [-2.28596164e-07]}}}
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
    rule: accumulation
    classes: [accumulation]
    dtypes: [bfloat16, float16]
    reason: The shifted logits, their powers or the sum of those are rounded to 16 bits.
    witness: {inputs: {logits: {dtype: bfloat16, shape: [2], values: [-1.0703125, -41.0]}}}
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
    op: SoftmaxCrossEntropyWithLogits
    verdict: wrong-value
    rule: accumulation
    classes: [accumulation]
    dtypes: [bfloat16, float16]
    reason: The shifted logits, their powers or the sum of those are rounded to 16 bits.
    witness: {inputs: {features: {dtype: float16, shape: [1, 6], values: [1.0, 1.0, 59104.0, 1.0, 1.0, -33600.0]}, labels: {dtype: float16, shape: [1, 6], values: [0.0166625977, 0.0166625977, 0.0166625977, 0.916503906, 0.0166625977, 0.0166625977]}}}
  - backend: tf-cpu
    op: SparseSoftmaxCrossEntropyWithLogits
    verdict: wrong-value
    rule: accumulation
    classes: [accumulation]
    dtypes: [bfloat16, float16]
    reason: The shifted logits, their powers or the sum of those are rounded to 16 bits.
    witness: {inputs: {features: {dtype: bfloat16, shape: [1, 2], values: [10.0625, 1.0]}, labels: {dtype: int32, shape: [1], values: [0]}}}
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
    op: Sqrt
    verdict: wrong-value
    rule: quotient
    classes: [huge]
    dtypes: [complex128, complex64]
    reason: One part of the complex result is zero or infinite, because an intermediate overflows or underflows.
    witness: {inputs: {x: {dtype: complex128, shape: [1], values: [1.7976931348623157e+308+4.0j]}}}
  - backend: tf-cpu
    op: Sqrt
    verdict: wrong-value
    rule: quotient
    classes: [subnormal, tiny]
    dtypes: [complex128]
    reason: One part of the complex result is zero or infinite, because an intermediate overflows or underflows.
    witness: {inputs: {x: {dtype: complex128, shape: [2], values: [1.0+0.0j, 1.3440818639594297e-308+4.0359097625635727e-308j]}}}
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
    op: Sum
    verdict: wrong-value
    rule: accumulation
    classes: [accumulation]
    dtypes: [float16]
    reason: Products or partial sums are rounded to 16 bits, where they can also overflow.
    witness: {inputs: {input: {dtype: float16, shape: [2, 2, 1, 1], values: [-36352.0, -35008.0, 1.0, 18672.0]}, axis: {dtype: int32, shape: [4], values: [0, 1, 2, 3]}}}
  - backend: tf-cpu
    op: Sum
    verdict: wrong-value
    rule: sum
    classes: [huge, long]
    dtypes: [float16]
    reason: Partial sums overflow in float16 with both signs, which gives NaN.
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
    op: Xlog1py
    verdict: wrong-value
    rule: function
    classes: [huge]
    dtypes: [complex128, complex64]
    reason: For a huge complex y the imaginary part is lost, or the result is zero or not finite.
    witness: {inputs: {x: {dtype: complex128, shape: [1], values: [1.0+0.0j]}, y: {dtype: complex128, shape: [1], values: [1.1102230246251565e-16+1.7976931348623157e+308j]}}}
  - backend: tf-cpu
    op: Xlogy
    verdict: wrong-value
    rule: function
    classes: [huge]
    dtypes: [complex128, complex64]
    reason: The complex logarithm squares the operand's parts, which overflows or underflows although the result is representable.
    witness: {inputs: {x: {dtype: complex64, shape: [4], values: [1.0+0.0j, 1.0+0.0j, 1.0+0.0j, 1.0+0.0j]}, y: {dtype: complex64, shape: [4], values: [1.0+0.0j, 1.0+0.0j, 1.0+0.0j, 2.0+3.40282347e+38j]}}}
  - backend: tf-cpu
    op: Xlogy
    verdict: wrong-value
    rule: function
    classes: [subnormal]
    dtypes: [bfloat16, float32]
    reason: The logarithm of a subnormal is about -104, which is that neither of the value nor of zero.
    witness: {inputs: {x: {dtype: float32, shape: [1], values: [1.0]}, y: {dtype: float32, shape: [1], values: [8.54492466e-39]}}}
  - backend: tf-cpu
    op: Xlogy
    verdict: wrong-value
    rule: function
    classes: [tiny]
    dtypes: [complex128, complex64]
    reason: The complex logarithm squares the operand's parts, which overflows or underflows although the result is representable.
    witness: {inputs: {x: {dtype: complex64, shape: [4], values: [1.0+0.0j, 1.0+0.0j, 1.0+0.0j, 1.0+0.0j]}, y: {dtype: complex64, shape: [4], values: [1.0+0.0j, 1.0+0.0j, 1.0+0.0j, 4.39911793e-36+4.19345341e-36j]}}}
  - backend: tf-cpu
    op: Zeta
    verdict: wrong-value
    rule: special-function
    classes: [negative]
    dtypes: [float32]
    reason: For a q well below zero, the terms near the pole are left out.
    witness: {inputs: {x: {dtype: float32, shape: [1], values: [6.0]}, q: {dtype: float32, shape: [1], values: [-22.2253895]}}}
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
    op: Acos
    verdict: wrong-value
    rule: function
    classes: [huge, subnormal]
    dtypes: [complex128]
    reason: Beside the negative real axis, far from zero, the real part is -π and not π.
    witness: {inputs: {x: {dtype: complex128, shape: [1], values: [-5.409913566152041e+174+5e-324j]}}}
  - backend: tf-xla
    op: Angle
    verdict: wrong-value
    rule: function
    classes: [precisions-match]
    reason: The result is computed in the input's precision, and its bytes are returned as Tout, past the end of the buffer if Tout is wider.
    witness: {attrs: {Tout: float64}, inputs: {input: {dtype: complex64, shape: [1], values: [1.0+0.0j]}}}
  - backend: tf-xla
    op: Angle
    verdict: wrong-value
    rule: function
    classes: [subnormal]
    dtypes: [complex64>float32]
    reason: Two subnormal parts give NaN.
    witness: {inputs: {input: {dtype: complex64, shape: [1], values: [8.12946488e-40-2.21485592e-39j]}}}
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
    classes: [huge]
    dtypes: [complex128, complex64]
    reason: Complex values are ordered by their real parts and clipped whole, and not part by part.
    witness: {inputs: {t: {dtype: complex128, shape: [1], values: [1.0+0.0j]}, clip_value_min: {dtype: complex128, shape: [1], values: [1.8276593101434684e+103-1.7413776165063027e+221j]}, clip_value_max: {dtype: complex128, shape: [1], values: [1.5306439595448482e+219-5.0j]}}}
  - backend: tf-xla
    op: ClipByValue
    verdict: wrong-value
    rule: exact
    classes: [inf]
    dtypes: [complex128, complex64]
    reason: Complex values are ordered by their real parts and clipped whole, and not part by part.
    witness: {inputs: {t: {dtype: complex128, shape: [1], values: [8.0+9.0j]}, clip_value_min: {dtype: complex128, shape: [1], values: [9.0+7.0j]}, clip_value_max: {dtype: complex128, shape: [1], values: [inf+infj]}}}
  - backend: tf-xla
    op: ClipByValue
    verdict: wrong-value
    rule: exact
    classes: [nan]
    dtypes: [bfloat16, complex128, complex64, float, float16, float32, float64]
    reason: A NaN is dropped, so that a NaN in t becomes a bound.
    witness: {inputs: {t: {dtype: float64, shape: [1], values: [nan]}, clip_value_min: {dtype: float64, shape: [1], values: [1.0]}, clip_value_max: {dtype: float64, shape: [1], values: [1.0]}}}
  - backend: tf-xla
    op: ClipByValue
    verdict: wrong-value
    rule: exact
    classes: [zero]
    dtypes: [complex128, complex64]
    reason: Complex values are ordered by their real parts and clipped whole, and not part by part.
    witness: {inputs: {t: {dtype: complex128, shape: [1], values: [1.0+0.0j]}, clip_value_min: {dtype: complex128, shape: [1], values: [5.0+2.0j]}, clip_value_max: {dtype: complex128, shape: [1], values: [2.0+3.0j]}}}
  - backend: tf-xla
    op: ClipByValue
    verdict: wrong-value
    rule: exact
    classes: []
    dtypes: [complex128, complex64]
    reason: Complex values are ordered by their real parts and clipped whole, and not part by part.
    witness: {inputs: {t: {dtype: complex128, shape: [1], values: [26.0-13.0j]}, clip_value_min: {dtype: complex128, shape: [1], values: [1.0+0.0j]}, clip_value_max: {dtype: complex128, shape: [1], values: [42.0-61.0j]}}}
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
    witness: {inputs: {x: {dtype: float64, shape: [1, 2], values: [1.0, 1.462193235099793e+307]}, y: {dtype: float64, shape: [1], values: [-8.891772487024183e+307]}}}
  - backend: tf-xla
    op: DynamicPartition
    verdict: accepts-invalid
    rule: partitions-exist
    classes: [partitions-exist]
    reason: It drops a slice whose partition does not exist, where the docs promise an error.
    witness: {attrs: {num_partitions: 2}, inputs: {data: {dtype: uint32, shape: [1], values: [1]}, partitions: {dtype: int32, shape: [], values: [-1]}}}
  - backend: tf-xla
    op: Einsum
    verdict: wrong-value
    rule: accumulation
    classes: [accumulation]
    dtypes: [bfloat16, float16]
    reason: It sums an operand's own labels and rounds that sum to 16 bits before it multiplies.
    witness: {attrs: {equation: 'M,->'}, inputs: {inputs: [{dtype: float16, shape: [100], values: [0.402587891, 0.403076172, 0.40234375, -0.402587891, -0.402587891, -0.40234375, 0.403076172, 0.402587891, -0.402832031, 0.40234375, 0.40234375, 0.402832031, -0.402587891, -0.403076172, 0.402587891, 0.40234375, 0.40234375, -0.403076172, 0.403076172, 0.402832031, -0.402587891, 0.402832031, -0.402587891, 0.40234375, -0.402832031, -0.402832031, -0.402587891, 0.402832031, 0.40234375, 0.403076172, 0.40234375, -0.403076172, 0.402587891, -0.40234375, 0.402587891, 0.402832031, -0.402587891, -0.402832031, 0.40234375, 0.402832031, -0.402587891, -0.403076172, 0.402587891, -0.403076172, -0.403076172, -0.403076172, 0.403076172, -0.403076172, 0.402832031, 0.402587891, 0.402832031, 0.403076172, -0.40234375, -0.403076172, 0.402587891, 0.402587891, -0.402587891, -0.402587891, 0.402832031, 0.402587891, 0.402587891, -0.402832031, -0.402832031, -0.402587891, 0.402832031, 0.402587891, 0.402587891, 0.40234375, -0.402587891, -0.402832031, -0.403076172, -0.402832031, -0.403076172, 0.402832031, 0.403076172, 0.402587891, -0.402832031, -0.403076172, 0.403076172, 0.402587891, -0.40234375, 0.403076172, 0.402832031, -0.402832031, 0.40234375, -0.402587891, -0.402587891, -0.402832031, -0.402587891, -0.402587891, -0.403076172, -0.40234375, -0.40234375, -0.402832031, 0.403076172, -0.403076172, 0.402587891, -0.403076172, 0.403076172, -0.402587891]}, {dtype: float16, shape: [], values: [-0.402587891]}]}}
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
    op: FusedBatchNormV3
    verdict: wrong-value
    rule: accumulation
    classes: [accumulation]
    dtypes: [bfloat16>bfloat16, float16>bfloat16, float32>bfloat16]
    reason: With U = bfloat16, the statistics and the normalisation are computed in bfloat16.
    witness: {attrs: {data_format: NCDHW}, inputs: {x: {dtype: float32, shape: [2, 1, 1, 1, 1], values: [1.0, 3.51825309]}, scale: {dtype: bfloat16, shape: [1], values: [1.0]}, offset: {dtype: bfloat16, shape: [1], values: [0.224609375]}, mean: {dtype: bfloat16, shape: [1], values: [1.0]}, variance: {dtype: bfloat16, shape: [0], values: []}}}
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
    verdict: wrong-shape
    rule: output-shape
    classes: [nothing-to-index]
    dtypes: [complex128, float32, uint16, uint8]
    reason: With empty params it returns a scalar, and not a tensor of the output's shape.
    witness: {inputs: {params: {dtype: uint8, shape: [0], values: []}, indices: {dtype: int32, shape: [1, 1], values: [0]}}}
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
    op: GatherV2
    verdict: wrong-shape
    rule: output-shape
    classes: [nothing-to-take]
    dtypes: [bfloat16, int16, int64, int8, uint32]
    reason: With an empty axis it returns a tensor without the dimensions of the indices.
    witness: {inputs: {params: {dtype: uint32, shape: [0], values: []}, indices: {dtype: int16, shape: [1], values: [10]}, axis: {dtype: int32, shape: [], values: [0]}}}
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
    op: Igamma
    verdict: wrong-value
    rule: special-function
    classes: []
    dtypes: [bfloat16, float32, float64]
    reason: Near a mean in the hundreds of thousands or more, only a few digits are right, or none.
    witness: {inputs: {a: {dtype: float64, shape: [1], values: [84926532.94311084]}, x: {dtype: float64, shape: [1], values: [84915270.75203012]}}}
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
    op: L2Loss
    verdict: inaccurate
    rule: accumulation
    classes: [accumulation]
    dtypes: [float16]
    reason: The squares or their partial sums are rounded to 16 bits.
    witness: {inputs: {t: {dtype: float16, shape: [63], values: [0.000271320343, -0.000145554543, -6.43134117e-05, -0.000196099281, 0.000191450119, -0.000433444977, 0.000943183899, -0.000464200974, 0.000824928284, -0.000458717346, -0.000149488449, -0.000957012177, -0.000413894653, 9.13143158e-05, -9.57846642e-05, -0.00083398819, 0.00011920929, -0.00030875206, -0.000193715096, -0.000120341778, 0.000171780586, 6.48498535e-05, 0.000690937042, -0.000373601913, -8.82744789e-05, 0.000195741653, -9.27448273e-05, 0.000720024109, 0.000211834908, 8.12411308e-05, 6.82473183e-05, -0.000478506088, 0.00035405159, -0.000185489655, 0.000918388367, 0.000455856323, 0.000241875648, 0.000126481056, 0.000182032585, -0.000185847282, 0.000480651855, -0.000304698944, 0.000309944153, -0.000380754471, -7.03930855e-05, 7.87377357e-05, -0.00010150671, -6.25252724e-05, 8.83936882e-05, -0.000374794006, -0.000408887863, 0.000280857086, 0.000133275986, -0.000447273254, -0.0004529953, 0.000746250153, -7.14063644e-05, 0.000709056854, -0.000661849976, 0.000276327133, 9.67383385e-05, -0.000118136406, 0.000669002533]}}}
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
    classes: [huge]
    dtypes: [complex64]
    reason: The complex logarithm squares the operand's parts, which overflows or underflows although the result is representable.
    witness: {inputs: {x: {dtype: complex64, shape: [1], values: [-3.40282347e+38-3.40282347e+38j]}}}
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
    op: LogSoftmax
    verdict: wrong-value
    rule: accumulation
    classes: [accumulation]
    dtypes: [bfloat16, float16]
    reason: The shifted logits, their powers or the sum of those are rounded to 16 bits.
    witness: {inputs: {logits: {dtype: bfloat16, shape: [2], values: [1.0, 6.0]}}}
  - backend: tf-xla
    op: LowerBound
    verdict: accepts-invalid
    rule: rows-match
    classes: [rows-match]
    reason: A single row is broadcast against the other input's rows.
    witness: {attrs: {out_type: int64}, inputs: {sorted_inputs: {dtype: float32, shape: [1, 0], values: []}, values: {dtype: float32, shape: [2, 1], values: [1.0, 1.0]}}}
  - backend: tf-xla
    op: LRN
    verdict: wrong-value
    rule: accumulation
    classes: [accumulation]
    dtypes: [bfloat16, float16]
    reason: The squares, their sum and its power are computed in 16 bits, where they can overflow.
    witness: {inputs: {input: {dtype: float16, shape: [1, 1, 1, 2], values: [230.0, -176.0]}}}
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
    op: MatrixSolve
    verdict: inaccurate
    rule: backward-stable
    classes: [adjoint=true]
    dtypes: [float64]
    reason: The residual grows with the condition number, so the solve is not backward stable.
    witness: {attrs: {adjoint: true}, inputs: {matrix: {dtype: float64, shape: [2, 2], values: [0.2676666611500203, -0.13077635498651782, -0.5793985874908003, 0.28308208447777694]}, rhs: {dtype: float64, shape: [2, 1], values: [0.5212999374030691, -0.25649350895526646]}}}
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
    witness: {inputs: {x: {dtype: float64, shape: [1], values: [7.235092767166081e-308]}}}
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
    op: Polygamma
    verdict: wrong-value
    rule: special-function
    classes: [negative]
    dtypes: [float32, float64]
    reason: For an x well below zero, the terms near the pole are left out.
    witness: {inputs: {a: {dtype: float64, shape: [1], values: [9.0]}, x: {dtype: float64, shape: [1], values: [-153.02989499980788]}}}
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
    classes: [huge, tiny]
    dtypes: [complex128]
    reason: A complex power that underflows to zero gives NaN.
    witness: {inputs: {x: {dtype: complex128, shape: [1], values: [4.6279079133973724e-243+1.298217427618198e-176j]}, y: {dtype: complex128, shape: [1], values: [2.4747217485625004e+301-4.25548772868966e+172j]}}}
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
    classes: [huge]
    dtypes: [complex64]
    reason: The square of a complex y is not conjugated.
    witness: {inputs: {y: {dtype: complex64, shape: [2], values: [8.87609062e-08-2.01109123e+35j, 3.06787342e-08+1.47938578e-10j]}, dy: {dtype: complex64, shape: [2], values: [1.0+0.0j, 1.0+0.0j]}}}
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
    dtypes: [bfloat16, float16]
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
    op: Softmax
    verdict: wrong-value
    rule: accumulation
    classes: [accumulation]
    dtypes: [bfloat16, float16]
    reason: The shifted logits, their powers or the sum of those are rounded to 16 bits.
    witness: {inputs: {logits: {dtype: bfloat16, shape: [2], values: [-1.0703125, -41.0]}}}
  - backend: tf-xla
    op: SoftmaxCrossEntropyWithLogits
    verdict: wrong-value
    rule: accumulation
    classes: [accumulation]
    dtypes: [bfloat16, float16]
    reason: The shifted logits, their powers or the sum of those are rounded to 16 bits.
    witness: {inputs: {features: {dtype: float16, shape: [1, 6], values: [1.0, 1.0, 59104.0, 1.0, 1.0, -33600.0]}, labels: {dtype: float16, shape: [1, 6], values: [0.0166625977, 0.0166625977, 0.0166625977, 0.916503906, 0.0166625977, 0.0166625977]}}}
  - backend: tf-xla
    op: SparseSoftmaxCrossEntropyWithLogits
    verdict: wrong-value
    rule: accumulation
    classes: [accumulation]
    dtypes: [bfloat16, float16]
    reason: The shifted logits, their powers or the sum of those are rounded to 16 bits.
    witness: {inputs: {features: {dtype: bfloat16, shape: [1, 2], values: [10.0625, 1.0]}, labels: {dtype: int32, shape: [1], values: [0]}}}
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
    op: Zeta
    verdict: wrong-value
    rule: special-function
    classes: [negative]
    dtypes: [float32, float64]
    reason: For a q well below zero, the terms near the pole are left out.
    witness: {inputs: {x: {dtype: float64, shape: [1], values: [2.0]}, q: {dtype: float64, shape: [1], values: [-32.445538604972484]}}}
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
    witness: {inputs: {x: {dtype: float64, shape: [1], values: [1.221267843166539e+279]}, q: {dtype: float64, shape: [1], values: [1.8149632733997946e+279]}}}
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
    ClipByValue: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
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
    MatrixSetDiagV2: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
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
    ClipByValue: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint8]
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
    ClipByValue: [bfloat16, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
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
    MatrixSetDiagV2: [bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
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
baselines:
  - backend: tf-cpu
    kernel_set: AMD AVX2, oneDNN off
    version: 2.22.1
    profile: quick
    seed: 0
    ops:
      Abs: {version: vd627e2e857, cases: 0-172}
      Acos: {version: vad49ceca17, cases: 0-177}
      Acosh: {version: vb629c14831, cases: 0-188}
      Add: {version: v9fbcc26b8d, cases: 0-350}
      AddN: {version: vad6c3caf34, cases: 0-321}
      AddV2: {version: v58dd3a9e9c, cases: 0-703}
      All:
        version: ve57624e441
        cases: 0-354
        accepts-invalid in int32 with axis-is-vector: 325, 334, 340, 343 of 181
        accepts-invalid in int64 with axis-is-vector: 328, 331, 337, 346 of 174
      Angle:
        version: ve77bb7f20a
        cases: 0-177
        not judged: 163-170 173-174
        wrong-value in complex64>float32 with subnormal: 56=1/0/1, 82=1/0/1 85=3/0/3, 107=1/0/1 110=1/0/1, 143=3/0/3 of 85
      Any:
        version: v4a947962c0
        cases: 0-352
        accepts-invalid in int32 with axis-is-vector: 323, 329, 335, 338, 344 of 196
        accepts-invalid in int64 with axis-is-vector: 332 of 157
      ApproximateEqual:
        version: vc470f4443d
        cases: 0-661
        no kernel: 2-13 30-94 111 144-238 240-319 336-351 384-449 457-521 538-553 586-634 636-637 639-640 642-646 648-653 655-658 660-661
        wrong-value in float32 with tolerance: 572=1/1 of 150
        wrong-value in float64 with tolerance: 1=2/1 of 26
        wrong-value in float32 with tolerance, zero: 330=32/1 of 150
      ArgMax:
        version: v2a48be3cd2
        cases: 0-706
        not judged: 17-32 662 664 666-668 670-672 675-676 679 691 693 696 699
        accepts-invalid in uint16 with axis-exists: 674 of 51
        rejects-valid in bfloat16 with Tidx=int16: 167 of 35
        rejects-valid in bool with Tidx=int16: 426-441 of 33
        rejects-valid in float16 with Tidx=int16: 442-457 of 52
        rejects-valid in float32 with Tidx=int16: 281-296, 346-361, 468-483 of 147
        rejects-valid in float64 with Tidx=int16: 50-65 of 33
        rejects-valid in int16 with Tidx=int16: 233-248 of 60
        rejects-valid in int32 with Tidx=int16: 516-531 of 49
        rejects-valid in int64 with Tidx=int16: 548 of 33
        rejects-valid in int8 with Tidx=int16: 121-136 of 36
        rejects-valid in uint16 with Tidx=int16: 1-16, 613 of 51
        rejects-valid in uint32 with Tidx=int16: 581-596 of 48
        rejects-valid in uint64 with Tidx=int16: 89-104 of 48
        rejects-valid in uint8 with Tidx=int16: 184-199 of 51
        wrong-value in float32 with huge, inf: 278=5/1, 553=2/1 of 147
      ArgMin:
        version: v0746a0e509
        cases: 0-378
        accepts-invalid in float32 with axis-exists: 354 of 70
        accepts-invalid in int8 with axis-exists: 350 of 18
        wrong-value in bfloat16 with huge, inf: 276=5/1 of 20
        wrong-value in float16 with huge, inf: 90=1/1 of 34
        wrong-value in float64 with huge, inf: 103=2/1 of 36
      Asin: {version: v1224a7e656, cases: 0-177}
      Asinh: {version: vbd69380014, cases: 0-177}
      Atan: {version: vbf75f7a374, cases: 0-168}
      Atan2:
        version: v6ee840ff11
        cases: 0-183
        wrong-value in bfloat16 with subnormal: 18=64/0/64, 98=7/0/7 101=16/0/16, 179=16/0/16 of 42
        wrong-value in float32 with subnormal: 180=24/6.6e+06 of 55
        wrong-value in float64 with subnormal: 36=1/0.5 39=2/0.38, 105=5/0.37, 178=24/3.5e+15 of 35
      Atanh: {version: vca3bdf7abe, cases: 0-192}
      AvgPool:
        version: v22bb30d4dd
        cases: 0-425
        not judged: 33-48 78-93 95-98 119-134 167-200 217-232 270-291 308-318 339 342 351-352 360 364 366 368 370 377-379 382 387 391 395 397 400 402 404 406
        accepts-invalid in float64 with strides-positive: 348 of 40
        inaccurate in bfloat16 with accumulation: 1=1/0.0044 3=1/0.0052 6=1/0.023 10=1/0.02 11=2/0.0053 13=1/0.0029, 258=1/0.0041 261=2/0.0053 264=1/0.0077 265=2/0.0063 266=2/0.0052 267=2/0.0096 269=2/0.012, 324=1/0.0039 325=2/0.011 327=1/0.0032 328=1/0.0027 331=1/0.0032 332=1/0.0036 of 77
        wrong-value in bfloat16 with accumulation: 4=2/0.14, 407=638/4.6e+03, 411=1195/1.3e+03 of 77
        inaccurate in float16 with accumulation: 414=241/0.86 of 66
        wrong-value in float16 with accumulation: 409=1500/25, 412=606/2 of 66
        wrong-value in bfloat16 with ksize, long: 420=20/15 421=25/1.8e+02 422=18/4.1 of 77
        wrong-value in float16 with ksize, long: 423=20/1 424=24/1.7 425=21/0.86 of 66
      AvgPool3D:
        version: v9d56331ebb
        cases: 0-475
        no kernel: 33-64 81-96 98-118 151-166 183 200-203 236-284 301-332 393-395 398-399 403-409 412 414 426-427 429 431-434 436 438 440-442 444 459-463 465 467 469 472-473
        not judged: 17-32 65-80 184-199 204-235 365 386 389-390 400-401 411 419 421-423 435 443 445 450 455-457 466
        accepts-invalid in float32 with sizes-not-negative: 424 of 98
        inaccurate in bfloat16 with accumulation: 1=3/0.0042 4=1/0.0083 5=6/0.024 6=1/0.0039 8=2/0.0045 12=3/0.0046 13=4/0.015 15=3/0.0046 16=2/0.0032, 135=2/0.0051 136=4/0.0094 139=5/0.012 140=2/0.006 141=5/0.034 143=3/0.01 145=1/0.0047 147=2/0.007 148=7/0.0096 150=3/0.0074, 285=5/0.0076 286=5/0.0086 287=3/0.013 288=5/0.0059 290=1/0.0038 294=6/0.019 295=3/0.013 296=5/0.018 298=7/0.023 of 71
        wrong-value in bfloat16 with accumulation: 289=7/0.068 291=7/0.12 of 71
        wrong-value in bfloat16 with high-rank, huge, ksize: 14=1/1.3e+06 of 71
      AvgPool3DGrad:
        version: vac7b23b164
        cases: 0-417
        no kernel: 6-37 44-55 63-76 97-107 124-139 157-200 217-228 269-284 301-309 323 325 327 330 335-336 341-342 344 348 363 366-367 369-372 374-378 381-382 385-387 404-406 411 413 415
        not judged: 5 56-62 140-155 229-244 285-300 313 317-320 329 331-333 345 357-358 360-362 379-380 383-384 388 395-400 409-410 412 416-417
        accepts-invalid in float32 with gradient-matches: 322 of 75
        accepts-invalid in float32 with sizes-not-negative: 359 of 75
        inaccurate in bfloat16 with accumulation: 77=12/0.0046 78=24/0.0046 79=24/0.0049 of 57
        wrong-value in bfloat16 with accumulation: 414=980/3.4e+03 of 57
      AvgPoolGrad:
        version: v0e71652ded
        cases: 0-439
        not judged: 1-16 33 41-57 107-122 143-190 242-257 291-297 314-329 349 351 353 356-357 360 362 364-366 375 377 379 382 384 387-389 395 397-398 401 405-407 409-411 417 419-420 423 426 429 431-433
        accepts-invalid in float32 with gradient-matches: 367 of 74
        accepts-invalid in bfloat16 with sizes-not-negative: 376 of 69
        accepts-invalid in float32 with sizes-not-negative: 354 of 74
        accepts-invalid in float32 with sizes-positive: 386, 408 of 74
        accepts-invalid in float64 with sizes-positive: 430 of 56
        inaccurate in bfloat16 with accumulation: 34=24/0.025 38=54/0.0063 40=45/0.0055, 124=98/0.0026 of 69
        wrong-value in bfloat16 with accumulation: 36=39/0.41, 434=1104/5.5e+03, 437=922/3.4e+03 of 69
        inaccurate in float16 with accumulation: 63=1/0.00059, 135=3/0.00056, 193=45/0.015 194=21/0.0034 195=39/0.002 196=36/0.0041 197=21/0.0013, 438=59/0.0005 439=199/0.00082 of 67
        wrong-value in float16 with accumulation: 192=36/0.099, 435=931/2e+02 of 67
      BatchMatMulV2:
        version: ve581d21b21
        cases: 0-373
        no kernel: 89-120 157-172 174-189 269-300 322 325-326 330 341
        inaccurate in bfloat16: 123=4/0.0045 124=6/0.0058 129=5/0.0044 132=5/0.0053 133=5/0.0045 134=4/0.0048 136=5/0.0046 of 44
        inaccurate in bfloat16 with accumulation: 122=3/0.0037 126=1/0.0037, 301=6/0.0051 303=4/0.0057 305=2/0.0036 307=4/0.0045 308=5/0.006 310=2/0.0036 311=4/0.0041 312=4/0.0061 314=6/0.0053 315=3/0.0062, 343=1061/0.0077, 350=281/0.0078, 360=485/0.0076, 362=286/0.0077, 373=8/0.0077 of 44
      BatchMatMulV3:
        version: v8a61ef7a12
        cases: 0-442
        no kernel: 2-13 31-46 79-94 111-122 165 214-229 253-289 306-310 327-342 359 376-391 396-397 410 421-423 426-427 436-437
        not judged: 395 399 403 407 411 415 419
        inaccurate in bfloat16>bfloat16>bfloat16 with accumulation: 425=344/0.0076, 435=296/0.0077, 440=22/0.0039 441=37/0.0076 of 6
        inaccurate in uint8>bfloat16>bfloat16 with accumulation: 251=61/0.0057 252=68/0.0029 of 24
        wrong-value in uint8>bfloat16>bfloat16 with accumulation: 246=38/0.089 of 24
      BatchToSpace: {version: vb5d0e2d5c3, cases: 0-324, no kernel: 33 67-73 171 209-224 280 285 296 301-302 305}
      BatchToSpaceND: {version: v430242da35, cases: 0-353, no kernel: 59-74 150-165 183-198 269-284 299 305 317 327}
      BesselI0e: {version: v123bd54b0f, cases: 0-173, no kernel: 33 82-97 131-146 163-164 171}
      BesselI1e:
        version: v57c4829959
        cases: 0-173
        no kernel: 33-48 82-97 147-162 169-171
        inaccurate in float32: 168=6/1.2e-06 of 37
      Betainc:
        version: v0d480f984b
        cases: 0-195
        skipped: 11 41 54-55 65-66 69 78-79 82 109-110 136-137 140 163 174 179-180 191
        timeout in float32: 10 of 105
        inaccurate in float32: 33=2/2.6e-06 34=3/0.0041 38=2/3.6e-05 40=1/0.0006 42=4/8.4e-05 43=19/6.9e-06, 56=49/0.00019, 74=15/4.2e-06, 106=5/5.6e-06 111=2/0.00011 112=9/5.1e-06 116=9/9.2e-05, 138=7/1.1e-06 141=16/1.3e-06 142=22/0.28 143=46/5.8e-06 of 105
        inaccurate in float64: 23=14/1.6e-13 28=8/7.4e-15 32=5/4e-13, 98=1/1.7e-13 100=1/8.6e-15, 118=6/1.8e-12 123=22/8.2e-14, 178=1/2.1e-13 of 71
        wrong-value in float64: 96=1/1.7e-06 of 71
        wrong-value in float64 with huge: 22=12/0/12, 51=179/9.3e+276/59, 131=10/3.1e-14/7 of 71
        wrong-value in float64 with nan: 192=44/4.9e-15/41 of 71
        inaccurate in float32 with tiny: 13=1/3.3e-06, 57=30/4.9e-06 of 105
        inaccurate in float64 with tiny: 24=16/8.1e-14, 99=1/1.9e-14 of 71
      BiasAdd: {version: v15ad4701f2, cases: 0-438}
      BiasAddGrad:
        version: v6a90fd6448
        cases: 0-442
        inaccurate in bfloat16 with accumulation: 259=1/0.0093 261=2/0.011 265=2/0.004 266=1/0.002 268=2/0.004 269=1/0.0066 272=1/0.0069, 430=7/0.27 of 22
        wrong-value in bfloat16 with accumulation: 440=228/1.6 of 22
      Bincount:
        version: ve2e6b33514
        cases: 0-364
        accepts-invalid in float64 with weights-match: 344 of 73
      Bitcast: {version: v7d9f4ced4c, cases: 0-636}
      BitwiseAnd: {version: vc138f286da, cases: 0-343}
      BitwiseOr: {version: v81757d0f6d, cases: 0-343}
      BitwiseXor: {version: v2a54d05c7b, cases: 0-358}
      BroadcastArgs:
        version: v54e98632d7
        cases: 0-97
        accepts-invalid in int32 with sizes-not-negative: 60, 90 of 53
        accepts-invalid in int64 with sizes-not-negative: 72 of 45
      BroadcastGradientArgs:
        version: vcdf659c097
        cases: 0-96
        accepts-invalid in int32 with sizes-not-negative: 83, 89 of 48
        accepts-invalid in int64 with sizes-not-negative: 65, 71, 77 of 49
      BroadcastTo: {version: v3f74bca30d, cases: 0-340}
      Bucketize: {version: vdd75b4bf78, cases: 0-335}
      Cast: {version: v5247ae81a9, cases: 0-1994}
      Ceil: {version: v0ddae361e3, cases: 0-184}
      Cholesky: {version: v77555c5430, cases: 0-215, no kernel: 34-43 84-87 195 197 213 215}
      ClipByValue:
        version: v0717e99d60
        cases: 0-671
        no kernel: 34-49 132-147 234-249 350 448-454 552-567 629 639 653 655
        wrong-value in bfloat16 with nan: 322=128/0/128, 663=210/0/210 of 37
        wrong-value in complex128 with nan: 80=24/0/24, 656=210/0/210 of 34
        wrong-value in complex64 with nan: 88=3/0/3 92=27/0/27, 299=43/0/43 310=54/0/54, 491=1/0/1 500=14/0/14, 662=210/0/210 of 50
        wrong-value in float16 with nan: 205=1/0/1 214=1/0/1, 658=210/0/210 of 36
        wrong-value in float32 with nan: 106=72/0/72 115=2/0/2, 118=1/0/1 129=7/0/7, 221=3/0/3 225=11/0/11, 429=9/0/9, 527=1/0/1 531=3/0/3, 541=34/0/34, 657=210/0/210 of 152
        wrong-value in float64 with nan: 456=2/0/2 467=3/0/3, 659=210/0/210 of 36
      Complex: {version: vd4729f7f60, cases: 0-193, not judged: 165 168 171 174 177 180 183 186 188 190}
      ComplexAbs: {version: v1e1dff01a8, cases: 0-192}
      Concat: {version: v64f625af79, cases: 0-423}
      ConcatOffset:
        version: vdcf6b0892c
        cases: 0-136
        accepts-invalid in int32 with offsets-fit: 70, 92, 125 of 75
        accepts-invalid in int64 with offsets-fit: 59, 81, 103, 136 of 62
        accepts-invalid in int32 with sizes-not-negative: 90, 112, 123 of 75
        accepts-invalid in int64 with sizes-not-negative: 79, 101 of 62
      ConcatV2:
        version: v31a6af9a03
        cases: 0-769
        accepts-invalid in int8 with axis-exists: 733 of 51
      Conj: {version: vd6266497f3, cases: 0-167}
      ConjugateTranspose:
        version: v20d46c7561
        cases: 0-560
        accepts-invalid in float32 with axes-exist: 520 of 137
      Conv2D:
        version: v24abbb6aad
        cases: 0-976
        not judged: 15-30 32-47 84-99 149-168 198-213 218-233 282-286 303-306 318-321 395-410 443-458 464-467 521-536 553-556 630-645 662-693 698-713 718-733 735-750 787-790 800-803 819-821 837-839 855-857 872-875 878 890-893 909-911 926-929 935 948-951 956-957 960-961 966-967
        skipped: 796 832 850 868 886 904
        accepts-invalid in float32 with channels-form-groups: 895 of 278
        accepts-invalid in float64 with outputs-form-groups: 842 of 95
        accepts-invalid in float32 with sizes-not-negative: 807, 915 of 278
        accepts-invalid in int32 with sizes-not-negative: 825 of 90
      Conv2DBackpropFilter:
        version: vd000e97b8e
        cases: 0-569
        not judged: 1-16 33-48 65-80 97-133 150-165 182-196 230-243 260-263 297-312 345-360 366 370-371 377 379-380 382 385 390 393 395 398 400-405 415-417 420 422-423 426 430-431 433 437-438 440 444 446-447 451 454-455 457 460-461 463-464 470-471 473-475 477-478 480-484 486-487 491 494-495 497-498 500-502 504 516-518 520-524 547-548 551-552 555-560
        crash in float32 with empty, long, strides, window-fits: 485 of 83
        rejects-valid in bfloat16: 166-181, 313-328, 329-344 of 93
        rejects-valid in float16: 49-64, 214-229, 281-296 of 91
        rejects-valid in float32: 361-365 of 83
        rejects-valid in float64: 134-149, 264-279 of 54
        inaccurate in bfloat16 with accumulation: 527=1/0.014, 543=3/0.0041, 545=9/0.016 of 93
        wrong-value in bfloat16 with accumulation: 528=118/5.7, 534=264/1.3e+02, 544=103/53, 546=374/3.1e+02, 568=5/1.6 569=9/0.066 of 93
        inaccurate in float16 with accumulation: 82=1/0.00069 83=2/0.00081 85=2/0.0015 86=2/0.0011 88=2/0.21 91=2/0.002 93=1/0.0043, 530=17/1.3, 536=110/8.8, 538=171/4.2, 550=3/0.0037, 563=10/0.0039 of 91
        wrong-value in float16 with accumulation: 87=1/0/1 89=2/0.27 of 91
        wrong-value in bfloat16 with empty, window-fits: 425=18/1.5e+16 of 93
        wrong-value in float32 with empty, window-fits: 505=2/1.5e+16 of 83
      Conv2DBackpropInput:
        version: vcd7780efe4
        cases: 0-569
        not judged: 1-28 45-76 82-231 248-279 284-332 365 367-372 375-376 380 383 390-398 404 406-408 411-417 419-420 422 425 427 432-435 437-440 446 448-449 452-459 461 464 467 469 472 474-480 482 484 488 495-498 500-506 509 516-520 522-524 526 530-532 539-540 557-560
        inaccurate in bfloat16 with accumulation: 569=18/0.056 of 18
        wrong-value in bfloat16 with accumulation: 534=462/4.9e+02, 544=210/87, 546=84/1.1e+02, 556=360/1.7e+02, 568=19/2.8 of 18
        inaccurate in float16 with accumulation: 78=9/0.0068 81=14/0.0019, 550=57/10, 563=14/0.0039 of 25
        wrong-value in float16 with accumulation: 529=235/39, 536=262/21, 538=154/44, 548=134/21 of 25
        wrong-value in float16 with explicit_paddings, huge, long, padding=EXPLICIT, strides: 80=18/0/18 of 25
      Conv3D:
        version: vfa691b15fc
        cases: 0-494
        not judged: 29-64 66-110 127-208 241-261 294-325 327-342 371 387 390 402-403 434-435 467 470 482-483 487-488 491-494
        accepts-invalid in float32 with outputs-form-groups: 419, 451 of 85
        accepts-invalid in bfloat16 with sizes-not-negative: 452 of 57
        accepts-invalid in float32 with sizes-not-negative: 372 of 85
        rejects-valid in bfloat16 with empty, high-rank: 326 of 57
        rejects-valid in float32 with empty, high-rank: 65 of 85
        inaccurate in bfloat16 with accumulation: 2=2/0.0068 3=3/0.012 5=1/0.0044 6=1/0.013 9=1/0.0041 10=3/0.0066 12=2/0.0038 15=1/0.0029 of 57
        wrong-value in bfloat16 with accumulation: 236=385/0.44 238=107/0.098 of 57
        inaccurate in float16 with accumulation: 490=297/1 of 33
      Conv3DBackpropFilterV2:
        version: v3ed46d9c0b
        cases: 0-507
        not judged: 1-16 34-49 103-118 120-176 209-213 275 308-339 356 359-361 364-365 370-371 374 377 379 381-383 386-388 391-392 395 398 400 402-404 407-408 413 415 418-422 424 427-428 432 436 438 442 444 446 451 453-455 457-459 461-463 467 469 472 475-479 482 485 487 490-491 493-496 498
        crash in float32 with empty, high-rank, long, strides, window-fits: 497 of 92
        crash in float16 with filter-has-taps: 439 of 80
        inaccurate in bfloat16 with accumulation: 71=2/0.0046 74=1/0.003 80=1/0.051 81=1/0.0064, 215=2/0.018 224=2/0.021 226=2/0.0088 227=1/0.0063 of 62
        wrong-value in bfloat16 with accumulation: 507=917/5.1e+02 of 62
        inaccurate in float16 with accumulation: 21=1/0.0012 24=1/0.00044 28=2/0.00053, 66=5/0.00062, 277=6/0.0016 281=5/0.0011 284=5/0.0054 285=7/0.013 286=8/0.00078 289=6/0.00092 291=2/0.00045 of 80
        wrong-value in float16 with accumulation: 27=2/1.2e+03 32=1/0/1, 67=13/0/13 68=16/0/16 69=16/0.0028/2 70=12/1.4, 279=3/0/3 280=12/0/12 288=7/1.8 of 80
        wrong-value in float64 with empty, high-rank, long, window-fits: 389=20/1.8e+127 of 60
        wrong-value in bfloat16 with high-rank, inf: 86=2/0/2, 203=19/0/19 206=32/0/32 of 62
        wrong-value in float16 with high-rank, inf: 19=3/0/3 22=2/0/2, 350=35/0/35 of 80
        wrong-value in float32 with high-rank, inf: 231=376/0/376, 270=2/0/2 273=58/0/58 of 92
        wrong-value in float64 with high-rank, inf: 63=2/0/2 of 60
        wrong-value in bfloat16 with high-rank, long, padding=SAME, strides: 501=24/5.9 of 62
        wrong-value in float16 with high-rank, nan: 283=4/0/4, 344=35/0/35 of 80
        wrong-value in float64 with high-rank, nan: 60=2/0/2 of 60
      Conv3DBackpropInputV2:
        version: vf2b385e889
        cases: 0-434
        not judged: 1-14 31-46 51-66 98-122 139-154 192-215 225-250 267-282 287 290-292 294-295 297-298 300 302 307 310 313 317 319-320 323 325-326 328-329 333-338 344 346 349-350 352 355 361 364-367 380 382-383 386-387 390-392 396 400-401 404 406 409 413-414 418 420-421 423-427 431-434
        crash in bfloat16 with empty, high-rank, long: 155 of 15
        crash in float16 with empty, high-rank, long: 283 of 50
        wrong-value in bfloat16 with accumulation: 47=29/0.069 50=29/1.9, 428=321/1.2e+02 of 15
        inaccurate in float16 with accumulation: 67=1/0.00048 71=3/0.00066 74=1/0.00032 76=1/0.00039 77=1/0.0007 79=2/0.0005 of 50
        wrong-value in float16 with accumulation: 78=4/0/4, 430=224/96 of 50
      Cos: {version: v715eb4eb14, cases: 0-177}
      Cosh: {version: v46b36fa84f, cases: 0-177}
      Cross: {version: va4af9f2d76, cases: 0-288}
      Cumprod: {version: v3bacd2dfc4, cases: 0-299}
      Cumsum: {version: vd1f80e0ccc, cases: 0-563}
      CumulativeLogsumexp:
        version: v1321932dc6
        cases: 0-295
        wrong-value in bfloat16 with nan: 70=5/0/5 74=3/0/3 85=1/0/1, 144=6/0/6, 152=11/0/11 156=44/0/44, 253=30/0/30 of 85
        wrong-value in float16 with nan: 21=16/0/16, 95=6/0/6, 121=1/0/1, 219=2/0/2 230=3/0/3 of 73
        wrong-value in float32 with nan: 41=4/0/4 54=4/0/4, 101=2/0/2 112=1/0/1 of 71
        wrong-value in float64 with nan: 6=7/0/7 17=1/0/1, 185=78/0/78 196=2/0/2, 238=2/0/2 242=11/0/11 of 67
      DataFormatDimMap: {version: va90de63676, cases: 0-709}
      DataFormatVecPermute: {version: v615e34ddb8, cases: 0-825, not judged: 35-50 131-146 243-274 355-370 531-546 659-674 739-754 784 791 798 811 825}
      DenseBincount:
        version: v55c1a9404d
        cases: 0-403
        accepts-invalid in float32 with binary-unweighted: 333, 351, 360, 369, 387 of 142
        accepts-invalid in float64 with binary-unweighted: 342, 396 of 63
        accepts-invalid in int32 with binary-unweighted: 378 of 92
      DepthToSpace: {version: ve3d26bf678, cases: 0-474, not judged: 9-24 41 58-73 75-95 128-159 192 209-224 258-293 299-321 343-364 381-406 432 437-438 442 444 447 452 454 457 459 462-464 467-468 472}
      DepthwiseConv2dNative:
        version: v20119bb3a9
        cases: 0-521
        not judged: 1-16 49-80 82-97 114-117 134-149 166 199-246 296-300 313-344 382 386-390 403-407 409 411 416 420-421 423-426 428 438-444 450 454-455 457-458 460-461 467 470 472-477 482 484 489 491-492 494-496 499 501-502 504 506 508-509 511 514-516 518-519
        skipped: 383 417 434 451 468 485
        accepts-invalid in float32 with four-dilations: 437, 471, 488, 505 of 83
        inaccurate in bfloat16 with accumulation: 187=1/0.013 191=1/0.0038 of 29
        wrong-value in bfloat16 with accumulation: 193=3/0.093 of 29
        inaccurate in float16 with accumulation: 18=18/0.00086 20=3/0.00073 21=16/0.0032 22=31/0.002 23=13/0.005 24=7/0.00082 26=22/0.00073 29=36/0.012 31=34/0.0085, 120=2/0.00037 124=2/0.00049 125=1/0.00045 127=2/0.00072 129=2/0.015 131=1/0.00062 132=2/0.00053, 281=3/0.0064 282=1/0.00031 283=4/0.00097 285=3/0.00071 287=1/0.0004 289=3/0.00074 290=4/0.00094 292=2/0.00084 293=4/0.00087 294=2/0.0007 of 74
        wrong-value in float16 with accumulation: 25=47/1.6e+02 30=38/0/38 32=41/8.1, 118=3/0.00044/2 121=2/0.17 of 74
      DepthwiseConv2dNativeBackpropFilter:
        version: v1dfeb9e21a
        cases: 0-513
        not judged: 15-30 63-78 80-99 123-154 189-232 234-265 282-297 330-334 355 361-363 366 374 378-379 381-382 393 397 399-403 412 415 417-418 420-421 429 431 437 439 442 448 450 452 454-456 458 461-463 472-473 477-478 480 488 491-492 494 496-498 500 504-505 510-511
        accepts-invalid in bfloat16 with dilations-are-spatial: 457 of 48
        accepts-invalid in float32 with dilations-are-spatial: 419, 476 of 106
        accepts-invalid in float64 with dilations-are-spatial: 495 of 57
        accepts-invalid in bfloat16 with dilations-positive: 436 of 48
        accepts-invalid in float32 with dilations-positive: 360, 398, 474 of 106
        accepts-invalid in float64 with dilations-positive: 493 of 57
        accepts-invalid in float32 with four-dilations: 416, 435 of 106
        accepts-invalid in float64 with sizes-not-negative: 460 of 57
        rejects-valid in float16 with data_format=NCHW, dilations, empty, explicit_paddings, long, padding=EXPLICIT: 79 of 67
        rejects-valid in float32 with dilations, explicit_paddings, long, padding=EXPLICIT, strides: 100-106 of 106
        inaccurate in bfloat16 with accumulation: 162=3/0.0035 165=3/0.023 167=3/0.0035 170=4/0.0057 171=2/0.0078 172=9/0.035 174=2/0.0046, 503=41/6 of 48
        wrong-value in bfloat16 with accumulation: 509=19/3.1 of 48
        inaccurate in float16 with accumulation: 156=1/0.0011, 267=17/0.001 268=64/0.00081 270=27/0.0027 271=31/0.003 272=14/0.011 273=1/0.00085 275=25/0.00098 277=16/0.00096 278=31/0.0099 280=23/0.0015, 337=4/0.0051 340=1/0.0007 341=2/0.0012 343=3/0.00088 346=4/0.00084 347=2/0.0011 348=4/0.0027 of 67
        wrong-value in float16 with accumulation: 157-158=4/0/4 159=3/0/3 160=4/0.67, 269=4/0.00057/1 274=40/16 279=27/0/27 281=27/5.9, 342=6/0/6 344=4/0.96 of 67
        wrong-value in float64 with dilations, padding=SAME: 298=4/50/2 299=10/4 300=16/8 301=12/0/12 302=9/2.8e+02 304=2/0/2 305=16/66 307=16/23 308=16/80 309=15/30 310=16/5.5 312=15/1.6e+02 313=12/4 of 57
        wrong-value in float32 with empty, window-fits: 423=24/1.5e+16, 499=3/1.5e+16 of 106
        wrong-value in float64 with empty, window-fits: 385=12/1.8e+127, 404=2/1.8e+127 of 57
      DepthwiseConv2dNativeBackpropInput:
        version: vd7ea697872
        cases: 0-454
        not judged: 1-4 21-36 38-41 48-63 71-110 143-146 185-200 223-275 292-295 305 309 311 324 326 328-329 331-333 339-340 344 346-347 351-352 358 362 365-366 370 375 377-378 380 383-385 389-391 396 398 400-401 404 407 410 420-421 423-424 428 432 434 439 441-442 445 447-448 451-452
        accepts-invalid in float16 with dilations-are-spatial: 403 of 44
        accepts-invalid in float32 with dilations-are-spatial: 308, 327, 422 of 115
        accepts-invalid in float32 with dilations-positive: 306, 363, 382 of 115
        accepts-invalid in float64 with dilations-positive: 325 of 30
        accepts-invalid in bfloat16 with four-dilations: 343, 438 of 55
        accepts-invalid in float32 with four-dilations: 419 of 115
        accepts-invalid in float64 with four-dilations: 381 of 30
        accepts-invalid in float32 with gradient-matches: 314 of 115
        rejects-valid in float64 with dilations, explicit_paddings, long, padding=EXPLICIT, strides: 147-151 of 30
        inaccurate in float16 with accumulation: 112=10/0.015 113=10/0.0048 114=10/0.0058 116=7/0.0031 120=7/0.00066 121=9/0.00076 123=7/0.024 124=7/0.00053, 217=1/0.00041 221=1/0.00057 of 44
        wrong-value in float16 with accumulation: 118=6/0.00066/2 122=1/0.33, 219=2/0/2, 449=1019/24 of 44
        wrong-value in float16 with empty, long: 37=64/2e+02 of 44
      Diag: {version: v606b0df7fc, cases: 0-166, no kernel: 106-121 163}
      DiagPart:
        version: v619e26a2b8
        cases: 0-172
        no kernel: 24 129-144 158 161 169
        accepts-invalid in complex64 with input-not-scalar: 151, 160 of 6
        accepts-invalid in float16 with input-not-scalar: 166 of 24
        accepts-invalid in float32 with input-not-scalar: 145, 148, 154, 163 of 44
        accepts-invalid in int32 with input-not-scalar: 157 of 22
      Digamma: {version: vb78229484f, cases: 0-167, no kernel: 1-16 60-75 108-123 157-158 165}
      Dilation2D:
        version: vc14d78b730
        cases: 0-683
        not judged: 581-582 594-595 604 606-608 620-621 630 633-634 646-647 659-660 672-673
        accepts-invalid in float32 with sizes-not-negative: 664 of 159
        accepts-invalid in float64 with sizes-not-negative: 612 of 43
        accepts-invalid in uint16 with sizes-not-negative: 651 of 51
        wrong-value in float16 with inf: 441=6/0/6 of 34
        wrong-value in float32 with inf: 46=5/0/5, 58=24/0/24, 213=258/0/258, 314=12/0/12, 390=1/0/1 400=1/0/1 of 159
        wrong-value in bfloat16 with nan: 123=2/0/2, 293=2/0/2 of 39
        wrong-value in float16 with nan: 239=10/0/10 250=5/0/5, 444=2/0/2 448=6/0/6 of 34
        wrong-value in float32 with nan: 40=1/0/1 53=5/0/5, 55=27/0/27 66=2/0/2, 131=8/0/8 140=3/0/3 144=6/0/6, 204=27/0/27, 216=30/0/30 220=136/0/136, 307=1/0/1 311=12/0/12, 386=1/0/1, 487=126/0/126, 571=2/0/2 of 159
        wrong-value in float64 with nan: 109=43/0/43, 270=18/0/18 281=1/0/1 of 43
      Div: {version: v48644b7e18, cases: 0-346}
      DivNoNan:
        version: v793059cd32
        cases: 0-179
        wrong-value in complex128 with tiny: 125=9/1 of 21
        wrong-value in complex64 with tiny: 46=92/1 of 33
      DynamicPartition: {version: v80193c2e0e, cases: 0-369}
      DynamicStitch: {version: va981872cd2, cases: 0-389}
      Einsum:
        version: v22b678e585
        cases: 0-582
        no kernel: 21-46 95 112-127 176-207 241-272 306-321 338-353 387-418 458-489 499 501 503 505 524-526 528 531-532 534 536 546 548 551 560-561
        skipped: 490 498 506 514 522 530 537 545
        accepts-invalid in bfloat16 with output-labels-known: 500 of 61
        accepts-invalid in float32 with output-labels-known: 508, 539 of 128
        crash in float32 with output-labels-known: 516 of 128
        inaccurate in bfloat16 with accumulation: 435=2/0.0054 437=1/0.0021 438=1/0.0041 440=2/0.021 443=8/0.016 444=2/0.048 445=1/0.004 447=5/0.0053, 553=64/0.0059, 577=4/0.0069 of 61
        wrong-value in bfloat16 with accumulation: 563=15/2.5 564=19/0.063, 578=351/2.9e+02, 580=271/1.4e+02 of 61
        inaccurate in float16 with accumulation: 277=1/0.00079 278=1/0.0012 280=1/0.002 285=1/0.0012 287=1/0.0018, 567=8/0.003, 582=73/4.8 of 41
        wrong-value in float16 with accumulation: 284=1/0.54, 555=1484/25, 572=857/1.1e+02 of 41
      Elu:
        version: v529ceeb516
        cases: 0-205
        wrong-value in bfloat16: 73=1/0.52, 117=3/0.098, 203=47/1 of 51
        inaccurate in float16: 204=48/0.029 of 52
        inaccurate in float32: 22=6/5.7e-05, 95=6/3.2e-05, 144=1/9.2e-05, 205=61/2.4e-05 of 52
        inaccurate in float64: 57=5/6.2e-14, 185=16/8.9e-14 194=4/2.9e-14 of 51
        wrong-value in float64: 164=1/1 of 51
        wrong-value in bfloat16 with tiny: 1=36/1 10=73/1, 120=8/1 128=7/1, 201=74/1 of 51
        inaccurate in float16 with tiny: 44=1/0.014 of 52
        wrong-value in float16 with tiny: 36=2/1 40=2/0.22, 105=39/1 110=70/0.95 112=81/1, 148=5/1 156=2/0.27 161=1/0.31, 197=48/1 of 52
        wrong-value in float32 with tiny: 17=16/1 24=2/1, 82=14/1 90=7/1 97=8/1, 140=2/1, 199=65/1 of 52
        wrong-value in float64 with tiny: 53=5/1 61=3/1, 177=1/1, 181=13/1 189=9/1, 195=66/1 of 51
      EluGrad: {version: vb840f41403, cases: 0-213}
      EnsureShape: {version: va50eaae67b, cases: 0-345}
      Equal: {version: v331c980446, cases: 0-536}
      Erf:
        version: v6a89b61410
        cases: 0-188
        wrong-value in float64 with huge: 24=21/0/21, 140-141=24/0/24 of 35
        wrong-value in float64 with inf: 21=21/0/21 32=1/0/1, 131=3/0/3 138=12/0/12, 180=31/0/31 of 35
      Erfc: {version: ve4327ea8f9, cases: 0-173}
      Erfinv:
        version: v0e18187836
        cases: 0-173
        no kernel: 2-17 34-49 66-81 98-114 131-146 165-166 169-172
        inaccurate in float64: 52=5/8.2e-13 61=1/9.7e-15 65=3/7.1e-14, 119=6/5.6e-15 129=5/7.8e-15 of 35
        wrong-value in float64: 62=1/1, 127=21/1, 164=2/0/2 of 35
        wrong-value in float64 with tiny: 56=3/1 63=1/1, 121=7/1 128=7/1 130=21/1, 163=142/1/4 of 35
      EuclideanNorm:
        version: v2d7a698ca9
        cases: 0-380
        accepts-invalid in bfloat16 with axis-is-vector: 356 of 21
        accepts-invalid in float32 with axis-is-vector: 341, 344, 359, 362 of 99
        accepts-invalid in int64 with axis-is-vector: 347 of 18
        accepts-invalid in uint8 with axis-is-vector: 353 of 18
        inaccurate in float16 with accumulation: 318=1/0.028, 367=27/0.00077 368=23/0.00084, 377=37/0.012 378=36/0.018 of 36
        wrong-value in float16 with accumulation: 90=1/0/1 97=1/1, 309=1/1 311=1/0/1 317=1/0/1 322=1/0/1 of 36
      Exp:
        version: vede282093f
        cases: 0-177
        wrong-value in complex128: 172=6/0/6 of 35
        wrong-value in complex64: 164=3/0/3 of 18
      ExpandDims:
        version: v3ad5533b0e
        cases: 0-333
        accepts-invalid in float32 with axis-is-scalar: 305, 314 of 105
        accepts-invalid in int16 with axis-is-scalar: 326 of 18
        accepts-invalid in uint16 with axis-is-scalar: 311 of 34
      Expm1:
        version: v10b9b65ae6
        cases: 0-193
        wrong-value in complex128: 184=24/0/24 of 35
        wrong-value in complex64: 186=17/0/17 of 19
      ExtractImagePatches:
        version: v6ee02275ca
        cases: 0-734
        no kernel: 210-225 433-447 645 680 687 694
        not judged: 629 632-634 636 644 646 649 658-659 662 670-672 674-675 683-685 688 697-698 701 707 710-711 714 720 722-724 727
        accepts-invalid in bfloat16 with four-sizes: 660 of 33
        accepts-invalid in float32 with four-sizes: 673, 686 of 200
        accepts-invalid in float32 with four-strides: 628, 654, 719 of 200
        accepts-invalid in float32 with sizes-not-negative: 715 of 200
      FFT: {version: v8f66fb2899, cases: 0-182}
      FFT2D: {version: v62c5152f0c, cases: 0-167}
      FakeQuantWithMinMaxArgs: {version: vb918bc7c9e, cases: 0-463}
      FakeQuantWithMinMaxVars: {version: v4c5734dddb, cases: 0-375}
      FakeQuantWithMinMaxVarsPerChannel: {version: vb774b5e53b, cases: 0-314}
      Fill: {version: v58ffd38587, cases: 0-367}
      Floor: {version: vb81f71abe2, cases: 0-169}
      FloorDiv: {version: vc6c81467d9, cases: 0-373}
      FloorMod: {version: vfa4cf56b87, cases: 0-703}
      FusedBatchNormGradV3:
        version: v9e8825b1f6
        cases: 0-262
        not judged: 60-63 96-99 182 209 242-245
        accepts-invalid in bfloat16>float32 with rank-matches-format: 236 of 74
        accepts-invalid in float32>float32 with rank-matches-format: 173, 191, 200, 227 of 101
        wrong-shape in float32>float32 with data_format=NCDHW, empty, high-rank: 80-95 of 101
      FusedBatchNormV3:
        version: vad704cf88d
        cases: 0-313
        no kernel: 17-32 65-68 77-92 125-140 157-172 239 263 269 272 277
        not judged: 173-188 278
        accepts-invalid in float32>float32 with rank-matches-format: 240 of 115
      Gather: {version: v23c2d43b55, cases: 0-357}
      GatherNd:
        version: v65e83b70ec
        cases: 0-395
        not judged: 326-342 344 348-349 354-356 360 366 372 378 384
        rejects-valid in complex64 with bad_indices_policy, empty: 150 of 1
        rejects-valid in int64 with bad_indices_policy, empty: 54-69 of 35
        rejects-valid in uint64 with bad_indices_policy, empty: 294-309 of 33
      GatherV2: {version: v47a41e5685, cases: 0-818}
      Greater: {version: vf2b925c1fc, cases: 0-341}
      GreaterEqual: {version: v8b3a5488c6, cases: 0-350}
      HSVToRGB: {version: v248d96c9f5, cases: 0-260}
      HistogramFixedWidth: {version: v08737ab407, cases: 0-392}
      IFFT: {version: ve4dfa0bf5b, cases: 0-203}
      IFFT2D: {version: va415bded91, cases: 0-179}
      IRFFT:
        version: v1014c4646b
        cases: 0-256
        crash in complex128>float64 with lengths-not-zero: 224, 248 of 135
        crash in complex64>float32 with lengths-not-zero: 240 of 114
        rejects-valid in complex128>float64 with zero: 34-41 of 135
        rejects-valid in complex64>float32 with zero: 26-29, 91-106, 111-114 of 114
        wrong-value in complex128>float64 with empty: 115=6/1.8e+127 of 135
        wrong-value in complex64>float32 with empty: 21=1/1.5e+16 of 114
      IRFFT2D:
        version: v71d4c48c64
        cases: 0-240
        crash in complex128>float64 with lengths-not-zero: 197, 211 of 109
        crash in complex64>float32 with lengths-not-zero: 225 of 124
        rejects-valid in complex128>float64 with zero: 71-74, 120-123, 140-153 of 109
        rejects-valid in complex64>float32 with zero: 26-29, 239-240 of 124
        wrong-value in complex128>float64 with empty: 17=12/1.8e+127, 174=1/1.8e+127 of 109
        wrong-value in complex64>float32 with empty: 54=4/1.5e+16, 103=3/1.5e+16 of 124
      Identity: {version: v3c9ccfb746, cases: 0-197}
      IdentityN: {version: v939b64913e, cases: 0-325}
      Igamma:
        version: v223366910e
        cases: 0-193
        no kernel: 1-16 33-48 66-81 98-113 130-145 147-162 164 168-169 171 175 177-178 182-183 185-186 189-192
        inaccurate in float32: 18=1/3.8e-06 19=1/0.00044, 86=16/1.2e-06 87=16/6.6e-07 90=63/6.2e-05 96=62/0.00014 of 44
        inaccurate in float64: 53=42/5.5e-14 57=31/1.5e-14 of 39
        wrong-value in float64: 58=136/0.9, 129=1/0.00045 of 39
        wrong-value in float32 with nan, zero: 85=5/1/4, 187=13/1/4 of 44
        wrong-value in float64 with nan, zero: 188=11/1/4 of 39
        inaccurate in float32 with tiny: 94=60/3.7e-06 97=45/2.2e-06 of 44
        wrong-value in float32 with tiny: 88=15/1 of 44
        wrong-value in float64 with tiny: 65=9/1/1 of 39
      Igammac:
        version: vad34f8eaa1
        cases: 0-193
        no kernel: 17-48 66-81 98-113 130-161 165-166 170 177 180 182 184 187 190-192
        inaccurate in float32: 85=4/5.6e-05 87=1/8.5e-07 92=3/2.6e-06 95=5/4e-05, 171=2/6.5e-06 of 48
        wrong-value in float32: 93=16/6.9, 188=13/3.9e+38 of 48
        inaccurate in float64: 5=4/1.1e-14 7=6/7.2e-15 9=28/7.9e-10 12=2/8.9e-14 16=4/4.5e-15, 115=3/8.6e-14 118=21/1.5e-13 120=3/5.6e-15 121=2/1.4e-10 124=6/5.1e-15 128=2/3.8e-15 of 39
        wrong-value in float64: 189=15/1e+300/1 of 39
        wrong-value in float32 with tiny: 55=1/1 64=1/3.2e+29, 96=16/1.1e+30 of 48
        wrong-value in float64 with tiny: 13=28/1, 114=21/1.7e+291 122=7/2.1e+163 129=2/2.7e+290 of 39
      Imag: {version: v9e50c8ee71, cases: 0-177, not judged: 163-171 173}
      InTopKV2:
        version: v1329b054e8
        cases: 0-414
        wrong-value in int32 with inf: 12=1/1 15=2/1, 118=1/1 121=1/1, 146=2/1, 183=1/1 186=1/1, 286=2/1 289=2/1, 327=1/1 330=2/1 of 193
        wrong-value in int64 with inf: 57=4/1, 66=1/1 76=1/1, 82=6/1, 290=1/1 293=6/1, 315=71/1 of 222
        wrong-value in int32 with nan: 9=1/1, 115=1/1 124=2/1 128=2/1, 150=3/1 161=1/1, 189=4/1 193=3/1, 217=1/1, 280=1/1, 324=1/1 of 193
        wrong-value in int64 with nan: 51=1/1, 85=4/1 89=2/1, 261=1/1, 296=9/1 300=8/1 of 222
      InplaceAdd: {version: v9b53271a88, cases: 0-684}
      InplaceSub: {version: v87a6cf7426, cases: 0-693}
      InplaceUpdate: {version: v258b94662c, cases: 0-708}
      Inv:
        version: v9b2b759bd5
        cases: 0-184
        no kernel: 1-16 49-64 82-113 162-169 171-172 174 176 183-184
        inaccurate in float32 with huge, long: 131=15/0.00013, 157=275/0.00027, 179=5/0.00015 of 34
      Invert: {version: v37a0ddcb7b, cases: 0-174}
      InvertPermutation: {version: v89f9653208, cases: 0-197}
      IsFinite: {version: va632ba9c77, cases: 0-169}
      IsInf: {version: v9fcf648ee9, cases: 0-169}
      IsNan: {version: v0a3560443b, cases: 0-184}
      L2Loss:
        version: va984600787
        cases: 0-407
        inaccurate in bfloat16 with accumulation: 14=1/0.0035, 74=1/0.0028 75=1/0.0053 77=1/0.0037 78=1/0.0034, 147=1/0.003, 285=1/0.0027 286=1/0.0041 290=1/0.0031, 336=1/0.0032, 402=1/0.0045 of 96
        inaccurate in float16 with accumulation: 99=1/0.00062 100=1/0.00063 106=1/0.0006 113=1/0.017, 141=1/0.011, 244=1/0.00053 255=1/0.00067, 268=1/0.0003 271=1/0.03, 370=1/0.0009 374=1/0.00063 377=1/0.00028 383=1/0.0004 of 115
        wrong-value in float16 with accumulation: 137=1/0.069, 384=1/0.16, 389=1/0.091 of 115
      LRN:
        version: v41205720b0
        cases: 0-199
        no kernel: 1-16 50-53 70-85 102 182 189 194-195
        inaccurate in float16 with accumulation: 18=1/0.00038 21-22=1/0.00082 25=1/0.0026 27=1/0.0019 29=1/0.00084 30=1/0.00029, 34=44/0.0013 36=61/0.0023 39=12/0.001 40=21/0.0012 43=13/0.0011 45=24/0.0023 47=15/0.001, 87=5/0.00064 90=14/0.00039 93=6/0.00081 96=5/0.00053 97=6/0.00076 98=5/0.00082 100=9/0.0014 101=4/0.00063, 135=268/0.0026 136=259/0.003 139=250/0.0029 143=248/0.0035 144=352/0.0012, 150=3/0.00065 152=4/0.0006 153=1/0.00077 158=4/0.0006 161=4/0.00045, 196=138/0.00087 197=229/0.0011 of 80
        wrong-value in float16 with accumulation: 26=1/1, 141=75/0.49/21 145=69/0.0012/1, 149=4/1 155=4/1 159=4/1 of 80
        wrong-value in float16 with depth_radius, nan: 86=9/0.00087/4 99=7/0/7 of 80
        wrong-value in float32 with depth_radius, nan: 123=14/0/14 132=30/0/30 of 79
        wrong-value in float16 with huge: 91=6/1/4 of 80
        wrong-value in float32 with huge: 64-65=10/0/10, 128=34/0/34 of 79
        wrong-value in float16 with inf: 89=8/0.00078/5 92=6/0/6 95=11/0/11 of 80
        wrong-value in float32 with inf: 55=5/0/5 62=2/0/2, 126=14/0/14 129=20/0/20 of 79
      LeakyRelu: {version: v67424b8464, cases: 0-267}
      LeakyReluGrad: {version: v70b7042aca, cases: 0-252}
      LeftShift: {version: v989a03e79c, cases: 0-364}
      Less: {version: vc7fdac0dd8, cases: 0-331}
      LessEqual: {version: v43e51a66c3, cases: 0-338}
      Lgamma:
        version: vab2a6f4481
        cases: 0-173
        no kernel: 18-33 50-65 131-146 169-171
        wrong-value in float32 with subnormal: 84=6/0.19 87=17/0.19, 152=12/0.0067 155=69/0.19, 165=7/0.19 of 52
        wrong-value in float64 with subnormal: 126=3/0.052 129=1/0.05, 163=5/0.052 of 35
      LinSpace: {version: vb5b6a58d47, cases: 0-451, no kernel: 1-16 33-48 65-96 129-160 209-224 241-256 273-288 321-352 393-399 402-405 408 417-419 423-425 427-428 430-431 441-442 446 449-450}
      ListDiff:
        version: ve420e63883
        cases: 0-421
        no kernel: 1-16 209-224 241-256 289-304 389 396 404 406 414
        wrong-value in bfloat16 with zero: 119 127 of 17
        wrong-value in float16 with zero: 192 of 17
      Log:
        version: v20f8c8dbdd
        cases: 0-191
        wrong-value in complex128 with huge: 181=58/0/58 of 18
        wrong-value in complex64 with huge: 9=261/0/261 10=112/0/112 13=67/0/67, 121=4/0/4, 185=80/0/80 of 33
        wrong-value in bfloat16 with subnormal: 51=1/0.19 54=1/0.19, 166=1/0.13 of 35
        wrong-value in float32 with subnormal: 17=1/0.19 20=2/0.19 of 53
        wrong-value in complex64 with tiny: 16=46/0/46, 113=8/0/8 of 33
      Log1p:
        version: v107c260ca6
        cases: 0-177
        inaccurate in complex128: 54=17/6.8e-14, 149=66/6.7e-14 158=10/1.1e-13 of 34
        inaccurate in complex64: 68=6/2.3e-05 of 18
        wrong-value in complex128 with huge: 50=53/0/53 53=25/0.0044 63=34/1/20, 154=16/0/16 157=4/0.0044, 167=29/0.0044 of 34
        wrong-value in complex64 with huge: 67=3/0.018 77=2/1, 171=29/0.035 of 18
      LogSoftmax:
        version: v102961b716
        cases: 0-240
        inaccurate in bfloat16 with accumulation: 22=5/0.019 26=5/0.0035 32=2/0.0038, 66=4/0.053 70=2/1 72=2/0.058 75=3/0.0046 78=11/0.0062 81=3/0.0056, 99=3/0.0045 100=3/0.0039 103=2/0.0032 104=16/0.0066 106=1/0.0027 111=8/0.0048 112=6/0.03, 220=16/0.0053 222=9/0.027, 232=72/0.0062, 237=126/0.008 238=126/0.0076 of 58
        wrong-value in bfloat16 with accumulation: 17=23/1 18=20/0.34 19=12/1 21=16/1 25=23/1 27=18/0.15 28=10/0.086 29=17/1 31=10/1, 67=3/0.26 73=6/1 74=2/0.11 77=6/0.22, 221=14/0.29 of 58
        inaccurate in float16 with accumulation: 82=2/0.00035 83=7/0.00077 84=7/0.002 85=1/0.0005 86=5/0.011 89=6/0.015 90=5/0.00038 93=9/0.00058 94=2/0.00058 95=1/0.00048 96=8/0.00072 97=7/0.026, 149=94/0.0081 150=423/0.00056, 181=12/0.00077 182=5/0.00068, 188=5/0.0074 189=4/0.0029 190=4/0.001 192=10/0.0093 193=14/0.02 194=4/0.0035 195=5/0.00078 196=9/0.2 198=3/1 199=5/0.00083 200=1/0.00062, 233=93/0.00087 234=150/0.0016, 239=70/0.0008 240=80/0.00096 of 62
      LogicalAnd: {version: vcf51e3b8a3, cases: 0-343}
      LogicalNot: {version: vabce0d1aae, cases: 0-166}
      LogicalOr: {version: v72a369e299, cases: 0-338}
      LowerBound: {version: v1846371123, cases: 0-357, no kernel: 146-161 327 329}
      MatMul:
        version: v53047e1fbe
        cases: 0-677
        no kernel: 50-65 161-193 246-261 327-359 424-439 510-546 585-600 620 628
        inaccurate in bfloat16 with accumulation: 230=14/0.0064 231=38/0.0048 233=24/0.0062 234=17/0.0064 236=5/0.0064 237=9/0.005 238=26/0.0066 241=25/0.0071 243=16/0.006, 408=11/0.0053 410=14/0.0054 413=13/0.0069 414=9/0.0048 415=21/0.0058 417=12/0.0075 419=5/0.0068 421=10/0.0053 422=15/0.0071 423=2/0.0077, 569=1/0.0039 572=2/0.0041 577=2/0.0061 579=1/0.0037 583=1/0.0048, 634=729/0.0077, 643=16/0.0063, 657=93/0.0078, 659=118/0.0077, 669=114/0.0076, 670=3/0.0038 671=1012/0.0077 of 63
      MatrixBandPart:
        version: v7a56b9bae0
        cases: 0-370
        rejects-valid in float16: 367 of 17
        rejects-valid in float32: 277-292, 368 of 71
        rejects-valid in float64: 83-98 of 17
        rejects-valid in uint64: 261-276 of 32
      MatrixDeterminant: {version: v4d1665077f, cases: 0-229, no kernel: 1-16 126-141 158-173 227 229}
      MatrixDiag: {version: vff0ef9f7fc, cases: 0-342}
      MatrixDiagPart: {version: v3ceccb7b1a, cases: 0-336}
      MatrixDiagPartV2:
        version: v7a76721fab
        cases: 0-370
        accepts-invalid in float32 with padding_value-is-scalar: 310, 331 of 71
        accepts-invalid in uint32 with padding_value-is-scalar: 345 of 19
      MatrixDiagPartV3:
        version: v5f499b0f6b
        cases: 0-364
        accepts-invalid in float32 with padding_value-is-scalar: 296 of 107
      MatrixDiagV2: {version: vc76c7a9b3c, cases: 0-443}
      MatrixDiagV3: {version: vdf1773f7b8, cases: 0-451}
      MatrixInverse: {version: vb4509da331, cases: 0-220}
      MatrixSetDiag: {version: v67dfe0cc47, cases: 0-376}
      MatrixSetDiagV2: {version: vde6029bbaf, cases: 0-403}
      MatrixSetDiagV3: {version: vcb2828d3f7, cases: 0-395}
      MatrixSolve: {version: v8f6c31b9c7, cases: 0-215, no kernel: 53 117-120 177 181 192 197-198 213 215}
      MatrixTriangularSolve: {version: v59b433b500, cases: 0-203, no kernel: 29-44 61 99-102 119-123 156-160 166-167 180-183 186 188 196 201-202}
      Max:
        version: v8970b98ab1
        cases: 0-355
        accepts-invalid in float16 with axis-is-vector: 345 of 22
        accepts-invalid in float32 with axis-is-vector: 324, 333, 336, 342 of 64
        accepts-invalid in int16 with axis-is-vector: 339 of 18
        accepts-invalid in uint64 with axis-is-vector: 330 of 32
      MaxPool:
        version: v9160624aa8
        cases: 0-937
        not judged: 2-17 34-65 73-88 105 122-137 154-210 228-247 258-273 291-306 322-337 370-401 418-446 474-499 521-557 564-579 628-647 664-680 713-732 749-822 829-830 833-835 837 839 842 844 847-848 850-852 855 857-858 860 862 864-865 870 872-873 876-878 883-886 888-891 894 896 898-899 901 904 908 910 912 914-916 922 924-925 927-928 930 936
        accepts-invalid in float32 with paddings-match-mode: 832, 845, 923 of 110
        accepts-invalid in uint16 with paddings-match-mode: 897 of 37
        accepts-invalid in float32 with sizes-not-negative: 838 of 110
        accepts-invalid in float32 with strides-positive: 831 of 110
        wrong-shape in uint8 with strides: 681-696 of 36
        wrong-value in float16 with inf: 737=6/0/6 747=24/0/24 of 37
        wrong-value in float32 with inf: 316=26/0/26, 355=24/0/24 369=14/0/14, 458=1/0/1 468=1/0/1 of 110
        wrong-value in float64 with inf: 502=396/0/396 of 30
        wrong-value in bfloat16 with nan: 99=1/0/1 103=3/0/3, 448=30/0/30 452=136/0/136, 823=4/0/4 of 33
        wrong-value in float16 with nan: 348=1/0/1, 740=2/0/2 744=11/0/11 of 37
        wrong-value in float32 with nan: 22=1/0/1 31=13/0/13, 211=1/0/1 224=8/0/8, 309=5/0/5 313=46/0/46, 363=2/0/2 of 110
        wrong-value in float64 with nan: 69=3/0/3, 592=4/0/4 of 30
      MaxPool3D:
        version: v6bb3c2acde
        cases: 0-436
        no kernel: 17-20 54-69 74-89 100-115 149-164 213-224 277-308 326-329 359 362 365 374-376 391 394 396 400 403 411 423 427-428 430 435
        not judged: 53 70-73 116-131 165-180 197-212 225-240 330-345 350 352-354 361 364 372 378 382 385-387 397-398 405 408-409 416-417 419-420 431-432
        accepts-invalid in bfloat16 with sizes-not-negative: 377 of 78
        accepts-invalid in float32 with sizes-not-negative: 355 of 118
        wrong-value in float32 with high-rank, inf, ksize, padding=SAME: 12=2/0/2, 182=33/0/33 196=23/0/23 of 118
        wrong-value in bfloat16 with high-rank, ksize, nan: 28=2/0/2, 241=16/0/16 245=172/0/172, 258=4/0/4 of 78
        wrong-value in float32 with high-rank, ksize, nan: 6=1/0/1, 46=1/0/1, 190=1/0/1, 267=18/0/18 271=34/0/34 of 118
      MaxPool3DGrad:
        version: v8839066541
        cases: 0-486
        no kernel: 1-21 42-61 70-90 95-114 125-129 146-158 175-309 334-367 385 389-392 394 396-411 413 428-432 434-441 443-452 454 469-483 485
        not judged: 62-69 310-333 376 379-382 393 412 416 421-424 427 453 455 459 461 463-464 486
        skipped: 378 420 462
        wrong-value in float32>float32 with high-rank, inf: 161=1/1 of 62
        wrong-value in bfloat16>bfloat16 with high-rank, ksize, long, tiny: 93=47/3.3e-38, 119=30/1.6e-37 of 38
        wrong-value in bfloat16>bfloat16 with high-rank, ksize, strides: 26 30 34, 94, 115 120, 370, 484 of 38
        wrong-value in float32>float32 with high-rank, ksize, strides: 133 139 143=10/1.1e-25 of 62
        wrong-value in bfloat16>bfloat16 with high-rank, nan: 369 of 38
        wrong-value in float32>float32 with high-rank, nan: 169=1/1 of 62
      MaxPoolGrad: {version: v892075c916, cases: 0-529, not judged: 33-37 86-111 161-164 218-249 270-321 323-354 366-381 405 407-409 412-413 415 417 422-423 426-431 437-438 442 444 450 452 455 457-459 461 467 469-473 476 481-482 485 488-491 496-497 499 503-506 512 514 517-520 525, skipped: 411 441 456 486 501 516}
      MaxPoolV2:
        version: v172e06b7ae
        cases: 0-710
        not judged: 1-16 37-68 85-101 134-165 167-182 194-226 260-275 292-340 357-372 389-396 414-424 441-516 549-580 609 612 614 616-617 619 624-625 628-629 637 640 645 648 650 652-654 657 660-661 664 666-667 669 674 676-681 686 690 693 696-697 701 706-707
        accepts-invalid in float32 with ksize-is-vector: 620 of 98
        accepts-invalid in float64 with ksize-is-vector: 632 of 35
        accepts-invalid in int8 with ksize-is-vector: 656, 668, 692 of 21
        accepts-invalid in float32 with sizes-not-negative: 642, 702 of 98
        accepts-invalid in int32 with strides-positive: 662 of 30
        wrong-value in float16 with inf: 250=10/0/10, 433=50/0/50 of 38
        wrong-value in float32 with inf: 78=1/0/1, 234=1/0/1, 543=1/0/1 of 98
        wrong-value in float64 with inf: 590=33/0/33 of 35
        wrong-value in float16 with nan: 243=1/0/1 247=5/0/5 258=1/0/1, 427=1/0/1 436=6/0/6 440=25/0/25 of 38
        wrong-value in float32 with nan: 29=3/0/3, 75=1/0/1, 228=1/0/1 237=1/0/1 241=16/0/16, 540=1/0/1 of 98
        wrong-value in float64 with nan: 583=10/0/10 587=27/0/27 of 35
      MaxPoolWithArgmax:
        version: vc95017b60d
        cases: 0-659
        not judged: 458-473 597 605 618 629 634 637 646 650 656
        accepts-invalid in float32 with sizes-not-negative: 653 of 126
        accepts-invalid in float32 with strides-positive: 594, 642 of 126
        rejects-valid in bfloat16 with empty: 376 of 52
        rejects-valid in float16 with empty: 522 of 50
        rejects-valid in float32 with empty: 154 of 126
        rejects-valid in int16 with empty: 441 of 24
        rejects-valid in int64 with empty: 64 of 51
        rejects-valid in int8 with empty: 241 of 52
        rejects-valid in uint8 with empty: 327 of 37
        wrong-shape in int8 with strides: 575-590 of 52
        wrong-shape in uint64 with strides: 280-286 of 34
        wrong-value in bfloat16 with ksize, nan: 548=1/0/1 552=5/0/5 of 52
        wrong-value in float16 with ksize, nan: 11=1/0/1 15=3/0/3, 334=2/0/2 338=4/0/4 of 50
        wrong-value in float32 with ksize, nan: 137=54/0/54, 288=1/0/1 297=1/0/1 301=10/0/10, 431=1/0/1 440=1/0/1 of 126
        wrong-value in float64 with ksize, nan: 32=1/0/1 41=1/0/1 45=1/0/1, 361=1/0/1 370=2/0/2 374=13/0/13 of 57
      Maximum: {version: v57bd64f1f3, cases: 0-680}
      Mean:
        version: v1e0f170382
        cases: 0-385
        accepts-invalid in complex128 with axis-is-vector: 340 of 34
        accepts-invalid in complex64 with axis-is-vector: 336 of 34
        accepts-invalid in float16 with axis-is-vector: 347 of 28
        accepts-invalid in float32 with axis-is-vector: 322, 325, 333, 344 of 71
        accepts-invalid in uint16 with axis-is-vector: 329 of 18
        inaccurate in float16 with accumulation: 177=2/0.00043 178=4/0.00057 180=3/0.00082 181=2/0.00051 183=2/0.00062 184=1/0.00053 185=3/0.0005 186=2/0.00094 187=2/0.00055 188=3/0.0016 190=1/0.00078 191=3/0.0067, 354=5/0.073, 366=213/2, 378=3/0.00063 of 28
        wrong-value in float16 with accumulation: 176=3/0/3 179=2/0.00049/1 189=3/0.00075/2 of 28
      Min:
        version: va7bf0f0ba6
        cases: 0-368
        accepts-invalid in float16 with axis-is-vector: 358 of 36
        accepts-invalid in float32 with axis-is-vector: 337, 346, 355 of 90
        accepts-invalid in float64 with axis-is-vector: 349 of 19
        accepts-invalid in int16 with axis-is-vector: 352 of 33
        accepts-invalid in int32 with axis-is-vector: 343 of 33
      Minimum: {version: v608863294e, cases: 0-367}
      MirrorPad: {version: v3585cc0364, cases: 0-368, not judged: 52-63 186-201 272-275}
      MirrorPadGrad:
        version: vfc03905324
        cases: 0-308
        not judged: 72-75 124-127
        rejects-valid in float16 with empty, mode=SYMMETRIC: 39 of 20
        rejects-valid in float32 with empty, mode=SYMMETRIC: 231 of 65
      Mod: {version: v483ad038d2, cases: 0-203, no kernel: 1-16 65-80 98-113 162-177 180 186 192 194 196 200-201}
      Mul: {version: v2f43d8ffb4, cases: 0-353}
      MulNoNan: {version: v845660214e, cases: 0-179}
      Ndtri: {version: vb76b07b385, cases: 0-165, no kernel: 1 18-33 50-81 99-130 155-156 159-160 163-164}
      Neg: {version: ve1ff7b0047, cases: 0-669}
      NextAfter: {version: vf79d1ca55f, cases: 0-190}
      NonMaxSuppressionV3:
        version: v3ada6d734e
        cases: 0-419
        wrong-value in float16>float16 with huge, scores-off-threshold: 360 of 85
        wrong-value in float16>float32 with huge, scores-off-threshold: 28 of 102
        wrong-value in float16>float16 with inf, scores-off-threshold: 318, 332 of 85
        wrong-value in float16>float32 with inf, scores-off-threshold: 20, 207, 374, 416 of 102
        wrong-value in float32>float32 with inf, scores-off-threshold: 402 of 133
        wrong-value in float16>float16 with long, nan: 241 of 85
        wrong-value in float16>float16 with scores-off-threshold: 50, 245 of 85
        wrong-value in float16>float32 with scores-off-threshold: 73, 114, 202 of 102
        wrong-value in float32>float16 with scores-off-threshold: 188 of 100
        wrong-value in float16>float32 with scores-off-threshold, zero: 206 of 102
        wrong-value in float32>float16 with scores-off-threshold, zero: 7 11, 192 of 100
        wrong-value in float32>float32 with scores-off-threshold, zero: 292 of 133
      NotEqual: {version: v78469c6fdd, cases: 0-525}
      NthElement:
        version: va568a870b6
        cases: 0-371
        wrong-value in bfloat16 with nan: 172=1/0/1 of 17
        wrong-value in float16 with nan: 261=9/1.1/8 of 34
      OneHot: {version: v79884957b0, cases: 0-389}
      OnesLike: {version: v9edb7d6bf4, cases: 0-182}
      Pack: {version: ve0ab405fac, cases: 0-324}
      Pad: {version: v7dbe129f27, cases: 0-319}
      PadV2: {version: v106f36b98a, cases: 0-399}
      Polygamma:
        version: vb5c0eae2f8
        cases: 0-183
        wrong-value in float32: 24-25=1/0/1, 89=124/0/124, 105=2/0/2 of 95
        wrong-value in float64: 15=5/0/5, 115=1/0/1 of 89
        wrong-value in float32 with huge: 145=4/1, 180=24/0/24 of 95
        wrong-value in float64 with huge: 47=3/0/3 48=2/0/2, 124=1/0/1, 147=77/0/77, 179=24/0/24 of 89
        wrong-value in float32 with negative: 58=9/1, 91=10/1 of 95
      PopulationCount: {version: v9339fc5805, cases: 0-167}
      Pow:
        version: v9933ad474e
        cases: 0-356
        inaccurate in float64: 21=2/6.1e-15 31=7/4.4e-15 of 33
        wrong-value in bfloat16 with subnormal: 347=8/4.1e+03 of 35
      Prod:
        version: v3481cf34c1
        cases: 0-357
        accepts-invalid in complex64 with axis-is-vector: 332 of 34
        accepts-invalid in float32 with axis-is-vector: 326, 335, 344 of 63
        accepts-invalid in float64 with axis-is-vector: 329 of 18
        accepts-invalid in uint64 with axis-is-vector: 338 of 2
        inaccurate in bfloat16 with accumulation: 100=5/0.0061 101=1/0.0027 104=2/0.0062 105=5/0.0067 110=3/0.0071 113=7/0.0089 114=3/0.008, 312=1/0.008, 350=72/0.0058 of 34
        inaccurate in float16 with accumulation: 73=1/0.00035, 351=3/0.00046, 356=12/0.00066 of 20
      Qr: {version: va05274b66a, cases: 0-197}
      QuantizeAndDequantizeV4:
        version: vea2e7dc096
        cases: 0-458
        no kernel: 35-48 81-112 127 132-147 180-205 207-254 287-302 336-367 391 394-397 399 403-404 408-410 424 429 431 433 436 452 454 456-457
        rejects-valid in float32 with axis, range_given=true: 164-179 of 150
        rejects-valid in float64 with axis, range_given=true: 49-64 of 104
        wrong-value in float32 with signed_input=false, unsigned-not-negative: 65=8/9.5e-07 67=1/0.5 68=12/13 70=9/6.6 73=4/3.8 80=2/2e+02, 118=37/0.055 119=144/4.3 125=87/2.2e+02 126=102/34, 392=1/0/1, 437=4/4.8 of 150
        wrong-value in float64 with signed_input=false, unsigned-not-negative: 128=101/10 130=180/1.6e+85, 257=29/1.9 258=9/2.9 259=8/8 261=2/63 262=6/4.9e-205 263=23/4.5/14 265=10/31 267=17/6.7 268=18/72 269=1/5.4e+217 270=13/6.7e+116, 419=21/7.8 of 104
      RFFT:
        version: v7ac4a21bb5
        cases: 0-238
        crash in float32>complex64 with lengths-not-zero: 182, 217, 224 of 125
        crash in float64>complex128 with lengths-not-zero: 189, 231 of 106
        rejects-valid in float32>complex64: 123-126, 233-234 of 125
        rejects-valid in float64>complex128: 29-36, 102-105 of 106
        wrong-value in float32>complex64 with empty: 71=1/2.2e+16, 176=12/2.2e+16 of 125
        wrong-value in float64>complex128 with empty: 12=2/2.5e+127, 122=1/2.5e+127 of 106
      RFFT2D:
        version: v471c78cfb0
        cases: 0-221
        crash in float32>complex64 with lengths-not-zero: 178, 208 of 88
        crash in float64>complex128 with lengths-not-zero: 184 of 126
        rejects-valid in float32>complex64: 216-217 of 88
        rejects-valid in float64>complex128: 5-9, 47-51, 151-166, 167 of 126
        wrong-value in float32>complex64 with empty: 10=24/2.2e+16 of 88
      RGBToHSV: {version: v94a11fe976, cases: 0-232}
      Range:
        version: v4f74b4cf45
        cases: 0-157
        no kernel: 4 9-12 17 22-25 30 35-38 43 48-51 56 61-64 69 86 89 94 96 98-99 116 118 121 124 128 133 149 151
        rejects-valid in float16: 155 of 15
      Rank: {version: v5c2cf2f682, cases: 0-29}
      Real: {version: vac17bbbe50, cases: 0-177, not judged: 163-171 173}
      RealDiv: {version: vc1a8325948, cases: 0-350, no kernel: 2-50 67-82 99-115 180-195 227-290 292-298 300-315 317-319 321 323 325-327 329-333 335-336 338 340 342 344 349-350}
      Reciprocal:
        version: v1aea2342b5
        cases: 0-185
        no kernel: 17-32 50-65 114-145 163-170 174 176-177 180 184-185
        inaccurate in float32 with huge, long: 99=16/0.0002 109=1/2.6e-05, 153=13/0.00017, 179=3/0.00014 of 36
      ReciprocalGrad:
        version: v98ee7ac9ae
        cases: 0-201
        accepts-invalid in complex128 with same-shape: 189 of 20
        accepts-invalid in float32 with same-shape: 191 of 60
      Relu: {version: v2becb993b8, cases: 0-356}
      Relu6: {version: v2dd28c720b, cases: 0-363}
      Relu6Grad: {version: v598ef3f09e, cases: 0-367}
      ReluGrad: {version: vb43e1f1d2c, cases: 0-342}
      Reshape: {version: v3fa41022b2, cases: 0-382}
      ResizeBilinear: {version: vaef3b54676, cases: 0-363, not judged: 136 224 309 311 335 342 344 356}
      ResizeNearestNeighbor: {version: ve9cd4944b2, cases: 0-375, not judged: 2 132 168 233 326 330 338 356 368}
      Reverse:
        version: v987528a5b5
        cases: 0-331
        accepts-invalid in complex64 with dims-is-vector: 318 of 18
        accepts-invalid in float32 with dims-is-vector: 303 of 107
        accepts-invalid in float64 with dims-is-vector: 306 of 9
        accepts-invalid in float32 with flag-per-dimension: 305 of 107
        accepts-invalid in uint32 with flag-per-dimension: 326 of 17
        rejects-valid in complex64 with empty: 83 of 18
        rejects-valid in int8 with empty: 233 of 2
      ReverseSequence: {version: v6951227b1e, cases: 0-393, not judged: 11-26 107-122}
      ReverseV2: {version: v94bef472ce, cases: 0-364}
      RightShift: {version: v4b0bd2597e, cases: 0-358}
      Rint: {version: vbe88c8d8b9, cases: 0-187, no kernel: 4-19 52-67 85-100 117-148 165-181 183 185-186}
      Roll:
        version: v60c037ec88
        cases: 0-564
        accepts-invalid in float16 with axes-exist: 522 of 37
        accepts-invalid in float64 with axes-exist: 557 of 33
        wrong-value in float32 with Tshift=int64, axes-not-negative, huge-shift, negative-axis: 530=5/14 of 140
        wrong-value in float32 with Tshift=int64, huge-shift, negative-shift: 84=18/1.6 86=14/20 87=18/5.6 88=18/5.8 89=18/7.9 90=18/12 91=15/5 92=18/14 93=18/18/2 94=18/2.7 95=12/0 96=18/22/2 97=8/2 98=18/1.5e+59 99=8/0/8, 245=18/10 246=16/3.5 247=18/41 248=18/42/2 249=18/2.7 250=10/0 251=18/13/2 252=12/2 253=18/6.3e+69 254=10/0/10 255=18/17 256=14/3.9 257=18/3.4e+38/2 258=18/4.9e+04 259=18/1.9e+07 260=18/5 of 140
        wrong-value in uint16 with huge-shift: 229=3/12 230=2/6.6e+04 231=3/6 232=2/1.5e-05 233=2/0.75 234=3/7 235=3/2e+02 236=3/1 238=3/5.1e+02 239=3/0.0027 240=2/5 241=3/1.3e+02 243=3/2.2e+02 244=2/1.5e-05 of 34
      Round: {version: v1c94e90134, cases: 0-182, no kernel: 34-42 154-170 174 182}
      Rsqrt:
        version: v4a3cf25658
        cases: 0-171
        wrong-value in complex128 with huge: 131=48/0.63 132=48/0.65/15 142=11/0.71/1 143=13/0/13, 165=20/0.71/4 of 18
        wrong-value in complex64 with huge: 84=26/0.71/15 94=128/0.67/37, 164=27/0.71/6 of 17
        wrong-value in complex128 with tiny: 134=48/0/48 of 18
        wrong-value in complex64 with tiny: 87=63/0/63 96=128/0/128 of 17
      RsqrtGrad:
        version: ve4b7cd98e5
        cases: 0-212
        accepts-invalid in float32 with same-shape: 198, 202 of 57
      ScatterNd:
        version: v949a9f1b95
        cases: 0-395
        not judged: 34-50 62-77 95-110 207-222 239-255 304 306 308 311 319-320 324 331 337-341 343-344 346 348 351-352 356 364 366-367 371 373 378-379 381 383-384 386 390
        rejects-valid in complex64 with bad_indices_policy, empty: 51 of 19
        rejects-valid in float16 with empty: 256-271 of 19
      SegmentMax: {version: v39a6daa0eb, cases: 0-393}
      SegmentMean: {version: vfaddf7d1e5, cases: 0-382}
      SegmentMin: {version: v4fdce28840, cases: 0-387}
      SegmentProd: {version: v1270929929, cases: 0-379}
      SegmentSum: {version: v428ab9e106, cases: 0-381}
      Select: {version: v64f1faf3df, cases: 0-342}
      SelectV2: {version: v3474d6c781, cases: 0-344}
      SelfAdjointEigV2: {version: v551eddabe7, cases: 0-185, no kernel: 37-52 93-108 173 182-183 185}
      Selu:
        version: vbfb70cde46
        cases: 0-205
        wrong-value in bfloat16: 81=5/1, 145=24/1, 203=27/1 of 51
        inaccurate in float16: 100=9/0.19, 171=16/0.064, 204=22/0.028 of 52
        inaccurate in float32: 41=10/0.00013, 95=2/1.9e-05, 205=38/3.1e-05 of 52
        wrong-value in float32: 88=1/0.043, 115=1/0.15 of 52
        inaccurate in float64: 6=13/7.5e-14, 59=12/1.1e-13 of 51
        wrong-value in bfloat16 with tiny: 68=17/1 76=8/1, 132=92/1 140=45/1, 201=78/1 of 51
        inaccurate in float16 with tiny: 155=3/0.13 of 52
        wrong-value in float16 with tiny: 102=7/1 111=31/1, 150=2/1, 163=11/0.32 165=3/1 174=19/1 178=22/1, 199=40/1 of 52
        wrong-value in float32 with tiny: 36=22/1 43=18/1, 82=1/1 91=1/1, 126=1/1, 197=62/1 of 52
        wrong-value in float64 with tiny: 1=26/1 8=32/1, 54=27/1 61=20/1, 195=66/1 of 51
      SeluGrad: {version: v91b16d0c84, cases: 0-211}
      Shape: {version: v91533c9026, cases: 0-61}
      ShapeN:
        version: vb454545c8c
        cases: 0-61
        rejects-valid in int64 with empty, large, long: 35 of 2
      Sigmoid:
        version: vc5b69039e6
        cases: 0-177
        wrong-value in complex128: 166=10/0/10 of 19
        wrong-value in complex64: 170=6/0/6 of 34
      SigmoidGrad:
        version: v996270f99f
        cases: 0-207
        accepts-invalid in bfloat16 with same-shape: 187 of 36
        accepts-invalid in float16 with same-shape: 186 of 36
        accepts-invalid in float32 with same-shape: 185, 188 of 57
      Sign:
        version: v46e9f92ee3
        cases: 0-174
        wrong-value in bfloat16 with long, subnormal: 165=3/1 of 18
        wrong-value in float32 with long, subnormal: 87=34/1 90=128/1, 113=1/1 116=1/1, 169=5/1 of 35
        wrong-value in float64 with long, subnormal: 160=2/1 of 17
      Sin: {version: v006203d600, cases: 0-192}
      Sinh: {version: v7c264ac34e, cases: 0-191}
      Size: {version: v13cdb68ccf, cases: 0-29}
      Slice: {version: v53a30c5cbf, cases: 0-387}
      Snapshot: {version: va0c34b79eb, cases: 0-180}
      Softmax:
        version: vf41cef9746
        cases: 0-557
        inaccurate in bfloat16 with accumulation: 20=8/0.0058 21=26/0.029 23=15/0.0068, 77=33/0.0031 78=317/0.013 79=219/0.041 80=244/0.0081, 301=2/0.0049 303=9/0.031 305=8/0.015 306=3/0.004 307=10/0.0055 309=4/0.0072 314=12/0.0051 315=12/0.014, 476=14/0.007 477=33/0.04 479=26/0.007, 498=18/0.018 501=17/0.017 502=24/0.0095 505=18/0.019 507=7/0.0082 511=9/0.035 512=18/0.018 513=12/0.0056, 517=13/0.0086 518=26/0.017 519=16/0.039 520=24/0.015 522=16/0.018 523=8/0.0054 526=24/0.014 527=15/0.0049 528=9/0.0088 529=13/0.06, 538=407/0.028 539=400/0.043, 544=452/0.055 545=472/0.049, 556=480/0.042 557=433/0.048 of 141
        wrong-value in bfloat16 with accumulation: 213=175/0.22 214=283/0.073, 302=6/0.066 312=5/0.12, 508=24/0.14 509=29/0.063, 515=10/0.22 of 141
        inaccurate in float16 with accumulation: 57=46/0.022 59=303/0.032, 82=3/0.00085 86=3/0.00075 87=1/0.00046 88=7/0.0038 93=8/0.00063 96=6/0.0015, 198=6/0.00051 201=2/0.00096 203=1/0.00098 205=6/0.0014 206=3/0.0023 207=2/0.0024 208=2/0.0014 209=1/0.00063, 217=1/0.00068 218=3/0.0011 219=2/0.0011 220=2/0.00078 221=2/0.00081 223=1/0.00067 227=1/0.00047 228=1/0.00063 229=5/0.0021 230=7/0.0011, 326=9/0.0013 328=6/0.00098 332=3/0.00061 333=1/0.00043 334=6/0.011 339=10/0.00082, 448=210/0.031 449=204/0.059 450=1/0.00088, 468=25/0.0045 472=23/0.0086 473=17/0.00072, 546=330/0.0038 547=213/0.017, 550=419/0.0043 551=377/0.013 of 151
        wrong-value in float16 with accumulation: 58=175/1.5, 92=7/0.16, 470=1/2.3 of 151
      SoftmaxCrossEntropyWithLogits:
        version: vc3b6110407
        cases: 0-245
        inaccurate in bfloat16 with accumulation: 2=13/0.031 3=13/0.044 6=17/0.031 7=34/0.018 8=4/0.024 9=3/0.0059 10=21/0.04 12=22/0.0086 13=10/0.0078 14=22/0.031, 236=580/0.028 237=535/0.044, 243=520/0.048 of 90
        wrong-value in bfloat16 with accumulation: 1=28/0.12 4=27/0.089 16=7/0.35, 242=546/0.21 of 90
        inaccurate in float16 with accumulation: 17=1/0.0011 19=2/0.0009 20=1/0.00056 23=5/0.001 25=7/0.0037 26=2/0.00059 27=4/0.00086 29=1/0.00063 30=6/0.00094, 81=34/0.064 82=1/0.00047 83=15/0.055 84=16/0.0039 85=4/0.00079 87=12/0.005 88=11/0.0012, 110=1/0.0006 111=2/0.00066 112=3/0.0084 113=7/0.0013 114=4/0.00092 115=6/0.00078 117=4/0.0023 121=9/0.0015 122=3/0.00051 123=7/0.0014 125=4/0.00089, 176=30/0.0013 177=37/0.014 179=19/0.00098, 228=54/0.00087, 238=511/0.0064 239=406/0.012, 244=30/0.024 245=2/0.027 of 51
        wrong-value in float16 with accumulation: 21=1/0/1 31=1/0/1, 86=1/0/1 of 51
      Softplus: {version: v2bd7a72b32, cases: 0-205}
      SoftplusGrad: {version: v2b2b75395f, cases: 0-205}
      Softsign: {version: vf71c6857a7, cases: 0-201}
      SoftsignGrad: {version: vbf4298bca2, cases: 0-209}
      SpaceToBatch: {version: ve96bd75021, cases: 0-306, no kernel: 67 160-176 247-260 267 270 275 282-283 287 291}
      SpaceToBatchND: {version: v5c0ed213fc, cases: 0-364, no kernel: 3-18 89-104 137 235-238 316-317 319 342}
      SpaceToDepth: {version: vcdf2de2471, cases: 0-451, not judged: 3-18 27-42 75-82 97-128 146-161 178-193 211-227 266-270 275-296 309-325 356-394 401-403 407 409-410 413 416 419-420 422 425-426 431 434 437 443-444 447}
      SparseSoftmaxCrossEntropyWithLogits:
        version: vb684605159
        cases: 0-234
        inaccurate in bfloat16 with accumulation: 6=39/0.0045 7=3/0.0043 8=5/0.0039 9=57/0.021 11=18/0.0084, 115=1/0.0039 116=3/0.0048 117=4/0.017 118=5/0.0068 123=2/0.0041 124=9/0.03 125=2/0.037 126=4/0.0048 128=3/0.018, 225=543/0.052 226=501/0.047, 231=527/0.053 232=513/0.048 of 57
        wrong-value in bfloat16 with accumulation: 121=4/0.29 of 57
        inaccurate in float16 with accumulation: 98=1/0.00063 99=4/0.0013 101=1/0.00058 102=1/0.00033 103=1/0.00053 104=1/0.00033 107=2/0.00098 108=1/0.0005 111=1/0.0016 112=1/0.00031, 165=14/0.0009 166=26/0.0048 167=17/0.25 168=8/0.00088 169=3/0.00028 170=29/0.0019 171=21/0.00073, 173=63/0.00086, 227=442/0.0037 228=390/0.011, 233=48/0.016 234=29/0.028 of 59
        wrong-value in float16 with accumulation: 176=36/2.1 of 59
      SparseToDense: {version: v9d9fcdcea2, cases: 0-435}
      Split: {version: v579c520f43, cases: 0-373}
      SplitV:
        version: vba0ed28261
        cases: 0-409
        accepts-invalid in float32 with axis-is-scalar: 357 of 111
      Sqrt:
        version: v418ef1061e
        cases: 0-166
        wrong-value in complex128 with huge: 79=21/0/21 82=5/0/5, 158=4/0/4 of 17
        wrong-value in complex64 with huge: 163=4/0/4 of 3
        wrong-value in complex128 with subnormal, tiny: 85=22/0/22 of 17
      SqrtGrad:
        version: v7aa7ed55e1
        cases: 0-212
        accepts-invalid in complex64 with same-shape: 197 of 36
        accepts-invalid in float16 with same-shape: 198 of 35
        accepts-invalid in float32 with same-shape: 201 of 56
        accepts-invalid in float64 with same-shape: 200 of 34
      Square: {version: vd237a020e1, cases: 0-181}
      SquaredDifference: {version: vadcda2cd37, cases: 0-188}
      Squeeze: {version: v4cb27d5268, cases: 0-360}
      StopGradient: {version: v964433c015, cases: 0-175}
      StridedSlice: {version: v5c3c7c615b, cases: 0-1231}
      StridedSliceGrad: {version: vd4a96c89a6, cases: 0-597}
      Sub: {version: v844788c93c, cases: 0-349}
      Sum:
        version: v0b0ad02ca5
        cases: 0-716
        accepts-invalid in complex128 with axis-is-vector: 661, 679 of 35
        accepts-invalid in float16 with axis-is-vector: 670 of 56
        accepts-invalid in float32 with axis-is-vector: 658, 667, 676 of 152
        accepts-invalid in int32 with axis-is-vector: 664 of 36
        accepts-invalid in uint16 with axis-is-vector: 673 of 50
        inaccurate in float16 with accumulation: 18=1/0.00029 21=1/0.009 23=1/0.0009, 448=1/0.00044 449=1/0.00038 451=3/0.0011 452=3/0.00049 454=2/0.00099 455=1/0.00047 456=1/0.0019 460=1/0.00054 463=1/0.00056, 685=44/1.2, 695=67/0.87, 697=22/1.1, 708=2/0.02 709=19/0.0099 of 56
        wrong-value in float16 with accumulation: 450=2/0/2 of 56
        wrong-value in float16 with huge, long: 22=1/0/1 of 56
      Svd: {version: vee3d08a952, cases: 0-202, no kernel: 17-31 57-70 137-152 185 200 202}
      Tan: {version: v09816e2bb4, cases: 0-177}
      Tanh: {version: v172c22c79c, cases: 0-665}
      TanhGrad:
        version: v8a1e4c3323
        cases: 0-192
        accepts-invalid in float32 with same-shape: 170, 175 of 43
        accepts-invalid in float64 with same-shape: 171, 174 of 36
      TensorScatterAdd:
        version: v2301256b2f
        cases: 0-403
        rejects-valid in uint64 with bad_indices_policy, empty: 327 of 20
      TensorScatterMax:
        version: v136b47900d
        cases: 0-338
        no kernel: 71-86 242 283 327-328
        rejects-valid in uint32 with bad_indices_policy, empty: 188 of 22
        rejects-valid in uint8 with bad_indices_policy, empty: 54 of 2
        rejects-valid in bfloat16 with empty: 168-171 of 11
        wrong-value in float16 with nan: 206=1/0/1 of 23
        wrong-value in float32 with nan: 63=1/0/1, 130=1/0/1, 141=1/0/1 145=1/0/1 of 96
        wrong-value in float64 with nan: 24=1/0/1 28=1/0/1, 201=1/0/1 of 38
      TensorScatterMin:
        version: vcfa58db772
        cases: 0-404
        no kernel: 1-16 208-223 374 382-383
        rejects-valid in int16 with empty: 240 of 18
        rejects-valid in int64 with empty: 273-288 of 35
        rejects-valid in uint8 with empty: 17 of 19
        wrong-value in bfloat16 with nan: 161=3/0/3 165=36/0/36 of 20
        wrong-value in float32 with nan: 118=1/0/1 of 91
        wrong-value in float64 with nan: 186=1/0/1 of 18
      TensorScatterSub: {version: v3e50597fa5, cases: 0-379}
      TensorScatterUpdate:
        version: v190919fcb6
        cases: 0-404
        not judged: 17-33 50-65 103-167 200-247 281-296 313-329 331 333-334 337 340 345-346 349-351 353-354 356-365 367 370-371 376-381 386-387 393-394 396 398
        accepts-invalid in int16 with indices-has-batch: 369 of 3
        rejects-valid in complex128 with empty: 184-199 of 18
        rejects-valid in float16 with empty: 280 of 4
      TensorStridedSliceUpdate:
        version: vc766ca9588
        cases: 0-633
        accepts-invalid in float32 with value-fits: 501, 555 of 186
      Tile: {version: v4d19750972, cases: 0-300, not judged: 3-18}
      TopKV2:
        version: v9dc6e20e0a
        cases: 0-562
        not judged: 514 520 531 542 548 554
        accepts-invalid in float16 with k-fits-row: 525 of 41
        accepts-invalid in float32 with k-not-negative: 524 of 123
        wrong-value in float32 with nan: 195 of 123
        wrong-value in float64 with nan: 10 of 50
      Transpose:
        version: v1b146a58a2
        cases: 0-575
        accepts-invalid in bool with axes-exist: 547 of 34
        accepts-invalid in float32 with axes-exist: 535, 541 of 141
      TruncateDiv: {version: v67c2134795, cases: 0-355}
      TruncateMod: {version: v6bdfc1c851, cases: 0-188, no kernel: 1-16 34-49 98 131-146 173 177 180-181 185-186}
      Unique:
        version: v445db1ec01
        cases: 0-685
        no kernel: 115-130 179 358-373 407-422 616-631
        wrong-value in bfloat16 with zero: 215 222 of 34
        wrong-value in float16 with zero: 282, 535 543 of 50
      UniqueV2:
        version: vf94de4ceb2
        cases: 0-402
        no kernel: 4-35 277-293 354 357 373 380 383 397
        wrong-value in bfloat16 with zero: 275 of 20
      UniqueWithCounts:
        version: v5526178c03
        cases: 0-360
        no kernel: 49-64 81 292-307 324-339 343
        wrong-value in bfloat16 with zero: 196 205 of 18
      Unpack:
        version: v641ecb7e4f
        cases: 0-303
        accepts-invalid in float32 with num-is-size: 296 of 47
      UnravelIndex:
        version: v917f8ec344
        cases: 0-383
        not judged: 329 343 350 357 364 378 381
        rejects-valid in int32 with empty: 98, 195 of 187
        rejects-valid in int64 with empty: 1, 292 of 190
      UnsortedSegmentMax:
        version: v7a436cb652
        cases: 0-334
        accepts-invalid in uint64 with count-not-negative: 295 of 36
        wrong-value in bfloat16 with inf: 67=19/0/19 70=2/0/2 of 19
        wrong-value in float32 with inf: 190=1/0/1 of 57
      UnsortedSegmentMin:
        version: v7c2f59412b
        cases: 0-344
        wrong-value in bfloat16 with inf: 105=1/0/1 of 37
        wrong-value in float16 with inf: 113=12/0/12 of 35
      UnsortedSegmentProd: {version: v4e730bb821, cases: 0-370}
      UnsortedSegmentSum: {version: va22edd0589, cases: 0-357}
      UpperBound: {version: v161834ca14, cases: 0-368, no kernel: 122-137}
      Where: {version: v06fe1f566b, cases: 0-312, no kernel: 182-197 309, not judged: '84'}
      Xdivy: {version: v37472daba6, cases: 0-184}
      XlaConcatND: {version: v35981d490a, cases: 0-579, no kernel: 0-579}
      XlaSplitND: {version: v68daf600c4, cases: 0-571, no kernel: 0-571}
      Xlog1py:
        version: v7155ebba71
        cases: 0-179
        inaccurate in complex64: 151=2/2.4e-05 of 34
        wrong-value in complex128 with huge: 13=1/0.0022, 105=1/0.0022, 172=60/0.0044 of 33
        wrong-value in complex64 with huge: 80=1/0.018, 174=60/0.035 of 34
        inaccurate in complex64 with tiny: 76=1/0.00017 of 34
      Xlogy:
        version: v68b1636a05
        cases: 0-178
        wrong-value in complex128 with huge: 45=78/0/78, 174=105/0/105 of 33
        wrong-value in complex64 with huge: 173=105/0/105 of 32
        wrong-value in float32 with subnormal: 73=1/0.19, 145=1/0.19 of 57
        wrong-value in complex128 with tiny: 37=80/0/80, 142=29/0/29 of 33
        wrong-value in complex64 with tiny: 114=23/0/23 120=256/0/256 123=256/0/256 of 32
      ZerosLike: {version: v63620ae3cf, cases: 0-182}
      Zeta:
        version: vd8562c89f1
        cases: 0-183
        wrong-value in float64: 14=3/1 of 105
        wrong-value in float32 with nan: 180=2/1/1 of 79
        wrong-value in float64 with nan: 179=2/1/1 of 105
        wrong-value in float32 with negative: 22=21/6.2e+11 30=3/0.86, 51=1/10, 143=10/1 of 79
  - backend: tf-cpu
    kernel_set: AMD AVX2, oneDNN on
    version: 2.22.1
    profile: quick
    seed: 0
    ops:
      Abs: {version: vd627e2e857, cases: 0-172}
      Acos: {version: vad49ceca17, cases: 0-177}
      Acosh: {version: vb629c14831, cases: 0-188}
      Add: {version: v9fbcc26b8d, cases: 0-350}
      AddN: {version: vad6c3caf34, cases: 0-321}
      AddV2: {version: v58dd3a9e9c, cases: 0-703}
      All:
        version: ve57624e441
        cases: 0-354
        accepts-invalid in int32 with axis-is-vector: 325, 334, 340, 343 of 181
        accepts-invalid in int64 with axis-is-vector: 328, 331, 337, 346 of 174
      Angle:
        version: ve77bb7f20a
        cases: 0-177
        not judged: 163-170 173-174
        wrong-value in complex64>float32 with subnormal: 56=1/0/1, 82=1/0/1 85=3/0/3, 107=1/0/1 110=1/0/1, 143=3/0/3 of 85
      Any:
        version: v4a947962c0
        cases: 0-352
        accepts-invalid in int32 with axis-is-vector: 323, 329, 335, 338, 344 of 196
        accepts-invalid in int64 with axis-is-vector: 332 of 157
      ApproximateEqual:
        version: vc470f4443d
        cases: 0-661
        no kernel: 2-13 30-94 111 144-238 240-319 336-351 384-449 457-521 538-553 586-634 636-637 639-640 642-646 648-653 655-658 660-661
        wrong-value in float32 with tolerance: 572=1/1 of 150
        wrong-value in float64 with tolerance: 1=2/1 of 26
        wrong-value in float32 with tolerance, zero: 330=32/1 of 150
      ArgMax:
        version: v2a48be3cd2
        cases: 0-706
        not judged: 17-32 662 664 666-668 670-672 675-676 679 691 693 696 699
        accepts-invalid in uint16 with axis-exists: 674 of 51
        rejects-valid in bfloat16 with Tidx=int16: 167 of 35
        rejects-valid in bool with Tidx=int16: 426-441 of 33
        rejects-valid in float16 with Tidx=int16: 442-457 of 52
        rejects-valid in float32 with Tidx=int16: 281-296, 346-361, 468-483 of 147
        rejects-valid in float64 with Tidx=int16: 50-65 of 33
        rejects-valid in int16 with Tidx=int16: 233-248 of 60
        rejects-valid in int32 with Tidx=int16: 516-531 of 49
        rejects-valid in int64 with Tidx=int16: 548 of 33
        rejects-valid in int8 with Tidx=int16: 121-136 of 36
        rejects-valid in uint16 with Tidx=int16: 1-16, 613 of 51
        rejects-valid in uint32 with Tidx=int16: 581-596 of 48
        rejects-valid in uint64 with Tidx=int16: 89-104 of 48
        rejects-valid in uint8 with Tidx=int16: 184-199 of 51
        wrong-value in float32 with huge, inf: 278=5/1, 553=2/1 of 147
      ArgMin:
        version: v0746a0e509
        cases: 0-378
        accepts-invalid in float32 with axis-exists: 354 of 70
        accepts-invalid in int8 with axis-exists: 350 of 18
        wrong-value in bfloat16 with huge, inf: 276=5/1 of 20
        wrong-value in float16 with huge, inf: 90=1/1 of 34
        wrong-value in float64 with huge, inf: 103=2/1 of 36
      Asin: {version: v1224a7e656, cases: 0-177}
      Asinh: {version: vbd69380014, cases: 0-177}
      Atan: {version: vbf75f7a374, cases: 0-168}
      Atan2:
        version: v6ee840ff11
        cases: 0-183
        wrong-value in bfloat16 with subnormal: 18=64/0/64, 98=7/0/7 101=16/0/16, 179=16/0/16 of 42
        wrong-value in float32 with subnormal: 180=24/6.6e+06 of 55
        wrong-value in float64 with subnormal: 36=1/0.5 39=2/0.38, 105=5/0.37, 178=24/3.5e+15 of 35
      Atanh: {version: vca3bdf7abe, cases: 0-192}
      AvgPool:
        version: v22bb30d4dd
        cases: 0-425
        not judged: 33-48 78-93 95-98 119-134 168-200 217-232 270-291 318 339 342 351-352 360 364 367 370 378-379 382 387 397 400 402 404 406
        accepts-invalid in float32 with strides-positive: 366 of 102
        accepts-invalid in float64 with strides-positive: 348 of 40
        inaccurate in bfloat16 with accumulation: 1=1/0.0044 3=1/0.0052 6=1/0.023 10=1/0.02 11=2/0.0053 13=1/0.0029, 258=1/0.0041 261=2/0.0053 264=1/0.0077 265=2/0.0063 266=2/0.0052 267=2/0.0096 269=2/0.012, 324=1/0.0039 325=2/0.011 327=1/0.0032 328=1/0.0027 331=1/0.0032 332=1/0.0036 of 77
        wrong-value in bfloat16 with accumulation: 4=2/0.14, 407=638/4.6e+03, 411=1195/1.3e+03 of 77
        inaccurate in float16 with accumulation: 414=241/0.86 of 66
        wrong-value in float16 with accumulation: 409=1500/25, 412=606/2 of 66
        wrong-value in bfloat16 with ksize, long: 420=20/15 421=25/1.8e+02 422=18/4.1 of 77
        wrong-value in float16 with ksize, long: 423=20/1 424=24/1.7 425=21/0.86 of 66
      AvgPool3D:
        version: v9d56331ebb
        cases: 0-475
        no kernel: 33-64 81-96 98-118 151-166 183 200-203 236-284 301-332 393-395 398-399 403-409 412 414 426-427 429 431-434 436 438 440-442 444 459-463 465 467 469 472-473
        not judged: 65-80 204-219 365 390 400-401 411 423 435 445 456 466
        accepts-invalid in float32 with sizes-not-negative: 424 of 155
        accepts-invalid in float32 with strides-are-spatial: 389, 422, 455 of 155
        accepts-invalid in float32 with strides-positive: 419 of 155
        inaccurate in bfloat16 with accumulation: 1=3/0.0042 4=1/0.0083 5=6/0.024 6=1/0.0039 8=2/0.0045 12=3/0.0046 13=4/0.015 15=3/0.0046 16=2/0.0032, 135=2/0.0051 136=4/0.0094 139=5/0.012 140=2/0.006 141=5/0.034 143=3/0.01 145=1/0.0047 147=2/0.007 148=7/0.0096 150=3/0.0074, 285=5/0.0076 286=5/0.0086 287=3/0.013 288=5/0.0059 290=1/0.0038 294=6/0.019 295=3/0.013 296=5/0.018 298=7/0.023 of 71
        wrong-value in bfloat16 with accumulation: 289=7/0.068 291=7/0.12 of 71
        wrong-value in bfloat16 with high-rank, huge, ksize: 14=1/1.3e+06 of 71
      AvgPool3DGrad:
        version: vac7b23b164
        cases: 0-417
        no kernel: 6-37 44-55 63-76 97-107 124-139 157-200 217-228 269-284 301-309 323 325 327 330 335-336 341-342 344 348 363 366-367 369-372 374-378 381-382 385-387 404-406 411 413 415
        not judged: 5 140-155 285-300 318-319 331-332 345 358 362 379 383-384 396-397 409-410
        accepts-invalid in float32 with gradient-matches: 322, 361, 400 of 115
        accepts-invalid in float32 with sizes-not-negative: 320, 333, 359, 398 of 115
        accepts-invalid in float32 with strides-are-spatial: 357 of 115
        accepts-invalid in float32 with strides-positive: 380 of 115
        inaccurate in bfloat16 with accumulation: 77=12/0.0046 78=24/0.0046 79=24/0.0049 of 57
        wrong-value in bfloat16 with accumulation: 414=980/3.4e+03 of 57
      AvgPoolGrad:
        version: v0e71652ded
        cases: 0-439
        not judged: 1-16 33 45-57 107-122 159-190 242-257 291-297 314-329 351 356-357 360 362 364-366 375 384 387 395 397-398 401 406-407 409-411 426 431-433
        accepts-invalid in float32 with four-strides: 350, 383, 405, 416 of 107
        accepts-invalid in float32 with gradient-matches: 367, 389 of 107
        accepts-invalid in bfloat16 with sizes-not-negative: 376 of 69
        accepts-invalid in float32 with sizes-not-negative: 354 of 107
        accepts-invalid in float64 with sizes-positive: 430 of 56
        inaccurate in bfloat16 with accumulation: 34=24/0.025 38=54/0.0063 40=45/0.0055, 124=98/0.0026 of 69
        wrong-value in bfloat16 with accumulation: 36=39/0.41, 434=1104/5.5e+03, 437=922/3.4e+03 of 69
        inaccurate in float16 with accumulation: 63=1/0.00059, 135=3/0.00056, 193=45/0.015 194=21/0.0034 195=39/0.002 196=36/0.0041 197=21/0.0013, 438=59/0.0005 439=199/0.00082 of 67
        wrong-value in float16 with accumulation: 192=36/0.099, 435=931/2e+02 of 67
      BatchMatMulV2:
        version: ve581d21b21
        cases: 0-373
        no kernel: 89-120 157-172 174-189 269-300 322 325-326 330 341
        inaccurate in bfloat16: 123=4/0.0045 124=6/0.0058 129=5/0.0044 132=5/0.0053 133=5/0.0045 134=4/0.0048 136=5/0.0046 of 44
        inaccurate in bfloat16 with accumulation: 122=3/0.0037 126=1/0.0037, 301=6/0.0051 303=4/0.0057 305=2/0.0036 307=4/0.0045 308=5/0.006 310=2/0.0036 311=4/0.0041 312=4/0.0061 314=6/0.0053 315=3/0.0062, 343=1061/0.0077, 350=281/0.0078, 360=485/0.0076, 362=286/0.0077, 373=8/0.0077 of 44
      BatchMatMulV3:
        version: v8a61ef7a12
        cases: 0-442
        no kernel: 2-13 31-46 79-94 111-122 165 214-229 253-289 306-310 327-342 359 376-391 396-397 410 421-423 426-427 436-437
        not judged: 395 399 403 407 411 415 419
        inaccurate in bfloat16>bfloat16>bfloat16 with accumulation: 425=344/0.0076, 435=296/0.0077, 440=22/0.0039 441=37/0.0076 of 6
        inaccurate in uint8>bfloat16>bfloat16 with accumulation: 251=61/0.0057 252=68/0.0029 of 24
        wrong-value in uint8>bfloat16>bfloat16 with accumulation: 246=38/0.089 of 24
      BatchToSpace: {version: vb5d0e2d5c3, cases: 0-324, no kernel: 33 67-73 171 209-224 280 285 296 301-302 305}
      BatchToSpaceND: {version: v430242da35, cases: 0-353, no kernel: 59-74 150-165 183-198 269-284 299 305 317 327}
      BesselI0e: {version: v123bd54b0f, cases: 0-173, no kernel: 33 82-97 131-146 163-164 171}
      BesselI1e:
        version: v57c4829959
        cases: 0-173
        no kernel: 33-48 82-97 147-162 169-171
        inaccurate in float32: 168=6/1.2e-06 of 37
      Betainc:
        version: v0d480f984b
        cases: 0-195
        skipped: 11 41 54-55 65-66 69 78-79 82 109-110 136-137 140 163 174 179-180 191
        timeout in float32: 10 of 105
        inaccurate in float32: 33=2/2.6e-06 34=3/0.0041 38=2/3.6e-05 40=1/0.0006 42=4/8.4e-05 43=19/6.9e-06, 56=49/0.00019, 74=15/4.2e-06, 106=5/5.6e-06 111=2/0.00011 112=9/5.1e-06 116=9/9.2e-05, 138=7/1.1e-06 141=16/1.3e-06 142=22/0.28 143=46/5.8e-06 of 105
        inaccurate in float64: 23=14/1.6e-13 28=8/7.4e-15 32=5/4e-13, 98=1/1.7e-13 100=1/8.6e-15, 118=6/1.8e-12 123=22/8.2e-14, 178=1/2.1e-13 of 71
        wrong-value in float64: 96=1/1.7e-06 of 71
        wrong-value in float64 with huge: 22=12/0/12, 51=179/9.3e+276/59, 131=10/3.1e-14/7 of 71
        wrong-value in float64 with nan: 192=44/4.9e-15/41 of 71
        inaccurate in float32 with tiny: 13=1/3.3e-06, 57=30/4.9e-06 of 105
        inaccurate in float64 with tiny: 24=16/8.1e-14, 99=1/1.9e-14 of 71
      BiasAdd: {version: v15ad4701f2, cases: 0-438}
      BiasAddGrad:
        version: v6a90fd6448
        cases: 0-442
        inaccurate in bfloat16 with accumulation: 259=1/0.0093 261=2/0.011 265=2/0.004 266=1/0.002 268=2/0.004 269=1/0.0066 272=1/0.0069, 430=7/0.27 of 22
        wrong-value in bfloat16 with accumulation: 440=228/1.6 of 22
      Bincount:
        version: ve2e6b33514
        cases: 0-364
        accepts-invalid in float64 with weights-match: 344 of 73
      Bitcast: {version: v7d9f4ced4c, cases: 0-636}
      BitwiseAnd: {version: vc138f286da, cases: 0-343}
      BitwiseOr: {version: v81757d0f6d, cases: 0-343}
      BitwiseXor: {version: v2a54d05c7b, cases: 0-358}
      BroadcastArgs:
        version: v54e98632d7
        cases: 0-97
        accepts-invalid in int32 with sizes-not-negative: 60, 90 of 53
        accepts-invalid in int64 with sizes-not-negative: 72 of 45
      BroadcastGradientArgs:
        version: vcdf659c097
        cases: 0-96
        accepts-invalid in int32 with sizes-not-negative: 83, 89 of 48
        accepts-invalid in int64 with sizes-not-negative: 65, 71, 77 of 49
      BroadcastTo: {version: v3f74bca30d, cases: 0-340}
      Bucketize: {version: vdd75b4bf78, cases: 0-335}
      Cast: {version: v5247ae81a9, cases: 0-1994}
      Ceil: {version: v0ddae361e3, cases: 0-184}
      Cholesky: {version: v77555c5430, cases: 0-215, no kernel: 34-43 84-87 195 197 213 215}
      ClipByValue:
        version: v0717e99d60
        cases: 0-671
        no kernel: 34-49 132-147 234-249 350 448-454 552-567 629 639 653 655
        wrong-value in bfloat16 with nan: 322=128/0/128, 663=210/0/210 of 37
        wrong-value in complex128 with nan: 80=24/0/24, 656=210/0/210 of 34
        wrong-value in complex64 with nan: 88=3/0/3 92=27/0/27, 299=43/0/43 310=54/0/54, 491=1/0/1 500=14/0/14, 662=210/0/210 of 50
        wrong-value in float16 with nan: 205=1/0/1 214=1/0/1, 658=210/0/210 of 36
        wrong-value in float32 with nan: 106=72/0/72 115=2/0/2, 118=1/0/1 129=7/0/7, 221=3/0/3 225=11/0/11, 429=9/0/9, 527=1/0/1 531=3/0/3, 541=34/0/34, 657=210/0/210 of 152
        wrong-value in float64 with nan: 456=2/0/2 467=3/0/3, 659=210/0/210 of 36
      Complex: {version: vd4729f7f60, cases: 0-193, not judged: 165 168 171 174 177 180 183 186 188 190}
      ComplexAbs: {version: v1e1dff01a8, cases: 0-192}
      Concat: {version: v64f625af79, cases: 0-423}
      ConcatOffset:
        version: vdcf6b0892c
        cases: 0-136
        accepts-invalid in int32 with offsets-fit: 70, 92, 125 of 75
        accepts-invalid in int64 with offsets-fit: 59, 81, 103, 136 of 62
        accepts-invalid in int32 with sizes-not-negative: 90, 112, 123 of 75
        accepts-invalid in int64 with sizes-not-negative: 79, 101 of 62
      ConcatV2:
        version: v31a6af9a03
        cases: 0-769
        accepts-invalid in int8 with axis-exists: 733 of 51
      Conj: {version: vd6266497f3, cases: 0-167}
      ConjugateTranspose:
        version: v20d46c7561
        cases: 0-560
        accepts-invalid in float32 with axes-exist: 520 of 137
      Conv2D:
        version: v24abbb6aad
        cases: 0-976
        not judged: 15-30 32-47 163-168 218-233 282-286 303-306 318-321 395-410 443-458 464-467 521-536 630-645 662-693 698-713 801 819-820 837-839 855 873-874 890-892 909 927-929 935 950-951 956-957 966-967
        skipped: 796 832 850 868 886 904
        accepts-invalid in float64 with outputs-form-groups: 842 of 95
        accepts-invalid in float32 with paddings-are-spatial: 803, 875, 893, 911 of 381
        accepts-invalid in float32 with paddings-not-negative: 815, 851, 905 of 381
        accepts-invalid in float32 with sizes-not-negative: 807, 915 of 381
        accepts-invalid in int32 with sizes-not-negative: 825 of 90
        rejects-valid in float32 with empty: 488 of 381
        wrong-shape in float32 with empty: 338, 808, 826, 844, 916, 934 of 381
      Conv2DBackpropFilter:
        version: vd000e97b8e
        cases: 0-569
        not judged: 1-16 65-80 97-100 102-133 150-165 182-196 260-263 297-312 366 379-380 382 390 393 395 398 400 402 404 415-417 420 423 426 430 438 440 446-447 451 454 457 460-461 463-464 470-471 473-475 477-478 480-484 486 494 500-501 516 518 520 522-524 547-548 555-560
        accepts-invalid in float32 with channels-form-groups: 442, 502 of 154
        accepts-invalid in float32 with gradient-matches: 386 of 154
        accepts-invalid in float32 with paddings-match-mode: 373, 413, 433 of 154
        crash in float32 with four-strides: 371 of 154
        rejects-valid in bfloat16: 166-181, 313-328, 329-344 of 93
        rejects-valid in float16: 49-64, 214-229, 281-296 of 91
        rejects-valid in float64: 134-149, 264-279 of 54
        inaccurate in bfloat16 with accumulation: 527=1/0.014, 543=3/0.0041, 545=9/0.016 of 93
        wrong-value in bfloat16 with accumulation: 528=118/5.7, 534=264/1.3e+02, 544=103/53, 546=374/3.1e+02, 568=5/1.6 569=9/0.066 of 93
        inaccurate in float16 with accumulation: 82=1/0.00069 83=2/0.00081 85=2/0.0015 86=2/0.0011 88=2/0.21 91=2/0.002 93=1/0.0043, 530=17/1.3, 536=110/8.8, 538=171/4.2, 550=3/0.0037, 563=10/0.0039 of 91
        wrong-value in float16 with accumulation: 87=1/0/1 89=2/0.27 of 91
        wrong-value in bfloat16 with empty, window-fits: 425=18/1.5e+16 of 93
      Conv2DBackpropInput:
        version: vcd7780efe4
        cases: 0-569
        not judged: 1-28 45-60 98-101 113-183 200-231 248-279 284-299 316-332 368 370 372 375 380 390-398 404 406-408 412-417 419-420 427 433 435 437 439 448-449 454-458 461 467 472 474 476-477 479-480 482 484 488 496-498 501-502 506 509 518-520 522-524 526 531-532 539-540 557-560
        accepts-invalid in float32 with channels-form-groups: 374 of 188
        accepts-invalid in float32 with filter-is-4d: 451 of 188
        accepts-invalid in float32 with gradient-matches: 399 of 188
        accepts-invalid in float32 with outputs-form-groups: 438 of 188
        accepts-invalid in float32 with paddings-match-mode: 365, 386, 428, 491, 512 of 188
        crash in float32 with four-strides: 426, 489 of 188
        crash in float32 with input-is-4d: 383 of 188
        crash in float32 with input_sizes-is-vector: 422, 464, 485 of 188
        inaccurate in bfloat16 with accumulation: 569=18/0.056 of 18
        wrong-value in bfloat16 with accumulation: 534=462/4.9e+02, 544=210/87, 546=84/1.1e+02, 556=360/1.7e+02, 568=19/2.8 of 18
        inaccurate in float16 with accumulation: 78=9/0.0068 81=14/0.0019, 550=57/10, 563=14/0.0039 of 25
        wrong-value in float16 with accumulation: 529=235/39, 536=262/21, 538=154/44, 548=134/21 of 25
        wrong-value in float16 with explicit_paddings, huge, long, padding=EXPLICIT, strides: 80=18/0/18 of 25
      Conv3D:
        version: vfa691b15fc
        cases: 0-494
        not judged: 45-64 66-110 127-142 157-172 193-208 241-261 310-325 327-342 367 383 395 399 402-403 415 434 463 482-483 487-488 493-494
        accepts-invalid in bfloat16 with sizes-not-negative: 452 of 57
        accepts-invalid in float32 with sizes-not-negative: 372 of 153
        rejects-valid in bfloat16 with empty, high-rank: 326 of 57
        rejects-valid in float32 with empty, high-rank: 65 of 153
        wrong-shape in float32 with empty, high-rank, window-fits: 373, 421, 437, 469 of 153
        inaccurate in bfloat16 with accumulation: 2=2/0.0068 3=3/0.012 5=1/0.0044 6=1/0.013 9=1/0.0041 10=3/0.0066 12=2/0.0038 15=1/0.0029 of 57
        wrong-value in bfloat16 with accumulation: 236=385/0.44 238=107/0.098 of 57
        inaccurate in float16 with accumulation: 490=297/1 of 33
      Conv3DBackpropFilterV2:
        version: v3ed46d9c0b
        cases: 0-507
        not judged: 1-16 103-118 120-160 209-213 275 308-339 374 377 379 381-382 386-387 392 395 398 403-404 407-408 428 432 436 442 444 446 451 453-455 457 462-463 482 485 487 490-491 493-494 496 498
        accepts-invalid in float32 with dilations-are-spatial: 366, 384, 402, 420, 438, 474 of 159
        accepts-invalid in float32 with dilations-positive: 364 of 159
        accepts-invalid in float32 with filter-is-5d: 416 of 159
        accepts-invalid in float32 with five-dilations: 363 of 159
        accepts-invalid in float32 with five-strides: 360 of 159
        accepts-invalid in float32 with input-is-5d: 413 of 159
        accepts-invalid in float32 with outputs-form-groups: 477 of 159
        crash in float16 with filter-has-taps: 439 of 80
        crash in float32 with five-dilations: 471, 489 of 159
        crash in float32 with five-strides: 414 of 159
        inaccurate in bfloat16 with accumulation: 71=2/0.0046 74=1/0.003 80=1/0.051 81=1/0.0064, 215=2/0.018 224=2/0.021 226=2/0.0088 227=1/0.0063 of 62
        wrong-value in bfloat16 with accumulation: 507=917/5.1e+02 of 62
        inaccurate in float16 with accumulation: 21=1/0.0012 24=1/0.00044 28=2/0.00053, 66=5/0.00062, 277=6/0.0016 281=5/0.0011 284=5/0.0054 285=7/0.013 286=8/0.00078 289=6/0.00092 291=2/0.00045 of 80
        wrong-value in float16 with accumulation: 27=2/1.2e+03 32=1/0/1, 67=13/0/13 68=16/0/16 69=16/0.0028/2 70=12/1.4, 279=3/0/3 280=12/0/12 288=7/1.8 of 80
        wrong-value in float64 with empty, high-rank, long, window-fits: 389=20/1.8e+127 of 60
        wrong-value in bfloat16 with high-rank, inf: 86=2/0/2, 203=19/0/19 206=32/0/32 of 62
        wrong-value in float16 with high-rank, inf: 19=3/0/3 22=2/0/2, 350=35/0/35 of 80
        wrong-value in float64 with high-rank, inf: 63=2/0/2 of 60
        wrong-value in bfloat16 with high-rank, long, padding=SAME, strides: 501=24/5.9 of 62
        wrong-value in float16 with high-rank, nan: 283=4/0/4, 344=35/0/35 of 80
        wrong-value in float64 with high-rank, nan: 60=2/0/2 of 60
      Conv3DBackpropInputV2:
        version: vf2b385e889
        cases: 0-434
        not judged: 1-14 51-66 98-122 139-154 192-215 225-246 267-282 302 307 317 320 323 325-326 328-329 333-337 361 364 367 380 382-383 386 390-391 414 420-421 423-426 433-434
        accepts-invalid in float32 with dilations-are-spatial: 294, 348, 366, 402 of 158
        accepts-invalid in float32 with dilations-positive: 292, 346 of 158
        accepts-invalid in float32 with five-dilations: 381 of 158
        accepts-invalid in float32 with gradient-matches: 319, 355, 427 of 158
        accepts-invalid in float32 with sizes-not-negative: 406 of 158
        accepts-invalid in float32 with strides-positive: 397 of 158
        crash in bfloat16 with empty, high-rank, long: 155 of 15
        crash in float16 with empty, high-rank, long: 283 of 50
        crash in float32 with five-dilations: 291, 345, 399 of 158
        crash in float32 with input-is-5d: 287, 305, 395, 413 of 158
        crash in float32 with input_sizes-is-vector: 284, 338, 374, 392 of 158
        wrong-value in bfloat16 with accumulation: 47=29/0.069 50=29/1.9, 428=321/1.2e+02 of 15
        inaccurate in float16 with accumulation: 67=1/0.00048 71=3/0.00066 74=1/0.00032 76=1/0.00039 77=1/0.0007 79=2/0.0005 of 50
        wrong-value in float16 with accumulation: 78=4/0/4, 430=224/96 of 50
      Cos: {version: v715eb4eb14, cases: 0-177}
      Cosh: {version: v46b36fa84f, cases: 0-177}
      Cross: {version: va4af9f2d76, cases: 0-288}
      Cumprod: {version: v3bacd2dfc4, cases: 0-299}
      Cumsum: {version: vd1f80e0ccc, cases: 0-563}
      CumulativeLogsumexp:
        version: v1321932dc6
        cases: 0-295
        wrong-value in bfloat16 with nan: 70=5/0/5 74=3/0/3 85=1/0/1, 144=6/0/6, 152=11/0/11 156=44/0/44, 253=30/0/30 of 85
        wrong-value in float16 with nan: 21=16/0/16, 95=6/0/6, 121=1/0/1, 219=2/0/2 230=3/0/3 of 73
        wrong-value in float32 with nan: 41=4/0/4 54=4/0/4, 101=2/0/2 112=1/0/1 of 71
        wrong-value in float64 with nan: 6=7/0/7 17=1/0/1, 185=78/0/78 196=2/0/2, 238=2/0/2 242=11/0/11 of 67
      DataFormatDimMap: {version: va90de63676, cases: 0-709}
      DataFormatVecPermute: {version: v615e34ddb8, cases: 0-825, not judged: 35-50 131-146 243-274 355-370 531-546 659-674 739-754 784 791 798 811 825}
      DenseBincount:
        version: v55c1a9404d
        cases: 0-403
        accepts-invalid in float32 with binary-unweighted: 333, 351, 360, 369, 387 of 142
        accepts-invalid in float64 with binary-unweighted: 342, 396 of 63
        accepts-invalid in int32 with binary-unweighted: 378 of 92
      DepthToSpace: {version: ve3d26bf678, cases: 0-474, not judged: 9-24 41 58-73 75-95 128-159 192 209-224 258-293 299-321 343-364 381-406 432 437-438 442 444 447 452 454 457 459 462-464 467-468 472}
      DepthwiseConv2dNative:
        version: v20119bb3a9
        cases: 0-521
        not judged: 49-80 82-97 114-117 166 199-246 313-344 388 403 405-407 409 416 421 423-426 428 439 450 454 457-458 467 470 472-477 490 501-502 504 506-509 514-516 518-519
        skipped: 383 417 434 451 468 485
        accepts-invalid in float32 with paddings-are-spatial: 390, 441, 492 of 145
        accepts-invalid in float32 with paddings-not-negative: 384, 435, 486 of 145
        rejects-valid in float32 with empty: 81 of 145
        wrong-shape in float32 with empty, window-fits: 393, 444, 461, 495 of 145
        inaccurate in bfloat16 with accumulation: 187=1/0.013 191=1/0.0038 of 29
        wrong-value in bfloat16 with accumulation: 193=3/0.093 of 29
        inaccurate in float16 with accumulation: 18=18/0.00086 20=3/0.00073 21=16/0.0032 22=31/0.002 23=13/0.005 24=7/0.00082 26=22/0.00073 29=36/0.012 31=34/0.0085, 120=2/0.00037 124=2/0.00049 125=1/0.00045 127=2/0.00072 129=2/0.015 131=1/0.00062 132=2/0.00053, 281=3/0.0064 282=1/0.00031 283=4/0.00097 285=3/0.00071 287=1/0.0004 289=3/0.00074 290=4/0.00094 292=2/0.00084 293=4/0.00087 294=2/0.0007 of 74
        wrong-value in float16 with accumulation: 25=47/1.6e+02 30=38/0/38 32=41/8.1, 118=3/0.00044/2 121=2/0.17 of 74
      DepthwiseConv2dNativeBackpropFilter:
        version: v1dfeb9e21a
        cases: 0-513
        not judged: 15-30 63-78 80-83 123-154 189-232 234-265 330-334 363 378 381-382 393 399 401-403 412 415 417 420 429 431 437 439 442 448 450 452 455-456 458 461-463 473 477 488 491-492 496-498 504-505 510-511
        accepts-invalid in float32 with channels-match: 386, 424, 500 of 154
        accepts-invalid in bfloat16 with dilations-are-spatial: 457 of 48
        accepts-invalid in float32 with dilations-are-spatial: 362, 400, 419, 476 of 154
        accepts-invalid in float64 with dilations-are-spatial: 495 of 57
        accepts-invalid in bfloat16 with dilations-positive: 436 of 48
        accepts-invalid in float32 with dilations-positive: 360, 379, 398, 474 of 154
        accepts-invalid in float64 with dilations-positive: 493 of 57
        accepts-invalid in float32 with four-dilations: 397, 416, 435, 454 of 154
        accepts-invalid in float32 with paddings-match-mode: 356, 394, 451, 470 of 154
        accepts-invalid in float64 with sizes-not-negative: 460 of 57
        crash in float32 with four-strides: 411, 468 of 154
        rejects-valid in float16 with data_format=NCHW, dilations, empty, explicit_paddings, long, padding=EXPLICIT: 79 of 67
        rejects-valid in float32 with dilations, explicit_paddings, long, padding=EXPLICIT, strides: 100-106 of 154
        inaccurate in bfloat16 with accumulation: 162=3/0.0035 165=3/0.023 167=3/0.0035 170=4/0.0057 171=2/0.0078 172=9/0.035 174=2/0.0046, 503=41/6 of 48
        wrong-value in bfloat16 with accumulation: 509=19/3.1 of 48
        inaccurate in float16 with accumulation: 156=1/0.0011, 267=17/0.001 268=64/0.00081 270=27/0.0027 271=31/0.003 272=14/0.011 273=1/0.00085 275=25/0.00098 277=16/0.00096 278=31/0.0099 280=23/0.0015, 337=4/0.0051 340=1/0.0007 341=2/0.0012 343=3/0.00088 346=4/0.00084 347=2/0.0011 348=4/0.0027 of 67
        wrong-value in float16 with accumulation: 157-158=4/0/4 159=3/0/3 160=4/0.67, 269=4/0.00057/1 274=40/16 279=27/0/27 281=27/5.9, 342=6/0/6 344=4/0.96 of 67
        wrong-value in float64 with dilations, padding=SAME: 298=4/50/2 299=10/4 300=16/8 301=12/0/12 302=9/2.8e+02 304=2/0/2 305=16/66 307=16/23 308=16/80 309=15/30 310=16/5.5 312=15/1.6e+02 313=12/4 of 57
        wrong-value in float64 with empty, window-fits: 385=12/1.8e+127, 404=2/1.8e+127 of 57
      DepthwiseConv2dNativeBackpropInput:
        version: vd7ea697872
        cases: 0-454
        not judged: 1-4 21-36 38-41 48-63 87-110 143-146 185-200 223-275 292-295 309 324 326 328-329 332 340 344 346-347 351-352 366 375 378 380 383-385 389-391 396 398 400-401 404 407 410 423 428 432 434 441-442 445 447-448 451-452
        accepts-invalid in float32 with channels-match: 370, 446 of 145
        accepts-invalid in float16 with dilations-are-spatial: 403 of 44
        accepts-invalid in float32 with dilations-are-spatial: 308, 327, 365, 422 of 145
        accepts-invalid in float32 with dilations-positive: 306, 363, 382, 420, 439 of 145
        accepts-invalid in float64 with dilations-positive: 325 of 30
        accepts-invalid in bfloat16 with four-dilations: 343, 438 of 55
        accepts-invalid in float32 with four-dilations: 305, 362, 419 of 145
        accepts-invalid in float64 with four-dilations: 381 of 30
        accepts-invalid in float32 with gradient-matches: 314, 333 of 145
        accepts-invalid in float32 with paddings-match-mode: 302, 435 of 145
        accepts-invalid in float32 with sizes-not-negative: 311, 387 of 145
        crash in float32 with four-strides: 300, 357 of 145
        crash in float32 with input-is-4d: 299 of 145
        crash in float32 with input_sizes-is-vector: 315, 353 of 145
        rejects-valid in float64 with dilations, explicit_paddings, long, padding=EXPLICIT, strides: 147-151 of 30
        inaccurate in float16 with accumulation: 112=10/0.015 113=10/0.0048 114=10/0.0058 116=7/0.0031 120=7/0.00066 121=9/0.00076 123=7/0.024 124=7/0.00053, 217=1/0.00041 221=1/0.00057 of 44
        wrong-value in float16 with accumulation: 118=6/0.00066/2 122=1/0.33, 219=2/0/2, 449=1019/24 of 44
        wrong-value in float32 with data_format=NCHW, dilations, long, padding=SAME, strides: 71=48/7.2 72=8/0/8 73=10/7.9 74=48/29 76=48/49 78=46/6 79=48/19 80=32/2.6e+02 81=48/14 83=46/3.2e+02/4 84=18/2 85=21/3.8e+54/4 of 145
        wrong-value in float16 with empty, long: 37=64/2e+02 of 44
      Diag: {version: v606b0df7fc, cases: 0-166, no kernel: 106-121 163}
      DiagPart:
        version: v619e26a2b8
        cases: 0-172
        no kernel: 24 129-144 158 161 169
        accepts-invalid in complex64 with input-not-scalar: 151, 160 of 6
        accepts-invalid in float16 with input-not-scalar: 166 of 24
        accepts-invalid in float32 with input-not-scalar: 145, 148, 154, 163 of 44
        accepts-invalid in int32 with input-not-scalar: 157 of 22
      Digamma: {version: vb78229484f, cases: 0-167, no kernel: 1-16 60-75 108-123 157-158 165}
      Dilation2D:
        version: vc14d78b730
        cases: 0-683
        not judged: 581-582 594-595 604 606-608 620-621 630 633-634 646-647 659-660 672-673
        accepts-invalid in float32 with sizes-not-negative: 664 of 159
        accepts-invalid in float64 with sizes-not-negative: 612 of 43
        accepts-invalid in uint16 with sizes-not-negative: 651 of 51
        wrong-value in float16 with inf: 441=6/0/6 of 34
        wrong-value in float32 with inf: 46=5/0/5, 58=24/0/24, 213=258/0/258, 314=12/0/12, 390=1/0/1 400=1/0/1 of 159
        wrong-value in bfloat16 with nan: 123=2/0/2, 293=2/0/2 of 39
        wrong-value in float16 with nan: 239=10/0/10 250=5/0/5, 444=2/0/2 448=6/0/6 of 34
        wrong-value in float32 with nan: 40=1/0/1 53=5/0/5, 55=27/0/27 66=2/0/2, 131=8/0/8 140=3/0/3 144=6/0/6, 204=27/0/27, 216=30/0/30 220=136/0/136, 307=1/0/1 311=12/0/12, 386=1/0/1, 487=126/0/126, 571=2/0/2 of 159
        wrong-value in float64 with nan: 109=43/0/43, 270=18/0/18 281=1/0/1 of 43
      Div: {version: v48644b7e18, cases: 0-346}
      DivNoNan:
        version: v793059cd32
        cases: 0-179
        wrong-value in complex128 with tiny: 125=9/1 of 21
        wrong-value in complex64 with tiny: 46=92/1 of 33
      DynamicPartition: {version: v80193c2e0e, cases: 0-369}
      DynamicStitch: {version: va981872cd2, cases: 0-389}
      Einsum:
        version: v22b678e585
        cases: 0-582
        no kernel: 21-46 95 112-127 176-207 241-272 306-321 338-353 387-418 458-489 499 501 503 505 524-526 528 531-532 534 536 546 548 551 560-561
        skipped: 490 498 506 514 522 530 537 545
        accepts-invalid in bfloat16 with output-labels-known: 500 of 61
        accepts-invalid in float32 with output-labels-known: 508, 539 of 128
        crash in float32 with output-labels-known: 516 of 128
        inaccurate in bfloat16 with accumulation: 435=2/0.0054 437=1/0.0021 438=1/0.0041 440=2/0.021 443=8/0.016 444=2/0.048 445=1/0.004 447=5/0.0053, 553=64/0.0059, 577=4/0.0069 of 61
        wrong-value in bfloat16 with accumulation: 563=15/2.5 564=19/0.063, 578=351/2.9e+02, 580=271/1.4e+02 of 61
        inaccurate in float16 with accumulation: 277=1/0.00079 278=1/0.0012 280=1/0.002 285=1/0.0012 287=1/0.0018, 567=8/0.003, 582=73/4.8 of 41
        wrong-value in float16 with accumulation: 284=1/0.54, 555=1484/25, 572=857/1.1e+02 of 41
      Elu:
        version: v529ceeb516
        cases: 0-205
        wrong-value in bfloat16: 73=1/0.52, 117=3/0.098, 203=47/1 of 51
        inaccurate in float16: 204=48/0.029 of 52
        inaccurate in float32: 22=6/5.7e-05, 95=6/3.2e-05, 144=1/9.2e-05, 205=61/2.4e-05 of 52
        inaccurate in float64: 57=5/6.2e-14, 185=16/8.9e-14 194=4/2.9e-14 of 51
        wrong-value in float64: 164=1/1 of 51
        wrong-value in bfloat16 with tiny: 1=36/1 10=73/1, 120=8/1 128=7/1, 201=74/1 of 51
        inaccurate in float16 with tiny: 44=1/0.014 of 52
        wrong-value in float16 with tiny: 36=2/1 40=2/0.22, 105=39/1 110=70/0.95 112=81/1, 148=5/1 156=2/0.27 161=1/0.31, 197=48/1 of 52
        wrong-value in float32 with tiny: 17=16/1 24=2/1, 82=14/1 90=7/1 97=8/1, 140=2/1, 199=65/1 of 52
        wrong-value in float64 with tiny: 53=5/1 61=3/1, 177=1/1, 181=13/1 189=9/1, 195=66/1 of 51
      EluGrad: {version: vb840f41403, cases: 0-213}
      EnsureShape: {version: va50eaae67b, cases: 0-345}
      Equal: {version: v331c980446, cases: 0-536}
      Erf:
        version: v6a89b61410
        cases: 0-188
        wrong-value in float64 with huge: 24=21/0/21, 140-141=24/0/24 of 35
        wrong-value in float64 with inf: 21=21/0/21 32=1/0/1, 131=3/0/3 138=12/0/12, 180=31/0/31 of 35
      Erfc: {version: ve4327ea8f9, cases: 0-173}
      Erfinv:
        version: v0e18187836
        cases: 0-173
        no kernel: 2-17 34-49 66-81 98-114 131-146 165-166 169-172
        inaccurate in float64: 52=5/8.2e-13 61=1/9.7e-15 65=3/7.1e-14, 119=6/5.6e-15 129=5/7.8e-15 of 35
        wrong-value in float64: 62=1/1, 127=21/1, 164=2/0/2 of 35
        wrong-value in float64 with tiny: 56=3/1 63=1/1, 121=7/1 128=7/1 130=21/1, 163=142/1/4 of 35
      EuclideanNorm:
        version: v2d7a698ca9
        cases: 0-380
        accepts-invalid in bfloat16 with axis-is-vector: 356 of 21
        accepts-invalid in float32 with axis-is-vector: 341, 344, 359, 362 of 99
        accepts-invalid in int64 with axis-is-vector: 347 of 18
        accepts-invalid in uint8 with axis-is-vector: 353 of 18
        inaccurate in float16 with accumulation: 318=1/0.028, 367=27/0.00077 368=23/0.00084, 377=37/0.012 378=36/0.018 of 36
        wrong-value in float16 with accumulation: 90=1/0/1 97=1/1, 309=1/1 311=1/0/1 317=1/0/1 322=1/0/1 of 36
      Exp:
        version: vede282093f
        cases: 0-177
        wrong-value in complex128: 172=6/0/6 of 35
        wrong-value in complex64: 164=3/0/3 of 18
      ExpandDims:
        version: v3ad5533b0e
        cases: 0-333
        accepts-invalid in float32 with axis-is-scalar: 305, 314 of 105
        accepts-invalid in int16 with axis-is-scalar: 326 of 18
        accepts-invalid in uint16 with axis-is-scalar: 311 of 34
      Expm1:
        version: v10b9b65ae6
        cases: 0-193
        wrong-value in complex128: 184=24/0/24 of 35
        wrong-value in complex64: 186=17/0/17 of 19
      ExtractImagePatches:
        version: v6ee02275ca
        cases: 0-734
        no kernel: 210-225 433-447 645 680 687 694
        not judged: 629 632-634 636 644 646 649 658-659 662 670-672 674-675 683-685 688 697-698 701 707 710-711 714 720 722-724 727
        accepts-invalid in bfloat16 with four-sizes: 660 of 33
        accepts-invalid in float32 with four-sizes: 673, 686 of 200
        accepts-invalid in float32 with four-strides: 628, 654, 719 of 200
        accepts-invalid in float32 with sizes-not-negative: 715 of 200
      FFT: {version: v8f66fb2899, cases: 0-182}
      FFT2D: {version: v62c5152f0c, cases: 0-167}
      FakeQuantWithMinMaxArgs: {version: vb918bc7c9e, cases: 0-463}
      FakeQuantWithMinMaxVars: {version: v4c5734dddb, cases: 0-375}
      FakeQuantWithMinMaxVarsPerChannel: {version: vb774b5e53b, cases: 0-314}
      Fill: {version: v58ffd38587, cases: 0-367}
      Floor: {version: vb81f71abe2, cases: 0-169}
      FloorDiv: {version: vc6c81467d9, cases: 0-373}
      FloorMod: {version: vfa4cf56b87, cases: 0-703}
      FusedBatchNormGradV3:
        version: v9e8825b1f6
        cases: 0-262
        not judged: 96-99 182 242-245
        accepts-invalid in bfloat16>float32 with rank-matches-format: 236 of 74
        accepts-invalid in float32>float32 with rank-matches-format: 173, 191, 200 of 106
        wrong-shape in float32>float32 with data_format=NCDHW, empty, high-rank: 80-95 of 106
      FusedBatchNormV3:
        version: vad704cf88d
        cases: 0-313
        no kernel: 17-32 65-68 77-92 125-140 157-172 239 263 269 272 277
        not judged: 173-188 278
        accepts-invalid in float32>float32 with rank-matches-format: 240 of 115
      Gather: {version: v23c2d43b55, cases: 0-357}
      GatherNd:
        version: v65e83b70ec
        cases: 0-395
        not judged: 326-342 344 348-349 354-356 360 366 372 378 384
        rejects-valid in complex64 with bad_indices_policy, empty: 150 of 1
        rejects-valid in int64 with bad_indices_policy, empty: 54-69 of 35
        rejects-valid in uint64 with bad_indices_policy, empty: 294-309 of 33
      GatherV2: {version: v47a41e5685, cases: 0-818}
      Greater: {version: vf2b925c1fc, cases: 0-341}
      GreaterEqual: {version: v8b3a5488c6, cases: 0-350}
      HSVToRGB: {version: v248d96c9f5, cases: 0-260}
      HistogramFixedWidth: {version: v08737ab407, cases: 0-392}
      IFFT: {version: ve4dfa0bf5b, cases: 0-203}
      IFFT2D: {version: va415bded91, cases: 0-179}
      IRFFT:
        version: v1014c4646b
        cases: 0-256
        crash in complex128>float64 with lengths-not-zero: 224, 248 of 135
        crash in complex64>float32 with lengths-not-zero: 240 of 114
        rejects-valid in complex128>float64 with zero: 34-41 of 135
        rejects-valid in complex64>float32 with zero: 26-29, 91-106, 111-114 of 114
        wrong-value in complex128>float64 with empty: 115=6/1.8e+127 of 135
        wrong-value in complex64>float32 with empty: 21=1/1.5e+16 of 114
      IRFFT2D:
        version: v71d4c48c64
        cases: 0-240
        crash in complex128>float64 with lengths-not-zero: 197, 211 of 109
        crash in complex64>float32 with lengths-not-zero: 225 of 124
        rejects-valid in complex128>float64 with zero: 71-74, 120-123, 140-153 of 109
        rejects-valid in complex64>float32 with zero: 26-29, 239-240 of 124
        wrong-value in complex128>float64 with empty: 17=12/1.8e+127, 174=1/1.8e+127 of 109
        wrong-value in complex64>float32 with empty: 54=4/1.5e+16, 103=3/1.5e+16 of 124
      Identity: {version: v3c9ccfb746, cases: 0-197}
      IdentityN: {version: v939b64913e, cases: 0-325}
      Igamma:
        version: v223366910e
        cases: 0-193
        no kernel: 1-16 33-48 66-81 98-113 130-145 147-162 164 168-169 171 175 177-178 182-183 185-186 189-192
        inaccurate in float32: 18=1/3.8e-06 19=1/0.00044, 86=16/1.2e-06 87=16/6.6e-07 90=63/6.2e-05 96=62/0.00014 of 44
        inaccurate in float64: 53=42/5.5e-14 57=31/1.5e-14 of 39
        wrong-value in float64: 58=136/0.9, 129=1/0.00045 of 39
        wrong-value in float32 with nan, zero: 85=5/1/4, 187=13/1/4 of 44
        wrong-value in float64 with nan, zero: 188=11/1/4 of 39
        inaccurate in float32 with tiny: 94=60/3.7e-06 97=45/2.2e-06 of 44
        wrong-value in float32 with tiny: 88=15/1 of 44
        wrong-value in float64 with tiny: 65=9/1/1 of 39
      Igammac:
        version: vad34f8eaa1
        cases: 0-193
        no kernel: 17-48 66-81 98-113 130-161 165-166 170 177 180 182 184 187 190-192
        inaccurate in float32: 85=4/5.6e-05 87=1/8.5e-07 92=3/2.6e-06 95=5/4e-05, 171=2/6.5e-06 of 48
        wrong-value in float32: 93=16/6.9, 188=13/3.9e+38 of 48
        inaccurate in float64: 5=4/1.1e-14 7=6/7.2e-15 9=28/7.9e-10 12=2/8.9e-14 16=4/4.5e-15, 115=3/8.6e-14 118=21/1.5e-13 120=3/5.6e-15 121=2/1.4e-10 124=6/5.1e-15 128=2/3.8e-15 of 39
        wrong-value in float64: 189=15/1e+300/1 of 39
        wrong-value in float32 with tiny: 55=1/1 64=1/3.2e+29, 96=16/1.1e+30 of 48
        wrong-value in float64 with tiny: 13=28/1, 114=21/1.7e+291 122=7/2.1e+163 129=2/2.7e+290 of 39
      Imag: {version: v9e50c8ee71, cases: 0-177, not judged: 163-171 173}
      InTopKV2:
        version: v1329b054e8
        cases: 0-414
        wrong-value in int32 with inf: 12=1/1 15=2/1, 118=1/1 121=1/1, 146=2/1, 183=1/1 186=1/1, 286=2/1 289=2/1, 327=1/1 330=2/1 of 193
        wrong-value in int64 with inf: 57=4/1, 66=1/1 76=1/1, 82=6/1, 290=1/1 293=6/1, 315=71/1 of 222
        wrong-value in int32 with nan: 9=1/1, 115=1/1 124=2/1 128=2/1, 150=3/1 161=1/1, 189=4/1 193=3/1, 217=1/1, 280=1/1, 324=1/1 of 193
        wrong-value in int64 with nan: 51=1/1, 85=4/1 89=2/1, 261=1/1, 296=9/1 300=8/1 of 222
      InplaceAdd: {version: v9b53271a88, cases: 0-684}
      InplaceSub: {version: v87a6cf7426, cases: 0-693}
      InplaceUpdate: {version: v258b94662c, cases: 0-708}
      Inv:
        version: v9b2b759bd5
        cases: 0-184
        no kernel: 1-16 49-64 82-113 162-169 171-172 174 176 183-184
        inaccurate in float32 with huge, long: 131=15/0.00013, 157=275/0.00027, 179=5/0.00015 of 34
      Invert: {version: v37a0ddcb7b, cases: 0-174}
      InvertPermutation: {version: v89f9653208, cases: 0-197}
      IsFinite: {version: va632ba9c77, cases: 0-169}
      IsInf: {version: v9fcf648ee9, cases: 0-169}
      IsNan: {version: v0a3560443b, cases: 0-184}
      L2Loss:
        version: va984600787
        cases: 0-407
        inaccurate in bfloat16 with accumulation: 14=1/0.0035, 74=1/0.0028 75=1/0.0053 77=1/0.0037 78=1/0.0034, 147=1/0.003, 285=1/0.0027 286=1/0.0041 290=1/0.0031, 336=1/0.0032, 402=1/0.0045 of 96
        inaccurate in float16 with accumulation: 99=1/0.00062 100=1/0.00063 106=1/0.0006 113=1/0.017, 141=1/0.011, 244=1/0.00053 255=1/0.00067, 268=1/0.0003 271=1/0.03, 370=1/0.0009 374=1/0.00063 377=1/0.00028 383=1/0.0004 of 115
        wrong-value in float16 with accumulation: 137=1/0.069, 384=1/0.16, 389=1/0.091 of 115
      LRN:
        version: v41205720b0
        cases: 0-199
        no kernel: 1-16 50-53 70-85 102 182 189 194-195
        inaccurate in float16 with accumulation: 18=1/0.00038 21-22=1/0.00082 25=1/0.0026 27=1/0.0019 29=1/0.00084 30=1/0.00029, 34=44/0.0013 36=61/0.0023 39=12/0.001 40=21/0.0012 43=13/0.0011 45=24/0.0023 47=15/0.001, 87=5/0.00064 90=14/0.00039 93=6/0.00081 96=5/0.00053 97=6/0.00076 98=5/0.00082 100=9/0.0014 101=4/0.00063, 135=268/0.0026 136=259/0.003 139=250/0.0029 143=248/0.0035 144=352/0.0012, 150=3/0.00065 152=4/0.0006 153=1/0.00077 158=4/0.0006 161=4/0.00045, 196=138/0.00087 197=229/0.0011 of 80
        wrong-value in float16 with accumulation: 26=1/1, 141=75/0.49/21 145=69/0.0012/1, 149=4/1 155=4/1 159=4/1 of 80
        wrong-value in float16 with depth_radius, nan: 86=9/0.00087/4 99=7/0/7 of 80
        wrong-value in float32 with depth_radius, nan: 123=14/0/14 132=30/0/30 of 79
        wrong-value in float16 with huge: 91=6/1/4 of 80
        wrong-value in float32 with huge: 64-65=10/0/10, 128=34/0/34 of 79
        wrong-value in float16 with inf: 89=8/0.00078/5 92=6/0/6 95=11/0/11 of 80
        wrong-value in float32 with inf: 55=5/0/5 62=2/0/2, 126=14/0/14 129=20/0/20 of 79
      LeakyRelu: {version: v67424b8464, cases: 0-267}
      LeakyReluGrad: {version: v70b7042aca, cases: 0-252}
      LeftShift: {version: v989a03e79c, cases: 0-364}
      Less: {version: vc7fdac0dd8, cases: 0-331}
      LessEqual: {version: v43e51a66c3, cases: 0-338}
      Lgamma:
        version: vab2a6f4481
        cases: 0-173
        no kernel: 18-33 50-65 131-146 169-171
        wrong-value in float32 with subnormal: 84=6/0.19 87=17/0.19, 152=12/0.0067 155=69/0.19, 165=7/0.19 of 52
        wrong-value in float64 with subnormal: 126=3/0.052 129=1/0.05, 163=5/0.052 of 35
      LinSpace: {version: vb5b6a58d47, cases: 0-451, no kernel: 1-16 33-48 65-96 129-160 209-224 241-256 273-288 321-352 393-399 402-405 408 417-419 423-425 427-428 430-431 441-442 446 449-450}
      ListDiff:
        version: ve420e63883
        cases: 0-421
        no kernel: 1-16 209-224 241-256 289-304 389 396 404 406 414
        wrong-value in bfloat16 with zero: 119 127 of 17
        wrong-value in float16 with zero: 192 of 17
      Log:
        version: v20f8c8dbdd
        cases: 0-191
        wrong-value in complex128 with huge: 181=58/0/58 of 18
        wrong-value in complex64 with huge: 9=261/0/261 10=112/0/112 13=67/0/67, 121=4/0/4, 185=80/0/80 of 33
        wrong-value in bfloat16 with subnormal: 51=1/0.19 54=1/0.19, 166=1/0.13 of 35
        wrong-value in float32 with subnormal: 17=1/0.19 20=2/0.19 of 53
        wrong-value in complex64 with tiny: 16=46/0/46, 113=8/0/8 of 33
      Log1p:
        version: v107c260ca6
        cases: 0-177
        inaccurate in complex128: 54=17/6.8e-14, 149=66/6.7e-14 158=10/1.1e-13 of 34
        inaccurate in complex64: 68=6/2.3e-05 of 18
        wrong-value in complex128 with huge: 50=53/0/53 53=25/0.0044 63=34/1/20, 154=16/0/16 157=4/0.0044, 167=29/0.0044 of 34
        wrong-value in complex64 with huge: 67=3/0.018 77=2/1, 171=29/0.035 of 18
      LogSoftmax:
        version: v102961b716
        cases: 0-240
        inaccurate in bfloat16 with accumulation: 22=5/0.019 26=5/0.0035 32=2/0.0038, 66=4/0.053 70=2/1 72=2/0.058 75=3/0.0046 78=11/0.0062 81=3/0.0056, 99=3/0.0045 100=3/0.0039 103=2/0.0032 104=16/0.0066 106=1/0.0027 111=8/0.0048 112=6/0.03, 220=16/0.0053 222=9/0.027, 232=72/0.0062, 237=126/0.008 238=126/0.0076 of 58
        wrong-value in bfloat16 with accumulation: 17=23/1 18=20/0.34 19=12/1 21=16/1 25=23/1 27=18/0.15 28=10/0.086 29=17/1 31=10/1, 67=3/0.26 73=6/1 74=2/0.11 77=6/0.22, 221=14/0.29 of 58
        inaccurate in float16 with accumulation: 82=2/0.00035 83=7/0.00077 84=7/0.002 85=1/0.0005 86=5/0.011 89=6/0.015 90=5/0.00038 93=9/0.00058 94=2/0.00058 95=1/0.00048 96=8/0.00072 97=7/0.026, 149=94/0.0081 150=423/0.00056, 181=12/0.00077 182=5/0.00068, 188=5/0.0074 189=4/0.0029 190=4/0.001 192=10/0.0093 193=14/0.02 194=4/0.0035 195=5/0.00078 196=9/0.2 198=3/1 199=5/0.00083 200=1/0.00062, 233=93/0.00087 234=150/0.0016, 239=70/0.0008 240=80/0.00096 of 62
      LogicalAnd: {version: vcf51e3b8a3, cases: 0-343}
      LogicalNot: {version: vabce0d1aae, cases: 0-166}
      LogicalOr: {version: v72a369e299, cases: 0-338}
      LowerBound: {version: v1846371123, cases: 0-357, no kernel: 146-161 327 329}
      MatMul:
        version: v53047e1fbe
        cases: 0-677
        no kernel: 50-65 161-193 246-261 327-359 424-439 510-546 585-600 620 628
        inaccurate in bfloat16 with accumulation: 230=14/0.0064 231=38/0.0048 233=24/0.0062 234=17/0.0064 236=5/0.0064 237=9/0.005 238=26/0.0066 241=25/0.0071 243=16/0.006, 408=11/0.0053 410=14/0.0054 413=13/0.0069 414=9/0.0048 415=21/0.0058 417=12/0.0075 419=5/0.0068 421=10/0.0053 422=15/0.0071 423=2/0.0077, 569=1/0.0039 572=2/0.0041 577=2/0.0061 579=1/0.0037 583=1/0.0048, 634=729/0.0077, 643=16/0.0063, 657=93/0.0078, 659=118/0.0077, 669=114/0.0076, 670=3/0.0038 671=1012/0.0077 of 63
      MatrixBandPart:
        version: v7a56b9bae0
        cases: 0-370
        rejects-valid in float16: 367 of 17
        rejects-valid in float32: 277-292, 368 of 71
        rejects-valid in float64: 83-98 of 17
        rejects-valid in uint64: 261-276 of 32
      MatrixDeterminant: {version: v4d1665077f, cases: 0-229, no kernel: 1-16 126-141 158-173 227 229}
      MatrixDiag: {version: vff0ef9f7fc, cases: 0-342}
      MatrixDiagPart: {version: v3ceccb7b1a, cases: 0-336}
      MatrixDiagPartV2:
        version: v7a76721fab
        cases: 0-370
        accepts-invalid in float32 with padding_value-is-scalar: 310, 331 of 71
        accepts-invalid in uint32 with padding_value-is-scalar: 345 of 19
      MatrixDiagPartV3:
        version: v5f499b0f6b
        cases: 0-364
        accepts-invalid in float32 with padding_value-is-scalar: 296 of 107
      MatrixDiagV2: {version: vc76c7a9b3c, cases: 0-443}
      MatrixDiagV3: {version: vdf1773f7b8, cases: 0-451}
      MatrixInverse: {version: vb4509da331, cases: 0-220}
      MatrixSetDiag: {version: v67dfe0cc47, cases: 0-376}
      MatrixSetDiagV2: {version: vde6029bbaf, cases: 0-403}
      MatrixSetDiagV3: {version: vcb2828d3f7, cases: 0-395}
      MatrixSolve: {version: v8f6c31b9c7, cases: 0-215, no kernel: 53 117-120 177 181 192 197-198 213 215}
      MatrixTriangularSolve: {version: v59b433b500, cases: 0-203, no kernel: 29-44 61 99-102 119-123 156-160 166-167 180-183 186 188 196 201-202}
      Max:
        version: v8970b98ab1
        cases: 0-355
        accepts-invalid in float16 with axis-is-vector: 345 of 22
        accepts-invalid in float32 with axis-is-vector: 324, 333, 336, 342 of 64
        accepts-invalid in int16 with axis-is-vector: 339 of 18
        accepts-invalid in uint64 with axis-is-vector: 330 of 32
      MaxPool:
        version: v9160624aa8
        cases: 0-937
        not judged: 2-17 34-65 122-137 154-210 228-247 258-269 291-306 322-337 370-401 418-446 474-499 521-541 564-579 628-647 664-680 717-732 749-822 829 833-835 837 839 842 844 847-848 850-852 855 857-858 860 862 864-865 870 872 876-877 883-886 888-891 894 896 898-899 901 904 912 914-916 922 924-925 927-928 930 936
        accepts-invalid in float32 with four-strides: 830, 908 of 156
        accepts-invalid in float32 with paddings-match-mode: 832, 845, 910, 923 of 156
        accepts-invalid in uint16 with paddings-match-mode: 897 of 37
        accepts-invalid in float32 with strides-positive: 831 of 156
        crash in float32 with layout-is-plain: 873 of 156
        wrong-shape in uint8 with strides: 681-696 of 36
        wrong-value in float16 with inf: 737=6/0/6 747=24/0/24 of 37
        wrong-value in float32 with inf: 73=1/0/1 86=1/0/1, 316=26/0/26, 355=24/0/24 369=14/0/14, 458=1/0/1 468=1/0/1 of 156
        wrong-value in float64 with inf: 502=396/0/396 of 30
        wrong-value in bfloat16 with nan: 99=1/0/1 103=3/0/3, 448=30/0/30 452=136/0/136, 823=4/0/4 of 33
        wrong-value in float16 with nan: 348=1/0/1, 740=2/0/2 744=11/0/11 of 37
        wrong-value in float32 with nan: 22=1/0/1 31=13/0/13, 211=1/0/1 224=8/0/8, 309=5/0/5 313=46/0/46, 363=2/0/2, 548=5/0/5 552=28/0/28, 716=433/0/433 of 156
        wrong-value in float64 with nan: 69=3/0/3, 592=4/0/4 of 30
      MaxPool3D:
        version: v6bb3c2acde
        cases: 0-436
        no kernel: 17-20 54-69 74-89 100-115 149-164 213-224 277-308 326-329 359 362 365 374-376 391 394 396 400 403 411 423 427-428 430 435
        not judged: 53 116-131 165-180 350 353-354 361 364 378 386-387 397-398 405 408-409 419-420 431
        accepts-invalid in bfloat16 with sizes-not-negative: 377 of 78
        wrong-value in float32 with high-rank, inf: 12=2/0/2, 182=33/0/33 196=23/0/23, 210=6/0/6, 229=1/0/1 240=1/0/1, 274=21/0/21, 341=1/0/1 344=18/0/18 of 177
        wrong-value in bfloat16 with high-rank, nan: 28=2/0/2, 241=16/0/16 245=172/0/172, 258=4/0/4 of 78
        wrong-value in float32 with high-rank, nan: 6=1/0/1, 46=1/0/1, 190=1/0/1, 203=3/0/3 207=5/0/5, 237=1/0/1, 267=18/0/18 271=42/0/42, 316=1/0/1, 338=1/0/1 of 177
      MaxPool3DGrad:
        version: v8839066541
        cases: 0-486
        no kernel: 1-21 42-61 70-90 95-114 125-129 146-158 175-309 334-367 385 389-392 394 396-411 413 428-432 434-441 443-452 454 469-483 485
        not judged: 62-69 310-333 376 379-382 393 412 416 421-424 427 453 455 459 461 463-464 486
        skipped: 378 420 462
        wrong-value in float32>float32 with high-rank, inf: 161=1/1 of 62
        wrong-value in bfloat16>bfloat16 with high-rank, ksize, long, tiny: 93=47/3.3e-38, 119=30/1.6e-37 of 38
        wrong-value in bfloat16>bfloat16 with high-rank, ksize, strides: 26 30 34, 94, 115 120, 370, 484 of 38
        wrong-value in float32>float32 with high-rank, ksize, strides: 133 139 143=10/1.1e-25 of 62
        wrong-value in bfloat16>bfloat16 with high-rank, nan: 369 of 38
        wrong-value in float32>float32 with high-rank, nan: 169=1/1 of 62
      MaxPoolGrad: {version: v892075c916, cases: 0-529, not judged: 33-37 86-111 161-164 218-249 270-321 323-354 366-381 405 407-409 412-413 415 417 422-423 426-431 437-438 442 444 450 452 455 457-459 461 467 469-473 476 481-482 485 488-491 496-497 499 503-506 512 514 517-520 525, skipped: 411 441 456 486 501 516}
      MaxPoolV2:
        version: v172e06b7ae
        cases: 0-710
        not judged: 1-16 37-68 85-101 134-165 167-182 194-226 260-275 292-340 357-372 389-396 414-424 441-516 549-580 609 612 614 616-617 619 624-625 628-629 637 640 645 648 650 652-654 657 660-661 664 666-667 669 674 676-681 686 690 693 696-697 701 706-707
        accepts-invalid in float32 with ksize-is-vector: 620 of 98
        accepts-invalid in float64 with ksize-is-vector: 632 of 35
        accepts-invalid in int8 with ksize-is-vector: 656, 668, 692 of 21
        accepts-invalid in float32 with sizes-not-negative: 642, 702 of 98
        accepts-invalid in int32 with strides-positive: 662 of 30
        wrong-value in float16 with inf: 250=10/0/10, 433=50/0/50 of 38
        wrong-value in float32 with inf: 78=1/0/1, 234=1/0/1, 543=1/0/1 of 98
        wrong-value in float64 with inf: 590=33/0/33 of 35
        wrong-value in float16 with nan: 243=1/0/1 247=5/0/5 258=1/0/1, 427=1/0/1 436=6/0/6 440=25/0/25 of 38
        wrong-value in float32 with nan: 29=3/0/3, 75=1/0/1, 228=1/0/1 237=1/0/1 241=16/0/16, 540=1/0/1 of 98
        wrong-value in float64 with nan: 583=10/0/10 587=27/0/27 of 35
      MaxPoolWithArgmax:
        version: vc95017b60d
        cases: 0-659
        not judged: 458-473 597 605 618 629 634 637 646 650 656
        accepts-invalid in float32 with sizes-not-negative: 653 of 126
        accepts-invalid in float32 with strides-positive: 594, 642 of 126
        rejects-valid in bfloat16 with empty: 376 of 52
        rejects-valid in float16 with empty: 522 of 50
        rejects-valid in float32 with empty: 154 of 126
        rejects-valid in int16 with empty: 441 of 24
        rejects-valid in int64 with empty: 64 of 51
        rejects-valid in int8 with empty: 241 of 52
        rejects-valid in uint8 with empty: 327 of 37
        wrong-shape in int8 with strides: 575-590 of 52
        wrong-shape in uint64 with strides: 280-286 of 34
        wrong-value in bfloat16 with ksize, nan: 548=1/0/1 552=5/0/5 of 52
        wrong-value in float16 with ksize, nan: 11=1/0/1 15=3/0/3, 334=2/0/2 338=4/0/4 of 50
        wrong-value in float32 with ksize, nan: 137=54/0/54, 288=1/0/1 297=1/0/1 301=10/0/10, 431=1/0/1 440=1/0/1 of 126
        wrong-value in float64 with ksize, nan: 32=1/0/1 41=1/0/1 45=1/0/1, 361=1/0/1 370=2/0/2 374=13/0/13 of 57
      Maximum: {version: v57bd64f1f3, cases: 0-680}
      Mean:
        version: v1e0f170382
        cases: 0-385
        accepts-invalid in complex128 with axis-is-vector: 340 of 34
        accepts-invalid in complex64 with axis-is-vector: 336 of 34
        accepts-invalid in float16 with axis-is-vector: 347 of 28
        accepts-invalid in float32 with axis-is-vector: 322, 325, 333, 344 of 71
        accepts-invalid in uint16 with axis-is-vector: 329 of 18
        inaccurate in float16 with accumulation: 177=2/0.00043 178=4/0.00057 180=3/0.00082 181=2/0.00051 183=2/0.00062 184=1/0.00053 185=3/0.0005 186=2/0.00094 187=2/0.00055 188=3/0.0016 190=1/0.00078 191=3/0.0067, 354=5/0.073, 366=213/2, 378=3/0.00063 of 28
        wrong-value in float16 with accumulation: 176=3/0/3 179=2/0.00049/1 189=3/0.00075/2 of 28
      Min:
        version: va7bf0f0ba6
        cases: 0-368
        accepts-invalid in float16 with axis-is-vector: 358 of 36
        accepts-invalid in float32 with axis-is-vector: 337, 346, 355 of 90
        accepts-invalid in float64 with axis-is-vector: 349 of 19
        accepts-invalid in int16 with axis-is-vector: 352 of 33
        accepts-invalid in int32 with axis-is-vector: 343 of 33
      Minimum: {version: v608863294e, cases: 0-367}
      MirrorPad: {version: v3585cc0364, cases: 0-368, not judged: 52-63 186-201 272-275}
      MirrorPadGrad:
        version: vfc03905324
        cases: 0-308
        not judged: 72-75 124-127
        rejects-valid in float16 with empty, mode=SYMMETRIC: 39 of 20
        rejects-valid in float32 with empty, mode=SYMMETRIC: 231 of 65
      Mod: {version: v483ad038d2, cases: 0-203, no kernel: 1-16 65-80 98-113 162-177 180 186 192 194 196 200-201}
      Mul: {version: v2f43d8ffb4, cases: 0-353}
      MulNoNan: {version: v845660214e, cases: 0-179}
      Ndtri: {version: vb76b07b385, cases: 0-165, no kernel: 1 18-33 50-81 99-130 155-156 159-160 163-164}
      Neg: {version: ve1ff7b0047, cases: 0-669}
      NextAfter: {version: vf79d1ca55f, cases: 0-190}
      NonMaxSuppressionV3:
        version: v3ada6d734e
        cases: 0-419
        wrong-value in float16>float16 with huge, scores-off-threshold: 360 of 85
        wrong-value in float16>float32 with huge, scores-off-threshold: 28 of 102
        wrong-value in float16>float16 with inf, scores-off-threshold: 318, 332 of 85
        wrong-value in float16>float32 with inf, scores-off-threshold: 20, 207, 374, 416 of 102
        wrong-value in float32>float32 with inf, scores-off-threshold: 402 of 133
        wrong-value in float16>float16 with long, nan: 241 of 85
        wrong-value in float16>float16 with scores-off-threshold: 50, 245 of 85
        wrong-value in float16>float32 with scores-off-threshold: 73, 114, 202 of 102
        wrong-value in float32>float16 with scores-off-threshold: 188 of 100
        wrong-value in float16>float32 with scores-off-threshold, zero: 206 of 102
        wrong-value in float32>float16 with scores-off-threshold, zero: 7 11, 192 of 100
        wrong-value in float32>float32 with scores-off-threshold, zero: 292 of 133
      NotEqual: {version: v78469c6fdd, cases: 0-525}
      NthElement:
        version: va568a870b6
        cases: 0-371
        wrong-value in bfloat16 with nan: 172=1/0/1 of 17
        wrong-value in float16 with nan: 261=9/1.1/8 of 34
      OneHot: {version: v79884957b0, cases: 0-389}
      OnesLike: {version: v9edb7d6bf4, cases: 0-182}
      Pack: {version: ve0ab405fac, cases: 0-324}
      Pad: {version: v7dbe129f27, cases: 0-319}
      PadV2: {version: v106f36b98a, cases: 0-399}
      Polygamma:
        version: vb5c0eae2f8
        cases: 0-183
        wrong-value in float32: 24-25=1/0/1, 89=124/0/124, 105=2/0/2 of 95
        wrong-value in float64: 15=5/0/5, 115=1/0/1 of 89
        wrong-value in float32 with huge: 145=4/1, 180=24/0/24 of 95
        wrong-value in float64 with huge: 47=3/0/3 48=2/0/2, 124=1/0/1, 147=77/0/77, 179=24/0/24 of 89
        wrong-value in float32 with negative: 58=9/1, 91=10/1 of 95
      PopulationCount: {version: v9339fc5805, cases: 0-167}
      Pow:
        version: v9933ad474e
        cases: 0-356
        inaccurate in float64: 21=2/6.1e-15 31=7/4.4e-15 of 33
        wrong-value in bfloat16 with subnormal: 347=8/4.1e+03 of 35
      Prod:
        version: v3481cf34c1
        cases: 0-357
        accepts-invalid in complex64 with axis-is-vector: 332 of 34
        accepts-invalid in float32 with axis-is-vector: 326, 335, 344 of 63
        accepts-invalid in float64 with axis-is-vector: 329 of 18
        accepts-invalid in uint64 with axis-is-vector: 338 of 2
        inaccurate in bfloat16 with accumulation: 100=5/0.0061 101=1/0.0027 104=2/0.0062 105=5/0.0067 110=3/0.0071 113=7/0.0089 114=3/0.008, 312=1/0.008, 350=72/0.0058 of 34
        inaccurate in float16 with accumulation: 73=1/0.00035, 351=3/0.00046, 356=12/0.00066 of 20
      Qr: {version: va05274b66a, cases: 0-197}
      QuantizeAndDequantizeV4:
        version: vea2e7dc096
        cases: 0-458
        no kernel: 35-48 81-112 127 132-147 180-205 207-254 287-302 336-367 391 394-397 399 403-404 408-410 424 429 431 433 436 452 454 456-457
        rejects-valid in float32 with axis, range_given=true: 164-179 of 150
        rejects-valid in float64 with axis, range_given=true: 49-64 of 104
        wrong-value in float32 with signed_input=false, unsigned-not-negative: 65=8/9.5e-07 67=1/0.5 68=12/13 70=9/6.6 73=4/3.8 80=2/2e+02, 118=37/0.055 119=144/4.3 125=87/2.2e+02 126=102/34, 392=1/0/1, 437=4/4.8 of 150
        wrong-value in float64 with signed_input=false, unsigned-not-negative: 128=101/10 130=180/1.6e+85, 257=29/1.9 258=9/2.9 259=8/8 261=2/63 262=6/4.9e-205 263=23/4.5/14 265=10/31 267=17/6.7 268=18/72 269=1/5.4e+217 270=13/6.7e+116, 419=21/7.8 of 104
      RFFT:
        version: v7ac4a21bb5
        cases: 0-238
        crash in float32>complex64 with lengths-not-zero: 182, 217, 224 of 125
        crash in float64>complex128 with lengths-not-zero: 189, 231 of 106
        rejects-valid in float32>complex64: 123-126, 233-234 of 125
        rejects-valid in float64>complex128: 29-36, 102-105 of 106
        wrong-value in float32>complex64 with empty: 71=1/2.2e+16, 176=12/2.2e+16 of 125
        wrong-value in float64>complex128 with empty: 12=2/2.5e+127, 122=1/2.5e+127 of 106
      RFFT2D:
        version: v471c78cfb0
        cases: 0-221
        crash in float32>complex64 with lengths-not-zero: 178, 208 of 88
        crash in float64>complex128 with lengths-not-zero: 184 of 126
        rejects-valid in float32>complex64: 216-217 of 88
        rejects-valid in float64>complex128: 5-9, 47-51, 151-166, 167 of 126
        wrong-value in float32>complex64 with empty: 10=24/2.2e+16 of 88
      RGBToHSV: {version: v94a11fe976, cases: 0-232}
      Range:
        version: v4f74b4cf45
        cases: 0-157
        no kernel: 4 9-12 17 22-25 30 35-38 43 48-51 56 61-64 69 86 89 94 96 98-99 116 118 121 124 128 133 149 151
        rejects-valid in float16: 155 of 15
      Rank: {version: v5c2cf2f682, cases: 0-29}
      Real: {version: vac17bbbe50, cases: 0-177, not judged: 163-171 173}
      RealDiv: {version: vc1a8325948, cases: 0-350, no kernel: 2-50 67-82 99-115 180-195 227-290 292-298 300-315 317-319 321 323 325-327 329-333 335-336 338 340 342 344 349-350}
      Reciprocal:
        version: v1aea2342b5
        cases: 0-185
        no kernel: 17-32 50-65 114-145 163-170 174 176-177 180 184-185
        inaccurate in float32 with huge, long: 99=16/0.0002 109=1/2.6e-05, 153=13/0.00017, 179=3/0.00014 of 36
      ReciprocalGrad:
        version: v98ee7ac9ae
        cases: 0-201
        accepts-invalid in complex128 with same-shape: 189 of 20
        accepts-invalid in float32 with same-shape: 191 of 60
      Relu: {version: v2becb993b8, cases: 0-356}
      Relu6: {version: v2dd28c720b, cases: 0-363}
      Relu6Grad: {version: v598ef3f09e, cases: 0-367}
      ReluGrad: {version: vb43e1f1d2c, cases: 0-342}
      Reshape: {version: v3fa41022b2, cases: 0-382}
      ResizeBilinear: {version: vaef3b54676, cases: 0-363, not judged: 136 224 309 311 335 342 344 356}
      ResizeNearestNeighbor: {version: ve9cd4944b2, cases: 0-375, not judged: 2 132 168 233 326 330 338 356 368}
      Reverse:
        version: v987528a5b5
        cases: 0-331
        accepts-invalid in complex64 with dims-is-vector: 318 of 18
        accepts-invalid in float32 with dims-is-vector: 303 of 107
        accepts-invalid in float64 with dims-is-vector: 306 of 9
        accepts-invalid in float32 with flag-per-dimension: 305 of 107
        accepts-invalid in uint32 with flag-per-dimension: 326 of 17
        rejects-valid in complex64 with empty: 83 of 18
        rejects-valid in int8 with empty: 233 of 2
      ReverseSequence: {version: v6951227b1e, cases: 0-393, not judged: 11-26 107-122}
      ReverseV2: {version: v94bef472ce, cases: 0-364}
      RightShift: {version: v4b0bd2597e, cases: 0-358}
      Rint: {version: vbe88c8d8b9, cases: 0-187, no kernel: 4-19 52-67 85-100 117-148 165-181 183 185-186}
      Roll:
        version: v60c037ec88
        cases: 0-564
        accepts-invalid in float16 with axes-exist: 522 of 37
        accepts-invalid in float64 with axes-exist: 557 of 33
        wrong-value in float32 with Tshift=int64, axes-not-negative, huge-shift, negative-axis: 530=5/14 of 140
        wrong-value in float32 with Tshift=int64, huge-shift, negative-shift: 84=18/1.6 86=14/20 87=18/5.6 88=18/5.8 89=18/7.9 90=18/12 91=15/5 92=18/14 93=18/18/2 94=18/2.7 95=12/0 96=18/22/2 97=8/2 98=18/1.5e+59 99=8/0/8, 245=18/10 246=16/3.5 247=18/41 248=18/42/2 249=18/2.7 250=10/0 251=18/13/2 252=12/2 253=18/6.3e+69 254=10/0/10 255=18/17 256=14/3.9 257=18/3.4e+38/2 258=18/4.9e+04 259=18/1.9e+07 260=18/5 of 140
        wrong-value in uint16 with huge-shift: 229=3/12 230=2/6.6e+04 231=3/6 232=2/1.5e-05 233=2/0.75 234=3/7 235=3/2e+02 236=3/1 238=3/5.1e+02 239=3/0.0027 240=2/5 241=3/1.3e+02 243=3/2.2e+02 244=2/1.5e-05 of 34
      Round: {version: v1c94e90134, cases: 0-182, no kernel: 34-42 154-170 174 182}
      Rsqrt:
        version: v4a3cf25658
        cases: 0-171
        wrong-value in complex128 with huge: 131=48/0.63 132=48/0.65/15 142=11/0.71/1 143=13/0/13, 165=20/0.71/4 of 18
        wrong-value in complex64 with huge: 84=26/0.71/15 94=128/0.67/37, 164=27/0.71/6 of 17
        wrong-value in complex128 with tiny: 134=48/0/48 of 18
        wrong-value in complex64 with tiny: 87=63/0/63 96=128/0/128 of 17
      RsqrtGrad:
        version: ve4b7cd98e5
        cases: 0-212
        accepts-invalid in float32 with same-shape: 198, 202 of 57
      ScatterNd:
        version: v949a9f1b95
        cases: 0-395
        not judged: 34-50 62-77 95-110 207-222 239-255 304 306 308 311 319-320 324 331 337-341 343-344 346 348 351-352 356 364 366-367 371 373 378-379 381 383-384 386 390
        rejects-valid in complex64 with bad_indices_policy, empty: 51 of 19
        rejects-valid in float16 with empty: 256-271 of 19
      SegmentMax: {version: v39a6daa0eb, cases: 0-393}
      SegmentMean: {version: vfaddf7d1e5, cases: 0-382}
      SegmentMin: {version: v4fdce28840, cases: 0-387}
      SegmentProd: {version: v1270929929, cases: 0-379}
      SegmentSum: {version: v428ab9e106, cases: 0-381}
      Select: {version: v64f1faf3df, cases: 0-342}
      SelectV2: {version: v3474d6c781, cases: 0-344}
      SelfAdjointEigV2: {version: v551eddabe7, cases: 0-185, no kernel: 37-52 93-108 173 182-183 185}
      Selu:
        version: vbfb70cde46
        cases: 0-205
        wrong-value in bfloat16: 81=5/1, 145=24/1, 203=27/1 of 51
        inaccurate in float16: 100=9/0.19, 171=16/0.064, 204=22/0.028 of 52
        inaccurate in float32: 41=10/0.00013, 95=2/1.9e-05, 205=38/3.1e-05 of 52
        wrong-value in float32: 88=1/0.043, 115=1/0.15 of 52
        inaccurate in float64: 6=13/7.5e-14, 59=12/1.1e-13 of 51
        wrong-value in bfloat16 with tiny: 68=17/1 76=8/1, 132=92/1 140=45/1, 201=78/1 of 51
        inaccurate in float16 with tiny: 155=3/0.13 of 52
        wrong-value in float16 with tiny: 102=7/1 111=31/1, 150=2/1, 163=11/0.32 165=3/1 174=19/1 178=22/1, 199=40/1 of 52
        wrong-value in float32 with tiny: 36=22/1 43=18/1, 82=1/1 91=1/1, 126=1/1, 197=62/1 of 52
        wrong-value in float64 with tiny: 1=26/1 8=32/1, 54=27/1 61=20/1, 195=66/1 of 51
      SeluGrad: {version: v91b16d0c84, cases: 0-211}
      Shape: {version: v91533c9026, cases: 0-61}
      ShapeN:
        version: vb454545c8c
        cases: 0-61
        rejects-valid in int64 with empty, large, long: 35 of 2
      Sigmoid:
        version: vc5b69039e6
        cases: 0-177
        wrong-value in complex128: 166=10/0/10 of 19
        wrong-value in complex64: 170=6/0/6 of 34
      SigmoidGrad:
        version: v996270f99f
        cases: 0-207
        accepts-invalid in bfloat16 with same-shape: 187 of 36
        accepts-invalid in float16 with same-shape: 186 of 36
        accepts-invalid in float32 with same-shape: 185, 188 of 57
      Sign:
        version: v46e9f92ee3
        cases: 0-174
        wrong-value in bfloat16 with long, subnormal: 165=3/1 of 18
        wrong-value in float32 with long, subnormal: 87=34/1 90=128/1, 113=1/1 116=1/1, 169=5/1 of 35
        wrong-value in float64 with long, subnormal: 160=2/1 of 17
      Sin: {version: v006203d600, cases: 0-192}
      Sinh: {version: v7c264ac34e, cases: 0-191}
      Size: {version: v13cdb68ccf, cases: 0-29}
      Slice: {version: v53a30c5cbf, cases: 0-387}
      Snapshot: {version: va0c34b79eb, cases: 0-180}
      Softmax:
        version: vf41cef9746
        cases: 0-557
        not judged: 61-76 530 533 535-537
        inaccurate in bfloat16 with accumulation: 20=8/0.0058 21=26/0.029 23=15/0.0068, 77=33/0.0031 78=317/0.013 79=219/0.041 80=244/0.0081, 301=2/0.0049 303=9/0.031 305=8/0.015 306=3/0.004 307=10/0.0055 309=4/0.0072 314=12/0.0051 315=12/0.014, 476=14/0.007 477=33/0.04 479=26/0.007, 498=18/0.018 501=17/0.017 502=24/0.0095 505=18/0.019 507=7/0.0082 511=9/0.035 512=18/0.018 513=12/0.0056, 517=13/0.0086 518=26/0.017 519=16/0.039 520=24/0.015 522=16/0.018 523=8/0.0054 526=24/0.014 527=15/0.0049 528=9/0.0088 529=13/0.06, 538=407/0.028 539=400/0.043, 544=452/0.055 545=472/0.049, 556=480/0.042 557=433/0.048 of 141
        wrong-value in bfloat16 with accumulation: 213=175/0.22 214=283/0.073, 302=6/0.066 312=5/0.12, 508=24/0.14 509=29/0.063, 515=10/0.22 of 141
        inaccurate in float16 with accumulation: 57=46/0.022 59=303/0.032, 82=3/0.00085 86=3/0.00075 87=1/0.00046 88=7/0.0038 93=8/0.00063 96=6/0.0015, 198=6/0.00051 201=2/0.00096 203=1/0.00098 205=6/0.0014 206=3/0.0023 207=2/0.0024 208=2/0.0014 209=1/0.00063, 217=1/0.00068 218=3/0.0011 219=2/0.0011 220=2/0.00078 221=2/0.00081 223=1/0.00067 227=1/0.00047 228=1/0.00063 229=5/0.0021 230=7/0.0011, 326=9/0.0013 328=6/0.00098 332=3/0.00061 333=1/0.00043 334=6/0.011 339=10/0.00082, 448=210/0.031 449=204/0.059 450=1/0.00088, 468=25/0.0045 472=23/0.0086 473=17/0.00072, 546=330/0.0038 547=213/0.017, 550=419/0.0043 551=377/0.013 of 151
        wrong-value in float16 with accumulation: 58=175/1.5, 92=7/0.16, 470=1/2.3 of 151
        wrong-value in float32 with nan: 9=5/0/5, 115=3/0/3 124=4/0/4 128=4/0/4, 170=24/0/24, 296=86/0/86, 317=40/0/40, 414=38/0/38, 464=7/0/7 of 122
      SoftmaxCrossEntropyWithLogits:
        version: vc3b6110407
        cases: 0-245
        inaccurate in bfloat16 with accumulation: 2=13/0.031 3=13/0.044 6=17/0.031 7=34/0.018 8=4/0.024 9=3/0.0059 10=21/0.04 12=22/0.0086 13=10/0.0078 14=22/0.031, 236=580/0.028 237=535/0.044, 243=520/0.048 of 90
        wrong-value in bfloat16 with accumulation: 1=28/0.12 4=27/0.089 16=7/0.35, 242=546/0.21 of 90
        inaccurate in float16 with accumulation: 17=1/0.0011 19=2/0.0009 20=1/0.00056 23=5/0.001 25=7/0.0037 26=2/0.00059 27=4/0.00086 29=1/0.00063 30=6/0.00094, 81=34/0.064 82=1/0.00047 83=15/0.055 84=16/0.0039 85=4/0.00079 87=12/0.005 88=11/0.0012, 110=1/0.0006 111=2/0.00066 112=3/0.0084 113=7/0.0013 114=4/0.00092 115=6/0.00078 117=4/0.0023 121=9/0.0015 122=3/0.00051 123=7/0.0014 125=4/0.00089, 176=30/0.0013 177=37/0.014 179=19/0.00098, 228=54/0.00087, 238=511/0.0064 239=406/0.012, 244=30/0.024 245=2/0.027 of 51
        wrong-value in float16 with accumulation: 21=1/0/1 31=1/0/1, 86=1/0/1 of 51
      Softplus: {version: v2bd7a72b32, cases: 0-205}
      SoftplusGrad: {version: v2b2b75395f, cases: 0-205}
      Softsign: {version: vf71c6857a7, cases: 0-201}
      SoftsignGrad: {version: vbf4298bca2, cases: 0-209}
      SpaceToBatch: {version: ve96bd75021, cases: 0-306, no kernel: 67 160-176 247-260 267 270 275 282-283 287 291}
      SpaceToBatchND: {version: v5c0ed213fc, cases: 0-364, no kernel: 3-18 89-104 137 235-238 316-317 319 342}
      SpaceToDepth: {version: vcdf2de2471, cases: 0-451, not judged: 3-18 27-42 75-82 97-128 146-161 178-193 211-227 266-270 275-296 309-325 356-394 401-403 407 409-410 413 416 419-420 422 425-426 431 434 437 443-444 447}
      SparseSoftmaxCrossEntropyWithLogits:
        version: vb684605159
        cases: 0-234
        inaccurate in bfloat16 with accumulation: 6=39/0.0045 7=3/0.0043 8=5/0.0039 9=57/0.021 11=18/0.0084, 115=1/0.0039 116=3/0.0048 117=4/0.017 118=5/0.0068 123=2/0.0041 124=9/0.03 125=2/0.037 126=4/0.0048 128=3/0.018, 225=543/0.052 226=501/0.047, 231=527/0.053 232=513/0.048 of 57
        wrong-value in bfloat16 with accumulation: 121=4/0.29 of 57
        inaccurate in float16 with accumulation: 98=1/0.00063 99=4/0.0013 101=1/0.00058 102=1/0.00033 103=1/0.00053 104=1/0.00033 107=2/0.00098 108=1/0.0005 111=1/0.0016 112=1/0.00031, 165=14/0.0009 166=26/0.0048 167=17/0.25 168=8/0.00088 169=3/0.00028 170=29/0.0019 171=21/0.00073, 173=63/0.00086, 227=442/0.0037 228=390/0.011, 233=48/0.016 234=29/0.028 of 59
        wrong-value in float16 with accumulation: 176=36/2.1 of 59
      SparseToDense: {version: v9d9fcdcea2, cases: 0-435}
      Split: {version: v579c520f43, cases: 0-373}
      SplitV:
        version: vba0ed28261
        cases: 0-409
        accepts-invalid in float32 with axis-is-scalar: 357 of 111
      Sqrt:
        version: v418ef1061e
        cases: 0-166
        wrong-value in complex128 with huge: 79=21/0/21 82=5/0/5, 158=4/0/4 of 17
        wrong-value in complex64 with huge: 163=4/0/4 of 3
        wrong-value in complex128 with subnormal, tiny: 85=22/0/22 of 17
      SqrtGrad:
        version: v7aa7ed55e1
        cases: 0-212
        accepts-invalid in complex64 with same-shape: 197 of 36
        accepts-invalid in float16 with same-shape: 198 of 35
        accepts-invalid in float32 with same-shape: 201 of 56
        accepts-invalid in float64 with same-shape: 200 of 34
      Square: {version: vd237a020e1, cases: 0-181}
      SquaredDifference: {version: vadcda2cd37, cases: 0-188}
      Squeeze: {version: v4cb27d5268, cases: 0-360}
      StopGradient: {version: v964433c015, cases: 0-175}
      StridedSlice: {version: v5c3c7c615b, cases: 0-1231}
      StridedSliceGrad: {version: vd4a96c89a6, cases: 0-597}
      Sub: {version: v844788c93c, cases: 0-349}
      Sum:
        version: v0b0ad02ca5
        cases: 0-716
        accepts-invalid in complex128 with axis-is-vector: 661, 679 of 35
        accepts-invalid in float16 with axis-is-vector: 670 of 56
        accepts-invalid in float32 with axis-is-vector: 658, 667, 676 of 152
        accepts-invalid in int32 with axis-is-vector: 664 of 36
        accepts-invalid in uint16 with axis-is-vector: 673 of 50
        inaccurate in float16 with accumulation: 18=1/0.00029 21=1/0.009 23=1/0.0009, 448=1/0.00044 449=1/0.00038 451=3/0.0011 452=3/0.00049 454=2/0.00099 455=1/0.00047 456=1/0.0019 460=1/0.00054 463=1/0.00056, 685=44/1.2, 695=67/0.87, 697=22/1.1, 708=2/0.02 709=19/0.0099 of 56
        wrong-value in float16 with accumulation: 450=2/0/2 of 56
        wrong-value in float16 with huge, long: 22=1/0/1 of 56
      Svd: {version: vee3d08a952, cases: 0-202, no kernel: 17-31 57-70 137-152 185 200 202}
      Tan: {version: v09816e2bb4, cases: 0-177}
      Tanh: {version: v172c22c79c, cases: 0-665}
      TanhGrad:
        version: v8a1e4c3323
        cases: 0-192
        accepts-invalid in float32 with same-shape: 170, 175 of 43
        accepts-invalid in float64 with same-shape: 171, 174 of 36
      TensorScatterAdd:
        version: v2301256b2f
        cases: 0-403
        rejects-valid in uint64 with bad_indices_policy, empty: 327 of 20
      TensorScatterMax:
        version: v136b47900d
        cases: 0-338
        no kernel: 71-86 242 283 327-328
        rejects-valid in uint32 with bad_indices_policy, empty: 188 of 22
        rejects-valid in uint8 with bad_indices_policy, empty: 54 of 2
        rejects-valid in bfloat16 with empty: 168-171 of 11
        wrong-value in float16 with nan: 206=1/0/1 of 23
        wrong-value in float32 with nan: 63=1/0/1, 130=1/0/1, 141=1/0/1 145=1/0/1 of 96
        wrong-value in float64 with nan: 24=1/0/1 28=1/0/1, 201=1/0/1 of 38
      TensorScatterMin:
        version: vcfa58db772
        cases: 0-404
        no kernel: 1-16 208-223 374 382-383
        rejects-valid in int16 with empty: 240 of 18
        rejects-valid in int64 with empty: 273-288 of 35
        rejects-valid in uint8 with empty: 17 of 19
        wrong-value in bfloat16 with nan: 161=3/0/3 165=36/0/36 of 20
        wrong-value in float32 with nan: 118=1/0/1 of 91
        wrong-value in float64 with nan: 186=1/0/1 of 18
      TensorScatterSub: {version: v3e50597fa5, cases: 0-379}
      TensorScatterUpdate:
        version: v190919fcb6
        cases: 0-404
        not judged: 17-33 50-65 103-167 200-247 281-296 313-329 331 333-334 337 340 345-346 349-351 353-354 356-365 367 370-371 376-381 386-387 393-394 396 398
        accepts-invalid in int16 with indices-has-batch: 369 of 3
        rejects-valid in complex128 with empty: 184-199 of 18
        rejects-valid in float16 with empty: 280 of 4
      TensorStridedSliceUpdate:
        version: vc766ca9588
        cases: 0-633
        accepts-invalid in float32 with value-fits: 501, 555 of 186
      Tile: {version: v4d19750972, cases: 0-300, not judged: 3-18}
      TopKV2:
        version: v9dc6e20e0a
        cases: 0-562
        not judged: 514 520 531 542 548 554
        accepts-invalid in float16 with k-fits-row: 525 of 41
        accepts-invalid in float32 with k-not-negative: 524 of 123
        wrong-value in float32 with nan: 195 of 123
        wrong-value in float64 with nan: 10 of 50
      Transpose:
        version: v1b146a58a2
        cases: 0-575
        accepts-invalid in bool with axes-exist: 547 of 34
        accepts-invalid in float32 with axes-exist: 535, 541 of 141
      TruncateDiv: {version: v67c2134795, cases: 0-355}
      TruncateMod: {version: v6bdfc1c851, cases: 0-188, no kernel: 1-16 34-49 98 131-146 173 177 180-181 185-186}
      Unique:
        version: v445db1ec01
        cases: 0-685
        no kernel: 115-130 179 358-373 407-422 616-631
        wrong-value in bfloat16 with zero: 215 222 of 34
        wrong-value in float16 with zero: 282, 535 543 of 50
      UniqueV2:
        version: vf94de4ceb2
        cases: 0-402
        no kernel: 4-35 277-293 354 357 373 380 383 397
        wrong-value in bfloat16 with zero: 275 of 20
      UniqueWithCounts:
        version: v5526178c03
        cases: 0-360
        no kernel: 49-64 81 292-307 324-339 343
        wrong-value in bfloat16 with zero: 196 205 of 18
      Unpack:
        version: v641ecb7e4f
        cases: 0-303
        accepts-invalid in float32 with num-is-size: 296 of 47
      UnravelIndex:
        version: v917f8ec344
        cases: 0-383
        not judged: 329 343 350 357 364 378 381
        rejects-valid in int32 with empty: 98, 195 of 187
        rejects-valid in int64 with empty: 1, 292 of 190
      UnsortedSegmentMax:
        version: v7a436cb652
        cases: 0-334
        accepts-invalid in uint64 with count-not-negative: 295 of 36
        wrong-value in bfloat16 with inf: 67=19/0/19 70=2/0/2 of 19
        wrong-value in float32 with inf: 190=1/0/1 of 57
      UnsortedSegmentMin:
        version: v7c2f59412b
        cases: 0-344
        wrong-value in bfloat16 with inf: 105=1/0/1 of 37
        wrong-value in float16 with inf: 113=12/0/12 of 35
      UnsortedSegmentProd: {version: v4e730bb821, cases: 0-370}
      UnsortedSegmentSum: {version: va22edd0589, cases: 0-357}
      UpperBound: {version: v161834ca14, cases: 0-368, no kernel: 122-137}
      Where: {version: v06fe1f566b, cases: 0-312, no kernel: 182-197 309, not judged: '84'}
      Xdivy: {version: v37472daba6, cases: 0-184}
      XlaConcatND: {version: v35981d490a, cases: 0-579, no kernel: 0-579}
      XlaSplitND: {version: v68daf600c4, cases: 0-571, no kernel: 0-571}
      Xlog1py:
        version: v7155ebba71
        cases: 0-179
        inaccurate in complex64: 151=2/2.4e-05 of 34
        wrong-value in complex128 with huge: 13=1/0.0022, 105=1/0.0022, 172=60/0.0044 of 33
        wrong-value in complex64 with huge: 80=1/0.018, 174=60/0.035 of 34
        inaccurate in complex64 with tiny: 76=1/0.00017 of 34
      Xlogy:
        version: v68b1636a05
        cases: 0-178
        wrong-value in complex128 with huge: 45=78/0/78, 174=105/0/105 of 33
        wrong-value in complex64 with huge: 173=105/0/105 of 32
        wrong-value in float32 with subnormal: 73=1/0.19, 145=1/0.19 of 57
        wrong-value in complex128 with tiny: 37=80/0/80, 142=29/0/29 of 33
        wrong-value in complex64 with tiny: 114=23/0/23 120=256/0/256 123=256/0/256 of 32
      ZerosLike: {version: v63620ae3cf, cases: 0-182}
      Zeta:
        version: vd8562c89f1
        cases: 0-183
        wrong-value in float64: 14=3/1 of 105
        wrong-value in float32 with nan: 180=2/1/1 of 79
        wrong-value in float64 with nan: 179=2/1/1 of 105
        wrong-value in float32 with negative: 22=21/6.2e+11 30=3/0.86, 51=1/10, 143=10/1 of 79
  - backend: tf-xla
    kernel_set: AMD AVX2
    version: 2.22.1
    profile: quick
    seed: 0
    ops:
      Abs: {version: vd627e2e857, cases: 0-172}
      Acos:
        version: vad49ceca17
        cases: 0-177
        wrong-value in complex128 with huge, subnormal: 165=1/0.016 of 34
      Acosh: {version: vb629c14831, cases: 0-188}
      Add: {version: v9fbcc26b8d, cases: 0-350}
      AddN: {version: vad6c3caf34, cases: 0-321}
      AddV2: {version: v58dd3a9e9c, cases: 0-703}
      All: {version: ve57624e441, cases: 0-354}
      Angle:
        version: ve77bb7f20a
        cases: 0-177
        wrong-value in complex128>float32 with precisions-match: 164=10/4.8e+32, 165=1/1, 166=36/1.2e+33, 169=25/3e+32, 174=868/4.5e+81/2 of 6
        wrong-value in complex64>float64 with precisions-match: 163=1/8.1e+126, 173=851/1e+300 of 4
        wrong-value in complex64>float32 with subnormal: 56=1/0/1, 82=1/0/1 85=3/0/3, 107=1/0/1 110=1/0/1, 143=3/0/3 of 85
      Any: {version: v4a947962c0, cases: 0-352}
      ApproximateEqual:
        version: vc470f4443d
        cases: 0-661
        not judged: 2-13 47-62 144-158 175-190 223-238 272-287 384 401-416 434-449 489-504 586-601 612-617 637 642-643 645-646 648
        wrong-value in int16: 652=26/1 of 35
        wrong-value in int32: 256=13/1 257=1/1 259=5/1 261=28/1 262=12/1 264=8/1 266=1/1 267=40/1 268=12/1 269=1/1, 656=28/1, 660=1/1 of 35
        wrong-value in int64: 649=28/1 of 50
        wrong-value in int8: 542=1/1 544=1/1, 651=14/1, 661=62/1 of 35
      ArgMax:
        version: v2a48be3cd2
        cases: 0-706
        wrong-value in float32 with large, long, negative-dimension, output_type=int16, positions-fit: 666=1/1.3 of 154
        wrong-value in float16 with nan: 228=1/5 232=1/8, 443=3/2 of 53
        wrong-value in float32 with nan: 154=12/31 165=1/0.93, 272=1/4, 468=1/2, 488=1/7 497=1/6, 560=2/31 of 154
        wrong-value in float64 with nan: 252=1/3 256=1/4 of 33
      ArgMin:
        version: v0746a0e509
        cases: 0-378
        accepts-invalid in int8 with axis-exists: 350 of 18
        wrong-value in bfloat16 with nan: 279=1/8 283=6/10 of 20
        wrong-value in float32 with nan: 192=1/14 of 70
        wrong-value in float64 with nan: 110=2/3 of 36
      Asin:
        version: v1224a7e656
        cases: 0-177
        wrong-value in bfloat16 with tiny: 55=10/1 64=12/1, 150=15/1 159=8/1 of 35
        wrong-value in float32 with tiny: 25=30/1 31=23/1, 132=5/1 139=88/1 of 53
        wrong-value in float64 with tiny: 114=4/1 123=5/1 of 19
      Asinh: {version: vbd69380014, cases: 0-177}
      Atan: {version: vbf75f7a374, cases: 0-168}
      Atan2:
        version: v6ee840ff11
        cases: 0-183
        wrong-value in bfloat16 with subnormal: 18=64/0/64, 98=7/0/7 101=16/0/16, 179=16/0/16 of 42
        wrong-value in float32 with subnormal: 180=16/0/16 of 55
      Atanh:
        version: vca3bdf7abe
        cases: 0-192
        wrong-value in complex128 with tiny: 112=1/0/1 of 19
        wrong-value in complex64 with tiny: 149=1/0/1 of 34
      AvgPool:
        version: v22bb30d4dd
        cases: 0-425
        accepts-invalid in float32 with sizes-not-negative: 342 of 113
        accepts-invalid in float64 with sizes-not-negative: 378, 387 of 85
        wrong-shape in float16 with ksize, padding=SAME: 194-200, 318 of 110
        wrong-shape in float32 with ksize, padding=SAME: 95-98 of 113
        wrong-shape in float64 with ksize, padding=SAME: 168-177, 276-291 of 85
      AvgPool3D:
        version: v9d56331ebb
        cases: 0-475
        accepts-invalid in bfloat16 with sizes-are-spatial: 445 of 108
        accepts-invalid in float32 with sizes-are-spatial: 390, 423 of 160
        accepts-invalid in float32 with sizes-positive: 388 of 160
        accepts-invalid in bfloat16 with strides-are-spatial: 411, 466 of 108
        accepts-invalid in float16 with strides-are-spatial: 433 of 106
        accepts-invalid in float32 with strides-are-spatial: 389, 455 of 160
        accepts-invalid in float64 with strides-are-spatial: 444 of 102
        accepts-invalid in float64 with strides-positive: 441 of 102
        crash in float16 with sizes-positive: 399 of 106
        crash in float32 with sizes-positive: 454 of 160
        crash in float64 with sizes-positive: 432 of 102
      AvgPool3DGrad:
        version: vac7b23b164
        cases: 0-417
        not judged: 318-319 331 344-345 370 383 396
        accepts-invalid in float16 with gradient-matches: 348, 374, 413 of 107
        accepts-invalid in bfloat16 with sizes-are-spatial: 384, 410 of 96
        accepts-invalid in float16 with sizes-are-spatial: 371 of 107
        accepts-invalid in float32 with sizes-are-spatial: 358, 397 of 117
        accepts-invalid in bfloat16 with strides-are-spatial: 409 of 96
        accepts-invalid in float32 with strides-are-spatial: 357 of 117
        wrong-shape in bfloat16 with empty, high-rank, strides, window-fits: 334 of 96
        wrong-shape in float16 with empty, high-rank, strides, window-fits: 386 of 107
        wrong-shape in float32 with empty, high-rank, strides, window-fits: 321, 360, 399 of 117
      AvgPoolGrad:
        version: v0e71652ded
        cases: 0-439
        not judged: 1-16 356 366 387 398 432
        accepts-invalid in float16 with gradient-matches: 433 of 94
        accepts-invalid in float32 with gradient-matches: 367 of 111
        wrong-shape in float64 with data_format=NCHW, ksize, long: 107-122 of 112
        wrong-shape in float32 with empty, ksize, long, strides, window-fits: 355, 377, 388 of 111
        wrong-shape in float64 with empty, ksize, long, strides, window-fits: 410 of 112
      BatchMatMulV2: {version: ve581d21b21, cases: 0-373}
      BatchMatMulV3: {version: v8a61ef7a12, cases: 0-442}
      BatchToSpace: {version: vb5d0e2d5c3, cases: 0-324}
      BatchToSpaceND: {version: v430242da35, cases: 0-353}
      BesselI0e: {version: v123bd54b0f, cases: 0-173}
      BesselI1e:
        version: v57c4829959
        cases: 0-173
        inaccurate in float32: 168=2/1e-06 of 37
      Betainc:
        version: v0d480f984b
        cases: 0-195
        inaccurate in float32: 13=1/3.1e-06, 33=2/6.3e-07 34=6/0.004 35=3/4.6e-06 37=1/1.4e-06 38=2/6.9e-05 39=4/2.8e-06 40=1/0.00087 42=4/6.4e-05 46=1/2.5e-06 47=10/2.1e-06, 56=49/0.00014 57=44/2e-05 58=5/2.2e-06 59=5/1.3e-06 60=20/3.1e-06 61=5/1.1e-06 68=15/1.2e-05, 70=24/1e-05 72=2/6.8e-06 73=4/2.3e-06 74=18/1.4e-05 80=2/2.6e-06, 102=5/7.5e-06 106=4/5.7e-06 111=3/6.3e-05 114=3/4.7e-06 115=1/2.1e-06 116=7/0.00018, 134=31/2e-06 141=30/7e-06 142=46/4.8, 180=1/1.1e-06, 193=164/1.4e-06, 195=2520/2.4e-06 of 125
        wrong-value in float32: 191=24/1.5e-06/21 of 125
        inaccurate in float64: 17=3/2e-15 18=1/3.3e-15 20=2/4.6e-15 21=16/6.6e-14 23=15/3.7e-13 24=18/2e-13 26=4/4e-15 28=5/2.2e-14 30=4/1.5e-14, 88=1/7.9e-14 90=1/5.2e-15 93=1/3.6e-15 95=1/3.1e-15 98=1/1.1e-13 99=1/8.4e-14 100=1/1.2e-13 101=1/4e-15, 118=13/5.4e-12 119=1/5.2e-15 125=2/1.3e-13 127=2/1.9e-14 129=1/2.7e-15 133=2/7.8e-15, 160=3/6.2e-14, 175=1/2.6e-15, 178=2/3.6e-13 of 71
        wrong-value in float64: 96=1/1.4e-07 of 71
        wrong-value in float32 with huge: 11=1/0/1, 41=21/0/21, 54=64/1/29 55=64/0/64 65=50/3.5e+36/15 66=64/0/64 69=5/0/5, 78=17/1.8/9 79=28/0/28 82=5/0/5, 109-110=12/0/12, 136=23/0/23 137=100/0/100 of 125
        wrong-value in float64 with huge: 22=18/0/18 32=10/1.9e-12/1, 51=537/9.3e+276/237 52=777/0/777, 97=1/0/1, 120-121=24/0/24 131=17/3.8e-14/12 132=24/0/24, 192=24/4.2e-15/21 of 71
        inaccurate in float32 with tiny: 4=1/7.9e-06 of 125
        wrong-value in float32 with tiny: 43=18/1, 103=1/0.19 112=11/1, 143=46/1.5 of 125
        wrong-value in float64 with tiny: 123=22/1 of 71
      BiasAdd: {version: v15ad4701f2, cases: 0-438}
      BiasAddGrad: {version: v6a90fd6448, cases: 0-442}
      Bincount:
        version: ve2e6b33514
        cases: 0-364
        not judged: 2-17 66-81 98-114 131-146 163-178 195-211 228 245-260 262-310 322 327 346 357 361-362
        rejects-valid in float64 with scalar: 212-227 of 39
        rejects-valid in int32 with scalar: 115-130 of 37
        rejects-valid in int64 with scalar: 18-33 of 58
        wrong-shape in float32: 1, 34-49, 328, 334, 351, 359-360, 363-364 of 61
        wrong-shape in int32: 229-244 of 37
        wrong-shape in int64: 147-162, 321, 352 of 58
      Bitcast: {version: v7d9f4ced4c, cases: 0-636, not judged: 18-30 80-95 240-255 312-327 356-387 493-508 576-591 624 627 629 631}
      BitwiseAnd: {version: vc138f286da, cases: 0-343}
      BitwiseOr: {version: v81757d0f6d, cases: 0-343}
      BitwiseXor: {version: v2a54d05c7b, cases: 0-358}
      BroadcastArgs:
        version: v54e98632d7
        cases: 0-97
        accepts-invalid in int32 with sizes-not-negative: 60, 90 of 53
        accepts-invalid in int64 with sizes-not-negative: 72 of 45
      BroadcastGradientArgs:
        version: vcdf659c097
        cases: 0-96
        accepts-invalid in int32 with sizes-not-negative: 83, 89 of 48
        accepts-invalid in int64 with sizes-not-negative: 65, 71, 77 of 49
      BroadcastTo:
        version: v3f74bca30d
        cases: 0-340
        accepts-invalid in float32 with sizes-fit: 315, 320 of 89
        accepts-invalid in int8 with sizes-fit: 325 of 13
      Bucketize: {version: vdd75b4bf78, cases: 0-335}
      Cast:
        version: v5247ae81a9
        cases: 0-1994
        not judged: 33-49 114-119 185-200 218-233 299-330 395-409 443-474 491-522 594 644-659 739-755 852-867 901-916 965-981 1047-1079 1192-1207 1272-1303 1354-1369 1418-1449 1515-1562 1718-1734 1816-1831 1880-1895 1929 1966-1968 1974-1975 1978-1979 1981-1983 1990 1994
        wrong-value in float16>bfloat16 with Truncate=true, subnormal: 557=6/0.15 of 16
      Ceil: {version: v0ddae361e3, cases: 0-184}
      Cholesky: {version: v77555c5430, cases: 0-215}
      ClipByValue:
        version: v0717e99d60
        cases: 0-671
        wrong-value in complex128: 67=26/19/1 78=25/14 79=25/4 81=13/1.4 82=23/0.66, 282=1/0.75 283=16/5.4 285=22/9.4 289=17/3.7 293=14/0.98 296=16/2.3e+03 297=26/1.6, 656=603/1e+300/360 of 34
        wrong-value in complex64: 83=7/1.4 84=5/4.5e+14 86=17/10 87=8/2 88=3/8.7e+37/2 89=14/32 90=18/5.8e+07 91=18/1.2e+38 93=14/1.4 94=12/0.49 97=16/3 98=13/9.2, 298=14/8.5 300=24/2 301=1/0.0016 302=30/13 303=14/32 304=44/4.2 305=18/2.2 306=29/18 307=46/7.6 308=8/2.1 309=16/3.7 311=23/2.4 313=5/2, 488=42/2.6 490=28/6.1 491=117/13/1 492=88/2 494=83/18 495=15/1.4 498=109/11 499=78/1.2 501=166/4.7e+04 502=101/1.6e+07 503=139/1.5e+38 of 50
        wrong-value in complex128 with huge: 72=25/7.3e+158, 291=21/9.5e+117 of 34
        wrong-value in complex64 with huge: 496=96/4.1e+64 of 50
        wrong-value in complex128 with inf: 292=5/0/5 of 34
        wrong-value in complex64 with inf: 85=3/0/3, 497=47/0/47 of 50
        wrong-value in bfloat16 with nan: 514=1/0/1, 663=210/0/210 of 37
        wrong-value in complex128 with nan: 76=1/0/1 80=6/0/6, 286=1/0/1 of 34
        wrong-value in complex64 with nan: 92=29/0/29, 299=29/0/29 310=2/0/2, 500=149/2.9e+76/30, 662=603/2.4e+83/323 of 50
        wrong-value in float16 with nan: 205=1/0/1, 613=1/0/1, 658=210/0/210 of 36
        wrong-value in float32 with nan: 4=42/0/42 15=1/0/1, 106=72/0/72 115=1/0/1, 118=1/0/1 129=7/0/7, 221=5/0/5 225=23/0/23, 334=1/0/1, 416=1/0/1 429=12/0/12, 527=2/0/2 531=9/0/9, 541=34/0/34 550=1/0/1, 657=210/0/210 of 152
        wrong-value in float64 with nan: 256=1/0/1, 659=210/0/210 of 36
        wrong-value in complex128 with zero: 284=19/0.59 295=20/1e+300/1 of 34
        wrong-value in complex64 with zero: 96=15/8.7, 489=92/4 of 50
      Complex:
        version: vd4729f7f60
        cases: 0-193
        wrong-value in float32>complex128 with precisions-match: 165=14/2.9e+127, 174=4/1.9e+126, 177=24/6.2e+247, 183=1/8.9e+126, 186=5/5.6e+127, 188=961/1e+300/177 of 6
        wrong-value in float64>complex64 with precisions-match: 180=6/5.5e+15, 190=944/1.7e+16/428 of 4
      ComplexAbs:
        version: v1e1dff01a8
        cases: 0-192
        accepts-invalid in complex128>float32 with precisions-match: 180, 184, 185, 189 of 4
        accepts-invalid in complex64>float64 with precisions-match: 178, 179, 181, 182, 183, 188 of 6
      Concat: {version: v64f625af79, cases: 0-423}
      ConcatOffset:
        version: vdcf6b0892c
        cases: 0-136
        accepts-invalid in int32 with sizes-not-negative: 90, 112, 123 of 75
        accepts-invalid in int64 with sizes-not-negative: 79, 101 of 62
      ConcatV2: {version: v31a6af9a03, cases: 0-769}
      Conj: {version: vd6266497f3, cases: 0-167}
      ConjugateTranspose:
        version: v20d46c7561
        cases: 0-560
        not judged: 1-16 49-97 130-178 183-198 231-262 295-358 376-424 441-456 489-504 511-519 521-522 530-533 536 538-540 547-548 550 552-554 556-559
        wrong-value in float32: 98=4/2 99=4/1 100=4/16/2 101=4/2.7 102=4/1.2 103=4/2.9 104=4/6.4 105=4/1 106=3/1 107=4/3 108=4/3.9 109=4/2.4 110=4/0 111=4/1/1 112=4/2 113=4/1.8e+33, 114=35/1.8e+08 115=35/9.2 116=35/11/11 117=32/2 118=35/1.7 119=29/5.7/15 120=31/7.9 121=35/3 122=35/5.5 123=35/15 124=35/8 125=34/4 126=35/12 127=35/57/2 128=35/2.2 129=20/0, 199=1/0/1 200-201=1/1 202=1/0/1 203-211=1/1 212=1/0/1 213-214=1/1, 215=10/1 216=16/3.8 217=16/3.6 218=16/7.3 219=16/5.6 220=16/2.7 221=16/3.7 222=16/14/1 223=16/1.9 224=9/0 225=16/9.1/2 226=13/2 227=16/2.7e+43 228=12/1/11 229=16/3 230=15/19, 457=4/1 458=5/1.2 459=3/0/3 460=3/1 461=5/6.7 462=5/1.4 463=5/7.5 464=5/4.3 465=5/1 466=5/3.5 467=5/1.7 468=5/1.5 469=2/0 470=5/5.3/1 471=4/2 472=5/6.4e+22, 510=27/34, 546=24/7, 555=12287/1.8e+04, 560=2095/3.6e+04 of 137
        wrong-value in float64: 179=1386/38/824 180=1396/51 181=1671/8.1 182=1671/14/100, 425=291/1/193 426=386/48 427=324/7.8 428=379/1e+300/79 429=386/5.8e+05 430=385/1.4e+17 431=386/1.3e+03 432=378/46/119 433=365/2 434=386/2.4 435=290/1.2/192 436=316/31 437=386/7.4 438=386/6.7/21 439=386/56 440=386/12 of 20
      Conv2D:
        version: v24abbb6aad
        cases: 0-976
        not judged: 801-803 819-821 837-839 855-857 872-875 890-893 909-911 926-929
        wrong-value in float64 with nan: 15=15/0/15 19=3/0/3, 135=1/0/1 146=2/0/2, 630=1/0/1 of 152
      Conv2DBackpropFilter:
        version: vd000e97b8e
        cases: 0-569
        not judged: 372 377-380 392 397-400 417-420 437-440 457-460 477-480 497-500 517-520
        accepts-invalid in bfloat16 with paddings-match-mode: 393 of 125
        accepts-invalid in float16 with paddings-match-mode: 513 of 132
        accepts-invalid in float32 with paddings-match-mode: 373, 413, 433 of 168
        wrong-value in bfloat16 with inf, long: 124=4/0/4 127=4/0/4, 323=12/0/12 of 125
        wrong-value in float16 with inf, long: 61=216/0/216, 162=48/0/48 165=22/0/22, 226=5/0/5 229=18/0/18 of 132
        wrong-value in bfloat16 with long, nan: 320=12/0/12, 339=30/0/30 of 125
        wrong-value in float16 with long, nan: 55=12/0/12 64=35/0/35, 183=44/0/44 of 132
      Conv2DBackpropInput:
        version: vcd7780efe4
        cases: 0-569
        not judged: 369-372 390-393 406 411-414 432-435 453-456 474-477 495-498 516-519
        accepts-invalid in float32 with paddings-match-mode: 365, 386, 428, 491, 512 of 222
        accepts-invalid in float64 with paddings-match-mode: 407 of 69
        crash in float32 with channels-form-groups: 437 of 222
        crash in float64 with channels-form-groups: 395 of 69
        crash in int32 with channels-form-groups: 416 of 74
        crash in float16 with filter-has-taps: 415 of 79
        crash in float32 with filter-has-taps: 373, 436, 457 of 222
        wrong-shape in int32 with empty, long, strides, window-fits: 398 of 74
        wrong-shape in bfloat16 with empty, strides, window-fits: 482 of 93
        wrong-value in float64 with explicit_paddings, inf, long, padding=EXPLICIT: 316=2/0/2 329=3/0/3 of 69
      Conv3D:
        version: vfa691b15fc
        cases: 0-494
        not judged: 367-368 379 383-384 395 399-400 415-416 432 443 448 464 479-480
        rejects-valid in float16 with dilations, high-rank: 95-110 of 105
        rejects-valid in float32 with dilations, high-rank: 177-192 of 149
      Conv3DBackpropFilterV2: {version: v3ed46d9c0b, cases: 0-507, not judged: 364-366 382-384 397 400-402 418-420 436-438 454-456 472-474 487 490-492}
      Conv3DBackpropInputV2:
        version: vf2b385e889
        cases: 0-434
        not judged: 292-294 310-312 328-330 346-348 364-366 382-384 400-402 418-420
        crash in float16 with channels-form-groups: 314 of 111
        crash in float64 with channels-form-groups: 332 of 75
        crash in float16 with filter-has-taps: 367 of 111
        crash in float32 with filter-has-taps: 295, 313, 349 of 144
        crash in float64 with filter-has-taps: 331, 421 of 75
        crash in bfloat16 with filter-is-5d: 308, 380 of 81
        crash in float32 with filter-is-5d: 290, 344, 398, 416 of 144
        wrong-shape in bfloat16 with empty, high-rank, strides, window-fits: 425 of 81
        wrong-shape in float32 with empty, high-rank, strides, window-fits: 353, 389, 407 of 144
      Cos:
        version: v715eb4eb14
        cases: 0-177
        wrong-value in complex128: 168=110/0/110 of 34
        wrong-value in complex64: 170=83/0/83 of 18
      Cosh: {version: v46b36fa84f, cases: 0-177}
      Cross: {version: va4af9f2d76, cases: 0-288}
      Cumprod: {version: v3bacd2dfc4, cases: 0-299, not judged: 4-20 41-48 65-80 85-100 134-149 190-221 239-254 266 276 278 287 293-294 299}
      Cumsum: {version: vd1f80e0ccc, cases: 0-563, not judged: 21-40 115-130 136-152 167-170 203-234 281 298-318 320-335 357-388 449-464 481-497 514-529 535-538 543 545 547 562-563}
      CumulativeLogsumexp:
        version: v1321932dc6
        cases: 0-295
        wrong-value in bfloat16 with nan: 70=5/0/5 74=3/0/3 85=1/0/1, 144=6/0/6, 152=11/0/11 156=44/0/44, 253=30/0/30 of 85
        wrong-value in float16 with nan: 21=16/0/16, 95=6/0/6, 121=1/0/1, 219=2/0/2 230=3/0/3 of 73
        wrong-value in float32 with nan: 41=4/0/4 54=4/0/4, 101=2/0/2 112=1/0/1 of 71
        wrong-value in float64 with nan: 6=7/0/7 17=1/0/1, 185=78/0/78 196=2/0/2, 238=2/0/2 242=11/0/11 of 67
      DataFormatDimMap:
        version: va90de63676
        cases: 0-709
        accepts-invalid in int64 with formats-equally-long: 696 of 346
        accepts-invalid in int32 with letters-distinct: 661, 667, 679, 697 of 364
        accepts-invalid in int64 with letters-distinct: 673, 685 of 346
      DataFormatVecPermute:
        version: v615e34ddb8
        cases: 0-825
        rejects-valid in int32 with src_format: 35-50, 67-82, 99-114, 131-146, 163-178, 195-210, 227-242, 259-274, 307-322, 323-338, 355-370, 387-402, 403-418, 515-530, 563-578, 659-674, 707-722, 739-754 of 420
        rejects-valid in int64 with src_format: 19-34, 51-66, 115-130, 147-162, 179-194, 211-226, 243-258, 371-386, 419-434, 435-450, 483-498, 531-546, 547-562, 611-626, 627-642, 691-706, 723-738, 755-770 of 406
      DenseBincount:
        version: v55c1a9404d
        cases: 0-403
        accepts-invalid in float32 with binary-unweighted: 333, 351, 360, 369, 387 of 142
        accepts-invalid in float64 with binary-unweighted: 342, 396 of 63
        accepts-invalid in int32 with binary-unweighted: 378 of 92
        wrong-shape in float32 with empty: 341 of 142
        wrong-shape in int64 with empty: 245 of 107
      DepthToSpace: {version: ve3d26bf678, cases: 0-474}
      DepthwiseConv2dNative:
        version: v20119bb3a9
        cases: 0-521
        not judged: 388-390 399 404-406 422-424 439-441 456-458 473-475 490-492 507-509
        crash in float32 with empty: 81 of 142
        crash in float32 with filter-has-taps: 391 of 142
        wrong-value in float64 with inf: 35=4/0/4 41=2/0/2, 205=8/0/8 208=76/0/76 of 133
        wrong-value in float64 with nan: 45=4/0/4, 211=41/0/41 of 133
      DepthwiseConv2dNativeBackpropFilter:
        version: v1dfeb9e21a
        cases: 0-513
        not judged: 360-363 379-382 398-401 417-420 431 436-439 450 455-458 469 474-477 493-496
        accepts-invalid in bfloat16 with channels-match: 443 of 97
        accepts-invalid in bfloat16 with paddings-match-mode: 375 of 97
        accepts-invalid in float32 with paddings-match-mode: 356, 394, 451 of 161
        accepts-invalid in float64 with paddings-match-mode: 489 of 95
        wrong-value in float16 with data_format=NCHW, inf, long: 263=12/0/12 of 126
      DepthwiseConv2dNativeBackpropInput:
        version: vd7ea697872
        cases: 0-454
        not judged: 301 306-309 320 325-328 344-347 363-366 382-385 401-404 415 420-423 439-442
        accepts-invalid in float32 with channels-match: 313, 389, 427, 446 of 140
        accepts-invalid in float64 with channels-match: 332 of 74
        accepts-invalid in bfloat16 with paddings-match-mode: 321 of 98
        accepts-invalid in float16 with paddings-match-mode: 340, 378 of 108
        accepts-invalid in float32 with paddings-match-mode: 302, 435 of 140
        crash in float64 with filter-is-4d: 342 of 74
        crash in float32 with strides-positive: 339 of 140
        rejects-valid in float64 with empty, explicit_paddings, long, padding=EXPLICIT, strides: 102 of 74
        wrong-shape in float16 with empty, strides, window-fits: 388, 407 of 108
        wrong-shape in float32 with empty, strides, window-fits: 426 of 140
        wrong-shape in float64 with empty, strides, window-fits: 445 of 74
        wrong-value in float64 with inf, long: 22=4/0/4 29=14/0/14 of 74
        wrong-value in float64 with long, nan: 26=2/0/2 of 74
      Diag: {version: v606b0df7fc, cases: 0-166}
      DiagPart:
        version: v619e26a2b8
        cases: 0-172
        wrong-value in bfloat16 with subnormal: 129=8/1 of 20
        wrong-value in float32 with subnormal: 26=1/1, 56=1/1 of 44
        wrong-value in bfloat16 with zero: 134=2/0 143=8/0 of 20
        wrong-value in complex128 with zero: 79=17/0 of 6
        wrong-value in complex64 with zero: 73=33/0 of 6
        wrong-value in float16 with zero: 100=5/0 109=11/0 of 24
        wrong-value in float32 with zero: 31=5/0 40=4/0, 49=2/0 of 44
        wrong-value in float64 with zero: 10=6/0 19=12/0 of 33
      Digamma: {version: vb78229484f, cases: 0-167}
      Dilation2D: {version: vc14d78b730, cases: 0-683, not judged: 0-683}
      Div:
        version: v48644b7e18
        cases: 0-346
        wrong-value in bfloat16 with broadcast, huge: 208=12/1/11 of 18
        wrong-value in float32 with broadcast, huge: 12=24/1/15 of 61
        wrong-value in float64 with broadcast, huge: 153=48/1 of 17
      DivNoNan:
        version: v793059cd32
        cases: 0-179
        wrong-value in float64 with broadcast, huge: 151=512/1 162=512/1/254 of 33
      DynamicPartition:
        version: v80193c2e0e
        cases: 0-369
        accepts-invalid in complex128 with partitions-exist: 349 of 33
        accepts-invalid in complex64 with partitions-exist: 352, 358 of 34
        accepts-invalid in float32 with partitions-exist: 361 of 91
        accepts-invalid in int32 with partitions-exist: 343, 355 of 38
        accepts-invalid in int64 with partitions-exist: 364 of 34
        accepts-invalid in uint32 with partitions-exist: 346 of 19
      DynamicStitch: {version: va981872cd2, cases: 0-389}
      Einsum:
        version: v22b678e585
        cases: 0-582
        not judged: 31-46 95 112-127 176-207 257-272 306-321 338-353 387-418 474-489 499 501 503 505 524 526 528 530 534 536 546 548 551 560-561
        inaccurate in bfloat16 with accumulation: 435=2/0.0054 437=1/0.0021 438=4/0.0042 440=2/0.021 443=6/0.016 444=1/0.017 445=2/0.004 447=3/0.0052 of 62
        wrong-value in bfloat16 with accumulation: 553=211/0.36 of 62
        inaccurate in float16 with accumulation: 280=1/0.00054 281=1/0.00069 of 41
        wrong-value in float16 with accumulation: 284=1/0.85, 555=1403/41 of 41
      Elu: {version: v529ceeb516, cases: 0-205}
      EluGrad: {version: vb840f41403, cases: 0-213}
      EnsureShape: {version: va50eaae67b, cases: 0-345}
      Equal:
        version: v331c980446
        cases: 0-536
        rejects-valid in float32 with broadcast, incompatible_shape_error=false: 389-404, 470-475 of 94
        rejects-valid in int32 with broadcast, incompatible_shape_error=false: 2 of 38
        rejects-valid in int8 with broadcast, incompatible_shape_error=false: 196-211 of 34
        rejects-valid in uint16 with broadcast, incompatible_shape_error=false: 357-372 of 34
        rejects-valid in uint8 with broadcast, incompatible_shape_error=false: 180-195 of 34
      Erf: {version: v6a89b61410, cases: 0-188}
      Erfc: {version: ve4327ea8f9, cases: 0-173}
      Erfinv: {version: v0e18187836, cases: 0-173}
      EuclideanNorm:
        version: v2d7a698ca9
        cases: 0-380
        wrong-value in complex64 with scalar: 99=1/0.94 100=1/0.23 102=1/0.71 105=1/1.8 106=1/1.7 108=1/2 109=1/1.8 111=1/0.016 112=1/1.2 114=1/1.1 of 32
        wrong-value in float32 with scalar: 296=1/0/1 297-300=1/2 303=1/2 of 99
        wrong-value in float64 with scalar: 215=1/2 216=1/0/1 217=1/2 220=1/2 224=1/2 226=1/0/1 227=1/2 of 16
      Exp: {version: vede282093f, cases: 0-177}
      ExpandDims:
        version: v3ad5533b0e
        cases: 0-333
        accepts-invalid in float32 with axis-exists: 313, 316, 322 of 105
        accepts-invalid in float32 with axis-is-scalar: 305, 314 of 105
        accepts-invalid in int16 with axis-is-scalar: 326 of 18
        accepts-invalid in uint16 with axis-is-scalar: 311 of 34
      Expm1:
        version: v10b9b65ae6
        cases: 0-193
        wrong-value in complex128: 184=2/0/2 of 35
        wrong-value in complex64: 186=2/0/2 of 19
      ExtractImagePatches:
        version: v6ee02275ca
        cases: 0-734
        not judged: 1-42 59-90 124-131 148-163 210-262 264-295 336-367 384 433-496 513-544 578-609 629 631-633 636 641 643-647 649 653 655 657-659 662 664 670-672 674-675 678 680 682-685 687-688 691-694 696-699 701-703 707 709-711 714 717 720-724 727 734
        accepts-invalid in float32 with sizes-not-negative: 715 of 199
        crash in bfloat16 with empty: 91 of 33
        crash in float32 with empty: 729 of 199
        wrong-value in bfloat16 with inf: 546=169/0/169 549=52/1/42 556=100/0/100 of 33
        wrong-value in float16 with inf: 390=14/0/14 393=14/0/14 of 32
        wrong-value in float32 with inf: 94=14/0/14 105=14/0/14, 109=114/0/114 119=120/0/120, 142=17/0/17 145=6/0/5, 198=2/0/2 201=2/0/2, 310=528/0/528, 325=8/0/8, 376=15/0/15 379=142/0/142 382=61/1/53, 561=42/0/42 572=2/0/2 575=47/0/47, 614=40/0/40 of 199
        wrong-value in float64 with inf: 183=2/0/2 186=10/0/10, 409=110/0/110 of 33
        wrong-value in bfloat16 with nan: 553=78/0/78 of 33
        wrong-value in float16 with nan: 387=14/0/14 of 32
        wrong-value in float32 with nan: 102=14/0/14, 112=44/1/31 116=71/0/71, 136=5/0/5, 195=2/0/2, 307=240/0/240 318=3/0/3, 322=8/0/8, 373=15/0/15 of 199
        wrong-value in float64 with nan: 180=2/0/2 193=1/0/1, 402=44/1/24 406=59/0/59 of 33
        wrong-value in bfloat16 with subnormal: 297=163/1, 552=78/1 of 33
        wrong-value in float32 with subnormal: 115=18/1, 306=280/1, 423=16/1, 610=2/1 of 199
        wrong-value in float64 with subnormal: 189=5/1 192=4/1, 405=55/1 of 33
        wrong-value in bfloat16 with zero: 302=175/0, 557=49/0 of 33
        wrong-value in float16 with zero: 169=12/0 177=69/0 of 32
        wrong-value in float32 with zero: 120=35/0, 138=9/0, 197=1/0, 311=141/0, 375=88/0, 420=16/1 428=28/0, 562=12/0 571=29/0, 615=4/0 624=9/0 of 199
        wrong-value in float64 with zero: 182=7/0, 410=28/0 of 33
      FFT: {version: v8f66fb2899, cases: 0-182}
      FFT2D: {version: v62c5152f0c, cases: 0-167}
      FakeQuantWithMinMaxArgs: {version: vb918bc7c9e, cases: 0-463}
      FakeQuantWithMinMaxVars:
        version: v4c5734dddb
        cases: 0-375
        wrong-value in any with nan: 20=1/0/1 24=9/0/9, 48=1/0/1, 54=11/0/11, 84=5/0/5, 119=5/0/5, 132=4/0/4, 151=1/0/1 155=8/0/8, 178=5/0/5, 183=6/0/6 194=1/0/1, 233=14/0/14, 269=3/0/3, 277=2/0/2, 319=2/0/2 323=22/0/22 of 376
      FakeQuantWithMinMaxVarsPerChannel:
        version: vb774b5e53b
        cases: 0-314
        wrong-value in any with nan: 57=1/0/1, 84=37/0/37, 95=1/0/1, 137=2/0/2 148=1/0/1, 152=3/0/3, 175=1/0/1 179=4/0/4 190=1/0/1, 215=1/0/1 of 315
      Fill: {version: v58ffd38587, cases: 0-367}
      Floor: {version: vb81f71abe2, cases: 0-169}
      FloorDiv:
        version: vc6c81467d9
        cases: 0-373
        wrong-value in bfloat16 with broadcast, huge: 51=61/1 of 34
        wrong-value in float32 with broadcast, huge: 169=18/1 of 86
      FloorMod: {version: vfa4cf56b87, cases: 0-703}
      FusedBatchNormGradV3: {version: v9e8825b1f6, cases: 0-262}
      FusedBatchNormV3:
        version: vad704cf88d
        cases: 0-313
        inaccurate in bfloat16>bfloat16 with accumulation: 78=1/0.0037 79=1/0.0066 86=2/0.0057 87=2/0.0039 88=1/0.0054 89=1/0.0043 92=1/0.0032, 158=2/0.0042 159=1/0.0048 161=2/0.0056 162=2/0.006 167=2/0.004 168=2/0.0067 171=1/0.0051 172=2/0.0031 of 73
        inaccurate in float16>bfloat16 with accumulation: 173=4/0.0042 174=5/0.0049 175=6/0.0027 176=6/0.0024 177=5/0.0037 179=6/0.0045 181=6/0.0022 182=6/0.00088 184=5/0.0018 185=4/0.0016 186=5/0.002 188=6/0.0032 of 16
        wrong-value in float32>bfloat16 with accumulation: 278=10/0.049 of 1
      Gather: {version: v23c2d43b55, cases: 0-357}
      GatherNd:
        version: v65e83b70ec
        cases: 0-395
        not judged: 326-341
        accepts-invalid in bfloat16 with error-on-request: 370, 376 of 23
        accepts-invalid in float16 with error-on-request: 346, 358 of 23
        accepts-invalid in float32 with error-on-request: 352 of 83
        accepts-invalid in int64 with error-on-request: 364, 382 of 35
        accepts-invalid in uint32 with error-on-request: 388 of 19
        accepts-invalid in bfloat16 with policy-is-known: 348 of 23
        accepts-invalid in complex64 with policy-is-known: 354 of 2
        accepts-invalid in float32 with policy-is-known: 342, 360, 366, 378 of 83
        accepts-invalid in float64 with policy-is-known: 372 of 17
        accepts-invalid in uint64 with policy-is-known: 384 of 35
        rejects-valid in bfloat16 with bad_indices_policy: 390 of 23
        rejects-valid in complex64 with bad_indices_policy: 150 of 2
        rejects-valid in int64 with bad_indices_policy: 54-69 of 35
        rejects-valid in int8 with bad_indices_policy: 394 of 33
        wrong-shape in uint64 with bad_indices_policy, empty: 294-309 of 35
        wrong-shape in complex128 with nothing-to-index: 389 of 17
        wrong-shape in float32 with nothing-to-index: 353, 365, 371, 377 of 83
        wrong-shape in uint16 with nothing-to-index: 359 of 20
        wrong-shape in uint8 with nothing-to-index: 383 of 17
      GatherV2:
        version: v47a41e5685
        cases: 0-818
        accepts-invalid in float32 with batch-fits-indices: 765 of 148
        accepts-invalid in int16 with batch-fits-indices: 745 of 51
        accepts-invalid in float32 with batch-sizes-equal: 738, 748, 758, 768, 778, 798, 808 of 148
        accepts-invalid in uint8 with batch-sizes-equal: 788 of 38
        crash in int64 with batch-fits-indices: 755 of 52
        wrong-shape in bfloat16 with nothing-to-take: 741 of 56
        wrong-shape in int16 with nothing-to-take: 781 of 51
        wrong-shape in int64 with nothing-to-take: 791 of 52
        wrong-shape in int8 with nothing-to-take: 811 of 51
        wrong-shape in uint32 with nothing-to-take: 751, 761 of 34
      Greater: {version: vf2b925c1fc, cases: 0-341}
      GreaterEqual: {version: v8b3a5488c6, cases: 0-350}
      HSVToRGB: {version: v248d96c9f5, cases: 0-260}
      HistogramFixedWidth: {version: v08737ab407, cases: 0-392, not judged: 0-392}
      IFFT: {version: ve4dfa0bf5b, cases: 0-203}
      IFFT2D: {version: va415bded91, cases: 0-179}
      IRFFT:
        version: v1014c4646b
        cases: 0-256
        crash in complex128>float64 with lengths-not-negative: 191, 199, 215, 223 of 135
        crash in complex64>float32 with lengths-not-negative: 207, 231, 239, 247 of 114
        rejects-valid in complex128>float64 with zero: 34-41 of 135
        rejects-valid in complex64>float32 with zero: 26-29, 91-106, 111-114 of 114
      IRFFT2D:
        version: v71d4c48c64
        cases: 0-240
        crash in complex128>float64 with lengths-not-negative: 210 of 109
        rejects-valid in complex128>float64 with zero: 71-74, 120-123, 140-153 of 109
        rejects-valid in complex64>float32 with zero: 26-29, 239-240 of 124
      Identity: {version: v3c9ccfb746, cases: 0-197}
      IdentityN: {version: v939b64913e, cases: 0-325}
      Igamma:
        version: v223366910e
        cases: 0-193
        skipped: 51 62 65 120 188
        wrong-value in bfloat16: 105=13/1.8/3 of 55
        inaccurate in float32: 18=1/6.9e-06 19=1/4.7e-05, 84=31/2.2e-06 87=31/1.4e-06 89=7/1.2e-06 90=138/0.00012 96=92/4e-05 97=138/2.7e-06, 173=2/8.5e-07, 193=772/4.9e-07 of 44
        inaccurate in float64: 52=10/2.9e-14 53=125/6.4e-14 57=22/1.2e-14, 116=1/2.4e-15 123=1/1.2e-15 129=1/8.9e-10 of 34
        wrong-value in float64: 58=136/1.3e-05 of 34
        wrong-value in bfloat16 with huge: 40=12/0/12, 108=10/0/10 of 55
        wrong-value in float32 with huge: 24=1/0/1, 95=200/0/200 of 44
        wrong-value in bfloat16 with inf: 48=3/0/3, 152=4/0/4 155=8/1/4, 190=15/1/10 of 55
        wrong-value in float16 with inf: 66=1/0/1 75=3/0/3 76=2/0/2, 131=2/0/2 138=3/0/3, 189=7/0/7 of 56
        wrong-value in float32 with inf: 85=2/1/1 92=79/0/79, 187=17/1/10 of 44
        inaccurate in float32 with tiny: 94=137/3.9e-06 of 44
        wrong-value in float32 with tiny: 88=15/1 of 44
      Igammac:
        version: vad34f8eaa1
        cases: 0-193
        wrong-value in bfloat16: 46=9/9.5e+03/1, 158=1/4.9 of 53
        inaccurate in float32: 52=1/1.2e-06, 85=8/0.00038 89=11/1.8e-06 92=6/5.7e-06 95=3/4e-05, 171=3/3.6e-06, 193=931/1.3e-06 of 48
        wrong-value in float32: 93=16/17 of 48
        inaccurate in float64: 5=4/3.7e-15 9=28/3.4e-10 16=13/4.8e-15, 115=3/6.5e-14 118=21/2.7e-13 121=2/2.4e-11 124=2/2.9e-15 128=2/3.8e-15 of 39
        wrong-value in bfloat16 with huge: 37=18/0/18 48=18/0/18, 66=132/0/132 77=132/0/132, 159=1/0/1 of 53
        wrong-value in float32 with huge: 62=1/0/1, 94=16/0/16 of 48
        wrong-value in float64 with huge: 11=28/0/28 of 39
        wrong-value in bfloat16 with inf: 34=8/0/8, 80=7/0/7, 156=1/0/1, 190=21/3.9e+38/17 of 53
        wrong-value in float16 with inf: 112=1/0/1, 143=33/0/33, 187=11/0.013/10 of 54
        wrong-value in float32 with inf: 188=26/3.9e+38/17 of 48
        wrong-value in float64 with inf: 123=21/0/21, 189=29/1e+300/18 of 39
        wrong-value in bfloat16 with tiny: 39=18/3e+30 47=5/1.5e+15, 68=132/3.2e+30 76=51/4.8e+19 of 53
        inaccurate in float16 with tiny: 132=3/0.011 of 54
        wrong-value in float32 with tiny: 64=1/3.2e+29, 96=16/2.5e+30 of 48
        wrong-value in float64 with tiny: 13=28/8.8e+290, 114=21/1.7e+291 122=7/2.1e+163 129=2/2.7e+290 of 39
      Imag: {version: v9e50c8ee71, cases: 0-177}
      InTopKV2:
        version: v1329b054e8
        cases: 0-414
        wrong-value in int64 with huge-k: 290=11/1 291=6/1 292=11/1 294=11/1 295=2/1 296-297=11/1 298-299=10/1 300=7/1 301=11/1 302=8/1 304=4/1 305=10/1 of 222
      InplaceAdd: {version: v9b53271a88, cases: 0-684, not judged: 0-684}
      InplaceSub: {version: v87a6cf7426, cases: 0-693, not judged: 0-693}
      InplaceUpdate: {version: v258b94662c, cases: 0-708, not judged: 0-708}
      Inv: {version: v9b2b759bd5, cases: 0-184, not judged: 1-16 49-64 82-113 162-169 171-172 174 176 183-184}
      Invert: {version: v37a0ddcb7b, cases: 0-174}
      InvertPermutation: {version: v89f9653208, cases: 0-197}
      IsFinite: {version: va632ba9c77, cases: 0-169}
      IsInf: {version: v9fcf648ee9, cases: 0-169}
      IsNan: {version: v0a3560443b, cases: 0-184}
      L2Loss:
        version: va984600787
        cases: 0-407
        inaccurate in float16 with accumulation: 271=1/0.0029 of 115
      LRN:
        version: v41205720b0
        cases: 0-199
        inaccurate in bfloat16 with accumulation: 2=1/0.0049 6=7/0.0065 8=1/0.0024 9=3/0.0052 10=2/0.0043 11=3/0.0038 12=1/0.003 13=4/0.0053 14=7/0.0064 15=3/0.0049 16=2/0.0059, 50=132/0.0073 53=115/0.0079, 70=9/0.0081 73=13/0.012 75=11/0.013 76=12/0.012 77=7/0.007 80=6/0.0062 81=18/0.0034 84=12/0.01 85=12/0.0078, 194=361/0.016 195=379/0.018 of 41
        inaccurate in float16 with accumulation: 18=1/0.00038 22=1/0.00082 27=1/0.0004 30=1/0.00029, 86=7/0.00087 87=5/0.00064 89=4/0.00078 90=14/0.00039 93=6/0.00081 96=6/0.00053 97=6/0.00076 98=5/0.00082 99=4/0.0009 100=7/0.0012 101=5/0.00063, 135=182/0.0013 136=176/0.0013 139=197/0.0014 143=180/0.0012 144=352/0.0012, 150=3/0.00065 152=4/0.0006 153=1/0.00077 158=4/0.0006 161=4/0.00045, 196=140/0.00087 197=230/0.0011 of 80
        wrong-value in float16 with accumulation: 26=1/1, 91=3/1 95=3/1, 141=65/0.49/21 145=21/0.0013/1, 149=4/1 155=4/1 159=4/1 of 80
      LeakyRelu: {version: v67424b8464, cases: 0-267}
      LeakyReluGrad: {version: v70b7042aca, cases: 0-252}
      LeftShift: {version: v989a03e79c, cases: 0-364}
      Less: {version: vc7fdac0dd8, cases: 0-331}
      LessEqual: {version: v43e51a66c3, cases: 0-338}
      Lgamma:
        version: vab2a6f4481
        cases: 0-173
        inaccurate in float32: 2=1/9.2e-06, 157=24/7.9e-06, 166=8/0.3 of 52
        inaccurate in float64: 164=3/1.1e-14 of 35
      LinSpace:
        version: vb5b6a58d47
        cases: 0-451
        wrong-value in float16 with huge-num, large, long, scalar: 450=1597/0/1597 of 91
      ListDiff: {version: ve420e63883, cases: 0-421, not judged: 1-64 81-192 209-352 369-394 396-401 403-419 421}
      Log:
        version: v20f8c8dbdd
        cases: 0-191
        wrong-value in complex64 with huge: 10=112/0/112 13=2/0/2 of 33
      Log1p:
        version: v107c260ca6
        cases: 0-177
        wrong-value in complex128 with tiny: 53=2/0/2 of 34
      LogSoftmax:
        version: v102961b716
        cases: 0-240
        inaccurate in bfloat16 with accumulation: 22=5/0.019 26=9/0.0048 32=2/0.0038, 66=2/0.053 70=2/1 72=2/0.058 75=3/0.0046 78=8/0.0041 81=3/0.0056, 99=3/0.0045 100=3/0.0039 103=2/0.0032 104=5/0.0045 106=1/0.0027 111=6/0.0056 112=6/0.03, 220=16/0.0053 222=8/0.0068, 232=72/0.0062, 237=110/0.0066 238=133/0.0072 of 58
        wrong-value in bfloat16 with accumulation: 17=21/1 18=20/0.34 19=12/1 21=14/1 25=21/1 27=16/0.15 28=5/0.086 29=16/1 31=12/1, 67=3/0.26 73=4/1 74=2/0.068 77=6/0.19, 221=14/0.29 of 58
        inaccurate in float16 with accumulation: 82=2/0.00035 83=7/0.00077 84=4/0.0013 85=2/0.0011 86=5/0.011 89=4/0.015 90=5/0.00038 93=13/0.00069 94=2/0.00058 95=1/0.00048 96=6/0.0007 97=6/0.025, 149=94/0.0081 150=423/0.00056, 181=8/0.0005 182=5/0.00068, 188=5/0.0074 190=4/0.001 192=10/0.0093 193=14/0.02 194=2/0.0035 195=6/0.00078 196=9/0.2 198=3/1 199=5/0.00083 200=1/0.00062, 233=91/0.00079 234=147/0.0009, 239=62/0.00079 240=78/0.00096 of 62
      LogicalAnd: {version: vcf51e3b8a3, cases: 0-343}
      LogicalNot: {version: vabce0d1aae, cases: 0-166}
      LogicalOr: {version: v72a369e299, cases: 0-338}
      LowerBound:
        version: v1846371123
        cases: 0-357
        accepts-invalid in bfloat16 with rows-match: 343 of 5
        accepts-invalid in float32 with rows-match: 323, 335, 347, 351 of 94
        accepts-invalid in int16 with rows-match: 339 of 18
        accepts-invalid in uint64 with rows-match: 331 of 35
      MatMul: {version: v53047e1fbe, cases: 0-677, not judged: 50-65 161-193 246-261 327-359 424-439 510-546 585-600 620 628}
      MatrixBandPart:
        version: v7a56b9bae0
        cases: 0-370
        accepts-invalid in bfloat16 with num_lower-is-scalar: 361 of 19
        accepts-invalid in float32 with num_lower-is-scalar: 326 of 71
        accepts-invalid in float32 with num_upper-is-scalar: 328, 343 of 71
        accepts-invalid in int8 with num_upper-is-scalar: 363 of 19
      MatrixDeterminant: {version: v4d1665077f, cases: 0-229, not judged: 53-72 89-108 194-210 213 216 220-221 225}
      MatrixDiag: {version: vff0ef9f7fc, cases: 0-342}
      MatrixDiagPart:
        version: v3ceccb7b1a
        cases: 0-336
        wrong-value in bfloat16 with subnormal: 6=1/1 9=6/1, 263=3/1 of 33
        wrong-value in complex64 with subnormal: 115=4/1.2e-38 118=2/1.1e-38 of 16
        wrong-value in float32 with subnormal: 133=3/1 136=9/1, 199=6/1 of 69
        wrong-value in float64 with subnormal: 54=2/1, 317=1/1 320=5/1 of 32
        wrong-value in bfloat16 with zero: 14=5/0, 268=3/0 of 33
        wrong-value in complex128 with zero: 279=14/0 288=27/0 of 16
        wrong-value in complex64 with zero: 123=2/0 of 16
        wrong-value in float16 with zero: 90=3/0 of 17
        wrong-value in float32 with zero: 74=1/0, 141=7/0, 196=4/1 204=9/0 of 69
        wrong-value in float64 with zero: 51=2/1 59=4/0, 310=3/0 of 32
      MatrixDiagPartV2:
        version: v7a76721fab
        cases: 0-370
        crash in float32 with diagonals-exist: 337 of 71
        crash in float32 with k-ascends: 335, 342 of 71
        wrong-value in bfloat16 with subnormal: 304=2/1 of 19
        wrong-value in complex128 with subnormal: 108=1/2.2e-308 111=2/1 of 16
        wrong-value in complex64 with subnormal: 184=5/1 of 17
        wrong-value in float32 with subnormal: 67=4/1 70=2/1, 94=2/1 of 71
        wrong-value in float64 with subnormal: 42=19/1, 265=20/1 of 31
        wrong-value in bfloat16 with zero: 294=1/0 of 19
        wrong-value in complex128 with zero: 101=3/0 of 16
        wrong-value in complex64 with zero: 189=2/0 198=5/0 of 17
        wrong-value in float16 with zero: 122=3/0 of 17
        wrong-value in float32 with zero: 75=6/0, 84=6/0 91=1/0, 164=151/0 of 71
        wrong-value in float64 with zero: 32=25/0 39=4/1 47=9/0, 270=13/0 of 31
      MatrixDiagPartV3:
        version: v5f499b0f6b
        cases: 0-364
        crash in float32 with diagonals-exist: 335, 351 of 107
        crash in float32 with k-ascends: 325, 349 of 107
        crash in uint16 with k-ascends: 357 of 19
        crash in uint64 with k-ascends: 309 of 4
      MatrixDiagV2:
        version: vc76c7a9b3c
        cases: 0-443
        crash in bfloat16 with band-has-rows: 353 of 22
        crash in float32 with band-has-rows: 321, 337, 369, 385, 417 of 153
        crash in int8 with band-has-rows: 433 of 22
        crash in uint64 with band-has-rows: 401 of 22
      MatrixDiagV3:
        version: vdf1773f7b8
        cases: 0-451
        crash in bfloat16 with band-has-rows: 339, 356 of 26
        crash in float16 with band-has-rows: 441 of 39
        crash in float32 with band-has-rows: 322, 373, 390, 424 of 146
        crash in uint16 with band-has-rows: 407 of 23
        crash in float32 with k-ascends: 371 of 146
        crash in int16 with k-ascends: 405 of 21
      MatrixInverse: {version: vb4509da331, cases: 0-220, not judged: 1-20 74-105 142-157 198-199 205 209-211}
      MatrixSetDiag: {version: v67dfe0cc47, cases: 0-376}
      MatrixSetDiagV2:
        version: vde6029bbaf
        cases: 0-403
        crash in bfloat16 with diagonals-exist: 349 of 35
      MatrixSetDiagV3: {version: vcb2828d3f7, cases: 0-395}
      MatrixSolve:
        version: v8f6c31b9c7
        cases: 0-215
        not judged: 17-20 37-52 58-89 116 121-136 178-180 182-183 185 187 193-196 199-200 208 210
        inaccurate in float64 with adjoint=true: 140 of 40
      MatrixTriangularSolve: {version: v59b433b500, cases: 0-203}
      Max:
        version: v8970b98ab1
        cases: 0-355
        wrong-value in bfloat16 with nan: 148=1/0/1 159=1/0/1 of 18
        wrong-value in float32 with nan: 73=1/0/1, 114=10/0/10 125=1/0/1 of 64
        wrong-value in float64 with nan: 164=1/0/1 168=2/0/2 of 17
      MaxPool:
        version: v9160624aa8
        cases: 0-937
        not judged: 50-72 122-137 154-169 174-177 194 227 248-253 258-269 274-289 322-337 354-369 386-401 418-434 490-499 521-537 558-563 612-627 648-663 697-712 733-748 823-826 836-837 850 863 876 883 889 902 904 914-916 933 936
        rejects-valid in int64 with empty: 447 of 42
        rejects-valid in uint8 with empty: 290 of 53
        wrong-value in bfloat16 with ksize, nan: 99=1/0/1 103=3/0/3, 448=30/0/30 452=136/0/136, 635=4/0/4 639=16/0/16 of 48
        wrong-value in float32 with ksize, nan: 22=1/0/1 31=13/0/13, 211=1/0/1 224=8/0/8, 309=5/0/5 313=46/0/46, 548=5/0/5 552=28/0/28, 646=6/0/6, 716=433/0/433, 765=390/0/390, 814=1/0/1 of 180
        wrong-value in float64 with ksize, nan: 240=1/0/1, 592=4/0/4, 770=2/0/2 of 50
      MaxPool3D:
        version: v6bb3c2acde
        cases: 0-436
        accepts-invalid in bfloat16 with sizes-are-spatial: 398, 409 of 116
        accepts-invalid in float16 with sizes-are-spatial: 365, 376 of 133
        accepts-invalid in float32 with sizes-are-spatial: 354, 387, 420, 431 of 188
        accepts-invalid in bfloat16 with strides-are-spatial: 364, 397 of 116
        accepts-invalid in float16 with strides-are-spatial: 375, 430 of 133
        accepts-invalid in float32 with strides-are-spatial: 353, 386, 408, 419 of 188
        wrong-value in bfloat16 with high-rank, nan: 28=2/0/2, 121=2/0/2 125=2/0/2, 135=1/0/1, 177=7/0/7, 241=25/0/25 245=305/0/305, 258=9/0/9 of 116
        wrong-value in float16 with high-rank, nan: 17=2/0/2, 66=1/0/1, 76=6/0/6 87=1/0/1, 111=1/0/1, 154=2/0/2 163=9/0/9, 215=19/0/19, 285=1/0/1 289=1/0/1 of 133
        wrong-value in float32 with high-rank, nan: 6=1/0/1, 46=1/0/1, 190=1/0/1, 203=3/0/3 207=5/0/5, 237=1/0/1, 267=18/0/18 271=42/0/42 of 188
      MaxPool3DGrad:
        version: v8839066541
        cases: 0-486
        not judged: 385 389 392 394 397-402 406-407 410-411 429-431 435 437-438 441 443 449 451-452 454 469-472 474 477-479 481-482
        accepts-invalid in bfloat16>float32 with five-sizes: 447 of 30
        accepts-invalid in float16>float32 with five-strides: 445 of 30
        accepts-invalid in bfloat16>bfloat16 with output-matches: 453 of 47
        accepts-invalid in float16>float16 with output-matches: 439 of 44
        accepts-invalid in float32>float32 with output-matches: 383, 425, 467 of 108
        accepts-invalid in bfloat16>float16 with sizes-are-spatial: 408 of 75
        accepts-invalid in bfloat16>float32 with sizes-are-spatial: 450 of 30
        accepts-invalid in float32>float32 with sizes-are-spatial: 380, 464 of 108
        accepts-invalid in float32>float16 with sizes-not-negative: 409 of 34
        accepts-invalid in float32>float32 with sizes-positive: 378 of 108
        accepts-invalid in float32>float32 with strides-are-spatial: 421, 463 of 108
        accepts-invalid in bfloat16>float16 with strides-positive: 390 of 75
        accepts-invalid in float32>float16 with strides-positive: 446 of 34
        accepts-invalid in float32>float32 with strides-positive: 418 of 108
        crash in bfloat16>bfloat16 with five-sizes: 433 of 47
        crash in bfloat16>float16 with five-sizes: 475 of 75
        crash in float16>float16 with five-sizes: 391 of 44
        crash in float32>float16 with five-sizes: 405 of 34
        crash in float32>float32 with five-sizes: 461 of 108
        crash in float32>bfloat16 with five-strides: 403, 473 of 32
        crash in bfloat16>float32 with sizes-positive: 434 of 30
        crash in float32>float16 with sizes-positive: 448, 476 of 34
        crash in float32>float32 with sizes-positive: 462 of 108
        crash in float16>bfloat16 with strides-positive: 432 of 51
        rejects-valid in bfloat16>float16 with high-rank: 46-61, 125-128, 204-219, 240-243, 270-285, 295-309 of 75
        rejects-valid in bfloat16>float32 with high-rank: 155-158, 175-190, 334-338 of 30
        rejects-valid in float16>bfloat16 with high-rank: 42-45, 99-114, 220-235, 266-269, 344-351, 485 of 51
        rejects-valid in float16>float32 with high-rank: 70-73, 191-194, 196-199, 250-265 of 30
        rejects-valid in float32>bfloat16 with high-rank: 5-20, 236-239, 245-249, 290-293 of 32
        rejects-valid in float32>float16 with high-rank: 95-98, 200-203, 339-342, 352-367 of 34
        wrong-value in bfloat16>bfloat16 with high-rank, ksize, long, nan: 369 of 47
        wrong-value in float32>float32 with high-rank, ksize, long, nan: 67 of 108
      MaxPoolGrad:
        version: v892075c916
        cases: 0-529
        not judged: 1-16 34-37 86-99 112-127 144-159 182-185 218-233 260-269 286-289 322 339-354 366-381 383-386 409 411-413 415-417 424 427-428 430-431 437 439 442-446 453-454 457-458 466 468-470 472-473 476 481-484 487-488 492 496 498-499 502-503 506 513-515 517-518 520 528
        accepts-invalid in float32 with output-matches: 460 of 111
        accepts-invalid in float32 with paddings-match-mode: 408 of 111
        accepts-invalid in int16 with paddings-match-mode: 438 of 20
        accepts-invalid in uint64 with paddings-match-mode: 423 of 22
        wrong-value in float32 with ksize, nan: 52 of 111
        wrong-value in float64 with ksize, nan: 161 of 6
      MaxPoolV2:
        version: v172e06b7ae
        cases: 0-710
        accepts-invalid in float32 with sizes-not-negative: 618, 642, 654, 690, 702 of 220
        accepts-invalid in float64 with sizes-not-negative: 630 of 61
        accepts-invalid in int32 with sizes-not-negative: 666 of 50
        accepts-invalid in uint16 with sizes-not-negative: 678 of 50
        wrong-value in bfloat16 with nan: 53=3/0/3 64=1/0/1, 448=1/0/1, 550=7/0/7 554=46/0/46 of 56
        wrong-value in float16 with nan: 150=9/0/9 161=1/0/1, 243=1/0/1 247=5/0/5 258=1/0/1, 326=1/0/1 of 71
        wrong-value in float32 with nan: 29=4/0/4, 37=1/0/1 50=2/0/2, 135=1/0/1 144=4/0/4 148=11/0/11, 228=1/0/1 237=1/0/1 241=16/0/16, 261=20/0/20 272=2/0/2, 317=2/0/2, 357=1/0/1 366=1/0/1 370=10/0/10, 504=73/0/73 of 220
        wrong-value in float64 with nan: 202=4/0/4 206=27/0/27, 393=32/0/32, 583=10/0/10 587=27/0/27 of 61
      MaxPoolWithArgmax:
        version: vc95017b60d
        cases: 0-659
        not judged: 0-153 155-240 242-326 328-659
        rejects-valid in float32 with empty: 154 of 1
        rejects-valid in int8 with empty: 241 of 1
        rejects-valid in uint8 with empty: 327 of 1
      Maximum:
        version: v57bd64f1f3
        cases: 0-680
        wrong-value in bfloat16 with nan: 662=30/0/30 of 38
        wrong-value in float16 with nan: 283=9/0/9 296=7/0/7, 666=30/0/30 of 40
        wrong-value in float32 with nan: 86=1/0/1 95=6/0/6, 249=4/0/4, 274=1/0/1 278=6/0/6, 412=23/0/23 423=1/0/1, 432=1/0/1 441=2/0/2, 473=3/0/3, 626=1/0/1 630=2/0/2, 668=30/0/30 of 168
        wrong-value in float64 with nan: 510=1/0/1 519=1/0/1 523=4/0/4, 667=30/0/30 of 34
      Mean: {version: v1e0f170382, cases: 0-385}
      Min:
        version: va7bf0f0ba6
        cases: 0-368
        wrong-value in float16 with nan: 10=1/0/1 14=1/0/1, 196=1/0/1 200=1/0/1 of 36
        wrong-value in float32 with nan: 22=1/0/1 33=1/0/1, 67=1/0/1, 150=2/0/2 161=1/0/1, 278=1/0/1 of 90
        wrong-value in float64 with nan: 292=1/0/1 of 19
      Minimum:
        version: v608863294e
        cases: 0-367
        wrong-value in bfloat16 with nan: 354=30/0/30 of 20
        wrong-value in float16 with nan: 118=1/0/1, 317=1/0/1, 350=30/0/30 of 35
        wrong-value in float32 with nan: 156=1/0/1, 235=1/0/1 244=1/0/1, 282=2/0/2 286=19/0/19, 360=30/0/30 of 72
        wrong-value in float64 with nan: 104=1/0/1 113=1/0/1, 357=30/0/30 of 34
      MirrorPad: {version: v3585cc0364, cases: 0-368}
      MirrorPadGrad:
        version: vfc03905324
        cases: 0-308
        accepts-invalid in float32 with paddings-fit: 267, 292 of 69
      Mod: {version: v483ad038d2, cases: 0-203}
      Mul: {version: v2f43d8ffb4, cases: 0-353}
      MulNoNan: {version: v845660214e, cases: 0-179}
      Ndtri:
        version: vb76b07b385
        cases: 0-165
        inaccurate in float32: 11=30/5.1e-06 of 44
        inaccurate in float64: 35=8/5.3e-15, 144=1/2.9e-15 of 35
        wrong-value in float64: 43=100/0/100, 148=1/0/1 of 35
        wrong-value in bfloat16 with tiny: 55=1/0/1 64=1/0/1, 115=2/0/2 117=18/0/18 125=10/0/10, 159=45/0/45 of 36
        inaccurate in float16 with tiny: 26=1/0.0035, 69=6/0.014 73=20/0.0079, 99=13/0.0037 113=25/0.013 of 51
        wrong-value in float16 with tiny: 21=3/0.017/2, 71=5/0/5 77=20/0.038/8 78=8/0.02/3 80=36/0.046/5, 100=139/0.031/24 108=39/0.016/13 112=21/0/21, 155=42/0.044/19 of 51
        wrong-value in float32 with tiny: 4=44/0/44 5=6/0/6 7=44/0/44 15=32/0/32, 87=3/0/3 90=4/0/4, 135=631/0/631 136=236/0/236 138=1024/0/1024, 161=74/0.013/47 of 44
        wrong-value in float64 with tiny: 37=16/0/16 44=38/0/38 46=100/0/100, 140=1/0/1, 157=79/3.8e-05/54 of 35
      Neg: {version: ve1ff7b0047, cases: 0-669}
      NextAfter: {version: vf79d1ca55f, cases: 0-190}
      NonMaxSuppressionV3:
        version: v3ada6d734e
        cases: 0-419
        not judged: 7 11 20 28 32 67 73 114 188 192 202 206-207 317 319 323 326-330 333-335 337-340 358 363-364 366-369 371-372 374 377 380-381 384 387 403-404 407 409 414-416
        rejects-valid in float16>float16: 242-244 246-249 251 253-256 of 85
        rejects-valid in float16>float32: 17-19 22-23 26-27 29-31, 65-66 68-72 75-78 80, 113 115-120 122-128, 193-199 201 203-205 208, 417, 419 of 74
        rejects-valid in float32>float16: 1-5 8-10 12-16, 81-96, 129-133 135-136 138-142 144, 177-178 180-183 185-187 189-190, 273-275 277-288, 418 of 78
        rejects-valid in float16>float32 with zero: 21 24-25, 74 79, 121, 200 of 74
        rejects-valid in float32>float16 with zero: 6, 134 137 143, 179 184 191, 276 of 78
        wrong-value in float16>float16 with huge, scores-off-threshold: 360 of 85
        wrong-value in float16>float16 with scores-off-threshold: 50 of 85
        wrong-value in float32>float32 with scores-off-threshold, zero: 292 296 of 133
      NotEqual:
        version: v78469c6fdd
        cases: 0-525
        rejects-valid in complex64 with broadcast, incompatible_shape_error=false: 35-50 of 34
        rejects-valid in int16 with broadcast, incompatible_shape_error=false: 115-130 of 34
        rejects-valid in int32 with broadcast, incompatible_shape_error=false: 1, 432-447 of 30
      NthElement: {version: va568a870b6, cases: 0-371, not judged: 0-371}
      OneHot:
        version: v79884957b0
        cases: 0-389
        wrong-value in uint64 with TI=int8, long, negative-indices: 146=5/2.7e+11 147=2/4.2e-19 148=2/1 149=3/1.1e+08 of 6
        wrong-value in float32 with TI=uint8, long, scalar: 200=1/3 201=1/1.4e+38 202=1/4.7 208=1/0/1 209=1/15 210=1/1.7 212=1/1.5 213=1/1.2 of 125
        wrong-value in uint32 with TI=uint8, long, scalar: 264=1/1 265=1/2.3e-10 266=1/6 271=1/1.6e+04 273=1/1 274=1/2 276=1/1.4 of 22
      OnesLike: {version: v9edb7d6bf4, cases: 0-182}
      Pack: {version: ve0ab405fac, cases: 0-324}
      Pad:
        version: v7dbe129f27
        cases: 0-319
        accepts-invalid in int64 with paddings-not-negative: 304 of 18
      PadV2:
        version: v106f36b98a
        cases: 0-399
        accepts-invalid in float32 with constant_values-is-scalar: 375 of 100
        accepts-invalid in float64 with paddings-not-negative: 374 of 33
      Polygamma:
        version: vb5c0eae2f8
        cases: 0-183
        inaccurate in float32: 59=5/3.3e-06 65=7/1.1e-05, 94=10/3.4e-06, 183=1576/3.4e-06 of 95
        wrong-value in float32: 25=1/0/1, 89=124/0/124, 105=2/0/2 of 95
        wrong-value in float64: 15=5/0/5, 115=1/0/1 120=1/0/1 of 89
        wrong-value in float32 with huge: 145=4/1 of 95
        wrong-value in float64 with huge: 48=2/0/2, 124=1/0/1, 147=77/0/77 of 89
        wrong-value in float32 with inf: 54=32/0/32 57=19/3.3e-06/8, 143=1/0/1 of 95
        wrong-value in float64 with inf: 34=2/0/2 45=1/0/1, 125=1/0/1, 150=20/0/20 157=170/0/170 of 89
        wrong-value in float32 with negative: 180=15/0/15 of 95
        inaccurate in float64 with negative: 121=1/1.8e-11 of 89
        wrong-value in float64 with negative: 38=1/1, 155=88/1, 179=15/0/15 of 89
      PopulationCount: {version: v9339fc5805, cases: 0-167}
      Pow:
        version: v9933ad474e
        cases: 0-356
        wrong-value in complex128: 133=1/0/1, 312=5/0/5 314=1/0/1 of 33
        wrong-value in complex64: 88=1/0/1 of 33
        wrong-value in int32: 239=1/1, 355=1353/2.1e+09 of 38
        wrong-value in int16 with huge: 102=10/6.1e+03 103=10/1 105=7/64 108=8/2.6e+04 110=1/4.1e+03 114=18/2.3e+04, 342=126/3.3e+04 of 21
        wrong-value in int32 with huge: 66=21/2e+09 67=13/1.7e+07 69=25/6.7e+07 72=14/1e+03 74=8/2.4 78=20/1.8e+09 79=19/2.1e+09 81=14/1.2, 229=11/1.1e+09 232=9/1.5e+09 234=5/9.8e+08 238=12/9.4e+08 241=5/1.3e+08 243=2/2.5, 350=133/2.1e+09 of 38
        wrong-value in int64 with huge: 35=135/9e+18 36=67/9.2e+18 38=103/9.2e+18 39=120/9.2e+18 41=122/8.7e+18 43=78/9.1e+18 44=81/9.2e+18 47=134/9.2e+18 48=66/9.2e+18, 197=2/9.2e+18 198=179/9.2e+18 200=91/9e+18 201=128/9.2e+18 204=211/9.2e+18 205=116/9.2e+18 207=170/9.2e+18 208=254/8.5e+18 209=2/9.2e+18 210=186/9.2e+18, 343=149/9.2e+18 of 36
        wrong-value in int8 with huge: 249=4/1, 356=6/1.3e+02 of 21
        wrong-value in complex128 with huge, tiny: 323=3/0/3 of 33
        wrong-value in bfloat16 with subnormal: 347=8/4.1e+03 of 35
        wrong-value in float32 with subnormal: 153=3/3.3e+02, 345=5/4.1e+03 of 72
        wrong-value in float64 with subnormal: 20=2/1, 344=6/9.5e+07 of 33
      Prod: {version: v3481cf34c1, cases: 0-357}
      Qr: {version: va05274b66a, cases: 0-197}
      QuantizeAndDequantizeV4:
        version: vea2e7dc096
        cases: 0-458
        wrong-value in bfloat16 with nan, range_given=true: 200=9/0/9 204=75/0/75 of 98
        wrong-value in float16 with nan, range_given=true: 38=1/0/1 47=5/0/5, 184=1/0/1 of 107
        wrong-value in float32 with nan, range_given=true: 170=1/0/1 174=9/0/9, 315=3/0/3 319=21/0/21, 369=1/0/1 373=1/0/1 of 150
        wrong-value in bfloat16 with signed_input=false, unsigned-not-negative: 352=6/1.5 353=12/2.3e+02 354=2/8.4 355=8/0.00061 356=8/4 357=12/3.8e+24 358=22/0.15/16 359=1/7.1e-19 360=15/5.9 361=8/2 363=17/0/17 364=14/0.74 365=22/4/11 366=7/1.8 of 98
        wrong-value in float16 with signed_input=false, unsigned-not-negative: 410=1/0/1 of 107
        wrong-value in float32 with signed_input=false, unsigned-not-negative: 65=8/9.5e-07 67=1/0.5 68=12/13 70=9/6.6 73=4/3.8 80=2/2e+02, 118=37/0.055 119=144/4.3 125=87/2.2e+02 126=102/34, 392=1/0/1, 437=4/4.8 of 150
        wrong-value in float64 with signed_input=false, unsigned-not-negative: 128=102/10 130=180/1.6e+85, 257=29/1.9 258=9/2.9 259=8/8 261=2/63 262=6/4.9e-205 263=23/4.5/14 265=10/31 267=17/6.7 268=18/72 269=1/5.4e+217 270=13/6.7e+116, 419=21/7.8 of 104
      RFFT:
        version: v7ac4a21bb5
        cases: 0-238
        rejects-valid in float32>complex64: 123-126, 233-234 of 125
        rejects-valid in float64>complex128: 29-36, 102-105 of 106
      RFFT2D:
        version: v471c78cfb0
        cases: 0-221
        rejects-valid in float32>complex64: 216-217 of 88
        rejects-valid in float64>complex128: 5-9, 47-51, 151-166, 167 of 126
      RGBToHSV: {version: v94a11fe976, cases: 0-232}
      Range:
        version: v4f74b4cf45
        cases: 0-157
        wrong-shape in uint64 with huge-delta, huge-limit, long: 12, 25 of 9
      Rank: {version: v5c2cf2f682, cases: 0-29}
      Real: {version: vac17bbbe50, cases: 0-177}
      RealDiv: {version: vc1a8325948, cases: 0-350}
      Reciprocal: {version: v1aea2342b5, cases: 0-185, not judged: 17-32 50-65 114-145 163-170 174 176-177 180 184-185}
      ReciprocalGrad:
        version: v98ee7ac9ae
        cases: 0-201
        accepts-invalid in bfloat16 with same-shape: 192 of 35
        accepts-invalid in float32 with same-shape: 185, 190 of 60
        accepts-invalid in float64 with same-shape: 186 of 34
        wrong-value in complex128: 8=7/2 11=36/2 13=32/2 14=36/2 15=35/2 16=36/2 18=35/2 19=36/2 22=36/2, 196=140/1.8 of 20
        wrong-value in complex64: 1=1/2, 72=1/2 75=1/0.67 76=1/2 77=1/1.6 78=1/0.0062 82=1/2 83=1/1.8, 170=10/2 171=12/2 172=11/1.9 173=12/2 175=11/1.9 176=12/2 179-180=12/2 181=2/1.4 182=12/2 183=8/2 184=4/2, 195=140/1.8 of 34
        wrong-value in complex64 with huge: 177=1/0.019 of 34
      Relu: {version: v2becb993b8, cases: 0-356}
      Relu6:
        version: v2dd28c720b
        cases: 0-363
        wrong-value in float32 with nan, scalar: 86=1/0/1 of 100
      Relu6Grad: {version: v598ef3f09e, cases: 0-367}
      ReluGrad: {version: vb43e1f1d2c, cases: 0-342}
      Reshape: {version: v3fa41022b2, cases: 0-382}
      ResizeBilinear: {version: vaef3b54676, cases: 0-363, not judged: 315 321 327 333 339 345 351 357}
      ResizeNearestNeighbor:
        version: ve9cd4944b2
        cases: 0-375
        not judged: 327 333 339 345 351 357 363 369
        wrong-value in int64: 201=2/4.7e-10 of 32
        wrong-value in int32 with huge: 121=24/7.4e-09 122=160/6.5e-09 124=8/2.3e-08 125=32/4.7e-10 126=112/4.2e-08 127=84/4.7e-10 130=160/3.9e-08, 234=8/3.2e-08 235=10/4.7e-10 238=20/3.5e-08 239=2/6e-08 241=6/6e-08 242=20/2.2e-08 244=4/3.9e-08 245=2/4.7e-10 246=6/3.3e-08 247=8/4.7e-10 of 33
        wrong-value in int64 with huge: 74=56/4.8e-08 75=26/4.7e-10 77=18/6e-08 78=56/2.9e-08 80=38/3.3e-08 81=12/1.1e-19 82=22/4.3e-08 83=34/1.1e-19 86=56/5.3e-08 87=22/4.7e-10, 203=6/2.9e-11 204=12/2e-08 206=6/3.4e-08 207=4/1.1e-19 208=6/2.3e-08 209=6/1.1e-19 212=12/3.9e-08 213=2/2.3e-10 215=4/3.7e-09 216=12/2.4e-08 of 32
        wrong-value in bfloat16 with long: 375=1688/1e+04 of 37
        wrong-value in float16 with long: 371=148/3.6e+02 of 28
      Reverse: {version: v987528a5b5, cases: 0-331}
      ReverseSequence:
        version: v6951227b1e
        cases: 0-393
        rejects-valid in float32 with empty: 155 of 106
        rejects-valid in float64 with empty: 2 of 18
        rejects-valid in int16 with empty: 188 of 6
        rejects-valid in uint8 with empty: 300 of 18
      ReverseV2: {version: v94bef472ce, cases: 0-364}
      RightShift: {version: v4b0bd2597e, cases: 0-358}
      Rint: {version: vbe88c8d8b9, cases: 0-187}
      Roll: {version: v60c037ec88, cases: 0-564}
      Round: {version: v1c94e90134, cases: 0-182, not judged: 18-42 106-121 138-170 172-174 181-182}
      Rsqrt: {version: v4a3cf25658, cases: 0-171}
      RsqrtGrad:
        version: ve4b7cd98e5
        cases: 0-212
        accepts-invalid in complex128 with same-shape: 197 of 35
        accepts-invalid in float32 with same-shape: 198, 202 of 57
        wrong-value in complex128: 2=2/1.4 3=12/2 4=10/2 5=8/2 6=7/2 7=12/1.4 8=12/2 10=5/2 13=12/2 15-16=12/2 17=11/2, 99=47/2 102=170/2 104=158/2 105=170/2 106=169/2 107=170/2 109=169/2 110=170/1.4 111=5/2 113-114=170/2, 206=180/2 of 35
        wrong-value in complex64: 1=1/1.4, 82=30/1.4 83=8/2 84=30/2 85=24/2 86=15/2 87=11/2 88=30/1.4 89=30/2 91=11/2 94=30/2 96=28/2 97=30/2, 164=18/2 166=17/2 167=18/2 168=17/2 169=18/1.9 171=17/2 172=18/1.4 175=18/2 176=18/1.8 177=5/2 178=18/2 179=15/2, 207=140/2 of 35
      ScatterNd:
        version: v949a9f1b95
        cases: 0-395
        not judged: 34-50 62-77 95-110 207-222 239-271 304 306 308-309 311 319-320 324 331 337-341 343-344 346 348 351-352 356 362 364 366-367 371 373 378-379 381 383-384 386 390
        accepts-invalid in complex128 with error-on-request: 314 of 20
        accepts-invalid in float32 with error-on-request: 325 of 66
        accepts-invalid in int64 with error-on-request: 389 of 20
        accepts-invalid in uint32 with error-on-request: 345 of 19
        accepts-invalid in uint8 with error-on-request: 335 of 17
        accepts-invalid in complex128 with policy-is-known: 329 of 20
        accepts-invalid in complex64 with policy-is-known: 349 of 19
        accepts-invalid in float16 with policy-is-known: 360 of 3
        accepts-invalid in float32 with policy-is-known: 307 of 66
        accepts-invalid in float64 with policy-is-known: 382 of 3
        accepts-invalid in int32 with policy-is-known: 318 of 22
        rejects-valid in complex64 with bad_indices_policy, empty: 51 of 19
      SegmentMax: {version: v39a6daa0eb, cases: 0-393, not judged: 0-393}
      SegmentMean: {version: vfaddf7d1e5, cases: 0-382, not judged: 0-382}
      SegmentMin: {version: v4fdce28840, cases: 0-387, not judged: 0-387}
      SegmentProd: {version: v1270929929, cases: 0-379, not judged: 0-379}
      SegmentSum: {version: v428ab9e106, cases: 0-381, not judged: 0-381}
      Select: {version: v64f1faf3df, cases: 0-342}
      SelectV2: {version: v3474d6c781, cases: 0-344}
      SelfAdjointEigV2:
        version: v551eddabe7
        cases: 0-185
        inaccurate in float64 with long: 59-60, 110 116-119 121-124, 143-144 146-147 149 151-153 of 38
        wrong-value in float64 with long: 58 of 38
        wrong-value in complex128 with zero: 2-16, 61-66 68-74 of 34
        wrong-value in complex64 with zero: 17-19 21-27 29-32, 77-82 84-88 90-91 of 37
      Selu: {version: vbfb70cde46, cases: 0-205}
      SeluGrad: {version: v91b16d0c84, cases: 0-211}
      Shape: {version: v91533c9026, cases: 0-61}
      ShapeN: {version: vb454545c8c, cases: 0-61}
      Sigmoid: {version: vc5b69039e6, cases: 0-177}
      SigmoidGrad:
        version: v996270f99f
        cases: 0-207
        accepts-invalid in bfloat16 with same-shape: 187 of 36
        accepts-invalid in complex64 with same-shape: 190 of 25
        accepts-invalid in float32 with same-shape: 191 of 57
        accepts-invalid in float64 with same-shape: 189 of 35
      Sign: {version: v46e9f92ee3, cases: 0-174}
      Sin:
        version: v006203d600
        cases: 0-192
        wrong-value in complex128: 183=115/0/115 of 34
        inaccurate in complex64: 1=29/5.2e-06 10=6/3.9e-05, 103=2/4.7e-06 of 34
        wrong-value in complex64: 111=18/0.99, 189=83/0/83 of 34
        wrong-value in complex128 with tiny: 54=4/0.96, 182=30/1 of 34
        wrong-value in complex64 with tiny: 5=19/1 9=2/1, 98=3/1, 188=32/2 of 34
      Sinh:
        version: v7c264ac34e
        cases: 0-191
        inaccurate in complex128: 45=17/1.5e-13, 133=35/6.4e-15 142=48/8.6e-14 of 33
        wrong-value in complex128: 46=2/0.22, 143=14/0.35 of 33
        wrong-value in complex128 with tiny: 40=29/1, 137=85/1, 183=35/1 of 33
        wrong-value in complex64 with tiny: 86=9/1 94=5/1, 177=35/1 of 18
        wrong-value in complex128 with zero: 44=2/0.5, 141=13/0.5 of 33
      Size: {version: v13cdb68ccf, cases: 0-29}
      Slice: {version: v53a30c5cbf, cases: 0-387}
      Snapshot: {version: va0c34b79eb, cases: 0-180}
      Softmax:
        version: vf41cef9746
        cases: 0-557
        inaccurate in bfloat16 with accumulation: 20=10/0.0058 21=27/0.034 23=8/0.0047, 77=33/0.0031 78=202/0.011 79=207/0.036 80=81/0.0071, 301=5/0.0059 303=8/0.031 305=8/0.015 306=3/0.004 307=9/0.0055 309=6/0.0072 314=10/0.0047 315=13/0.014, 476=14/0.007 477=31/0.04 479=14/0.0032, 498=17/0.018 501=19/0.021 502=15/0.0044 505=18/0.016 507=12/0.0083 511=8/0.035 512=17/0.011 513=15/0.0068, 517=10/0.0067 518=24/0.017 519=21/0.034 520=11/0.0067 522=16/0.018 523=15/0.0069 526=17/0.014 527=12/0.0034 528=12/0.0073 529=9/0.06, 544=458/0.039 545=428/0.041, 556=477/0.038 557=404/0.039 of 141
        wrong-value in bfloat16 with accumulation: 213=174/0.22 214=274/0.07, 302=8/0.066 312=5/0.12, 508=22/0.14 509=27/0.063, 515=10/0.22 of 141
        inaccurate in float16 with accumulation: 57=46/0.022 59=283/0.032, 82=3/0.00085 86=5/0.00084 87=1/0.00046 88=7/0.0038 93=8/0.00042 96=7/0.0016, 201=3/0.0016 203=1/0.00098 205=1/0.00062 206=3/0.0023 207=2/0.0024 208=2/0.0014 209=1/0.00063, 217=1/0.00068 218=3/0.0011 219=2/0.0011 220=2/0.00078 221=2/0.00081 223=1/0.00067 227=1/0.00047 228=1/0.00063 229=5/0.0021 230=7/0.0011, 326=6/0.00098 332=3/0.00061 333=1/0.00043 334=6/0.011, 448=200/0.031 449=195/0.059 450=1/0.00088, 468=25/0.0045 472=23/0.0086 473=31/0.00073, 546=306/0.0033 547=198/0.017, 550=416/0.0052 551=362/0.013 of 151
        wrong-value in float16 with accumulation: 58=166/1.5, 92=7/0.16, 470=1/2.3 of 151
      SoftmaxCrossEntropyWithLogits:
        version: vc3b6110407
        cases: 0-245
        inaccurate in bfloat16 with accumulation: 2=12/0.031 3=11/0.044 6=15/0.021 7=36/0.018 8=2/0.024 9=3/0.0059 10=21/0.013 12=20/0.0077 13=7/0.0094 14=21/0.031, 236=578/0.024 237=528/0.04, 242=505/0.062 243=461/0.041 of 90
        wrong-value in bfloat16 with accumulation: 1=21/0.12 4=24/0.089 16=4/0.13 of 90
        inaccurate in float16 with accumulation: 17=1/0.0011 19=2/0.0009 23=4/0.001 25=7/0.0053 26=2/0.00059 27=1/0.00055 29=1/0.00063 30=6/0.00081, 81=34/0.064 82=1/0.00047 83=15/0.055 84=18/0.0039 85=4/0.00079 87=12/0.005 88=14/0.0015, 110=1/0.0006 111=3/0.00066 112=3/0.0084 113=9/0.0013 114=4/0.00092 115=3/0.00064 117=6/0.0017 121=3/0.0021 122=3/0.00051 123=5/0.0014 125=4/0.00089, 176=28/0.0013 177=35/0.014 179=8/0.00085, 228=27/0.00029, 238=475/0.0084 239=399/0.012, 244=19/0.013 of 51
        wrong-value in float16 with accumulation: 21=1/0/1 31=1/0/1 of 51
      Softplus: {version: v2bd7a72b32, cases: 0-205}
      SoftplusGrad: {version: v2b2b75395f, cases: 0-205}
      Softsign: {version: vf71c6857a7, cases: 0-201}
      SoftsignGrad: {version: vbf4298bca2, cases: 0-209}
      SpaceToBatch: {version: ve96bd75021, cases: 0-306}
      SpaceToBatchND: {version: v5c0ed213fc, cases: 0-364}
      SpaceToDepth: {version: vcdf2de2471, cases: 0-451}
      SparseSoftmaxCrossEntropyWithLogits:
        version: vb684605159
        cases: 0-234
        inaccurate in bfloat16 with accumulation: 6=39/0.0045 7=3/0.0043 8=5/0.0039 9=60/0.021 11=18/0.0084, 115=1/0.0039 116=3/0.0048 117=4/0.017 118=5/0.0068 123=2/0.0041 124=6/0.03 125=2/0.037 126=6/0.0068 128=3/0.018, 225=511/0.037 226=482/0.04, 231=505/0.037 232=487/0.041 of 57
        wrong-value in bfloat16 with accumulation: 121=4/0.29 of 57
        inaccurate in float16 with accumulation: 97=3/0.001 98=1/0.00063 99=4/0.0013 101=4/0.0008 102=1/0.00033 103=2/0.00068 104=1/0.00033 107=4/0.0011 109=1/0.00045 111=1/0.0016 112=1/0.00031, 164=1/0.00075 165=5/0.00086 166=23/0.0043 167=17/0.25 168=8/0.00093 169=3/0.00028 170=24/0.0019 171=21/0.00073, 173=10/0.0005, 227=448/0.0031 228=375/0.011, 233=53/0.016 234=25/0.013 of 59
        wrong-value in float16 with accumulation: 176=36/2.1 of 59
      SparseToDense:
        version: v9d9fcdcea2
        cases: 0-435
        accepts-invalid in bfloat16 with order-is-checked: 414, 428 of 9
        accepts-invalid in complex64 with order-is-checked: 330 of 30
        accepts-invalid in float32 with order-is-checked: 344, 358 of 110
        accepts-invalid in uint16 with order-is-checked: 386 of 26
        accepts-invalid in uint64 with order-is-checked: 372 of 20
      Split: {version: v579c520f43, cases: 0-373}
      SplitV: {version: vba0ed28261, cases: 0-409, not judged: 1-16 50-65 82-97 114-129 162 227-242 260-275 292 330-332 335 337-338 342 344-345 349 351 358 363-364 371-372 374 377 384 387 389 391-392 394-395 397 399}
      Sqrt: {version: v418ef1061e, cases: 0-166}
      SqrtGrad:
        version: v7aa7ed55e1
        cases: 0-212
        accepts-invalid in complex64 with same-shape: 197 of 36
        accepts-invalid in float64 with same-shape: 200 of 34
        wrong-value in complex128: 116=15/2 117=27/1.9 119=27/2 121=24/2 122=27/2 123=26/2 124=27/1.8 126=26/2 127=27/1.4 128=9/2 130=27/2, 204=180/2 of 18
        wrong-value in complex64: 1=1/1.4, 51=9/1.7 53=8/2 54=9/1.4 55=3/2 57=9/1.6 58=9/2 59=4/2 60-61=9/2 63=3/1.6 64=9/1.4 65=9/1.7, 164=1/1.2 167=1/1.4 170=1/0.83 171=1/1.1 173=1/0.0081 174=1/1.4 177=1/1.4 178=1/1.1, 205=180/2 of 36
      Square: {version: vd237a020e1, cases: 0-181}
      SquaredDifference: {version: vadcda2cd37, cases: 0-188}
      Squeeze: {version: v4cb27d5268, cases: 0-360}
      StopGradient: {version: v964433c015, cases: 0-175}
      StridedSlice: {version: v5c3c7c615b, cases: 0-1231}
      StridedSliceGrad:
        version: vd4a96c89a6
        cases: 0-597
        not judged: '434'
        wrong-shape in float32 with ellipsis_mask, empty, new_axis_mask: 179 of 182
        wrong-shape in int64 with empty: 177 of 23
        wrong-shape in int8 with empty: 354 of 23
        wrong-shape in uint16 with empty: 228 of 23
        wrong-shape in uint32 with empty: 325 of 23
        wrong-shape in uint8 with empty: 417 of 18
        wrong-shape in float32 with empty, negative-end, new_axis_mask: 178 of 182
      Sub: {version: v844788c93c, cases: 0-349}
      Sum: {version: v0b0ad02ca5, cases: 0-716}
      Svd:
        version: vee3d08a952
        cases: 0-202
        not judged: 32-36 100-104 153-168 189 191 193 195 198
        wrong-value in float16: 57-70, 200, 202 of 48
        inaccurate in float32: 135 of 76
        wrong-value in float32: 105 of 76
        wrong-value in float64: 182 of 48
        wrong-value in float32 with zero: 78 of 76
        wrong-value in float64 with zero: 11, 87 of 48
      Tan: {version: v09816e2bb4, cases: 0-177}
      Tanh: {version: v172c22c79c, cases: 0-665}
      TanhGrad:
        version: v8a1e4c3323
        cases: 0-192
        accepts-invalid in float32 with same-shape: 170, 175, 176, 177 of 43
      TensorScatterAdd:
        version: v2301256b2f
        cases: 0-403
        accepts-invalid in bfloat16 with error-on-request: 388 of 19
        accepts-invalid in complex128 with error-on-request: 362 of 18
        accepts-invalid in float16 with error-on-request: 370 of 18
        accepts-invalid in float32 with error-on-request: 335, 397 of 80
        accepts-invalid in float64 with error-on-request: 379 of 24
        accepts-invalid in int64 with error-on-request: 353 of 19
        accepts-invalid in uint64 with error-on-request: 344 of 20
        accepts-invalid in float32 with policy-is-known: 328, 337, 355, 381, 390 of 80
        accepts-invalid in float64 with policy-is-known: 346 of 24
        accepts-invalid in int16 with policy-is-known: 364 of 38
        rejects-valid in uint64 with bad_indices_policy, empty: 327 of 20
      TensorScatterMax:
        version: v136b47900d
        cases: 0-338
        accepts-invalid in bfloat16 with error-on-request: 300, 308, 332 of 11
        accepts-invalid in float32 with error-on-request: 276, 292, 316 of 96
        accepts-invalid in uint32 with error-on-request: 284 of 22
        accepts-invalid in uint64 with error-on-request: 324 of 19
        accepts-invalid in float32 with policy-is-known: 278, 294, 318, 326 of 96
        accepts-invalid in float64 with policy-is-known: 310 of 38
        accepts-invalid in int8 with policy-is-known: 286 of 19
        accepts-invalid in uint16 with policy-is-known: 302 of 19
        rejects-valid in bool with bad_indices_policy, empty: 242 of 20
        rejects-valid in uint32 with bad_indices_policy, empty: 188 of 22
        rejects-valid in uint8 with bad_indices_policy, empty: 54 of 2
        wrong-value in float16 with nan: 206=1/0/1 of 23
        wrong-value in float32 with nan: 63=1/0/1, 130=1/0/1, 141=1/0/1 145=1/0/1 of 96
        wrong-value in float64 with nan: 24=1/0/1 28=1/0/1, 201=1/0/1 of 38
      TensorScatterMin:
        version: vcfa58db772
        cases: 0-404
        accepts-invalid in bool with error-on-request: 382 of 35
        accepts-invalid in float16 with error-on-request: 351 of 21
        accepts-invalid in float32 with error-on-request: 343, 359, 367, 390 of 91
        accepts-invalid in int64 with error-on-request: 375 of 35
        accepts-invalid in uint64 with error-on-request: 398 of 36
        accepts-invalid in float16 with policy-is-known: 353 of 21
        accepts-invalid in float32 with policy-is-known: 337, 361, 384 of 91
        accepts-invalid in int16 with policy-is-known: 345 of 18
        accepts-invalid in int32 with policy-is-known: 377 of 37
        accepts-invalid in uint16 with policy-is-known: 392 of 34
        accepts-invalid in uint64 with policy-is-known: 369 of 36
        rejects-valid in int16 with empty: 240 of 18
        rejects-valid in int64 with empty: 273-288 of 35
        rejects-valid in uint8 with empty: 17 of 19
        wrong-value in bfloat16 with nan: 161=3/0/3 165=36/0/36 of 20
        wrong-value in float32 with nan: 118=1/0/1 of 91
        wrong-value in float64 with nan: 186=1/0/1 of 18
      TensorScatterSub:
        version: v3e50597fa5
        cases: 0-379
        accepts-invalid in complex128 with error-on-request: 318 of 19
        accepts-invalid in float16 with error-on-request: 365 of 19
        accepts-invalid in float64 with error-on-request: 341 of 14
        accepts-invalid in int16 with error-on-request: 333 of 19
        accepts-invalid in int32 with error-on-request: 357 of 23
        accepts-invalid in uint16 with error-on-request: 373 of 12
        accepts-invalid in uint64 with error-on-request: 349 of 21
        accepts-invalid in uint8 with error-on-request: 326 of 18
        accepts-invalid in bfloat16 with policy-is-known: 367 of 24
        accepts-invalid in complex128 with policy-is-known: 328 of 19
        accepts-invalid in float32 with policy-is-known: 359 of 102
        accepts-invalid in int32 with policy-is-known: 320 of 23
        accepts-invalid in int8 with policy-is-known: 351 of 36
      TensorScatterUpdate:
        version: v190919fcb6
        cases: 0-404
        accepts-invalid in complex64 with error-on-request: 398 of 18
        accepts-invalid in float16 with error-on-request: 371, 380 of 23
        accepts-invalid in float32 with error-on-request: 353, 362, 389 of 123
        accepts-invalid in int64 with error-on-request: 344 of 35
        accepts-invalid in uint64 with error-on-request: 335 of 18
        accepts-invalid in float32 with indices-has-batch: 387 of 123
        accepts-invalid in int16 with indices-has-batch: 351, 369, 396 of 6
        accepts-invalid in uint32 with indices-has-batch: 342, 378 of 21
        accepts-invalid in bool with policy-is-known: 391 of 20
        accepts-invalid in float32 with policy-is-known: 329, 355, 364 of 123
        accepts-invalid in int32 with policy-is-known: 373 of 9
        accepts-invalid in uint16 with policy-is-known: 346 of 19
        accepts-invalid in uint8 with policy-is-known: 337 of 21
        rejects-valid in complex64 with empty: 152-167 of 18
        rejects-valid in float16 with empty: 280 of 23
        rejects-valid in int16 with empty: 119 of 6
        rejects-valid in uint8 with empty: 17 of 21
      TensorStridedSliceUpdate:
        version: vc766ca9588
        cases: 0-633
        not judged: 0-16 98-151 169-216 218-233 250-265 298-306 372-387 404-435 469-484 498 502-506 508-509 512 516 519-520 522 527 530 533-538 551 553 556 568 571 573-574 578 584 586 589 591-592 609-612 618-621 625 627-629 631 633
        rejects-valid in float32 with empty: 33-48, 152-167, 168, 266-281 of 161
        rejects-valid in int16 with empty: 452 of 2
        rejects-valid in int32 with empty: 217 of 26
        rejects-valid in int64 with empty: 234-249 of 18
        rejects-valid in uint16 with empty: 436-451 of 16
        rejects-valid in uint32 with empty: 307-322 of 35
        rejects-valid in uint64 with empty: 371 of 2
        rejects-valid in uint8 with empty: 17-32 of 18
        rejects-valid in complex64 with empty, end_mask, negative-strides: 97 of 18
      Tile: {version: v4d19750972, cases: 0-300}
      TopKV2:
        version: v9dc6e20e0a
        cases: 0-562
        not judged: 5 182-187 323-338 444-459 532 535
        accepts-invalid in int8 with k-fits-row: 519 of 34
        accepts-invalid in bfloat16 with k-is-scalar: 521 of 56
        rejects-valid in bfloat16 with index_type=int16: 54-69 of 56
        rejects-valid in bfloat16 with index_type=int64: 363, 493-508 of 56
        wrong-shape in float16 with k-not-boxed: 516 of 41
        wrong-shape in float32 with k-not-boxed: 510, 527, 533 of 126
        wrong-shape in float64 with k-not-boxed: 522 of 50
        wrong-shape in uint8 with k-not-boxed: 550 of 43
        wrong-value in float32 with index_type=int16, large, long, positions-fit: 514, 531 of 126
        wrong-value in float16 with zero: 358 of 41
        wrong-value in float32 with zero: 199, 421 of 126
        wrong-value in float64 with zero: 14, 347 of 50
      Transpose: {version: v1b146a58a2, cases: 0-575}
      TruncateDiv:
        version: v67c2134795
        cases: 0-355
        wrong-value in bfloat16 with broadcast, huge, inf: 291=9/0/9 of 35
        wrong-value in float32 with broadcast, huge, inf: 265=33/0/33 of 104
      TruncateMod: {version: v6bdfc1c851, cases: 0-188}
      Unique:
        version: v445db1ec01
        cases: 0-685
        not judged: 115-130 358-373 407-422 616-631
        wrong-value in bfloat16 with subnormal: 225 of 34
        wrong-value in float32 with subnormal: 10 of 155
        wrong-value in bfloat16 with zero: 222 of 34
        wrong-value in float16 with zero: 535 of 50
      UniqueV2:
        version: vf94de4ceb2
        cases: 0-402
        not judged: 4-35 164-179 278-293 326-341 357 373 380 383 397
        skipped: 398-400 402
        accepts-invalid in bfloat16 with x-is-vector: 361 of 19
        accepts-invalid in complex128 with x-is-vector: 354 of 2
        accepts-invalid in float32 with x-is-vector: 347, 368, 382, 389 of 111
        accepts-invalid in float64 with x-is-vector: 375 of 18
        accepts-invalid in int64 with x-is-vector: 396 of 34
        wrong-value in float64 with subnormal: 216 of 18
      UniqueWithCounts: {version: v5526178c03, cases: 0-360, not judged: 0-360}
      Unpack: {version: v641ecb7e4f, cases: 0-303}
      UnravelIndex:
        version: v917f8ec344
        cases: 0-383
        not judged: 329 343 350 357 364 371 378
        rejects-valid in int32 with empty: 98, 195 of 188
        rejects-valid in int64 with empty: 1, 292 of 189
      UnsortedSegmentMax:
        version: v7a436cb652
        cases: 0-334
        crash in float32 with count-not-negative: 283, 289, 301, 319 of 57
        crash in int64 with count-not-negative: 313 of 4
        crash in uint64 with count-not-negative: 295 of 36
        crash in uint8 with count-not-negative: 325 of 34
        rejects-valid in bfloat16 with empty, negative-segment_ids: 231 of 19
        rejects-valid in float32 with empty, negative-segment_ids: 116 of 57
        rejects-valid in int32 with empty, negative-segment_ids: 115 of 23
        wrong-value in bfloat16 with inf: 67=19/0/19 of 19
        wrong-value in float32 with inf: 190=1/0/1 of 57
        wrong-value in bfloat16 with nan: 70=3/0/3 74=7/0/7 of 19
        wrong-value in float32 with nan: 118=1/0/1 of 57
        wrong-value in float64 with nan: 106=1/0/1, 249=1/0/1 253=5/0/5 of 35
      UnsortedSegmentMin:
        version: v7c2f59412b
        cases: 0-344
        crash in float32 with count-not-negative: 293, 305, 311, 329 of 49
        crash in int32 with count-not-negative: 323, 335 of 28
        crash in int64 with count-not-negative: 317 of 17
        crash in uint16 with count-not-negative: 299 of 35
        rejects-valid in float32 with empty, negative-segment_ids: 242 of 49
        rejects-valid in uint8 with empty, negative-segment_ids: 225 of 20
        wrong-value in bfloat16 with inf: 105=1/0/1 of 37
        wrong-value in float16 with inf: 113=12/0/12 of 35
        wrong-value in bfloat16 with nan: 91=13/0/13 102=1/0/1, 255=4/0/4 of 37
        wrong-value in float16 with nan: 110=5/0/5 121=1/0/1, 280=3/0/3 of 35
        wrong-value in float32 with nan: 81=1/0/1 85=2/0/2 of 49
      UnsortedSegmentProd:
        version: v4e730bb821
        cases: 0-370
        crash in complex128 with count-not-negative: 361 of 18
        crash in complex64 with count-not-negative: 325 of 18
        crash in float32 with count-not-negative: 319, 331, 337, 343, 349, 355 of 86
      UnsortedSegmentSum:
        version: va22edd0589
        cases: 0-357
        crash in bfloat16 with count-not-negative: 329 of 20
        crash in float32 with count-not-negative: 305, 311, 323, 335 of 53
        crash in float64 with count-not-negative: 317, 347 of 25
      UpperBound:
        version: v161834ca14
        cases: 0-368
        accepts-invalid in float32 with rows-match: 338, 346 of 48
        accepts-invalid in float64 with rows-match: 342 of 35
        accepts-invalid in int32 with rows-match: 354 of 35
        accepts-invalid in int64 with rows-match: 362 of 33
        accepts-invalid in uint8 with rows-match: 350 of 11
      Where:
        version: v06fe1f566b
        cases: 0-312
        rejects-valid in uint32 with empty, scalar: 84 of 1
      Xdivy: {version: v37472daba6, cases: 0-184}
      XlaConcatND: {version: v35981d490a, cases: 0-579}
      XlaSplitND: {version: v68daf600c4, cases: 0-571}
      Xlog1py: {version: v7155ebba71, cases: 0-179}
      Xlogy: {version: v68b1636a05, cases: 0-178}
      ZerosLike: {version: v63620ae3cf, cases: 0-182}
      Zeta:
        version: vd8562c89f1
        cases: 0-183
        wrong-value in float64: 14=3/1 of 105
        wrong-value in float32 with huge: 21=12/0/12, 104=37/0/37 105=12/0/12, 134=2/0/2 135=12/0/12 of 79
        wrong-value in float64 with huge: 2=16/0/16 15=34/0/34, 46=80/0/80, 66=384/0/384, 84=1/0/1 96=1/0/1, 118=36/0/36 119=13/0/13 129=6/0/6 130=8/0/8, 161=2/0/2 of 105
        wrong-value in float32 with inf: 29=3/0/3, 138=1/0/1 of 79
        wrong-value in float64 with inf: 5=5/0/5 12=3/0/3, 36=3/0/3, 74=384/0/384 80=64/0/64, 127=2/0/2, 149=1/0/1 of 105
        wrong-value in float32 with nan: 180=24/1/23 of 79
        wrong-value in float64 with nan: 179=24/1/23 of 105
        wrong-value in float32 with negative: 22=21/1 30=3/0/3, 143=10/1 of 79
        wrong-value in float64 with negative: 86=1/1, 162=1/0/1 of 105
  - backend: jax-cpu
    kernel_set: AMD AVX2
    version: 0.10.2
    profile: quick
    seed: 0
    ops:
      Abs: {version: vd627e2e857, cases: 0-172}
      Acos:
        version: vad49ceca17
        cases: 0-177
        wrong-value in complex128 with huge, subnormal: 165=1/0.016 of 34
      Acosh: {version: vb629c14831, cases: 0-188}
      Add: {version: v9fbcc26b8d, cases: 0-350, not judged: 325-332}
      AddN: {version: vad6c3caf34, cases: 0-321, not judged: 309-316}
      AddV2: {version: v58dd3a9e9c, cases: 0-703, not judged: 675-682}
      All: {version: ve57624e441, cases: 0-354, not judged: 325-348}
      Angle:
        version: ve77bb7f20a
        cases: 0-177
        wrong-value in complex64>float32 with subnormal: 56=1/0/1, 82=1/0/1 85=3/0/3, 107=1/0/1 110=1/0/1, 143=3/0/3 of 85
      Any: {version: v4a947962c0, cases: 0-352, not judged: 323-346}
      ApproximateEqual: {version: vc470f4443d, cases: 0-661, not judged: 635-642}
      ArgMax: {version: v2a48be3cd2, cases: 0-706, not judged: 662 664-667 669-672 674-677 679-681 683-685 687-690 692-695 697-699}
      ArgMin: {version: v0746a0e509, cases: 0-378, not judged: 340 342-344 346-348 350-352 354-356 358-360 362-364 366-368 370-371}
      Asin:
        version: v1224a7e656
        cases: 0-177
        wrong-value in bfloat16 with tiny: 55=10/1 64=12/1, 150=15/1 159=8/1 of 35
        wrong-value in float32 with tiny: 25=30/1 31=23/1, 132=5/1 139=88/1 of 53
        wrong-value in float64 with tiny: 114=4/1 123=5/1 of 19
      Asinh: {version: vbd69380014, cases: 0-177}
      Atan: {version: vbf75f7a374, cases: 0-168}
      Atan2:
        version: v6ee840ff11
        cases: 0-183
        not judged: 169-176
        wrong-value in bfloat16 with subnormal: 18=64/0/64, 98=7/0/7 101=16/0/16, 179=16/0/16 of 40
        wrong-value in float32 with subnormal: 180=16/0/16 of 52
      Atanh:
        version: vca3bdf7abe
        cases: 0-192
        inaccurate in float64: 11=1/1.2e-14 12=1/3.6e-15, 182=1/6.7e-15, 183=2/1.7e-15 of 34
        wrong-value in complex128 with tiny: 112=1/0/1 of 19
        wrong-value in complex64 with tiny: 149=1/0/1 of 34
      AvgPool: {version: v22bb30d4dd, cases: 0-425, not judged: 335-342 344-351 353-360 362-369 371-378 380-387 389-396 398-405}
      AvgPool3D: {version: v9d56331ebb, cases: 0-475, not judged: 382-391 393-402 404-413 415-424 426-435 437-446 448-457 459-468}
      AvgPool3DGrad: {version: vac7b23b164, cases: 0-417, not judged: 310-320 322-333 335-346 348-359 361-372 374-385 387-398 400-411 413}
      AvgPoolGrad: {version: v0e71652ded, cases: 0-439, not judged: 346-354 356-365 367-376 378-387 389-398 400-409 411-420 422-431 433}
      BatchMatMulV2: {version: ve581d21b21, cases: 0-373, not judged: 318-341}
      BatchMatMulV3: {version: v8a61ef7a12, cases: 0-442, not judged: 392-394 396-398 400-402 404-406 408-410 412-414 416-418 420-422}
      BatchToSpace: {version: vb5d0e2d5c3, cases: 0-324, not judged: 272-319}
      BatchToSpaceND: {version: v430242da35, cases: 0-353, not judged: 285 287-293 295-301 303-309 311-317 319-325 327-333 335-341 343-348}
      BesselI0e: {version: v123bd54b0f, cases: 0-173}
      BesselI1e:
        version: v57c4829959
        cases: 0-173
        inaccurate in float32: 168=2/1e-06 of 37
      Betainc:
        version: v0d480f984b
        cases: 0-195
        not judged: 151 156 161 166 171 176 181 186
        inaccurate in float32: 13=1/4.5e-06, 33=2/6.3e-07 35=3/3.2e-06 37=1/1.5e-06 38=2/6.9e-05 39=4/2.8e-06 40=1/0.00077 42=4/8.4e-05 46=1/2.5e-06 47=6/1.7e-06, 56=44/0.00019 57=44/7.1e-06 58=5/2.2e-06 59=5/1.2e-06 60=20/3.2e-06 68=15/1.6e-05, 70=22/3.1e-06 72=2/4.5e-06 73=4/2.3e-06 74=20/1.1e-05 76=2/8.8e-07 80=2/2.7e-06, 102=5/7.2e-06 106=3/6.1e-06 111=3/5.6e-05 112=8/2.2e-05 114=2/4.8e-06 115=1/2.4e-06 116=7/0.00019, 134=31/2.2e-06 141=16/9.8e-07 142=46/0.53 143=54/3.8e-06, 172=4/2e-06, 173=26/2.2e-05, 193=164/1.4e-06, 195=2520/2.4e-06 of 120
        wrong-value in float32: 34=10/0.004, 191=24/1.5e-06/21 of 120
        inaccurate in float64: 17=1/2e-15 18=1/3.3e-15 20=2/4.5e-15 21=16/6.6e-14 23=15/3.3e-13 24=18/1.2e-13 26=4/4e-15 28=5/2.3e-14 30=4/1.6e-14 31=1/2.8e-15, 49=120/2.3e-15, 88=1/8.8e-14 90=1/5.9e-15 93=1/4.1e-15 98=1/8.8e-14 99=1/3e-14 100=1/1.2e-13 101=1/4e-15, 118=13/5.4e-12 119=1/4.7e-15 122=2/5.7e-14 123=22/1e-13 125=2/1.3e-13 127=2/1.9e-14 129=2/3.4e-15 133=2/8.1e-15, 159=1/2.4e-14, 160=3/6.2e-14, 175=1/2.6e-15, 178=2/3.6e-13, 187=1/6.3e-15 of 68
        wrong-value in float64: 96=1/1.5e-06 of 68
        wrong-value in float32 with huge: 11=1/0/1, 41=21/0/21, 54=64/1/29 55=64/0/64 65=50/1/15 66=64/0/64 69=5/0/5, 79=28/0/28 82=5/0/5, 110=12/0/12, 136=8/0/8 137=100/0/100 of 120
        wrong-value in float64 with huge: 22=18/0/18 32=10/1.9e-12/1, 51=537/1/237 52=777/0/777, 97=1/0/1, 121=24/0/24 131=7/1.9e-14/2 132=24/0/24, 192=24/4.2e-15/21 of 68
        wrong-value in float32 with tiny: 43=17/1, 78=8/0.85 of 120
      BiasAdd: {version: v15ad4701f2, cases: 0-438, not judged: 384 386-387 389-390 392-393 395-396 398-399 401-402 404-405 407-408 410-411 413-414 416-417 419-420 422-423 425-426 428-429 431}
      BiasAddGrad: {version: v6a90fd6448, cases: 0-442, not judged: 405-406 408-409 411-412 414-415 417-418 420-421 423-424 426-427}
      Bincount: {version: ve2e6b33514, cases: 0-364, not judged: 311 313-314 317 319-320 323 325-326 329 331-332 335 337-338 341 343-344 347 349-350 353 355-356}
      Bitcast: {version: v7d9f4ced4c, cases: 0-636, not judged: 624-631}
      BitwiseAnd: {version: vc138f286da, cases: 0-343, not judged: 325-332}
      BitwiseOr: {version: v81757d0f6d, cases: 0-343, not judged: 325-332}
      BitwiseXor: {version: v2a54d05c7b, cases: 0-358, not judged: 340-347}
      BroadcastArgs: {version: v54e98632d7, cases: 0-97, not judged: 50 52 54-56 58 60-62 64 66-68 70 72-74 76 78-80 82 84-86 88 90-92 94 96-97}
      BroadcastGradientArgs: {version: vcdf659c097, cases: 0-96, not judged: 49 51 53-55 57 59-61 63 65-67 69 71-73 75 77-79 81 83-85 87 89-91 93 95-96}
      BroadcastTo: {version: v3f74bca30d, cases: 0-340, not judged: 296 298-301 303-306 308-311 313-316 318-321 323-326 328-331 333-335}
      Bucketize: {version: vdd75b4bf78, cases: 0-335, not judged: 325-332}
      Cast: {version: v5247ae81a9, cases: 0-1994}
      Ceil: {version: v0ddae361e3, cases: 0-184}
      Cholesky: {version: v77555c5430, cases: 0-215, not judged: 34-43 84-87 189-190 192-193 195-199 201-202 204-205 207-208 210-211 213 215}
      ClipByValue: {version: v0717e99d60, cases: 0-671, not judged: 621 623 625 627 629 631 633 635 637 639 641 643 645 647 649 651}
      Complex: {version: vd4729f7f60, cases: 0-193, not judged: 163 166 169 172 175 178 181 184}
      ComplexAbs: {version: v1e1dff01a8, cases: 0-192, not judged: 178-185 188-189}
      Concat: {version: v64f625af79, cases: 0-423, not judged: 363 365-368 370 372-375 377 379-382 384 386-389 391 393-396 398 400-403 405 407-410 412 414-417}
      ConcatOffset: {version: vdcf6b0892c, cases: 0-136, not judged: 49 51-52 54-55 57-60 62-63 65-66 68-71 73-74 76-77 79-82 84-85 87-88 90-93 95-96 98-99 101-104 106-107 109-110 112-115 117-118 120-121 123-126 128-129 131-132 134-136}
      ConcatV2: {version: v31a6af9a03, cases: 0-769, not judged: 717-718 720-724 726-730 732-736 738-742 744-748 750-754 756-760 762-764}
      Conj: {version: vd6266497f3, cases: 0-167}
      ConjugateTranspose: {version: v20d46c7561, cases: 0-560, not judged: 505 507-509 511 513-515 517 519-521 523 525-527 529 531-533 535 537-539 541 543-545 547 549-551}
      Conv2D:
        version: v24abbb6aad
        cases: 0-976
        not judged: 791-803 805-807 809-821 823-825 827-839 841-843 845-857 859-861 863-875 877-879 881-893 895-897 899-911 913-915 917-929 931-933
        wrong-value in float64 with nan: 15=15/0/15 19=3/0/3, 135=1/0/1 146=2/0/2, 630=1/0/1 of 143
      Conv2DBackpropFilter:
        version: vd000e97b8e
        cases: 0-569
        not judged: 367-380 382-384 386-400 402-404 406-420 422-424 426-440 442-444 446-460 462-464 466-480 482-484 486-500 502-504 506-520 522-524 526
        wrong-value in bfloat16 with inf, long: 124=4/0/4 127=4/0/4, 323=12/0/12 of 102
        wrong-value in float16 with inf, long: 61=216/0/216, 162=48/0/48 165=22/0/22, 226=5/0/5 229=18/0/18 of 113
        wrong-value in bfloat16 with long, nan: 320=12/0/12, 339=30/0/30 of 102
        wrong-value in float16 with long, nan: 55=12/0/12 64=35/0/35, 183=44/0/44 of 113
      Conv2DBackpropInput:
        version: vcd7780efe4
        cases: 0-569
        not judged: 359-372 374-376 378 380-393 395-397 399 401-414 416-418 420 422-435 437-439 441 443-456 458-460 462 464-477 479-481 483 485-498 500-502 504 506-519 521-523 525
        wrong-value in float64 with explicit_paddings, inf, long, padding=EXPLICIT: 316=2/0/2 329=3/0/3 of 56
      Conv3D: {version: vfa691b15fc, cases: 0-494, not judged: 359-368 370-372 375-384 386-388 391-400 402-404 407-416 418-420 423-432 434-436 439-448 450-452 455-464 466-468 471-480 482-484}
      Conv3DBackpropFilterV2: {version: v3ed46d9c0b, cases: 0-507, not judged: 356-366 368-370 373-384 386-388 391-402 404-406 409-420 422-424 427-438 440-442 445-456 458-460 463-474 476-478 481-492 494-496 499}
      Conv3DBackpropInputV2: {version: vf2b385e889, cases: 0-434, not judged: 284-294 296-298 301-312 314-316 319-330 332-334 337-348 350-352 355-366 368-370 373-384 386-388 391-402 404-406 409-420 422-424 427}
      Cos:
        version: v715eb4eb14
        cases: 0-177
        wrong-value in complex128: 168=87/0/87 of 34
        wrong-value in complex64: 170=64/0/64 of 18
      Cosh: {version: v46b36fa84f, cases: 0-177}
      Cross: {version: va4af9f2d76, cases: 0-288, not judged: 268-283}
      Cumprod: {version: v3bacd2dfc4, cases: 0-299, not judged: 271 273-274 276-277 279-280 282-283 285-286 288-289 291-292 294}
      Cumsum: {version: vd1f80e0ccc, cases: 0-563, not judged: 530 532-533 535-536 538-539 541-542 544-545 547-548 550-551 553}
      CumulativeLogsumexp: {version: v1321932dc6, cases: 0-295, not judged: 266 268-269 271-272 274-275 277-278 280-281 283-284 286-287 289}
      DataFormatDimMap: {version: va90de63676, cases: 0-709, not judged: 659-662 665-668 671-674 677-680 683-686 689-692 695-698 701-704}
      DataFormatVecPermute: {version: v615e34ddb8, cases: 0-825, not judged: 771-776 778-783 785-790 792-797 799-810 812-817 819-824}
      DenseBincount:
        version: v55c1a9404d
        cases: 0-403
        not judged: 326 328-329 331 333 335 337-338 340 342 344 346-347 349 351 353 355-356 358 360 362 364-365 367 369 371 373-374 376 378 380 382-383 385 387 389 391-392 394 396
        wrong-value in int32 with Tidx=int64, empty, huge-input, negative-input, values-not-negative: 334=1/1 of 88
      DepthToSpace: {version: ve3d26bf678, cases: 0-474, not judged: 430-431 433-436 438-441 443-446 448-451 453-456 458-461 463-466 468-469}
      DepthwiseConv2dNative:
        version: v20119bb3a9
        cases: 0-521
        not judged: 378-390 392 394-407 409 411-424 426 428-441 443 445-458 460 462-475 477 479-492 494 496-509 511 513
        wrong-value in float64 with inf: 35=4/0/4 41=2/0/2, 205=8/0/8 208=76/0/76 of 117
        wrong-value in float64 with nan: 45=4/0/4, 211=41/0/41 of 117
      DepthwiseConv2dNativeBackpropFilter:
        version: v1dfeb9e21a
        cases: 0-513
        not judged: 350-363 365 367-382 384 386-401 403 405-420 422 424-439 441 443-458 460 462-477 479 481-496 498 500-501
        wrong-value in float16 with data_format=NCHW, inf, long: 263=12/0/12 of 109
      DepthwiseConv2dNativeBackpropInput:
        version: vd7ea697872
        cases: 0-454
        not judged: 296-309 311 313-328 330 332-347 349 351-366 368 370-385 387 389-404 406 408-423 425 427-442 444 446-447
        wrong-value in float64 with inf, long: 22=4/0/4 29=14/0/14 of 63
        wrong-value in float64 with long, nan: 26=2/0/2 of 63
      Diag: {version: v606b0df7fc, cases: 0-166}
      DiagPart: {version: v619e26a2b8, cases: 0-172, not judged: 145-168}
      Digamma: {version: vb78229484f, cases: 0-167}
      Dilation2D: {version: vc14d78b730, cases: 0-683, not judged: 575-584 586 588-597 599 601-610 612 614-623 625 627-636 638 640-649 651 653-662 664 666-675 677}
      Div:
        version: v48644b7e18
        cases: 0-346
        not judged: 312 314 316 318 320 322 324 326
        wrong-value in bfloat16 with broadcast, huge: 208=12/1/11 of 18
        wrong-value in float32 with broadcast, huge: 12=24/1/15 of 56
        wrong-value in float64 with broadcast, huge: 153=48/1 of 17
      DivNoNan:
        version: v793059cd32
        cases: 0-179
        not judged: 163-170
        wrong-value in float64 with broadcast, huge: 151=512/1 162=512/1/254 of 33
      DynamicPartition: {version: v80193c2e0e, cases: 0-369, not judged: 341-342 344-345 347-348 350-351 353-354 356-357 359-360 362-363}
      DynamicStitch: {version: va981872cd2, cases: 0-389, not judged: 353-355 357-359 361-363 365-367 369-371 373-375 377-379 381-383}
      Einsum:
        version: v22b678e585
        cases: 0-582
        not judged: 491-496 499-504 507-512 515-520 523-528 531-535 538-543 546-550
        inaccurate in bfloat16 with accumulation: 435=2/0.0054 437=1/0.0021 438=4/0.0042 440=2/0.021 443=6/0.016 444=1/0.017 445=2/0.004 447=3/0.0052 of 58
        wrong-value in bfloat16 with accumulation: 553=211/0.36 of 58
        inaccurate in float16 with accumulation: 280=1/0.00054 281=1/0.00069 of 41
        wrong-value in float16 with accumulation: 284=1/0.85, 555=1403/41 of 41
      Elu: {version: v529ceeb516, cases: 0-205}
      EluGrad: {version: vb840f41403, cases: 0-213, not judged: 195-202}
      EnsureShape: {version: va50eaae67b, cases: 0-345, not judged: 325-340}
      Equal: {version: v331c980446, cases: 0-536, not judged: 508-515}
      Erf: {version: v6a89b61410, cases: 0-188}
      Erfc: {version: ve4327ea8f9, cases: 0-173}
      Erfinv:
        version: v0e18187836
        cases: 0-173
        inaccurate in float64: 163=1/3.4e-15 of 35
      EuclideanNorm: {version: v2d7a698ca9, cases: 0-380, not judged: 341-364}
      Exp: {version: vede282093f, cases: 0-177}
      ExpandDims: {version: v3ad5533b0e, cases: 0-333, not judged: 305 307-308 310-311 313-314 316-317 319-320 322-323 325-326 328}
      Expm1:
        version: v10b9b65ae6
        cases: 0-193
        wrong-value in complex128: 184=2/0/2 of 35
        wrong-value in complex64: 186=2/0/2 of 19
      ExtractImagePatches: {version: v6ee02275ca, cases: 0-734, not judged: 626-635 637 639-648 650 652-661 663 665-674 676 678-687 689 691-700 702 704-713 715 717-726 728}
      FFT: {version: v8f66fb2899, cases: 0-182, not judged: 169-176}
      FFT2D: {version: v62c5152f0c, cases: 0-167, not judged: 154-161}
      FakeQuantWithMinMaxArgs: {version: vb918bc7c9e, cases: 0-463, not judged: 445-460}
      FakeQuantWithMinMaxVars: {version: v4c5734dddb, cases: 0-375, not judged: 325 327 329 331 333 335 337 339 341 343 345 347 349 351 353 355 357 359 361 363 365 367 369 371}
      FakeQuantWithMinMaxVarsPerChannel: {version: vb774b5e53b, cases: 0-314, not judged: 240 242 244-246 249 251 253-255 258 260 262-264 267 269 271-273 276 278 280-282 285 287 289-291 294 296 298-300 303 305 307-309}
      Fill: {version: v58ffd38587, cases: 0-367, not judged: 323 325 327-328 330 332-333 335 337-338 340 342-343 345 347-348 350 352-353 355 357-358 360 362}
      Floor: {version: vb81f71abe2, cases: 0-169}
      FloorDiv:
        version: vc6c81467d9
        cases: 0-373
        not judged: 341 343 345 347 349 351 353 355
        wrong-value in bfloat16 with broadcast, huge: 51=23/1 of 34
        wrong-value in bfloat16 with tiny: 53=14/0.5 of 34
        wrong-value in float32 with tiny: 137=1/0.5 146=5/0.5, 171=6/0.5, 312=3/1 321=22/0.5, 334=2/0.5 of 83
        wrong-value in float64 with tiny: 35=2/0.14, 229=1/0.5 of 33
      FloorMod: {version: vfa4cf56b87, cases: 0-703, not judged: 671 673 675 677 679 681 683 685}
      FusedBatchNormGradV3: {version: v9e8825b1f6, cases: 0-262, not judged: 172-177 181-186 190-195 199-204 208-213 217-222 226-231 235-240}
      FusedBatchNormV3: {version: vad704cf88d, cases: 0-313, not judged: 231-236 239-244 247-252 255-260 263-268 271-276 279-284 287-292}
      Gather:
        version: v23c2d43b55
        cases: 0-357
        not judged: 328 331 334 337 340 343 346 349
        wrong-shape in int32 with empty: 146 of 3
        wrong-shape in uint32 with empty: 65 of 18
      GatherNd:
        version: v65e83b70ec
        cases: 0-395
        not judged: 342-344 348-350 354-356 360-362 366-368 372-374 378-380 384-386
        wrong-value in bfloat16 with Tindices=int64, bad_indices_policy, huge-indices: 86=1/0.21 90=1/7.4e-17 94=1/4 95=1/2.9 96=1/0/1 97=2/0.0038 99=1/0/1 101=1/0.00068 of 20
        wrong-value in complex128 with Tindices=int64, bad_indices_policy, huge-indices, long, negative-indices: 72=1/1e+300 of 33
      GatherV2: {version: v47a41e5685, cases: 0-818, not judged: 732 734-735 737-738 742 744-745 747-748 752 754-755 757-758 762 764-765 767-768 772 774-775 777-778 782 784-785 787-788 792 794-795 797-798 802 804-805 807-808}
      Greater: {version: vf2b925c1fc, cases: 0-341, not judged: 317-324}
      GreaterEqual: {version: v8b3a5488c6, cases: 0-350, not judged: 326-333}
      HSVToRGB: {version: v248d96c9f5, cases: 0-260, not judged: 242 244 246 248 250 252 254 256}
      HistogramFixedWidth: {version: v08737ab407, cases: 0-392, not judged: 334 336-338 341 343-345 348 350-352 355 357-359 362 364-366 369 371-373 376 378-380 383 385-387}
      IFFT: {version: ve4dfa0bf5b, cases: 0-203, not judged: 190-197}
      IFFT2D: {version: va415bded91, cases: 0-179, not judged: 166-173}
      IRFFT: {version: v1014c4646b, cases: 0-256, not judged: 187 189-191 195 197-199 203 205-207 211 213-215 219 221-223 227 229-231 235 237-239 243 245-247}
      IRFFT2D: {version: v71d4c48c64, cases: 0-240, not judged: 179-182 186-189 193-196 200-203 207-210 214-217 221-224 228-231}
      Identity: {version: v3c9ccfb746, cases: 0-197}
      IdentityN: {version: v939b64913e, cases: 0-325}
      Igamma:
        version: v223366910e
        cases: 0-193
        not judged: 163 166 169 172 175 178 181 184
        skipped: 51 62 65 120 188
        wrong-value in bfloat16: 105=13/1.8/3 of 54
        inaccurate in float32: 18=1/6.9e-06 19=1/4.7e-05, 84=31/2.2e-06 87=31/1.4e-06 89=7/1.2e-06 90=138/0.00012 96=92/4e-05 97=138/2.7e-06, 173=2/8.5e-07, 193=772/4.9e-07 of 40
        inaccurate in float64: 52=10/2.9e-14 53=125/6.4e-14 57=22/1.2e-14, 116=1/2.4e-15 123=1/1.2e-15 129=1/8.9e-10 of 33
        wrong-value in float64: 58=136/1.3e-05 of 33
        wrong-value in bfloat16 with huge: 40=12/0/12, 108=10/0/10 of 54
        wrong-value in float32 with huge: 24=1/0/1, 95=200/0/200 of 40
        wrong-value in bfloat16 with inf: 48=3/0/3, 152=4/0/4 155=8/1/4, 190=14/1/10 of 54
        wrong-value in float16 with inf: 66=1/0/1 75=3/0/3 76=2/0/2, 131=2/0/2 138=3/0/3, 189=7/0/7 of 54
        wrong-value in float32 with inf: 85=2/1/1 92=79/0/79, 187=16/1/10 of 40
        inaccurate in float32 with tiny: 94=137/3.9e-06 of 40
        wrong-value in float32 with tiny: 88=15/1 of 40
      Igammac:
        version: vad34f8eaa1
        cases: 0-193
        not judged: 163 166 169 172 175 178 181 184
        wrong-value in bfloat16: 46=9/9.5e+03/1, 158=1/4.9 of 52
        inaccurate in float32: 52=1/1.2e-06, 85=8/0.00038 89=11/1.8e-06 92=6/5.7e-06 95=3/4e-05, 171=3/3.6e-06, 193=931/1.3e-06 of 44
        wrong-value in float32: 93=16/17 of 44
        inaccurate in float64: 5=4/4.5e-15 9=28/3.4e-10 16=6/4.5e-15, 115=3/6.5e-14 118=21/2.7e-13 121=2/2.4e-11 124=2/2.9e-15 128=2/3.8e-15 of 37
        wrong-value in bfloat16 with huge: 37=18/0/18 48=18/0/18, 66=132/0/132 77=132/0/132, 159=1/0/1 of 52
        wrong-value in float32 with huge: 62=1/0/1, 94=16/0/16 of 44
        wrong-value in float64 with huge: 11=28/0/28 of 37
        wrong-value in bfloat16 with inf: 34=8/0/8, 80=5/0/5, 156=1/0/1, 190=14/3.9e+38/10 of 52
        wrong-value in float16 with inf: 112=1/0/1, 143=33/0/33, 187=8/0.013/7 of 53
        wrong-value in float32 with inf: 188=19/3.9e+38/10 of 44
        wrong-value in float64 with inf: 123=21/0/21, 189=22/1e+300/11 of 37
        wrong-value in bfloat16 with tiny: 39=18/3e+30 47=5/1.5e+15, 68=132/3.2e+30 76=51/4.8e+19 of 52
        inaccurate in float16 with tiny: 132=3/0.011 of 53
        wrong-value in float32 with tiny: 64=1/3.2e+29, 96=16/2.5e+30 of 44
        wrong-value in float64 with tiny: 13=28/8.8e+290, 114=21/1.7e+291 122=7/2.1e+163 129=2/2.7e+290 of 37
      Imag: {version: v9e50c8ee71, cases: 0-177}
      InTopKV2: {version: v1329b054e8, cases: 0-414, not judged: 348 350 352-353 356 358 360-361 364 366 368-369 372 374 376-377 380 382 384-385 388 390 392-393 396 398 400-401 404 406 408-409}
      InplaceAdd: {version: v9b53271a88, cases: 0-684, not judged: 632 634-635 638 640-641 644 646-647 650 652-653 656 658-659 662 664-665 668 670-671 674 676-677}
      InplaceSub: {version: v87a6cf7426, cases: 0-693, not judged: 641 643-644 647 649-650 653 655-656 659 661-662 665 667-668 671 673-674 677 679-680 683 685-686}
      InplaceUpdate: {version: v258b94662c, cases: 0-708, not judged: 656 658-659 662 664-665 668 670-671 674 676-677 680 682-683 686 688-689 692 694-695 698 700-701}
      Inv: {version: v9b2b759bd5, cases: 0-184}
      Invert: {version: v37a0ddcb7b, cases: 0-174}
      InvertPermutation: {version: v89f9653208, cases: 0-197, not judged: 163 167 171 175 179 183 187 191}
      IsFinite: {version: va632ba9c77, cases: 0-169}
      IsInf: {version: v9fcf648ee9, cases: 0-169}
      IsNan: {version: v0a3560443b, cases: 0-184}
      L2Loss: {version: va984600787, cases: 0-407}
      LRN: {version: v41205720b0, cases: 0-199, not judged: 178-193}
      LeakyRelu: {version: v67424b8464, cases: 0-267}
      LeakyReluGrad: {version: v70b7042aca, cases: 0-252, not judged: 238-245}
      LeftShift: {version: v989a03e79c, cases: 0-364, not judged: 338 340 342 344 346 348 350 352}
      Less: {version: vc7fdac0dd8, cases: 0-331, not judged: 307-314}
      LessEqual: {version: v43e51a66c3, cases: 0-338, not judged: 314-321}
      Lgamma:
        version: vab2a6f4481
        cases: 0-173
        inaccurate in float32: 2=1/9.2e-06, 157=24/7.9e-06, 166=8/0.3 of 52
        inaccurate in float64: 164=3/1.1e-14 of 35
      LinSpace:
        version: vb5b6a58d47
        cases: 0-451
        not judged: 385 387 389 391 393 395 397 399 401 403 405 407 409 411 413 415 417 419 421 423 425 427 429 431 433 435 437 439 441 443 445 447
        wrong-value in float16 with huge-num, large, long, scalar: 450=1597/0/1597 of 86
      ListDiff: {version: ve420e63883, cases: 0-421, not judged: 385 387 389 391 393 395 397 399 401 403 405 407 409 411 413 415}
      Log: {version: v20f8c8dbdd, cases: 0-191}
      Log1p:
        version: v107c260ca6
        cases: 0-177
        inaccurate in complex128: 51=2/9.3e-15 54=1/1.4e-14 60=1/3.8e-15 61=1/2e-14, 167=2/2.3e-14 of 34
        inaccurate in float64: 166=1/3.4e-15 of 19
        wrong-value in complex128 with tiny: 53=2/0/2 of 34
      LogSoftmax:
        version: v102961b716
        cases: 0-240
        not judged: 223-230
        inaccurate in bfloat16 with accumulation: 22=5/0.019 26=9/0.0048 32=2/0.0038, 66=2/0.053 70=2/1 72=2/0.058 75=3/0.0046 78=8/0.0041 81=3/0.0056, 99=3/0.0045 100=3/0.0039 103=2/0.0032 104=5/0.0045 106=1/0.0027 111=6/0.0056 112=6/0.03, 220=16/0.0053 222=8/0.0068, 232=72/0.0062, 237=110/0.0066 238=133/0.0072 of 57
        wrong-value in bfloat16 with accumulation: 17=21/1 18=20/0.34 19=12/1 21=14/1 25=21/1 27=16/0.15 28=5/0.086 29=16/1 31=12/1, 67=3/0.26 73=4/1 74=2/0.068 77=6/0.19, 221=14/0.29 of 57
        inaccurate in float16 with accumulation: 82=2/0.00035 83=7/0.00077 84=4/0.0013 85=2/0.0011 86=5/0.011 89=4/0.015 90=5/0.00038 93=13/0.00069 94=2/0.00058 95=1/0.00048 96=6/0.0007 97=6/0.025, 149=94/0.0081 150=423/0.00056, 181=8/0.0005 182=5/0.00068, 188=5/0.0074 190=4/0.001 192=10/0.0093 193=14/0.02 194=2/0.0035 195=6/0.00078 196=9/0.2 198=3/1 199=5/0.00083 200=1/0.00062, 233=91/0.00079 234=147/0.0009, 239=62/0.00079 240=78/0.00096 of 61
      LogicalAnd: {version: vcf51e3b8a3, cases: 0-343, not judged: 332-339}
      LogicalNot: {version: vabce0d1aae, cases: 0-166}
      LogicalOr: {version: v72a369e299, cases: 0-338, not judged: 327-334}
      LowerBound: {version: v1846371123, cases: 0-357, not judged: 321-323 325-327 329-331 333-335 337-339 341-343 345-347 349-351}
      MatMul: {version: v53047e1fbe, cases: 0-677, not judged: 617-632}
      MatrixBandPart: {version: v7a56b9bae0, cases: 0-370, not judged: 326 328 330-331 333 335-336 338 340-341 343 345-346 348 350-351 353 355-356 358 360-361 363 365}
      MatrixDeterminant: {version: v4d1665077f, cases: 0-229, not judged: 126-141 158-173 211-226}
      MatrixDiag: {version: vff0ef9f7fc, cases: 0-342, not judged: 330-337}
      MatrixDiagPart: {version: v3ceccb7b1a, cases: 0-336, not judged: 324-331}
      MatrixDiagPartV2: {version: v7a76721fab, cases: 0-370, not judged: 310 312 314-317 319 321-324 326 328-331 333 335-338 340 342-345 347 349-352 354 356-359 361 363-365}
      MatrixDiagPartV3: {version: v5f499b0f6b, cases: 0-364, not judged: 296 298-299 301-304 306-307 309-312 314-315 317-320 322-323 325-328 330-331 333-336 338-339 341-344 346-347 349-352 354-355 357-359}
      MatrixDiagV2: {version: vc76c7a9b3c, cases: 0-443, not judged: 311 313 315 317 319-325 327 329 331 333 335-341 343 345 347 349 351-357 359 361 363 365 367-373 375 377 379 381 383-389 391 393 395 397 399-405 407 409 411 413 415-421 423 425 427 429 431-437}
      MatrixDiagV3: {version: vdf1773f7b8, cases: 0-451, not judged: 311 313 315 317-318 320-326 328 330 332 334-335 337-343 345 347 349 351-352 354-360 362 364 366 368-369 371-377 379 381 383 385-386 388-394 396 398 400 402-403 405-411 413 415 417 419-420 422-428 430 432 434 436-437 439-445}
      MatrixInverse: {version: vb4509da331, cases: 0-220, not judged: 42-73 194-195 197-198 200-201 203-204 206-207 209-210 212-216 218 220}
      MatrixSetDiag: {version: v67dfe0cc47, cases: 0-376, not judged: 340-371}
      MatrixSetDiagV2: {version: vde6029bbaf, cases: 0-403, not judged: 327 329-336 338-345 347-354 356-363 365-372 374-381 383-390 392-398}
      MatrixSetDiagV3: {version: vcb2828d3f7, cases: 0-395, not judged: 311-312 314-322 324-332 334-342 344-352 354-362 364-372 374-382 384-390}
      MatrixSolve: {version: v8f6c31b9c7, cases: 0-215, not judged: 53 117-120 173-181 183-186 188-201 203-206 208-211 213 215}
      MatrixTriangularSolve: {version: v59b433b500, cases: 0-203, not judged: 161-164 166-169 171-174 176-179 181-184 186-189 191-194 196-199}
      Max: {version: v8970b98ab1, cases: 0-355, not judged: 324-347}
      MaxPool: {version: v9160624aa8, cases: 0-937, not judged: 827-833 835-836 838 840-846 848-849 851 853-859 861-862 864 866-872 874-875 877 879-885 887-888 890 892-898 900-901 903 905-911 913-914 916 918-924 926-927 929}
      MaxPool3D: {version: v6bb3c2acde, cases: 0-436, not judged: 346-355 357-366 368-377 379-388 390-399 401-410 412-421 423-432}
      MaxPool3DGrad:
        version: v8839066541
        cases: 0-486
        not judged: 372-381 383-384 386-395 397-398 400-409 411-412 414-423 425-426 428-437 439-440 442-451 453-454 456-465 467-468 470-479 481-482
        wrong-value in float32>float32 with data_format=NCDHW, high-rank, ksize, long, nan, strides: 67 of 69
        wrong-value in float32>float32 with high-rank, inf, ksize, padding=SAME: 331=1/1 of 69
        wrong-value in bfloat16>bfloat16 with high-rank, ksize, nan, padding=SAME: 369 of 41
        wrong-value in float32>float32 with high-rank, ksize, nan, padding=SAME: 328=1/0/1 of 69
      MaxPoolGrad:
        version: v892075c916
        cases: 0-529
        not judged: 403-411 413 415-416 418-426 428 430-431 433-441 443 445-446 448-456 458 460-461 463-471 473 475-476 478-486 488 490-491 493-501 503 505-506 508-516 518 520-521
        wrong-value in bfloat16 with explicit_paddings, inf, ksize, padding=EXPLICIT: 265 of 25
        wrong-value in float16 with explicit_paddings, inf, ksize, padding=EXPLICIT: 11 of 37
        wrong-value in float32 with explicit_paddings, inf, ksize, padding=EXPLICIT: 378 of 132
        wrong-value in bfloat16 with inf, ksize, padding=SAME: 107 of 25
        wrong-value in float32 with ksize, nan: 52, 113, 205, 375 of 132
        wrong-value in float64 with ksize, nan: 161 of 5
      MaxPoolV2: {version: v172e06b7ae, cases: 0-710, not judged: 608-614 616-618 620-626 628-630 632-638 640-642 644-650 652-654 656-662 664-666 668-674 676-678 680-686 688-690 692-698 700-702}
      MaxPoolWithArgmax: {version: vc95017b60d, cases: 0-659, not judged: 591-597 599-605 607-613 615-621 623-629 631-637 639-645 647-653}
      Maximum: {version: v57bd64f1f3, cases: 0-680, not judged: 654-661}
      Mean:
        version: v1e0f170382
        cases: 0-385
        not judged: 322-327 329-331 333-338 340-342 344-349
        crash in int32 with integers-to-average: 328, 339 of 21
        crash in int64 with integers-to-average: 350 of 30
        crash in uint32 with integers-to-average: 343 of 17
        crash in uint8 with integers-to-average: 332 of 18
      Min: {version: va7bf0f0ba6, cases: 0-368, not judged: 337-360}
      Minimum: {version: v608863294e, cases: 0-367, not judged: 341-348}
      MirrorPad: {version: v3585cc0364, cases: 0-368, not judged: 324-327 329-332 334-337 339-342 344-347 349-352 354-357 359-362}
      MirrorPadGrad: {version: vfc03905324, cases: 0-308, not judged: 264-267 269-272 274-277 279-282 284-287 289-292 294-297 299-302}
      Mod: {version: v483ad038d2, cases: 0-203, not judged: 178 180 182 184 186 188 190 192}
      Mul: {version: v2f43d8ffb4, cases: 0-353, not judged: 325-332}
      MulNoNan: {version: v845660214e, cases: 0-179, not judged: 163-170}
      Ndtri: {version: vb76b07b385, cases: 0-165}
      Neg: {version: ve1ff7b0047, cases: 0-669}
      NextAfter: {version: vf79d1ca55f, cases: 0-190, not judged: 178-185}
      NonMaxSuppressionV3: {version: v3ada6d734e, cases: 0-419, not judged: 305 307 309 311 313-315 319 321 323 325 327-329 333 335 337 339 341-343 347 349 351 353 355-357 361 363 365 367 369-371 375 377 379 381 383-385 389 391 393 395 397-399 403 405 407 409 411-413}
      NotEqual: {version: v78469c6fdd, cases: 0-525, not judged: 497-504}
      NthElement: {version: va568a870b6, cases: 0-371, not judged: 335 337-339 341-343 345-347 349-351 353-355 357-359 361-363 365-366}
      OneHot:
        version: v79884957b0
        cases: 0-389
        not judged: 312 314 316 318-319 321 323 325 327-328 330 332 334 336-337 339 341 343 345-346 348 350 352 354-355 357 359 361 363-364 366 368 370 372-373 375 377 379 381-382
        wrong-value in float32 with TI=int8, huge-indices, long, negative-indices: 374=2/0.88 of 102
        wrong-value in uint64 with TI=int8, long, negative-indices: 146=5/2.7e+11 147=2/4.2e-19 148=2/1 149=3/1.1e+08 of 4
        wrong-value in bfloat16 with TI=uint8, long, on_value-not-boxed: 333=1/0.004 of 20
        wrong-value in float32 with TI=uint8, long, scalar: 200=1/3 201=1/1.4e+38 202=1/4.7 208=1/0/1 209=1/15 210=1/1.7 212=1/1.5 213=1/1.2 of 102
        wrong-value in uint32 with TI=uint8, long, scalar: 264=1/1 265=1/2.3e-10 266=1/6 271=1/1.6e+04 273=1/1 274=1/2 276=1/1.4 of 19
      OnesLike: {version: v9edb7d6bf4, cases: 0-182}
      Pack: {version: ve0ab405fac, cases: 0-324, not judged: 304-319}
      Pad: {version: v7dbe129f27, cases: 0-319, not judged: 299-314}
      PadV2: {version: v106f36b98a, cases: 0-399, not judged: 363 365-367 369-371 373-375 377-379 381-383 385-387 389-391 393-394}
      Polygamma:
        version: vb5c0eae2f8
        cases: 0-183
        not judged: 163 165 167 169 171 173 175 177
        inaccurate in float32: 59=5/3.3e-06 65=7/1.1e-05, 94=10/3.4e-06, 111=1/3.5e-06, 183=1576/3.5e-06 of 89
        wrong-value in float32: 24-25=1/0/1, 89=124/0/124, 105=2/0/2 of 89
        wrong-value in float64: 15=5/0/5, 115=1/0/1 120=1/0/1 of 87
        wrong-value in float32 with huge: 145=4/1 of 89
        wrong-value in float64 with huge: 47=3/0/3 48=2/0/2, 124=1/0/1, 147=77/0/77 of 87
        wrong-value in float32 with inf: 54=32/0/32 57=21/3.4e-06/8, 143=1/0/1, 180=26/0/26 of 89
        wrong-value in float64 with inf: 34=2/0/2 45=1/0/1, 125=1/0/1, 150=20/0/20 157=170/0/170, 179=26/0/26 of 87
        wrong-value in float32 with negative: 58=9/1, 91=10/1 of 89
        inaccurate in float64 with negative: 121=1/1.8e-11 of 87
        wrong-value in float64 with negative: 38=1/1, 78=2/4.6e+142, 151=35/1 155=88/1 160=70/3.5e+232 of 87
      PopulationCount: {version: v9339fc5805, cases: 0-167}
      Pow:
        version: v9933ad474e
        cases: 0-356
        not judged: 326 328 330 332 334 336 338 340
        wrong-value in complex128: 133=1/0/1, 312=5/0/5 314=1/0/1 of 33
        wrong-value in complex64: 88=1/0/1 of 33
        wrong-value in int32: 239=1/1, 355=1353/2.1e+09 of 37
        wrong-value in int16 with huge: 102=10/6.1e+03 103=10/1 105=7/64 108=8/2.6e+04 110=1/4.1e+03 114=18/2.3e+04, 342=124/3.3e+04 of 20
        wrong-value in int32 with huge: 66=21/2e+09 67=13/1.7e+07 69=25/6.7e+07 72=14/1e+03 74=8/2.4 78=20/1.8e+09 79=19/2.1e+09 81=14/1.2, 229=11/1.1e+09 232=9/1.5e+09 234=5/9.8e+08 238=12/9.4e+08 241=5/1.3e+08 243=2/2.5, 350=131/2.1e+09 of 37
        wrong-value in int64 with huge: 35=135/9e+18 36=67/9.2e+18 38=103/9.2e+18 39=120/9.2e+18 41=122/8.7e+18 43=78/9.1e+18 44=81/9.2e+18 47=134/9.2e+18 48=64/9.2e+18, 197=2/9.2e+18 198=179/9.2e+18 200=91/9e+18 201=128/9.2e+18 204=211/9.2e+18 205=115/9.2e+18 207=170/9.2e+18 208=254/8.5e+18 209=2/9.2e+18 210=185/9.2e+18, 343=147/9.2e+18 of 36
        wrong-value in int8 with huge: 356=6/1.3e+02 of 20
        wrong-value in complex128 with huge, tiny: 323=3/0/3 of 33
        wrong-value in bfloat16 with subnormal: 347=8/4.1e+03 of 34
        wrong-value in float32 with subnormal: 153=3/3.3e+02, 345=5/4.1e+03 of 69
        wrong-value in float64 with subnormal: 20=2/1, 344=6/9.5e+07 of 33
      Prod: {version: v3481cf34c1, cases: 0-357, not judged: 326-349}
      Qr: {version: va05274b66a, cases: 0-197, not judged: 41-56 118 135-138 187-195 197}
      QuantizeAndDequantizeV4: {version: vea2e7dc096, cases: 0-458, not judged: 384-385 387 389 393-394 396 398 402-403 405 407 411-412 414 416 420-421 423 425 429-430 432 434 438-439 441 443 447-448 450 452}
      RFFT: {version: v7ac4a21bb5, cases: 0-238, not judged: 177 179-181 184 186-188 191 193-195 198 200-202 205 207-209 212 214-216 219 221-223 226 228-230}
      RFFT2D: {version: v471c78cfb0, cases: 0-221, not judged: 168-171 174-177 180-183 186-189 192-195 198-201 204-207 210-213}
      RGBToHSV: {version: v94a11fe976, cases: 0-232, not judged: 214 216 218 220 222 224 226 228}
      Range: {version: v4f74b4cf45, cases: 0-157, not judged: 74 76 78 80-81 84 86 88 90-91 94 96 98 100-101 104 106 108 110-111 114 116 118 120-121 124 126 128 130-131 134 136 138 140-141 144 146 148 150-151}
      Rank: {version: v5c2cf2f682, cases: 0-29}
      Real: {version: vac17bbbe50, cases: 0-177}
      RealDiv: {version: vc1a8325948, cases: 0-350, not judged: 316 318 320 322 324 326 328 330}
      Reciprocal: {version: v1aea2342b5, cases: 0-185}
      ReciprocalGrad: {version: v98ee7ac9ae, cases: 0-201, not judged: 185-192}
      Relu: {version: v2becb993b8, cases: 0-356}
      Relu6: {version: v2dd28c720b, cases: 0-363}
      Relu6Grad: {version: v598ef3f09e, cases: 0-367, not judged: 331-338}
      ReluGrad: {version: vb43e1f1d2c, cases: 0-342, not judged: 318-325}
      Reshape: {version: v3fa41022b2, cases: 0-382, not judged: 328 330-332 334 336-338 340 342-344 346 348-350 352 354-356 358 360-362 364 366-368 371 373-375}
      ResizeBilinear: {version: vaef3b54676, cases: 0-363, not judged: 310-313 316-319 322-325 328-331 334-337 340-343 346-349 352-355}
      ResizeNearestNeighbor: {version: ve9cd4944b2, cases: 0-375, not judged: 322-325 328-331 334-337 340-343 346-349 352-355 358-361 364-367}
      Reverse: {version: v987528a5b5, cases: 0-331, not judged: 303 305-306 308-309 311-312 314-315 317-318 320-321 323-324 326}
      ReverseSequence: {version: v6951227b1e, cases: 0-393, not judged: 317 319-321 323 326 328-330 332 335 337-339 341 344 346-348 350 353 355-357 359 362 364-366 368 371 373-375 377 380 382-384 386}
      ReverseV2: {version: v94bef472ce, cases: 0-364, not judged: 328 330-332 334-336 338-340 342-344 346-348 350-352 354-356 358-359}
      RightShift: {version: v4b0bd2597e, cases: 0-358, not judged: 332 334 336 338 340 342 344 346}
      Rint: {version: vbe88c8d8b9, cases: 0-187}
      Roll:
        version: v60c037ec88
        cases: 0-564
        not judged: 504-506 508 511-513 515 518-520 522 525-527 529 532-534 536 539-541 543 546-548 550 553-555 557
        wrong-value in float32 with Tshift=int64, axes-not-negative, huge-shift, negative-axis: 530=5/14 of 125
        wrong-value in float32 with Tshift=int64, forms-equal, huge-shift: 549=30/28 of 125
        wrong-value in uint16 with Tshift=int64, forms-equal, huge-shift, negative-shift: 535=65/24 of 33
        wrong-value in float32 with Tshift=int64, huge-shift, negative-shift: 84=18/1.6 86=14/20 87=18/5.6 88=18/5.8 89=18/7.9 90=18/12 91=15/5 92=18/14 93=18/18/2 94=18/2.7 95=12/0 96=18/22/2 97=8/2 98=18/1.5e+59 99=8/0/8, 245=18/10 246=16/3.5 247=18/41 248=18/42/2 249=18/2.7 250=10/0 251=18/13/2 252=12/2 253=18/6.3e+69 254=10/0/10 255=18/17 256=14/3.9 257=18/3.4e+38/2 258=18/4.9e+04 259=18/1.9e+07 260=18/5 of 125
      Round: {version: v1c94e90134, cases: 0-182}
      Rsqrt: {version: v4a3cf25658, cases: 0-171}
      RsqrtGrad: {version: ve4b7cd98e5, cases: 0-212, not judged: 196-203}
      ScatterNd:
        version: v949a9f1b95
        cases: 0-395
        not judged: 305 307-310 312 316 318-321 323 327 329-333 337 339-343 347 349-352 354 358 360-363 365 369 371-374 376 380 382-385 387
        rejects-valid in float16 with empty: 256-271 of 19
      SegmentMax: {version: v39a6daa0eb, cases: 0-393, not judged: 340 342-343 346 348-349 352 354-355 358 360-361 364 366-367 370 372-373 376 378-379 382 384-385}
      SegmentMean: {version: vfaddf7d1e5, cases: 0-382, not judged: 326 328-329 332 334-335 338 340-341 344 346-347 350 352-353 356 358-359 362 364-365 368 370-371}
      SegmentMin: {version: v4fdce28840, cases: 0-387, not judged: 334 336-337 340 342-343 346 348-349 352 354-355 358 360-361 364 366-367 370 372-373 376 378-379}
      SegmentProd: {version: v1270929929, cases: 0-379, not judged: 326 328-329 332 334-335 338 340-341 344 346-347 350 352-353 356 358-359 362 364-365 368 370-371}
      SegmentSum: {version: v428ab9e106, cases: 0-381, not judged: 326 328-329 332 334-335 338 340-341 344 346-347 350 352-353 356 358-359 362 364-365 368 370-371}
      Select: {version: v64f1faf3df, cases: 0-342, not judged: 314-315 317-318 320-321 323-324 326-327 329-330 332-333 335-336}
      SelectV2: {version: v3474d6c781, cases: 0-344, not judged: 317-324}
      SelfAdjointEigV2: {version: v551eddabe7, cases: 0-185, not judged: 37-52 93-108 159-160 162-163 165-166 168-169 171-175 177-178 180-183 185}
      Selu: {version: vbfb70cde46, cases: 0-205}
      SeluGrad: {version: v91b16d0c84, cases: 0-211, not judged: 193-200}
      Shape: {version: v91533c9026, cases: 0-61, not judged: 49-56}
      ShapeN: {version: vb454545c8c, cases: 0-61, not judged: 49-56}
      Sigmoid: {version: vc5b69039e6, cases: 0-177}
      SigmoidGrad: {version: v996270f99f, cases: 0-207, not judged: 185-192}
      Sign: {version: v46e9f92ee3, cases: 0-174}
      Sin:
        version: v006203d600
        cases: 0-192
        wrong-value in complex128: 183=91/0/91 of 34
        wrong-value in complex64: 189=65/0/65 of 34
      Sinh:
        version: v7c264ac34e
        cases: 0-191
        inaccurate in complex128: 45=17/1.5e-13, 133=35/6.4e-15 142=48/8.6e-14 of 33
        wrong-value in complex128: 46=2/0.22, 143=14/0.35 of 33
        wrong-value in complex128 with tiny: 40=29/1, 137=85/1, 183=35/1 of 33
        wrong-value in complex64 with tiny: 86=9/1 94=5/1, 177=35/1 of 18
        wrong-value in complex128 with zero: 44=2/0.5, 141=13/0.5 of 33
      Size: {version: v13cdb68ccf, cases: 0-29}
      Slice: {version: v53a30c5cbf, cases: 0-387, not judged: 311 313 315-320 322 324-329 331 333-338 340 342-347 349 351-356 358 360-365 367 369-374 376 378-382}
      Snapshot: {version: va0c34b79eb, cases: 0-180}
      Softmax:
        version: vf41cef9746
        cases: 0-557
        not judged: 530-537
        inaccurate in bfloat16 with accumulation: 20=10/0.0058 21=27/0.034 23=8/0.0047, 77=33/0.0031 78=202/0.011 79=207/0.036 80=81/0.0071, 301=5/0.0059 303=8/0.031 305=8/0.015 306=3/0.004 307=9/0.0055 309=6/0.0072 314=10/0.0047 315=13/0.014, 476=14/0.007 477=31/0.04 479=14/0.0032, 498=17/0.018 501=19/0.021 502=15/0.0044 505=18/0.016 507=12/0.0083 511=8/0.035 512=17/0.011 513=15/0.0068, 517=10/0.0067 518=24/0.017 519=21/0.034 520=11/0.0067 522=16/0.018 523=15/0.0069 526=17/0.014 527=12/0.0034 528=12/0.0073 529=9/0.06, 544=458/0.039 545=428/0.041, 556=477/0.038 557=404/0.039 of 140
        wrong-value in bfloat16 with accumulation: 213=174/0.22 214=274/0.07, 302=8/0.066 312=5/0.12, 508=22/0.14 509=27/0.063, 515=10/0.22 of 140
        inaccurate in float16 with accumulation: 57=46/0.022 59=283/0.032, 82=3/0.00085 86=5/0.00084 87=1/0.00046 88=7/0.0038 93=8/0.00042 96=7/0.0016, 201=3/0.0016 203=1/0.00098 205=1/0.00062 206=3/0.0023 207=2/0.0024 208=2/0.0014 209=1/0.00063, 217=1/0.00068 218=3/0.0011 219=2/0.0011 220=2/0.00078 221=2/0.00081 223=1/0.00067 227=1/0.00047 228=1/0.00063 229=5/0.0021 230=7/0.0011, 326=6/0.00098 332=3/0.00061 333=1/0.00043 334=6/0.011, 448=200/0.031 449=195/0.059 450=1/0.00088, 468=25/0.0045 472=23/0.0086 473=31/0.00073, 546=306/0.0033 547=198/0.017, 550=416/0.0052 551=362/0.013 of 151
        wrong-value in float16 with accumulation: 58=166/1.5, 92=7/0.16, 470=1/2.3 of 151
      SoftmaxCrossEntropyWithLogits: {version: vc3b6110407, cases: 0-245, not judged: 212 215 218 221 224 227 230 233}
      Softplus: {version: v2bd7a72b32, cases: 0-205}
      SoftplusGrad: {version: v2b2b75395f, cases: 0-205, not judged: 187-194}
      Softsign: {version: vf71c6857a7, cases: 0-201}
      SoftsignGrad: {version: vbf4298bca2, cases: 0-209, not judged: 195-202}
      SpaceToBatch: {version: ve96bd75021, cases: 0-306, not judged: 262-301}
      SpaceToBatchND: {version: v5c0ed213fc, cases: 0-364, not judged: 304 306-311 313-318 320-325 327-332 334-339 341-346 348-353 355-359}
      SpaceToDepth: {version: vcdf2de2471, cases: 0-451, not judged: 399-400 402-406 408-412 414-418 420-424 426-430 432-436 438-442 444-446}
      SparseSoftmaxCrossEntropyWithLogits: {version: vb684605159, cases: 0-234, not judged: 177 179-180 183 185-186 189 191-192 195 197-198 201 203-204 207 209-210 213 215-216 219 221-222}
      SparseToDense: {version: v9d9fcdcea2, cases: 0-435, not judged: 319 321-322 324-327 333 335-336 338-341 347 349-350 352-355 361 363-364 366-369 375 377-378 380-383 389 391-392 394-397 403 405-406 408-411 417 419-420 422-425}
      Split: {version: v579c520f43, cases: 0-373, not judged: 329 331-334 336-339 341-344 346-349 351-354 356-359 361-364 366-368}
      SplitV: {version: vba0ed28261, cases: 0-409, not judged: 325 327 329-335 337 339-345 347 349-355 357 359-365 367 369-375 377 379-385 387 389-395 397 399-404}
      Sqrt: {version: v418ef1061e, cases: 0-166}
      SqrtGrad: {version: v7aa7ed55e1, cases: 0-212, not judged: 196-203}
      Square: {version: vd237a020e1, cases: 0-181}
      SquaredDifference: {version: vadcda2cd37, cases: 0-188, not judged: 167-174}
      Squeeze: {version: v4cb27d5268, cases: 0-360, not judged: 332-333 335-336 338-339 341-342 344-345 347-348 350-351 353-354}
      StopGradient: {version: v964433c015, cases: 0-175}
      StridedSlice: {version: v5c3c7c615b, cases: 0-1231, not judged: 1100 1102 1104 1106 1108 1110-1111 1115-1116 1118 1120 1122 1124 1126-1127 1131-1132 1134 1136 1138 1140 1142 1146-1147 1149 1151 1153 1155 1157-1158 1162-1163 1165 1167 1169 1171 1173-1174 1178-1179 1181 1183 1185 1187 1189-1190 1194-1195 1197 1199 1201 1203 1205-1206 1210-1211 1213 1215 1217 1219 1221-1222 1226}
      StridedSliceGrad:
        version: vd4a96c89a6
        cases: 0-597
        not judged: 435 437 439 441 443 445 447-448 452-455 457 459 461 463 465 467-468 472-475 477 479 481 483 485 487-488 492-495 497 499 501 503 505 507-508 512-515 517 519 521 523 525 527-528 532-535 537 539 541 543 545 547-548 552-555 557 559 561 563 565 567 571-574 576 578 580 582 584 586 590-592
        rejects-valid in float64 with Index=int64, ellipsis_mask, empty, huge-strides, negative-strides: 434 of 20
        rejects-valid in bfloat16 with Index=int64, huge-strides, long, negative-begin, negative-strides: 593 of 35
      Sub: {version: v844788c93c, cases: 0-349, not judged: 321-328}
      Sum: {version: v0b0ad02ca5, cases: 0-716, not judged: 658-681}
      Svd: {version: vee3d08a952, cases: 0-202, not judged: 17-31 57-70 137-152 184-186 188 190 192 194 196 198 200 202, skipped: 187 191 199}
      Tan: {version: v09816e2bb4, cases: 0-177}
      Tanh: {version: v172c22c79c, cases: 0-665}
      TanhGrad: {version: v8a1e4c3323, cases: 0-192, not judged: 170-177}
      TensorScatterAdd: {version: v2301256b2f, cases: 0-403, not judged: 328-331 337-340 346-349 355-358 364-367 372-375 381-384 390-393}
      TensorScatterMax: {version: v136b47900d, cases: 0-338, not judged: 270-273 278-281 286-289 294-297 302-305 310-313 318-321 326-329}
      TensorScatterMin: {version: vcfa58db772, cases: 0-404, not judged: 337-340 345-348 353-356 361-364 369-372 377-380 384-387 392-395}
      TensorScatterSub: {version: v3e50597fa5, cases: 0-379, not judged: 312-315 320-323 328-331 335-338 343-346 351-354 359-362 367-370}
      TensorScatterUpdate: {version: v190919fcb6, cases: 0-404, not judged: 329-332 337-340 342 346-349 351 355-358 360 364-367 369 373-376 378 382-385 387 391-394 396}
      TensorStridedSliceUpdate:
        version: vc766ca9588
        cases: 0-633
        not judged: 485 487 489 491 493 495-496 500-501 503 505 507 509 511 513-514 518-519 521 523 525 527 529 531-532 536-537 539 541 543 545 547 549-550 554-555 557 559 561 563 565 567-568 572-573 575 577 579 581 583 585-586 590-591 593 595 597 599 601 603-604 608-609 611 613 615 617 619 621-622 626-627
        ? rejects-valid in float32 with Index=int64, ellipsis_mask, empty, high-rank, negative-end, negative-strides, shrink_axis_mask
        : 33-48 of 149
      Tile: {version: v4d19750972, cases: 0-300, not judged: 264 266-268 270-272 274-276 278-280 282-284 286-288 290-292 294-295}
      TopKV2:
        version: v9dc6e20e0a
        cases: 0-562
        not judged: 509 511-515 517-521 523-526 528-532 534-537 539-543 545-549 551-554
        wrong-value in bfloat16 with zero: 506 of 52
        wrong-value in float16 with zero: 358 of 40
        wrong-value in float32 with zero: 199, 421 of 109
        wrong-value in float64 with zero: 14, 347 of 50
      Transpose: {version: v1b146a58a2, cases: 0-575, not judged: 520 522-524 526 528-530 532 534-536 538 540-542 544 546-548 550 552-554 556 558-560 562 564-566}
      TruncateDiv:
        version: v67c2134795
        cases: 0-355
        not judged: 323 325 327 329 331 333 335 337
        wrong-value in bfloat16 with broadcast, huge, inf: 291=9/0/9 of 34
        wrong-value in float32 with broadcast, huge, inf: 265=33/0/33 of 99
      TruncateMod: {version: v6bdfc1c851, cases: 0-188, not judged: 163 165 167 169 171 173 175 177}
      Unique: {version: v445db1ec01, cases: 0-685, not judged: 665 667 669 671 673 675 677 679}
      UniqueV2: {version: vf94de4ceb2, cases: 0-402, not judged: 342 344-345 347 349 351-352 354 356 358-359 361 363 365-366 368 370 372-373 375 377 379-380 382 384 386-387 389 391 393-394 396}
      UniqueWithCounts: {version: v5526178c03, cases: 0-360, not judged: 340 342 344 346 348 350 352 354}
      Unpack: {version: v641ecb7e4f, cases: 0-303, not judged: 283-298}
      UnravelIndex: {version: v917f8ec344, cases: 0-383, not judged: 325-326 328 332-333 335 339-340 342 346-347 349 353-354 356 360-361 363 367-368 370 374-375 377}
      UnsortedSegmentMax: {version: v7a436cb652, cases: 0-334, not judged: 281 283-284 287 289-290 293 295-296 299 301-302 305 307-308 311 313-314 317 319-320 323 325-326}
      UnsortedSegmentMin: {version: v7c2f59412b, cases: 0-344, not judged: 291 293-294 297 299-300 303 305-306 309 311-312 315 317-318 321 323-324 327 329-330 333 335-336}
      UnsortedSegmentProd: {version: v4e730bb821, cases: 0-370, not judged: 317 319-320 323 325-326 329 331-332 335 337-338 341 343-344 347 349-350 353 355-356 359 361-362}
      UnsortedSegmentSum: {version: va22edd0589, cases: 0-357, not judged: 303 305-306 309 311-312 315 317-318 321 323-324 327 329-330 333 335-336 339 341-342 345 347-348}
      UpperBound: {version: v161834ca14, cases: 0-368, not judged: 332-334 336-338 340-342 344-346 348-350 352-354 356-358 360-362}
      Where: {version: v06fe1f566b, cases: 0-312}
      Xdivy: {version: v37472daba6, cases: 0-184, not judged: 168-175}
      XlaConcatND: {version: v35981d490a, cases: 0-579, not judged: 519-574}
      XlaSplitND: {version: v68daf600c4, cases: 0-571, not judged: 519-566}
      Xlog1py:
        version: v7155ebba71
        cases: 0-179
        not judged: 163-170
        inaccurate in float64: 17=2/2.5e-14 21=3/1.7e-14 27=6/2.6e-14 28=4/2.2e-14 31=5/2.4e-14 of 18
      Xlogy: {version: v68b1636a05, cases: 0-178, not judged: 162-169}
      ZerosLike: {version: v63620ae3cf, cases: 0-182}
      Zeta:
        version: vd8562c89f1
        cases: 0-183
        not judged: 163 165 167 169 171 173 175 177
        wrong-value in float64: 14=3/1 of 102
        wrong-value in float32 with huge: 21=12/0/12, 104=37/0/37 105=12/0/12, 134=14/0/14 135=12/0/12 of 74
        wrong-value in float64 with huge: 2=16/0/16 15=34/0/34, 46=80/0/80, 66=384/0/384, 84=1/0/1 96=1/0/1, 118=36/0/36 119=13/0/13 129=14/0/14 130=8/0/8, 161=2/0/2 of 102
        wrong-value in float32 with inf: 29=3/0/3, 138=1/0/1 of 74
        wrong-value in float64 with inf: 5=5/0/5 12=21/0/21, 36=8/0/8, 74=384/0/384 80=146/0/146, 93=1/0/1, 127=2/0/2, 149=1/0/1 of 102
        wrong-value in float32 with nan: 180=54/1/53 of 74
        wrong-value in float64 with nan: 179=54/1/53 of 102
        wrong-value in float32 with negative: 22=21/1 30=3/0/3, 143=10/1 of 74
        wrong-value in float64 with negative: 86=1/1, 162=2/0/2 of 102
