"""Ops that choose elements by a condition or a label."""

import numpy as np


def Select(condition, x, y):
    return np.where(condition.T, x.T, y.T).T.reshape(x.shape)


def SelectV2(condition, t, e):
    return np.where(condition, t, e)


def Where(condition):
    return np.argwhere(condition != 0).astype(np.int64)


def DynamicPartition(data, partitions, num_partitions):
    return [data[partitions == label] for label in range(num_partitions)]
