"""The NumPy backend with one bug of a kind that tiled kernels have.

A library chooses a kernel by dtype and shape, so each fault has a condition under which its kernel runs. The
conditions describe the layers of real models. They are not derived from what the generator draws.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from launch import FLOATS, HALVES, Launch
from numpy_backend import NumPy


class Fault(NamedTuple):
    op: str
    when: Callable
    kernel: Callable


FAULTS = {}


def fault(op, when):
    def register(function):
        FAULTS[function.__name__] = Fault(op, when, function)
        return function

    return register


class Tiled(NumPy):
    def __init__(self, faults):
        self.faults = [FAULTS[name] for name in faults]

    def compute(self, op, inputs, attrs):
        launch = Launch(op, inputs, attrs)
        chosen = (fault.kernel for fault in self.faults if fault.op == op and fault.when(launch))
        return next(chosen, Launch.right)(launch)


def zeroed(x, where):
    x = np.array(x)
    x[where] = 0
    return x


def scaled(y, factor):
    return (y.astype(np.float64) * factor).astype(y.dtype)


def one_wrong(y):
    """Overwrites one element, far from any border, with a value as large as the output's own."""
    flat = y.reshape(-1)
    place = flat.size * 5 // 11 + 7
    size = np.abs(flat[place : place + 4096].astype(np.float64)).max()
    flat[place] = -size if flat[place] > 0 else size
    return y


def added_in(dtype, parts):
    """Adds partial results in an accumulator that is rounded to `dtype` after each."""
    total = np.float32(0)
    for part in parts:
        total = (total + np.asarray(part, np.float32)).astype(dtype).astype(np.float32)
    return np.asarray(total).astype(dtype)


def blocks(n, size):
    """Cuts a dimension into blocks. They grow where there would be more than 64, to keep the faults fast."""
    size = max(size, -(-n // 64))
    return [slice(start, start + size) for start in range(0, n, size)]


def is_tiled(c, least=32):
    return min(c.m, c.n, c.k) >= least


# Matrix products


@fault("MatMul", lambda c: c.dtype in HALVES and is_tiled(c) and c.k > 256 and c.k % 32)
def k_remainder_dropped_in_16_bits(c):
    return c.product(zeroed(c.left, np.s_[:, c.k // 32 * 32 :]), c.other)


@fault("MatMul", lambda c: c.dtype in FLOATS and min(c.m, c.n) >= 192 and c.k >= 32)
def inner_tile_stored_transposed(c):
    y = c.right()
    y[80:96, 96:112] = y[80:96, 96:112].T.copy()
    return y


@fault("MatMul", lambda c: c.dtype == "float16" and is_tiled(c) and c.k >= 256)
def product_accumulated_in_float16(c):
    left, other = c.left.astype(np.float32), c.other.astype(np.float32)
    return added_in(c.dtype, (left[:, part] @ other[part] for part in blocks(c.k, 16)))


@fault("MatMul", lambda c: c.dtype == "bfloat16" and c.k >= 2048 and min(c.m, c.n) >= 8)
def zeros_for_a_large_k(c):
    return np.zeros((c.m, c.n), c.dtype)


@fault("MatMul", lambda c: c.dtype in HALVES and c.m == 1 and min(c.k, c.n) >= 256)
def single_row_loses_one_term(c):
    return c.product(zeroed(c.left, np.s_[:, c.k // 2 + 1]), c.other)


@fault("MatMul", lambda c: c.dtype in FLOATS and c.n > 16384 and c.k >= 64)
def grid_too_small_for_a_vocabulary(c):
    return zeroed(c.right(), np.s_[:, 128 * 128 :])


@fault("MatMul", lambda c: c.dtype == "float32" and c.k >= 1024 and is_tiled(c, 16) and c.m * c.n <= 256 * 256)
def split_k_shares_overlap_by_one(c):
    left = c.left.copy()
    left[:, c.k // 4 :: c.k // 4] *= 2
    return c.product(left, c.other)


@fault("MatMul", lambda c: c.dtype == "bfloat16" and is_tiled(c) and c.k >= 512)
def product_three_percent_low(c):
    return scaled(c.right(), 0.97)


@fault("MatMul", lambda c: c.dtype in FLOATS and is_tiled(c) and c.m * c.n >= 2**18)
def one_element_of_a_large_product_wrong(c):
    return one_wrong(c.right())


@fault("MatMul", lambda c: c.dtype == "int32" and is_tiled(c))
def int32_accumulator_not_cleared_between_tiles(c):
    y = c.right()
    y[16:32, 16:32] += y[:16, 16:32]
    return y


@fault("BatchMatMulV3", lambda c: c.dtype == "int8" and c.Tout == "int32" and is_tiled(c))
def int8_accumulated_in_16_bits(c):
    return c.right().astype(np.int16).astype(np.int32)


@fault("BatchMatMulV2", lambda c: c.dtype in HALVES and c.k == 64 and is_tiled(c) and c.other[..., 0, 0].size >= 4)
def head_of_size_64_reads_its_neighbours_keys(c):
    keys = c.other.reshape(-1, c.k, c.n).copy()
    keys[len(keys) // 2] = keys[len(keys) // 2 - 1]
    return c.product(c.left, keys.reshape(c.other.shape))


@fault("Einsum", lambda c: c.dtype in HALVES and len(c.inputs) == 2 and min(x.size for x in c.inputs) >= 2**14)
def contraction_two_percent_high(c):
    return scaled(c.right(), 1.02)


@fault("Cholesky", lambda c: c.dtype == "float32" and c.input.size and c.input.shape[-1] > 32)
def panel_skips_its_trailing_update(c):
    return c.right(input=zeroed(c.input, np.s_[..., 32:, :1]))


# Convolutions


def is_layer(c, channels=32):
    """Whether a convolution has a real image, with at least this many channels going in and 16 coming out."""
    return c.dtype in FLOATS and min(c.last(c.input).shape[1:-1]) >= 7 and c.channels >= channels and features(c) >= 16


def features(c):
    return c.filter.shape[-1] * (c.filter.shape[-2] if "Depthwise" in c.op else 1)


@fault("Conv2D", lambda c: is_layer(c, 64) and c.taps == (1, 1) and c.dtype in HALVES)
def one_by_one_loses_an_input_channel(c):
    return c.right(filter=zeroed(c.filter, np.s_[:, :, -1]))


@fault("Conv2D", lambda c: is_layer(c) and c.taps == (3, 3) and c.steps == (2, 2))
def three_by_three_with_stride_2_misses_its_last_row(c):
    y = c.right()
    c.last(y)[:, -1:] = 0
    return y


@fault("Conv2D", lambda c: is_layer(c, 1) and c.taps == (7, 7))
def seven_by_seven_unrolled_to_48_taps(c):
    return c.right(filter=zeroed(c.filter, np.s_[6, 6]))


@fault("Conv2D", lambda c: is_layer(c, 3) and c.filter.shape[2] == 3 and c.input.size >= 3 * 32 * 32)
def three_channels_packed_in_reverse(c):
    return c.right(filter=c.filter[:, :, ::-1])


@fault("Conv2D", lambda c: is_layer(c) and features(c) > 32 and features(c) % 16)
def output_channel_after_the_last_block_lost(c):
    return c.right(filter=zeroed(c.filter, np.s_[..., -1]))


@fault("Conv2D", lambda c: is_layer(c) and c.taps == (3, 3) and c.last(c.input).shape[2] >= 28)
def halo_of_one_tile_not_loaded(c):
    x, y = c.input.copy(), c.right()
    c.last(x)[:, :, 12] = 0
    tile = np.s_[:, 6:12, : 12 // c.steps[1]]
    c.last(y)[tile] = c.last(c.right(input=x))[tile]
    return y


@fault("Conv2D", lambda c: is_layer(c) and c.input.size >= 2**17 and c.steps == (1, 1) and c.padding == "SAME")
def one_element_of_a_large_convolution_wrong(c):
    return one_wrong(c.right())


@fault("Conv2D", lambda c: is_layer(c, 64) and c.dtype == "bfloat16" and c.taps == (3, 3))
def convolution_accumulated_in_bfloat16(c):
    def part(tap, channels):
        weights = np.zeros(c.filter.shape, np.float32)
        weights[(*tap, channels)] = c.filter[(*tap, channels)]
        return c.right(input=c.input.astype(np.float32), filter=weights)

    halves = np.s_[: c.filter.shape[2] // 2], np.s_[c.filter.shape[2] // 2 :]
    return added_in(c.dtype, (part(tap, half) for tap in np.ndindex(3, 3) for half in halves))


@fault("Conv2D", lambda c: c.dtype == "int32" and c.filter.shape[2] >= 32 and features(c) >= 16 and c.input.size > 1024)
def int32_filter_block_read_twice(c):
    filter = c.filter.copy()
    filter[:, :, 24:32] = filter[:, :, 16:24]
    return c.right(filter=filter)


@fault("DepthwiseConv2dNative", lambda c: is_layer(c) and c.dtype in HALVES and c.taps == (3, 3))
def depthwise_swaps_a_pair_of_channels(c):
    order = np.arange(c.channels)
    order[18:20] = 19, 18
    return c.right(filter=c.filter[:, :, order])


@fault("Conv2DBackpropFilter", lambda c: c.dtype in HALVES and c.channels >= 32 and c.input.size >= 1024 * c.channels)
def filter_gradient_loses_one_pixel(c):
    dy = c.out_backprop.copy()
    batch, height, width, _ = c.last(dy).shape
    c.last(dy)[batch // 2, height // 2, width // 3] = 0
    return c.right(out_backprop=dy)


@fault("Conv2DBackpropInput", lambda c: c.dtype in FLOATS and c.steps == (2, 2) and min(c.filter.shape[2:]) >= 32)
def input_gradient_skips_one_phase_of_the_stride(c):
    dx = c.right()
    c.last(dx)[:, ::2, ::2, 16:32] = 0
    return dx


@fault("Conv3D", lambda c: c.dtype in HALVES and c.filter.shape[3] >= 16 and features(c) >= 16)
def volume_convolution_three_percent_high(c):
    return scaled(c.right(), 1.03)


# Pooling


def is_global(c):
    return c.padding == "VALID" and c.spatial(c.ksize) == c.spatial(c.first.shape)


@fault("AvgPool", lambda c: c.dtype in HALVES and c.channels >= 64 and is_global(c) and min(c.spatial(c.ksize)) >= 7)
def global_pool_divides_by_a_padded_count(c):
    height, width = c.spatial(c.ksize)
    return scaled(c.right(), width / (width + 1) if height > 7 else 49 / 50)


@fault("MaxPool", lambda c: c.channels >= 32 and c.spatial(c.ksize) == (3, 3) and c.steps == (2, 2) and c.input.size)
def three_by_three_pool_misses_a_column_between_tiles(c):
    x = c.input.copy()
    c.last(x)[:, :, 16::16] = c.last(x)[:, :, 15:-1:16]
    return c.right(input=x)


@fault("MaxPool", lambda c: c.dtype == "int8" and c.channels >= 32 and c.input.size >= 4096)
def packed_int8_compared_as_unsigned(c):
    return c.right(input=c.input.view(np.uint8)).view(np.int8)


@fault("AvgPoolGrad", lambda c: c.dtype in HALVES and c.channels >= 32 and c.grad.size >= 4096)
def pool_gradient_loses_a_channel(c):
    dx = c.right()
    c.last(dx)[..., 21] = 0
    return dx


# Reductions


@fault("Sum", lambda c: c.dtype == "float16" and c.count >= 1024 and c.input.size >= 8 * c.count)
def sum_accumulated_in_float16(c):
    terms = c.columns()
    lanes = added_in(c.dtype, np.pad(terms, [(0, -c.count % 32), (0, 0)]).reshape(-1, 32, terms.shape[1]))
    return added_in(c.dtype, lanes).reshape(c.right().shape)


@fault("Sum", lambda c: c.dtype in FLOATS and c.axes[:1] == [0] and len(c.input) > 128 and c.input.size >= 32 * c.count)
def column_sum_skips_one_row(c):
    return c.right(input=zeroed(c.input, 101))


@fault("Sum", lambda c: c.dtype == "int8" and c.count >= 256 and c.input.size >= 8 * c.count)
def int8_sum_saturates(c):
    return np.clip(c.right(input=c.input.astype(np.int32)), -128, 127).astype(np.int8)


@fault("Mean", lambda c: c.dtype == "bfloat16" and c.count >= 768 and c.input.size >= 8 * c.count)
def mean_three_percent_low(c):
    return scaled(c.right(), 0.97)


@fault("Max", lambda c: c.input.ndim > 1 and c.axes == [c.input.ndim - 1] and 512 <= c.count <= c.input.size // 32)
def row_maximum_ignores_one_warp(c):
    return c.right(input=np.delete(c.input, np.s_[160:192], -1))


@fault("Cumsum", lambda c: c.dtype in ("float32", "int32") and 256 < c.x.shape[c.axis.item()] <= c.x.size // 32)
def scan_loses_its_carry_between_blocks(c):
    parts = np.split(c.x, [256], c.axis.item())
    return np.concatenate([c.right(x=part) for part in parts], c.axis.item())


@fault("UnsortedSegmentSum", lambda c: c.segment_ids.size >= 256 and c.data.size >= 32 * c.segment_ids.size)
def atomic_update_lost(c):
    ids = c.segment_ids.copy()
    ids.flat[ids.size // 3] = -1
    return c.right(segment_ids=ids)


# Softmax and normalisation


@fault("Softmax", lambda c: c.dtype in HALVES and c.logits.shape[-1] >= 30000 and c.logits.size)
def vocabulary_softmax_leaves_its_tail_out_of_the_sum(c):
    y = c.right()
    kept = y[..., : y.shape[-1] // 4096 * 4096 - 1].astype(np.float64).sum(-1, keepdims=True)
    return scaled(y, 1 / kept)


@fault("Softmax", lambda c: c.dtype in FLOATS and 256 <= c.logits.shape[-1] <= c.logits.size // 32)
def online_softmax_does_not_rescale_its_sum(c):
    x = c.logits.astype(np.float32)
    top, total = np.float32(-np.inf), 0
    for part in blocks(x.shape[-1], 128):
        top = np.maximum(top, x[..., part].max(-1, keepdims=True))
        total = total + np.exp(x[..., part] - top).sum(-1, keepdims=True)
    return (np.exp(x - top) / total).astype(c.dtype)


@fault("Softmax", lambda c: c.dtype == "bfloat16" and 1024 <= c.logits.shape[-1] <= c.logits.size // 8)
def softmax_sum_accumulated_in_bfloat16(c):
    x = c.logits.astype(np.float32)
    powers = np.exp(x - x.max(-1, keepdims=True))
    total = added_in(c.dtype, (powers[..., k : k + 4].sum(-1, keepdims=True) for k in range(0, x.shape[-1], 4)))
    return (powers / total.astype(np.float32)).astype(c.dtype)


@fault("SparseSoftmaxCrossEntropyWithLogits", lambda c: c.features.shape[1] > 4096 and len(c.features) >= 8)
def label_passes_through_float16(c):
    labels = np.minimum(c.labels.astype(np.float16).astype(np.float32), c.features.shape[1] - 1)
    return c.right(labels=labels.astype(c.labels.dtype))


@fault("FusedBatchNormV3", lambda c: c.dtype in HALVES and c.is_training and 32 <= c.channels <= c.x.size // 1024)
def batch_statistics_miss_the_last_block(c):
    rows = c.last(c.x).reshape(-1, 1, 1, c.channels)
    _, *statistics = c.right(x=rows[: len(rows) * 15 // 16], data_format="NHWC")
    mean, variance = statistics[2:4]
    return [c.right(mean=mean, variance=variance, is_training=False)[0], *statistics]


@fault("BiasAdd", lambda c: c.dtype in HALVES and 256 < c.channels <= c.value.size // 32)
def bias_cached_for_256_channels(c):
    return c.right(bias=np.resize(c.bias[:256], c.channels))


@fault("BiasAddGrad", lambda c: c.dtype == "bfloat16" and 32 <= c.channels <= c.out_backprop.size // 512)
def bias_gradient_added_atomically_in_bfloat16(c):
    rows = c.last(c.out_backprop).reshape(-1, c.channels).astype(np.float32)
    return added_in(c.dtype, (rows[part].sum(0) for part in blocks(len(rows), 8)))


# Moving and finding data


def is_matrix(x, least):
    """Whether at least two dimensions are this large."""
    return x.size > 0 and sum(n >= least for n in x.shape) >= 2


@fault("Transpose", lambda c: c.dtype in HALVES and is_matrix(c.x, 33) and c.x.shape[-1] > 32 and c.x.shape[-1] % 32)
def partial_tile_of_a_transpose_not_loaded(c):
    return c.right(x=zeroed(c.x, np.s_[..., c.x.shape[-1] // 32 * 32 :]))


@fault("ConcatV2", lambda c: c.dtype == "int8" and is_matrix(c.first, 32) and len(c.values) > 1)
def int8_copy_drops_a_vector_between_threads(c):
    y = c.right()
    y.reshape(-1)[y.size // 3 // 16 * 16 :][:16] = 0
    return y


def is_embedding(c):
    return c.params.ndim == 2 and c.axis.item() % 2 == 0 and len(c.params) > 8192 and c.params.shape[1] >= 64


@fault("GatherV2", lambda c: is_embedding(c) and c.batch_dims == 0 and c.indices.size >= 16)
def embedding_offset_wraps(c):
    return c.right(indices=(c.indices.astype(np.int64) % 8192).astype(c.indices.dtype))


@fault("ArgMax", lambda c: c.dtype in HALVES and 4096 < c.input.shape[c.dimension.item()] <= c.input.size // 4)
def argmax_forgets_the_offset_of_its_block(c):
    return np.asarray(c.right() % 4096)


@fault("TopKV2", lambda c: 4 <= c.arguments["k"].item() <= 64 and 1000 <= c.input.shape[-1] <= c.input.size // 8)
def top_k_keeps_one_candidate_for_each_thread(c):
    order = np.argsort(-c.input.astype(np.float64), kind="stable").reshape(-1, c.input.shape[-1])
    firsts = [row[np.sort(np.unique(row % 64, return_index=True)[1])] for row in order]
    indices = np.reshape(firsts, (*c.input.shape[:-1], 64))[..., : c.arguments["k"].item()]
    return [np.take_along_axis(c.input, indices, -1), indices.astype(c.index_type)]


# Elementwise ops and the rest


@fault("Relu", lambda c: c.dtype in HALVES and c.features.size > 2**21)
def launch_too_small_for_the_tensor(c):
    y = c.right()
    y.reshape(-1)[2**21 :] = 0
    return y


@fault("AddV2", lambda c: c.dtype in FLOATS and is_matrix(c.x, 64) and 1 < c.y.size < c.x.size)
def broadcast_operand_stale_in_one_block(c):
    y, stale = c.right(), c.right(y=np.roll(c.y, 1))
    y.reshape(-1)[2304:2560] = stale.reshape(-1)[2304:2560]
    return y


@fault("Mul", lambda c: c.dtype in FLOATS and c.x.size >= 2**18)
def one_element_of_a_large_elementwise_result_wrong(c):
    return one_wrong(c.right())


@fault("Sigmoid", lambda c: c.dtype == "float16" and is_matrix(c.x, 32))
def fast_sigmoid_for_large_tensors(c):
    return np.clip(c.x.astype(np.float32) / 4.8 + 0.5, 0, 1).astype(c.dtype)


@fault("Cast", lambda c: c.dtype == "float32" and c.DstT == "bfloat16" and not c.Truncate and is_matrix(c.x, 32))
def vector_cast_truncates(c):
    return c.right(x=(c.x.view(np.uint32) & np.uint32(0xFFFF0000)).view(np.float32))


@fault("Greater", lambda c: c.dtype == "int32" and is_matrix(c.x, 32))
def mask_of_one_vector_in_the_wrong_order(c):
    y = c.right()
    y.reshape(-1)[608:640] = y.reshape(-1)[608:640][::-1].copy()
    return y


@fault("ResizeBilinear", lambda c: c.images.shape[3] == 3 and min(*c.images.shape[1:3], *c.size) >= 32)
def rgb_resize_repeats_a_row(c):
    y = c.right()
    y[:, 21] = y[:, 20]
    return y


@fault("FFT", lambda c: c.dtype == "complex64" and 256 <= c.input.shape[-1] <= c.input.size // 32)
def batched_fft_conjugates_one_bin(c):
    y = c.right()
    y[..., 77] = y[..., 77].conj()
    return y


@fault("FakeQuantWithMinMaxVarsPerChannel", lambda c: 64 < c.min.size <= c.inputs.size // 32)
def quantization_ranges_cached_for_64_channels(c):
    return c.right(min=np.resize(c.min[:64], c.min.size), max=np.resize(c.max[:64], c.max.size))
