"""What a report says about a backend's set-up. No value of a variable outside a short list gets into one."""

import hashlib
import os
from collections.abc import Iterable
from pathlib import Path

from opconform.backends import Backend

_WELL_KNOWN = (
    *("TF_ENABLE_ONEDNN_OPTS", "TF_ENABLE_ZENDNN_OPTS", "TF_SET_ONEDNN_FPMATH_MODE", "TF_XLA_FLAGS", "XLA_FLAGS"),
    *("TF_DETERMINISTIC_OPS", "TF_CUDNN_DETERMINISTIC", "TF_CUDNN_USE_AUTOTUNE", "NVIDIA_TF32_OVERRIDE"),
    *("TF_NUM_INTRAOP_THREADS", "TF_NUM_INTEROP_THREADS", "OMP_NUM_THREADS"),
    *("ONEDNN_MAX_CPU_ISA", "DNNL_MAX_CPU_ISA", "ONEDNN_DEFAULT_FPMATH_MODE", "DNNL_DEFAULT_FPMATH_MODE"),
)
"""Variables that change which kernel runs, or how."""
_SHORTEST_SECRET = 8


def public_environment(backend: Backend) -> dict[str, str]:
    environment = os.environ | dict(backend.runtime.environment)
    return {name: environment[name] for name in sorted({*_WELL_KNOWN, *backend.public}) if name in environment}


def private_names(backend: Backend) -> list[str]:
    return [name for name in backend.private if name not in _WELL_KNOWN]


def redacted(text: str, backend: Backend) -> str:
    """A backend may repeat a key that it was given in an error message or a log."""
    for name, value in backend.runtime.environment:
        if len(value) >= _SHORTEST_SECRET and value in text and name in private_names(backend):
            text = text.replace(value, f"${name}")
    return text


def setup(backend: Backend, files: Iterable[str], precision: str | None, counts_launches: bool) -> dict[str, str]:
    """What tells the backend from another of the same name and versions."""
    entries = {
        "declared precision": precision,
        "launch counter": "checked on every case" if counts_launches else None,
        "not claimed": str(backend.not_claimed),
        **{f"sha256 of {Path(path).name}": _digest(path) for path in dict.fromkeys([*backend.files, *files])},
        **public_environment(backend),
        "also set": ", ".join(private_names(backend)),
    }
    return {key: value for key, value in entries.items() if value}


def _digest(path: str) -> str:
    with open(path, "rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
