"""What searches need to be in order."""

from collections.abc import Iterable

import numpy as np

from opconform.spec.functions.basics import is_ascending
from opconform.spec.tensor import Tensor, indices


def rows_ascend(tensor: Tensor) -> bool:
    """Whether every line along the last dimension does."""
    return all(is_ascending(tensor.line(rest, tensor.ndim - 1)) for rest in indices(tensor.shape[:-1]))


def stored_floats(values: Iterable[float]) -> list[float]:
    """The values that a list attribute holds, since an op's definition stores floats in 32 bits."""
    with np.errstate(over="ignore"):
        return [float(np.float32(value)) for value in values]
