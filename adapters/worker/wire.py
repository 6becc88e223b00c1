"""Messages between the harness and a worker: JSON and raw bytes, which any two NumPy versions read alike."""

from __future__ import annotations

import json
import math
import socket
import struct
from collections.abc import Iterable
from typing import Any

import ml_dtypes
import numpy as np

_INTEGERS = [f"{sign}int{bits}" for sign in ("", "u") for bits in (8, 16, 32, 64)]
_NUMPY = ["bool", *_INTEGERS, "float16", "float32", "float64", "complex64", "complex128"]
DTYPES: dict[str, Any] = {name: np.dtype(name) for name in _NUMPY} | {"bfloat16": np.dtype(ml_dtypes.bfloat16)}
NAMES: dict[Any, str] = {dtype: name for name, dtype in DTYPES.items()}

_LENGTHS = struct.Struct("<QQ")
_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


def layout(array: Any) -> list[Any]:
    return [NAMES[array.dtype], array.shape]


class Body:
    """The arrays of a message, taken in order."""

    def __init__(self, content: bytes) -> None:
        self._content, self._offset = content, 0

    def take(self, layout: list[Any]) -> Any:
        """Returns the next array, which is read-only."""
        dtype, shape = DTYPES[layout[0]], layout[1]
        array = np.frombuffer(self._content, dtype, math.prod(shape), self._offset).reshape(shape)
        self._offset += array.nbytes
        return array


class Channel:
    def __init__(self, connection: socket.socket) -> None:
        self.connection = connection
        self._reader = connection.makefile("rb", buffering=1 << 16)

    def send(self, header: dict[str, Any], arrays: Iterable[Any] = ()) -> None:
        text, body = _encode(header).encode(), b"".join([array.tobytes() for array in arrays])
        self.connection.sendall(b"".join((_LENGTHS.pack(len(text), len(body)), text, body)))

    def receive(self) -> tuple[dict[str, Any], Body]:
        """Raises EOFError if the other side has gone."""
        text_length, body_length = _LENGTHS.unpack(self._read(_LENGTHS.size))
        return json.loads(self._read(text_length).decode()), Body(self._read(body_length))

    def _read(self, count: int) -> bytes:
        content = self._reader.read(count)
        if len(content) < count:
            raise EOFError
        return content

    def close(self) -> None:
        self._reader.close()
        self.connection.close()
