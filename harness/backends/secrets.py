"""Keeping the private values of a backend's configuration out of results, reports and scripts."""

import base64
import json
import urllib.parse
from collections.abc import Iterator

from opconform.backends.backend import Backend
from opconform.backends.fingerprint import private_names

_SHORTEST_SECRET = 8
_SHORTEST_FRAGMENT = 12
"""So many characters in a row are masked even without the rest of their secret, which a backend may have cut off."""


class Secrets:
    """The values under `environment` and `options` that are long enough to be a key, in every usual spelling."""

    def __init__(self, backend: Backend) -> None:
        environment = dict(backend.runtime.environment)
        options = [(name, backend.options[name]) for name in backend.private_options]
        values = [*((name, environment[name]) for name in private_names(backend)), *options]
        self._names = {form: name for name, value in values for text in _texts(value) for form in _spellings(text)}
        self._fragments = {fragment: name for form, name in self._names.items() for fragment in _fragments(form)}
        self.options = {name: f"OPCONFORM_OPTION_{name}" for name, value in options if any(_texts(value))}
        """The options that hold a secret, each with the variable from which a script reads it as JSON."""

    def occur_in(self, text: str) -> bool:
        return any(form in text for form in self._names)

    def masked(self, text: str) -> str:
        """Returns the text with `$NAME` in place of each secret, and of each long fragment of one."""
        if not self._names:
            return text
        for form in sorted(self._names, key=len, reverse=True):
            text = text.replace(form, f"${self._names[form]}")
        parts, done = list[str](), 0
        for start, fragment in enumerate(_fragments(text)):
            if name := self._fragments.get(fragment):
                parts += [text[done:start], f"${name}"] if start > done or not parts else []
                done = start + _SHORTEST_FRAGMENT
        return "".join(parts) + text[done:]


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, list | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _texts(item)
    elif len(str(value)) >= _SHORTEST_SECRET:
        yield str(value)


def _spellings(secret: str) -> set[str]:
    """Returns the secret and each of its lines: as they are, quoted as Python, JSON and URLs do, and in Base64."""
    parts = [secret, *(line.strip() for line in secret.splitlines() if len(line.strip()) >= _SHORTEST_SECRET)]
    forms = set(parts)
    for part in parts:
        raw = part.encode(errors="replace")
        forms |= {repr(part)[1:-1], json.dumps(part)[1:-1], repr(raw)[2:-1], base64.b64encode(raw).decode()}
        forms |= {urllib.parse.quote(raw), urllib.parse.quote(raw, safe=""), urllib.parse.quote_plus(raw)}
    return forms


def _fragments(text: str) -> Iterator[str]:
    return (text[start : start + _SHORTEST_FRAGMENT] for start in range(len(text) - _SHORTEST_FRAGMENT + 1))
