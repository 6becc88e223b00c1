"""Ops that read or write the elements that indices, a condition or labels select."""

import math

import numpy as np

from numpy_ops import narrow, wide


def cells(shape, indices):
    """Returns the flat index of each tuple that is in range, a mask of those, and `shape` flattened to match."""
    *batch, depth = indices.shape
    rows = indices.reshape(math.prod(batch), depth).astype(np.int64)
    kept = ((rows >= 0) & (rows < shape[:depth])).all(1)
    strides = np.array([math.prod(shape[d + 1 : depth]) for d in range(depth)], np.int64)
    return rows[kept] @ strides, kept, (math.prod(shape[:depth]), *shape[depth:])


def Gather(params, indices, validate_indices):
    return np.asarray(params[indices])


def GatherNd(params, indices, bad_indices_policy):
    flat, kept, layout = cells(params.shape, indices)
    result = np.zeros((len(kept), *layout[1:]), params.dtype)
    result[kept] = params.reshape(layout)[flat]
    return result.reshape(indices.shape[:-1] + layout[1:])


def scattered(at, tensor, indices, updates):
    flat, kept, layout = cells(tensor.shape, indices)
    result = np.array(wide(tensor)).reshape(layout)
    at(result, flat, wide(updates).reshape(len(kept), *layout[1:])[kept] if updates.ndim else wide(updates))
    return narrow(result, tensor.dtype).reshape(tensor.shape)


def ScatterNd(indices, updates, shape, bad_indices_policy):
    return scattered(np.add.at, np.zeros(shape.ravel(), updates.dtype), indices, updates)


def TensorScatterAdd(tensor, indices, updates, bad_indices_policy):
    return scattered(np.add.at, tensor, indices, updates)


def TensorScatterSub(tensor, indices, updates, bad_indices_policy):
    return scattered(np.subtract.at, tensor, indices, updates)


def TensorScatterMax(tensor, indices, updates, bad_indices_policy):
    return scattered(np.maximum.at, tensor, indices, updates)


def TensorScatterMin(tensor, indices, updates, bad_indices_policy):
    return scattered(np.minimum.at, tensor, indices, updates)


def TensorScatterUpdate(tensor, indices, updates, bad_indices_policy):
    return scattered(np.ndarray.__setitem__, tensor, indices, updates)


def SparseToDense(sparse_indices, output_shape, sparse_values, default_value, validate_indices):
    dense = np.full(output_shape.ravel(), default_value.reshape(()))
    rows = sparse_indices if sparse_indices.ndim == 2 else sparse_indices.reshape(-1, 1)
    dense.reshape(-1)[cells(dense.shape, rows)[0]] = sparse_values
    return dense


def DynamicStitch(indices, data):
    rest = data[0].shape[indices[0].ndim :]
    merged = np.ones((1 + max(rows.max(initial=-1) for rows in indices), *rest), data[0].dtype)
    for rows, part in zip(indices, data):
        merged[rows] = part
    return merged


def Select(condition, x, y):
    return np.where(condition.T, x.T, y.T).T.reshape(x.shape)


def SelectV2(condition, t, e):
    return np.where(condition, t, e)


def Where(condition):
    return np.argwhere(condition != 0).astype(np.int64)


def DynamicPartition(data, partitions, num_partitions):
    return [data[partitions == label] for label in range(num_partitions)]


def GatherV2(params, indices, axis, batch_dims):
    batch, axis = batch_dims + indices.ndim * (batch_dims < 0), axis.item() % params.ndim
    result = np.empty(params.shape[:axis] + indices.shape[batch:] + params.shape[axis + 1 :], params.dtype)
    for place in np.ndindex(params.shape[:batch]):
        result[place] = np.take(params[place], indices[place], axis - batch)
    return result


def InplaceUpdate(x, i, v):
    x[i.ravel()] = v
    return x


def InplaceAdd(x, i, v):
    return InplaceUpdate(x, i, x[i.ravel()] + v)


def InplaceSub(x, i, v):
    return InplaceUpdate(x, i, x[i.ravel()] - v)
