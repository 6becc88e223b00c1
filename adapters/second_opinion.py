"""A fast second opinion on a large output, from the op's JAX lowering on the CPU. It gives no verdict."""

from __future__ import annotations

from typing import Any

import numpy as np

from opconform.adapters.base import WIDEN, Attrs, Rejected, Unsupported
from opconform.adapters.jax_adapter import JaxAdapter

_WIDER = {"float16": "float32", "bfloat16": "float32", "float32": "float64", "complex64": "complex128"}


class SecondOpinion(JaxAdapter):
    def run(self, op: str, inputs: dict[str, Any], attrs: Attrs) -> list[Any]:
        """Computes in the next wider types where it can, so that its own rounding errors are negligible."""
        if attrs.pop(WIDEN, False):
            wide = {name: _widened(value) for name, value in inputs.items()}
            try:
                return super().run(op, wide, attrs)
            except (Rejected, Unsupported):
                pass
        return super().run(op, inputs, attrs)


def _widened(value: Any) -> Any:
    if isinstance(value, list):
        return list(map(_widened, value))
    return np.asarray(value, _WIDER.get(value.dtype.name))
