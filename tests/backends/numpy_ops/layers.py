"""Biases, normalisation and losses."""

import numpy as np

from numpy_ops import narrow, wide
from numpy_ops.activation import log_softmax


def SoftmaxCrossEntropyWithLogits(features, labels):
    features, labels = np.broadcast_arrays(features, labels)
    logs, labels = log_softmax(features), wide(labels)
    loss = -np.where(labels == 0, 0, labels * logs).sum(-1)
    return [narrow(loss, features.dtype), narrow(np.exp(logs) - labels, features.dtype)]


def SparseSoftmaxCrossEntropyWithLogits(features, labels):
    hot = labels.reshape(-1, 1) == np.arange(features.shape[1])
    return SoftmaxCrossEntropyWithLogits(features, hot.astype(features.dtype))


def _channels_last(x, data_format):
    return np.moveaxis(x, 1, -1) if data_format.startswith("NC") else x


def _restored(x, data_format):
    return np.moveaxis(x, -1, 1) if data_format.startswith("NC") else x


def _sums(x):
    return x.sum(tuple(range(x.ndim - 1)), x.dtype)


def _means(x):
    return _sums(x) / np.prod(x.shape[:-1])


def BiasAdd(value, bias, data_format):
    return _restored(_channels_last(value, data_format) + bias, data_format)


def BiasAddGrad(out_backprop, data_format):
    return narrow(_sums(_channels_last(wide(out_backprop), data_format)), out_backprop.dtype)


def L2Loss(t):
    return narrow(np.asarray(np.square(wide(t)).sum() / 2), t.dtype)


def LRN(input, depth_radius, bias, alpha, beta):
    x, depth = wide(input), input.shape[3]
    squares = np.pad(x * x, [(0, 0)] * 3 + [(depth_radius, depth_radius)])
    sums = sum(squares[..., k : k + depth] for k in range(2 * depth_radius + 1))
    return narrow(x / (bias + alpha * sums) ** beta, input.dtype)


def FusedBatchNormV3(x, scale, offset, mean, variance, epsilon, exponential_avg_factor, data_format, is_training):
    values, f = _channels_last(wide(x), data_format), exponential_avg_factor
    centre, spread = running = wide(mean).ravel(), wide(variance).ravel()
    if is_training:
        centre, n = _means(values), np.prod(values.shape[:-1])
        spread = _means((values - centre) ** 2)
        batch = centre, spread * n / (n - 1)
        running = batch if f == 1 else [(1 - f) * old + f * new for old, new in zip(running, batch)]
    y = (values - centre) / np.sqrt(spread + epsilon) * wide(scale) + wide(offset)
    reserves = [centre, spread, np.zeros(())]
    return [narrow(_restored(y, data_format), x.dtype), *(narrow(v, scale.dtype) for v in (*running, *reserves))]


def FusedBatchNormGradV3(
    y_backprop, x, scale, reserve_space_1, reserve_space_2, epsilon, data_format, is_training, **_
):
    dy, deviation = _channels_last(wide(y_backprop), data_format), np.sqrt(wide(reserve_space_2) + epsilon)
    normal = (_channels_last(wide(x), data_format) - reserve_space_1) / deviation
    dx = (dy - _means(dy) - normal * _means(dy * normal) if is_training else dy) * scale / deviation
    others = _sums(dy * normal), _sums(dy), np.zeros(0), np.zeros(0)
    return [narrow(_restored(dx, data_format), x.dtype), *(narrow(v, np.float32) for v in others)]
