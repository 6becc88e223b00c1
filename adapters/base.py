"""The interface that an adapter implements."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import Any


class Rejected(Exception):
    """The backend refused the inputs or attributes as wrong."""


class Unsupported(Exception):
    """The backend has no kernel for this op, dtype, rank or layout."""


class Fallback(Exception):
    """The op ran, but not on the device under test."""


class Unavailable(Exception):
    """Raised by an adapter's constructor: its library or device is not on this machine."""


class Adapter:
    """Runs one op at a time, in a worker process of its own. Only `run` is required."""

    validates: bool = True
    """False if the backend does not check its input. Cases that must be rejected are then `not-applicable`."""

    compiles: bool = False
    """True if the first call with a new signature compiles. The report then shows that time apart."""

    traits: Collection[str] = ()
    """Promises in TensorFlow's docs that the backend takes on. `cpu-kernels`: the errors that they give "on CPU"."""

    def run(self, op: str, inputs: dict[str, Any], attrs: dict[str, Any]) -> Sequence[Any]:
        """Returns the op's outputs as a flat list of arrays, or raises Rejected, Unsupported or Fallback.

        `inputs` holds fresh arrays, or lists of them, which are compared with the originals afterwards. `attrs` is
        as in a case file, with defaults filled in.
        """
        raise NotImplementedError(f"{type(self).__name__} must define run(self, op, inputs, attrs)")

    def describe(self) -> dict[str, str]:
        """Versions and devices, for the report."""
        return {}

    def script(self, op: str) -> str | None:
        """Python source that defines `run(inputs, attrs)` for one op without opconform, for findings' scripts."""
        return None
