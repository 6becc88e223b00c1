"""What a backend is made of, and which one a name stands for."""

import os
import shutil
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any

from opconform.adapters import hardware
from opconform.backends.claims import NotClaimed
from opconform.errors import RunFailed
from opconform.spec.accuracy import Declared
from opconform.spec.errors import BadInput, unknown


@dataclass(frozen=True, slots=True)
class Runtime:
    """An interpreter with a framework imported. Backends that share one share the cost of that import."""

    preload: tuple[str, ...] = ()
    environment: tuple[tuple[str, str], ...] = ()
    python: str = sys.executable


@dataclass(frozen=True, slots=True)
class Backend:
    name: str
    adapter: str
    """`module:Class` or `/path/to/file.py:Class`."""
    options: Mapping[str, Any] = field(default_factory=dict)
    """The arguments of the adapter's constructor."""
    runtime: Runtime = Runtime()
    launch_counter: str | None = None
    declared: Declared = Declared()
    not_claimed: NotClaimed = field(default_factory=NotClaimed)
    public: Sequence[str] = ()
    """Environment variables whose values go in reports, besides the well-known ones."""
    private: Sequence[str] = ()
    """The other variables that its configuration sets, which may hold secrets."""
    private_options: Sequence[str] = ()
    """The options that its configuration gives, which may hold secrets too."""

    @property
    def accelerator(self) -> str | None:
        """The name of its device, or None for the CPU. Only one worker at a time may use an accelerator."""
        kind, _, number = str(self.options.get("device", "CPU")).upper().partition(":")
        return None if kind == "CPU" else f"{'GPU' if kind in ('CUDA', 'ROCM') else kind}:{number or 0}"

    @property
    def files(self) -> list[str]:
        """The files of its adapter, plugin and op libraries."""
        path = self.adapter.rpartition(":")[0]
        libraries = [self.options.get("plugin"), *self.options.get("op_libraries", ())]
        return [path] * path.endswith(".py") + [library for library in libraries if library]

    @property
    def preloaded_runtime(self) -> Runtime:
        """Its runtime, in which a user's adapter is imported once for all workers if Linux can show that to be safe."""
        is_ours = any(self.adapter == adapter for adapter, _ in FRAMEWORKS.values())
        if is_ours or self.accelerator or self.runtime.preload or sys.platform != "linux":
            return self.runtime
        return replace(self.runtime, preload=(self.adapter,))

    def lacks(self) -> str | None:
        """Returns why the backend cannot start, if that shows without loading any of its libraries."""
        if not shutil.which(self.runtime.python):
            return f"there is no interpreter {self.runtime.python}"
        if (self.accelerator or "").startswith("TPU:") and not hardware.has_tpu():
            return hardware.NO_TPU
        return next((f"there is no file {path}" for path in self.files if not os.path.isfile(path)), None)


FRAMEWORKS = {
    "tensorflow": ("opconform.adapters.tf.adapter:TensorFlowAdapter", "opconform.adapters.tf.preload"),
    "jax": ("opconform.adapters.jax_adapter:JaxAdapter", "jax"),
}
"""The adapter of each framework, and the module that its fork server imports."""


def runtime_for(framework: str, device: str, environment: Mapping[str, str], python: str = sys.executable) -> Runtime:
    """libtpu asks a cloud metadata server as it loads, so it loads only for a TPU, and is told not to ask."""
    for_tpu = device.upper().startswith("TPU")
    defaults = {"TPU_SKIP_MDS_QUERY": "1"} if for_tpu else {"TPU_LOAD_LIBRARY": "0"}
    if framework == "jax":  # Until the adapter names its own platform, JAX may start none but the CPU.
        defaults |= {"JAX_PLATFORMS": "cpu", "XLA_PYTHON_CLIENT_PREALLOCATE": "false"}
    preload = (FRAMEWORKS[framework][1],) if framework in FRAMEWORKS and not for_tpu else ()
    return Runtime(preload, tuple((defaults | dict(environment)).items()), python)


def _built_in(name: str, framework: str, device: str, **options: str) -> Backend:
    return Backend(name, FRAMEWORKS[framework][0], {"device": device, **options}, runtime_for(framework, device, {}))


BUILT_IN = {
    backend.name: backend
    for backend in (
        _built_in("tf-cpu", "tensorflow", "CPU", mode="eager"),
        _built_in("tf-gpu", "tensorflow", "GPU", mode="eager"),
        _built_in("tf-tpu", "tensorflow", "TPU", mode="xla"),
        _built_in("tf-xla", "tensorflow", "CPU", mode="xla"),
        _built_in("tf-xla-gpu", "tensorflow", "GPU", mode="xla"),
        *(_built_in(f"jax-{device}", "jax", device) for device in ("cpu", "gpu", "tpu")),
    )
}


def known_backends() -> dict[str, Backend]:
    """Returns the built-in backends, and those that installed packages register."""
    installed = {entry.name: Backend(entry.name, entry.value) for entry in entry_points(group="opconform.adapters")}
    return BUILT_IN | {name: backend for name, backend in installed.items() if name not in BUILT_IN}


def backend_named(name: str, folder: Path = Path(), configured: Sequence[Backend] = ()) -> Backend:
    """Returns the backend that a name stands for. A relative path to an adapter starts from `folder`."""
    own = BUILT_IN | {backend.name.lower(): backend for backend in configured}
    if name.lower() in own:
        return own[name.lower()]
    path, colon, class_name = name.rpartition(":")
    if colon and path.endswith(".py"):
        if not (folder / path).is_file():
            raise RunFailed(f"backend {name} is missing: there is no file {path}")
        return Backend(f"{Path(path)}:{class_name}", f"{(folder / path).absolute()}:{class_name}")
    if name in (known := known_backends()):
        return known[name]
    if name.endswith(".py"):
        raise BadInput(f"name the adapter's class too, as in {name}:MyAdapter")
    raise unknown("backend", name, [*known, *(backend.name for backend in configured)])
