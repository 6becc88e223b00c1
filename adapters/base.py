"""The interface that an adapter implements."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from typing import Any, NamedTuple

WIDEN = "opconform-widen"
"""The attribute that asks the second opinion, and no other adapter, to compute in wider types."""


class Rejected(Exception):
    """The backend refused the inputs or attributes as wrong."""


class Unsupported(Exception):
    """The backend has no kernel for this op, dtype, rank or layout."""


class NoKernel(Unsupported):
    """The refusal does not depend on the values, so the other cases of the signature need not be tried."""


class Fallback(Exception):
    """The op ran, or would run, but not on the device under test."""


class HostKernel(Fallback):
    """The framework serves this op with a kernel of its own, whatever the device."""


class DeviceError(Exception):
    """The device failed, and cannot be trusted. The case counts as a crash, and the next gets a fresh worker."""


class Unavailable(Exception):
    """Raised by an adapter's constructor: its library or device is not on this machine."""


class Attrs(dict[str, Any]):
    """A case's attributes, as in a case file and with defaults filled in."""

    defaulted: Collection[str] = ()
    """The names of those that have their default value, which a runtime older than the attribute may ignore."""


class Stages(NamedTuple):
    """One case, taken apart so that `bench` can time each part. Each returns only when the device has finished."""

    upload: Callable[[], Any]
    """Gives a fresh copy of the inputs, on the device."""
    call: Callable[[Any], Any]
    """Takes what `upload` gave, and gives the outputs, still on the device."""
    download: Callable[[Any], Sequence[Any]]
    """Takes what `call` gave, and gives what `run` would."""


class Adapter:
    """Runs one op at a time, in a worker process of its own. Only `run` is required."""

    validates: bool = True
    """False if the backend does not check its input. Cases that must be rejected are then `not-applicable`."""

    compiles: bool = False
    """True if the first call with a new signature compiles. The report then shows that time apart."""

    traits: Collection[str] = ()
    """Promises in TensorFlow's docs that the backend takes on. `cpu-kernels`: the errors that they give "on CPU"."""

    precision: str | None = None
    """`tf32` or `bfloat16`, if float32 matrix products round their operands to that."""

    algorithms: Collection[str] = ()
    """`winograd` and `fft`, if convolutions may be computed in those ways."""

    accumulate: str | None = None
    """`storage`, if sums of float16 and bfloat16 are accumulated in that type and not in float32."""

    kernel_set: str = ""
    """What chooses among the backend's kernels on this machine, such as "AVX2". Each value gets its own baseline."""

    files: Collection[str] = ()
    """Libraries whose hashes belong in the report."""

    def run(self, op: str, inputs: dict[str, Any], attrs: Attrs) -> Sequence[Any]:
        """Returns the op's outputs as a flat list of arrays, or raises Rejected, Unsupported, Fallback or DeviceError.

        `inputs` holds fresh arrays, or lists of them, which are compared with the originals afterwards.
        """
        raise NotImplementedError(f"{type(self).__name__} must define run(self, op, inputs, attrs)")

    def describe(self) -> dict[str, str]:
        """Versions and devices, for the report."""
        return {}

    def launches(self) -> int | None:
        """How many kernels the device has launched so far. A result that comes with no launch is a `fallback`."""
        return None

    def stages(self, op: str, inputs: dict[str, Any], attrs: Attrs) -> Stages | None:
        """Returns the case as separate steps for timing. With None, `bench` times the whole of `run`."""
        return None

    def copy_stages(self, array: Any) -> Stages | None:
        """A copy of `array` within the device, as a yardstick for bandwidth. With None, the host's copy serves."""
        return None

    def definitions(self, ops: list[str]) -> dict[str, Any] | None:
        """TensorFlow's registered signatures of those ops that it has, for `spec lint`."""
        return None

    def script(self, op: str) -> str | None:
        """Python source that defines `run(inputs, attrs)` for one op without opconform, for findings' scripts."""
        return None
