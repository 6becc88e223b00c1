"""What a backend is made of, and which one a name stands for."""

import hashlib
import sys
from collections.abc import Mapping
from dataclasses import dataclass, field
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any

from opconform.errors import RunFailed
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
    runtime: Runtime = Runtime()
    exclusive: bool = False
    """Its device is best used by one worker at a time."""

    def fingerprint(self) -> dict[str, str]:
        """What tells this backend from another of the same name, beyond what its adapter reports."""
        path = self.adapter.rpartition(":")[0]
        if not path.endswith(".py"):
            return {}
        return {"adapter": f"adapter {hashlib.sha256(Path(path).read_bytes()).hexdigest()[:12]}"}


_TENSORFLOW = Runtime(("tensorflow",))
# Until an adapter names its own platform, JAX may start none but the CPU.
_JAX = Runtime(("jax",), (("JAX_PLATFORMS", "cpu"), ("XLA_PYTHON_CLIENT_PREALLOCATE", "false")))


def _tensorflow(name: str, device: str, mode: str) -> Backend:
    adapter = "opconform.adapters.tensorflow_adapter:TensorFlowAdapter"
    return Backend(name, adapter, {"device": device, "mode": mode}, _TENSORFLOW, device != "CPU")


def _jax(platform: str) -> Backend:
    adapter = "opconform.adapters.jax_adapter:JaxAdapter"
    return Backend(f"jax-{platform}", adapter, {"platform": platform}, _JAX, platform != "cpu")


BUILT_IN = {
    backend.name: backend
    for backend in (
        _tensorflow("tf-cpu", "CPU", "eager"),
        _tensorflow("tf-gpu", "GPU", "eager"),
        _tensorflow("tf-tpu", "TPU", "xla"),
        _tensorflow("tf-xla", "CPU", "xla"),
        _tensorflow("tf-xla-gpu", "GPU", "xla"),
        *map(_jax, ("cpu", "gpu", "tpu")),
    )
}


def known_backends() -> dict[str, Backend]:
    """The built-in backends, and those of installed packages."""
    installed = {entry.name: Backend(entry.name, entry.value) for entry in entry_points(group="opconform.adapters")}
    return BUILT_IN | {name: backend for name, backend in installed.items() if name not in BUILT_IN}


def backend_named(name: str, folder: Path = Path()) -> Backend:
    """The path of an adapter's file starts from `folder`."""
    if name.lower() in BUILT_IN:
        return BUILT_IN[name.lower()]
    path, colon, class_name = name.rpartition(":")
    if colon and path.endswith(".py"):
        if not (folder / path).is_file():
            raise RunFailed(f"backend {name} is missing: there is no file {path}")
        return Backend(name, f"{(folder / path).absolute()}:{class_name}")
    if name in (known := known_backends()):
        return known[name]
    if name.endswith(".py"):
        raise BadInput(f"name the adapter's class too, as in {name}:MyAdapter")
    raise unknown("backend", name, known)
