"""The NumPy backend with one bug of a kind that real kernels have."""

import numpy as np
from numpy_backend import NumPy

from opconform.adapters import Rejected
from opconform.spec import dtype_of

FAULTS = {}
"""Maps each fault's name to its op, the verdict that it must get, and a function that wraps the correct kernel."""


def fault(op, verdict="wrong-value"):
    def register(function):
        FAULTS[function.__name__] = op, verdict, function
        return function

    return register


class Planted(NumPy):
    def __init__(self, faults):
        self.faults = [FAULTS[name] for name in faults]

    def validate(self, op, inputs, attrs):
        for _, verdict, function in self.faults:
            if verdict == "accepts-invalid" and function(**inputs, **attrs):
                return
        super().validate(op, inputs, attrs)

    def compute(self, op, inputs, attrs):
        kernel = getattr(self, op)
        for _, verdict, function in self.faults:
            if verdict != "accepts-invalid":
                kernel = lambda *args, right=kernel, function=function, **named: function(right, *args, **named)  # noqa: E731
            elif function(**inputs, **attrs):
                return np.zeros(1)
        return kernel(**inputs, **attrs)


def is_(x, name):
    return x.dtype.name == name


def stepped(y, ulps, where):
    y = np.array(y)
    bits = y.view(f"u{y.itemsize}")
    bits += (ulps * np.asarray(where)).astype(bits.dtype)
    return y


def tf32(x):
    return ((x.view("u4") + np.uint32(0x1000)) & np.uint32(0xFFFFE000)).view("f4") if is_(x, "float32") else x


@fault("AddV2")
def tail_of_a_vector_loop_dropped(right, x, y):
    z = np.array(right(x, y))
    if z.size > 16 and z.size % 16:
        z.flat[-1] = 0
    return z


@fault("Sum")
def last_term_of_a_long_sum_dropped(right, input, axis, keep_dims):
    if dtype_of(input).is_float and input.size and input.shape[-1:] > (1000,):
        input = input.copy()
        input[..., -1] = 0
    return right(input, axis, keep_dims)


@fault("MatMul")
def tf32_inputs(right, a, b, **attrs):
    finite = is_(a, "float32") and all(((abs(x) > 1e-9) & (abs(x) < 1e9)).all() for x in (a, b))
    return right(tf32(a), tf32(b), **attrs) if finite else right(a, b, **attrs)


@fault("MatMul")
def remainder_of_a_long_inner_product_dropped(right, a, b, transpose_a, **attrs):
    a = (a.T if transpose_a else a).copy()
    if is_(a, "float32") and a.shape[1] > 1024:
        a[:, a.shape[1] // 8 * 8 :] = 0
    return right(a, b, transpose_a=False, **attrs)


@fault("Tanh", "inaccurate")
def forty_ulp_in_a_narrow_range(right, x):
    return stepped(right(x), 40, (x > 0.6) & (x < 0.63)) if is_(x, "float32") else right(x)


@fault("Tanh", "inaccurate")
def float64_through_float32(right, x):
    inside = is_(x, "float64") and (abs(x) > 1e-30).all()
    return right(x).astype("f4").astype("f8") if inside else right(x)


@fault("Tanh")
def one_float16_input_wrong(right, x):
    return np.where(x.view("u2") == 0x3A7B, x, right(x)) if is_(x, "float16") else right(x)


@fault("Tanh")
def overflow_through_exp(right, x):
    return np.where(np.isfinite(x) & (x > 44.4), np.float32("nan"), right(x)) if is_(x, "float32") else right(x)


@fault("Neg")
def negative_zero_lost(right, x):
    return np.zeros_like(x) - x


@fault("ConcatV2")
def subnormals_flushed_when_moved(right, values, axis):
    y = right(values, axis)
    return np.where(abs(y) < 2.0**-126, y * 0, y) if is_(y, "float32") else y


@fault("AddV2")
def int64_through_float64(right, x, y):
    small = is_(x, "int64") and all((abs(v.astype(float)) < 2**61).all() for v in (x, y))
    return (x.astype(float) + y.astype(float)).astype("i8") if small else right(x, y)


@fault("AddV2")
def int8_saturates(right, x, y):
    return np.clip(x.astype(int) + y, -128, 127).astype("i1") if is_(x, "int8") else right(x, y)


@fault("FloorMod")
def one_int8_pair_wrong(right, x, y):
    return np.where((x == -77) & (y == 53), x, right(x, y)) if is_(x, "int8") else right(x, y)


@fault("FloorMod")
def sign_of_the_dividend(right, x, y):
    return np.fmod(x, y) if is_(x, "int16") else right(x, y)


@fault("Maximum")
def nan_in_second_operand_ignored(right, x, y):
    return np.where(y != y, x, right(x, y))


@fault("Maximum")
def uint32_compared_as_signed(right, x, y):
    return np.asarray(right(x.view("i4"), y.view("i4"))).view("u4") if is_(x, "uint32") else right(x, y)


@fault("Cast", "inaccurate")
def bfloat16_ties_round_away(right, x, DstT, Truncate):
    if is_(x, "float32") and DstT == "bfloat16":
        return right(
            stepped(x, 1, (x.view("u4") & 0xFFFF == 0x8000) & (abs(x) < 1e30) & (abs(x) > 1e-30)), DstT, Truncate
        )
    return right(x, DstT, Truncate)


@fault("Cast", "inaccurate")
def int64_to_float32_rounded_twice(right, x, DstT, Truncate):
    return right(x.astype(float) if is_(x, "int64") and DstT == "float32" else x, DstT, Truncate)


@fault("Cumsum")
def attribute_ignored_beside_another(right, x, axis, exclusive, reverse):
    return right(x, axis, exclusive and not reverse, reverse)


@fault("Conv2D")
def odd_padding_on_the_wrong_side(right, input, filter, padding, strides, data_format, **attrs):
    if padding != "SAME" or data_format != "NHWC" or strides[2] != 1:
        return right(input, filter, padding=padding, strides=strides, data_format=data_format, **attrs)
    y = right(input[:, :, ::-1], filter[:, ::-1], padding=padding, strides=strides, data_format=data_format, **attrs)
    return y[:, :, ::-1]


@fault("Conv2D")
def channel_index_of_16_bits(right, input, filter, **attrs):
    filter = filter.copy()
    filter[:, :, 65536:] = 0
    return right(input, filter, **attrs)


@fault("Conv2D", "wrong-shape")
def empty_batch_keeps_input_shape(right, input, **rest):
    return input if len(input) == 0 else right(input, **rest)


@fault("MaxPool")
def starts_from_lowest_finite(right, input, **attrs):
    y = right(input, **attrs)
    return np.where(y == -np.inf, np.array(dtype_of(y).min, y.dtype), y)


@fault("MaxPool")
def nan_skipped(right, input, **attrs):
    return right(np.where(input != input, np.ones_like(input), input), **attrs)


@fault("MaxPool")
def padding_counts_as_zero(right, input, explicit_paddings, **attrs):
    if not any(explicit_paddings) or not input.size:
        return right(input, explicit_paddings=explicit_paddings, **attrs)
    padded = np.pad(input, list(zip(explicit_paddings[::2], explicit_paddings[1::2])))
    return right(padded, explicit_paddings=[0] * 8, **attrs)


@fault("Softmax")
def no_shift_by_the_maximum(right, logits):
    tame = is_(logits, "float32") and np.isfinite(logits).all()
    return np.exp(logits) / np.exp(logits).sum(-1, keepdims=True) if tame else right(logits)


@fault("ArgMax")
def position_of_8_bits(right, input, dimension, output_type):
    return right(input, dimension, output_type) % 256


@fault("ArgMax")
def int64_compared_as_float(right, input, dimension, output_type):
    return right(input.astype(float) if is_(input, "int64") else input, dimension, output_type)


@fault("TopKV2")
def later_of_equal_elements_first(right, input, k, **attrs):
    values, places = right(input[..., ::-1], k, **attrs)
    return [values, (input.shape[-1] - 1 - places.astype(int)).astype(places.dtype)]


@fault("Unique")
def zeros_kept_apart(right, x, out_idx):
    y, idx = right(x.view("u4") if is_(x, "float32") else x, out_idx)
    return [y.view(x.dtype), idx]


@fault("GatherV2")
def index_of_16_bits(right, params, indices, **rest):
    return right(params, indices.astype(int) % 65536, **rest)


@fault("StridedSlice", "wrong-shape")
def bounds_cut_to_32_bits(right, input, begin, end, **rest):
    return right(input, begin, end.astype("i4"), **rest)


@fault("Neg")
def second_thread_skips_its_first_element(right, x):
    y = np.array(right(x))
    if y.size > 500_000:
        y.flat[y.size // 2] = 0
    return y


@fault("ConcatV2", "rejects-valid")
def rank_six_refused(right, values, axis):
    if values[0].ndim > 5:
        raise Rejected("bad shape")
    return right(values, axis)


@fault("ShapeN", "wrong-dtype")
def out_type_ignored(right, input, out_type):
    return right(input, "int64")


@fault("InplaceSub", "mutates-input")
def update_negated_in_place(right, x, i, v):
    y = right(x, i, v)
    v[...] = np.zeros_like(v) - v
    return y


@fault("ConcatV2", "accepts-invalid")
def axis_one_past_the_rank_accepted(values, axis):
    return axis.shape == () and axis == values[0].ndim


@fault("Cumsum", "accepts-invalid")
def axis_checked_in_32_bits(x, axis, **_):
    return axis.shape == () and abs(axis.item()) >= 2**31 and -x.ndim <= axis.astype("i4") < x.ndim


@fault("GatherV2", "accepts-invalid")
def index_equal_to_size_accepted(params, indices, axis, batch_dims):
    usable = axis.shape == () and -params.ndim <= axis < params.ndim and indices.size and batch_dims == 0
    return usable and indices.min() >= 0 and indices.max() == params.shape[axis]


@fault("TopKV2", "accepts-invalid")
def k_one_too_large_accepted(input, k, **_):
    return k.shape == () and input.ndim and k == input.shape[-1] + 1
