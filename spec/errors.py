"""The error for anything that a user typed wrongly."""

import difflib
from collections.abc import Iterable

from pydantic import ValidationError

Place = tuple[str | int, ...]
"""Keys and list positions that lead from the top of a document to one value."""

_CAUSES = {
    "extra_forbidden": "unknown key; correct or remove it",
    "missing": "this key is required",
    "model_type": "expected a mapping of keys to values",
}


class BadInput(ValueError):
    """A bad file, name or option. The message is complete, and is shown without a traceback."""

    def __init__(self, message: str, *place: str | int) -> None:
        super().__init__(message)
        self.place: Place = place

    @classmethod
    def from_validation(cls, error: ValidationError, *within: str | int) -> "BadInput":
        # A misspelt key is both unknown and missing, and the unknown one has a line.
        first = min(error.errors(), key=lambda detail: detail["type"] != "extra_forbidden")
        return cls(_CAUSES.get(first["type"], first["msg"].removeprefix("Value error, ")), *within, *first["loc"])


def unknown(kind: str, name: str, known: Iterable[str], *place: str | int) -> BadInput:
    """Returns the error for a name that is not among `known`. It suggests the nearest name, or lists them all."""
    by_lower = {candidate.lower(): candidate for candidate in known}
    nearest = difflib.get_close_matches(name.lower(), by_lower, n=1, cutoff=0.6 if len(by_lower) <= 16 else 0)
    if nearest:
        return BadInput(f"unknown {kind} {name!r}; did you mean {by_lower[nearest[0]]!r}?", *place)
    choices = f"choose from {', '.join(by_lower.values())}" if by_lower else "there are none"
    return BadInput(f"unknown {kind} {name!r}; {choices}", *place)
