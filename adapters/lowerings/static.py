"""Helpers for static inputs, which may come as a scalar or as a vector of one element (ruling 1)."""

from typing import Any


def scalar(value: Any) -> int:
    return int(value[0] if isinstance(value, tuple) else value)


def vector(value: Any) -> tuple[int, ...]:
    return value if isinstance(value, tuple) else (value,)
