"""Image ops. Resizing multiplies by sparse matrices, and colours are interpolated in a table of six hues."""

import numpy as np
from scipy.sparse import coo_array

from numpy_ops import wide


def places(old, new, align_corners, half_pixel_centers):
    """Returns source coordinates as integer numerators over one denominator. Pixel j has the coordinate j."""
    k = np.arange(new)
    if align_corners:
        return k * (old - 1), max(new - 1, 1)
    return ((2 * k + 1) * old - new, 2 * new) if half_pixel_centers else (k * old, new)


def ResizeNearestNeighbor(images, size, align_corners, half_pixel_centers):
    if not images.size or not size.all():
        return np.zeros((len(images), *size, images.shape[3]), images.dtype)
    for axis, new in enumerate(size.tolist(), 1):
        top, bottom = places(images.shape[axis], new, align_corners, half_pixel_centers)
        images = images.take((2 * top + bottom * (align_corners or half_pixel_centers)) // (2 * bottom), axis)
    return images


def ResizeBilinear(images, size, align_corners, half_pixel_centers):
    if not images.size or not size.all():
        return np.zeros((len(images), *size, images.shape[3]), np.float32)
    images = images.astype(np.float64)
    for axis, new in enumerate(size.tolist(), 1):
        moved = images.swapaxes(0, axis)
        top, bottom = places(len(moved), new, align_corners, half_pixel_centers)
        before, rest = np.divmod(top, bottom)
        cells = np.tile(np.arange(new), 2), np.clip(np.r_[before, before + 1], 0, len(moved) - 1)
        weights = coo_array((np.r_[bottom - rest, rest] / bottom, cells), (new, len(moved)))
        images = (weights.tocsr() @ moved.reshape(len(moved), -1)).reshape(new, *moved.shape[1:]).swapaxes(0, axis)
    return images.astype(np.float32)


def RGBToHSV(images):
    pixels = images.astype(np.float64)
    value, chroma, top = pixels.max(-1), np.ptp(pixels, -1), pixels.argmax(-1)
    rises = np.roll(pixels, -1, -1) - np.roll(pixels, 1, -1)
    hue = (top / 3 + np.take_along_axis(rises, top[..., None], -1)[..., 0] / chroma / 6) % 1
    return np.stack([np.nan_to_num(hue), np.nan_to_num(chroma / value), value], -1).astype(images.dtype)


def HSVToRGB(images):
    hue, saturation, value = np.split(images.astype(np.float64), 3, -1)
    red = np.array([1, 1, 0, 0, 0, 1])
    pure = [np.interp(6 * hue, range(7), np.resize(np.roll(red, turn), 7)) for turn in (0, 2, 4)]
    return (value * (1 - saturation * (1 - np.concatenate(pure, -1)))).astype(images.dtype)


def NonMaxSuppressionV3(boxes, scores, max_output_size, iou_threshold, score_threshold):
    scores, corners = wide(scores).ravel(), np.sort(wide(boxes).reshape(-1, 2, 2), 1)
    areas = np.diff(corners, axis=1).prod((1, 2))
    left = np.argsort(-scores, kind="stable")
    left, taken = left[scores[left] >= score_threshold.item()], []
    while left.size and len(taken) < max_output_size.item():
        best, left = left[0], left[1:]
        taken.append(best)
        shared = np.diff(np.clip(corners[left], *corners[best]), axis=1).prod((1, 2))
        left = left[~(shared / (areas[left] + areas[best] - shared) > iou_threshold.item())]
    return np.array(taken, np.int32)
