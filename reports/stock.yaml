format: 1
known:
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
    op: GatherV2
    verdict: wrong-shape
    rule: output-shape
    classes: [empty, params-not-empty]
    reason: With an empty axis and empty indices, jnp.take returns the shape of params.
    witness: {inputs: {params: {dtype: complex64, shape: [0, 1, 1], values: []}, indices: {dtype: int32, shape: [0, 1], values: []}, axis: {dtype: int32, shape: [], values: [0]}}}
  - backend: jax-cpu
    op: TopKV2
    verdict: wrong-value
    rule: ordering
    classes: [zero]
    dtypes: [float]
    reason: It ranks 0.0 above -0.0, although they are equal and the earlier must come first.
    witness: {inputs: {input: {dtype: float32, shape: [2], values: ['-0.0', 0.0]}, k: {dtype: int32, shape: [], values: [1]}}}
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
    op: Cast
    verdict: wrong-value
    rule: correctly-rounded
    classes: [Truncate=true]
    dtypes: [float64>complex64]
    reason: Truncating float64 to complex64 clears exponent bits, so that 1.0 becomes 0.5.
    witness: {attrs: {DstT: complex64, Truncate: true}, inputs: {x: {dtype: float64, shape: [1], values: [1.0]}}}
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
    op: GatherV2
    verdict: crash
    rule: axis-exists
    classes: [axis-exists]
    reason: The lowest int64 axis passes the range check, and a later assertion aborts the process.
    witness: {inputs: {params: {dtype: complex128, shape: [1, 1, 3], values: [-3.2251795028263404+7.16523328237079j, -4.965768893473812-0.7985194500772399j, -0.8279047426008274-4.802435481436221j]}, indices: {dtype: int16, shape: [2, 1, 2], values: [0, 2, 2, 0]}, axis: {dtype: int64, shape: [], values: [-9223372036854775808]}}}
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
    op: Softmax
    verdict: wrong-value
    rule: composite
    classes: [nan]
    dtypes: [bfloat16, float32]
    reason: The oneDNN kernel gives 0, and not NaN, for the other elements of a row with a NaN.
    depends_on: oneDNN
    witness: {inputs: {logits: {dtype: float32, shape: [2], values: [nan, 1.0]}}}
  - backend: tf-cpu
    op: Sum
    verdict: accepts-invalid
    rule: axis-is-vector
    classes: [axis-is-vector]
    reason: An axis of rank 2 or more is flattened.
    witness: {inputs: {input: {dtype: int32, shape: [0], values: []}, axis: {dtype: int32, shape: [1, 1], values: [0]}}}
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
    op: Unique
    verdict: wrong-value
    rule: ordering
    classes: [zero]
    dtypes: [bfloat16, float16]
    reason: 0.0 and -0.0 count as different in 16-bit floats.
    witness: {inputs: {x: {dtype: float16, shape: [2], values: ['-0.0', 0.0]}}}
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
    op: Cast
    verdict: wrong-value
    rule: correctly-rounded
    classes: [Truncate=true, subnormal]
    dtypes: [float16>bfloat16]
    reason: Truncate clears low bits of a float16 subnormal that bfloat16 can hold.
    witness: {attrs: {DstT: bfloat16, Truncate: true}, inputs: {x: {dtype: float16, shape: [1], values: [2.8014183e-06]}}}
  - backend: tf-xla
    op: ConcatOffset
    verdict: accepts-invalid
    rule: sizes-not-negative
    classes: [sizes-not-negative]
    reason: A negative size is accepted in the last shape.
    witness: {inputs: {concat_dim: {dtype: int32, shape: [], values: [0]}, shape: [{dtype: int32, shape: [1], values: [2]}, {dtype: int32, shape: [1], values: [-1]}]}}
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
    op: StridedSlice
    verdict: crash
    rule: index-is-one-cell
    classes: [index-is-one-cell]
    reason: A stride near the lowest int64 crashes the compiler, on input that is also undefined.
    witness: {attrs: {begin_mask: 7, end_mask: 1, ellipsis_mask: 4, shrink_axis_mask: 1}, inputs: {input: {dtype: int16, shape: [4, 2], values: [-13, 4, 3, 3, 6, 7, -10, 14]}, begin: {dtype: int64, shape: [3], values: [-4, 1, 1]}, end: {dtype: int64, shape: [3], values: [3, -5, 0]}, strides: {dtype: int64, shape: [3], values: [1, -9223372036854775807, 1]}}}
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
