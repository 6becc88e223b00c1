"""What a report says about a backend's set-up. No value of a variable outside a short list gets into one."""

import hashlib
import os
from collections.abc import Iterable, Iterator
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
_SHORTEST_SECRET = 8


def public_environment(backend: Backend) -> dict[str, str]:
    environment = os.environ | dict(backend.runtime.environment)
    return {name: environment[name] for name in sorted({*_WELL_KNOWN, *backend.public}) if name in environment}


def private_names(backend: Backend) -> list[str]:
    return [name for name in backend.private if name not in _WELL_KNOWN]


def secret_options(backend: Backend) -> dict[str, str]:
    """Those that hold text long enough to be a key, each with the variable from which a script reads it as JSON."""
    return {
        name: f"OPCONFORM_OPTION_{name}" for name in backend.private_options if any(_secrets(backend.options[name]))
    }


def _secrets(value: object) -> Iterator[str]:
    if isinstance(value, str) and len(value) >= _SHORTEST_SECRET:
        yield value
    elif isinstance(value, list | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _secrets(item)


def redacted(text: str, backend: Backend) -> str:
    """A backend may repeat a key that it was given in an error message or a log."""
    environment = dict(backend.runtime.environment)
    variables = [(name, environment[name]) for name in private_names(backend)]
    for name, value in (*variables, *((name, backend.options[name]) for name in backend.private_options)):
        for secret in _secrets(value):
            text = text.replace(secret, f"${name}")
    return text


def declarations(declared: Declared) -> dict[str, str]:
    entries = {"declared precision": declared.precision, "declared algorithms": ", ".join(sorted(declared.algorithms))}
    return {key: value for key, value in entries.items() if value}


def setup(backend: Backend, files: Iterable[str], declared: Declared, counts_launches: bool) -> dict[str, str]:
    """What tells the backend from another of the same name and versions."""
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
