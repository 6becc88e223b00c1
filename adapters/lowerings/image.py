"""Resizing, colour spaces and the suppression of boxes."""

from typing import Any

import jax.numpy as jnp
import numpy as np
from jax import Array, lax

from opconform.adapters.lowerings.static import scalar


def _coordinates(old: int, new: int, align_corners: bool, half_pixel_centers: bool) -> Any:
    """Returns the source coordinates. `jax.image.resize` is not used, since it supports only half-pixel centres."""
    gaps = int(align_corners and new > 1)
    return (np.arange(new) + half_pixel_centers / 2) * (old - gaps) / max(new - gaps, 1)


def ResizeNearestNeighbor(images: Array, *, size: Any, align_corners: bool, half_pixel_centers: bool) -> Array:
    for axis, new in zip((1, 2), size):
        at = _coordinates(images.shape[axis], new, align_corners, half_pixel_centers) + align_corners / 2
        images = jnp.take(images, at.astype(np.int32), axis, mode="clip")
    return images


def ResizeBilinear(images: Array, *, size: Any, align_corners: bool, half_pixel_centers: bool) -> Array:
    images = images.astype(jnp.float32)
    for axis, new in zip((1, 2), size):
        at = _coordinates(images.shape[axis], new, align_corners, half_pixel_centers) - half_pixel_centers / 2
        before, after = (jnp.take(images, near(at).astype(np.int32), axis, mode="clip") for near in (np.floor, np.ceil))
        images = before + (after - before) * (at % 1).astype(np.float32).reshape(new, *[1] * (3 - axis))
    return images


def RGBToHSV(images: Array) -> Array:
    red, green, blue = jnp.moveaxis(images, -1, 0)
    value = images.max(-1)
    chroma = value - images.min(-1)
    sixths = jnp.select(
        [chroma == 0, value == red, value == green],
        [jnp.zeros_like(value), (green - blue) / chroma, (blue - red) / chroma + 2],
        (red - green) / chroma + 4,
    )
    return jnp.stack([sixths / 6 % 1, jnp.where(value > 0, chroma / value, 0), value], -1)


def HSVToRGB(images: Array) -> Array:
    hue, saturation, value = jnp.split(images, 3, -1)
    place = (6 * hue + jnp.array([5, 3, 1], images.dtype)) % 6
    return value - value * saturation * jnp.clip(jnp.minimum(place, 4 - place), 0, 1)


def NonMaxSuppressionV3(
    boxes: Array, scores: Array, iou_threshold: Array, score_threshold: Array, *, max_output_size: Any
) -> dict[str, Any]:
    scores = scores.ravel()
    count = min(scalar(max_output_size), scores.size)
    if not count:
        return {"padded": jnp.zeros(0, jnp.int32), "length": 0}
    order = jnp.argsort(-scores).astype(jnp.int32)
    corners = boxes[order].reshape(-1, 2, 2)
    starts, ends = corners.min(1), corners.max(1)
    areas = (ends - starts).prod(1)

    def take_best(alive: Array, _: None) -> tuple[Array, tuple[Array, Array]]:
        best = jnp.argmax(alive)
        shared = jnp.maximum(jnp.minimum(ends, ends[best]) - jnp.maximum(starts, starts[best]), 0).prod(1)
        suppressed = shared / (areas + areas[best] - shared) > iou_threshold
        return (alive & ~suppressed).at[best].set(False), (order[best], alive[best])

    _, (taken, valid) = lax.scan(take_best, scores[order] >= score_threshold, length=count)
    return {"padded": taken, "length": valid.sum()}
