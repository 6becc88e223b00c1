"""What a report says about a backend's set-up. No value of a variable outside a short list gets into one."""

import hashlib
import os
from collections.abc import Iterable
from pathlib import Path

from opconform.backends.backend import Backend
from opconform.spec.accuracy import Declared

_WELL_KNOWN = (
    *("TF_ENABLE_ONEDNN_OPTS", "TF_ENABLE_ZENDNN_OPTS", "TF_SET_ONEDNN_FPMATH_MODE", "TF_XLA_FLAGS", "XLA_FLAGS"),
    *("TF_DETERMINISTIC_OPS", "TF_CUDNN_DETERMINISTIC", "TF_CUDNN_USE_AUTOTUNE", "NVIDIA_TF32_OVERRIDE"),
    *("TF_NUM_INTRAOP_THREADS", "TF_NUM_INTEROP_THREADS", "OMP_NUM_THREADS"),
    *("ONEDNN_MAX_CPU_ISA", "DNNL_MAX_CPU_ISA", "ONEDNN_DEFAULT_FPMATH_MODE", "DNNL_DEFAULT_FPMATH_MODE"),
)
"""Variables that change which kernel runs, or how."""


def public_environment(backend: Backend) -> dict[str, str]:
    environment = os.environ | dict(backend.runtime.environment)
    return {name: environment[name] for name in sorted({*_WELL_KNOWN, *backend.public}) if name in environment}


def private_names(backend: Backend) -> list[str]:
    return [name for name in backend.private if name not in _WELL_KNOWN]


def declarations(declared: Declared) -> dict[str, str]:
    entries = {"declared precision": declared.precision, "declared algorithms": ", ".join(sorted(declared.algorithms))}
    entries["declared accumulation"] = "storage" if declared.accumulate == "storage" else None
    return {key: value for key, value in entries.items() if value}


def setup(backend: Backend, files: Iterable[str], declared: Declared, counts_launches: bool) -> dict[str, str]:
    """Returns what tells the backend from another of the same name and versions."""
    entries = {
        **declarations(declared),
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
