"""Reading the YAML and JSON files that people type, with errors that name the file and line."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from opconform.spec.errors import BadInput, Place

Model = TypeVar("Model", bound=BaseModel)
MAX_BYTES = 128 * 2**20
MAX_DEPTH = 32
MAX_ALIASED_VALUES = 1_000_000

# YAML 1.2's core schema. PyYAML follows 1.1, where `1e-3` is text, `no` is false and `010` is eight.
_WORDS = {"": None, "~": None, "null": None, "true": True, "false": False, "-0": -0.0}
_WORDS |= {sign + ".inf": float(sign + "inf") for sign in ("", "+", "-")} | {".nan": float("nan")}
_INTEGER = re.compile(r"[-+]?[0-9]{1,400}")
_FLOAT = re.compile(r"[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?")


@dataclass
class Document:
    path: Path
    value: Any = None
    lines: dict[Place, int] = field(default_factory=dict)
    spellings: dict[Place, str] = field(default_factory=dict)
    """The scalar values of keys, as they were typed."""

    @contextmanager
    def blame(self, *within: str | int) -> Iterator[None]:
        """Adds the file, line and place to an error about the value at `within`."""
        try:
            yield
        except (ValidationError, BadInput) as caught:
            error = caught if isinstance(caught, BadInput) else BadInput.from_validation(caught)
            raise self._error(str(error), (*within, *error.place)) from None

    def _error(self, cause: str, place: Place) -> BadInput:
        line = next((self.lines[place[:n]] for n in range(len(place), -1, -1) if place[:n] in self.lines), 1)
        return BadInput(f"{self.path}:{line}: {place_text(place)}{cause}")


def place_text(place: Place) -> str:
    where = "".join(f"[{key}]" if isinstance(key, int) else f".{key}" for key in place).removeprefix(".")
    return where and f"{where}: "


def text_of(path: Path) -> str:
    """Reads a file that a program wrote. It has no limit of size, unlike those that people type."""
    try:
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise BadInput(f"{path}: cannot be read: {error.strerror}") from None
    except UnicodeError:
        raise BadInput(f"{path}: not UTF-8 text") from None


def lines_of(path: Path) -> list[tuple[int, str]]:
    """Returns the lines that are not blank, with their numbers."""
    return [(number, line) for number, line in enumerate(text_of(path).split("\n"), 1) if line.strip()]


def parse_json(text: str, model: type[Model], where: str) -> Model:
    try:
        return model.model_validate_json(text)
    except ValidationError as error:
        problem = BadInput.from_validation(error)
        raise BadInput(f"{where}: {place_text(problem.place)}{problem}") from None


def read_json(path: Path, model: type[Model], what: str) -> Model:
    return parse_json(text_of(path), model, f"{path}: not {what} that this version can read")


def read(path: Path) -> Document:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise BadInput(f"{path}: larger than the limit of {MAX_BYTES >> 20} MiB; split it")
        content = path.read_bytes()
    except OSError as error:
        raise BadInput(f"{path}: cannot be read: {error.strerror}") from None
    builder = _Builder(Document(path), yaml.parse(content, yaml.CBaseLoader))
    try:
        return builder.build()
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line if error.problem_mark else 0
        has_tab = b"\t" in b"".join(content.splitlines()[line : line + 1])
        hint = "; indent with spaces, not tabs" if has_tab else ""
        raise BadInput(f"{path}:{line + 1}: not valid YAML or JSON: {error.problem}{hint}") from None
    except yaml.YAMLError as error:
        raise BadInput(f"{path}: not UTF-8 text: {str(error).splitlines()[0]}") from None


@dataclass
class _Builder:
    """Builds values from parser events, so that limits apply before anything large or deep exists."""

    document: Document
    events: Iterator[Any]
    anchors: dict[str, tuple[Any, int]] = field(default_factory=dict)
    values: int = 0
    aliased_values: int = 0

    def build(self) -> Document:
        for event in self.events:
            if isinstance(event, yaml.NodeEvent):
                if self.document.value is not None and getattr(event, "value", None) != "":
                    raise self._error(event, "a second document follows `---`; put everything in one")
                if (value := self._node(event, ())) is not None:
                    self.document.value = value
        return self.document

    def _node(self, event: Any, place: Place) -> Any:
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event)
        before = self.values
        self.values += 1
        if isinstance(event, yaml.ScalarEvent):
            value = event.value if event.style or event.tag else _plain(event.value)
        elif len(place) >= MAX_DEPTH:
            raise self._error(event, f"nested deeper than the limit of {MAX_DEPTH} levels")
        else:
            self.document.lines.setdefault(place, event.start_mark.line + 1)
            value = self._list(place) if isinstance(event, yaml.SequenceStartEvent) else self._mapping(place)
        if event.anchor:
            self.anchors[event.anchor] = value, self.values - before
        return value

    def _alias(self, event: Any) -> Any:
        if event.anchor not in self.anchors:
            raise self._error(event, f"the alias *{event.anchor} has no complete anchor before it")
        value, size = self.anchors[event.anchor]
        self.values += size
        self.aliased_values += size
        if self.aliased_values > MAX_ALIASED_VALUES:
            raise self._error(event, f"aliases repeat more than the limit of {MAX_ALIASED_VALUES:,} values")
        return value

    def _list(self, place: Place) -> list[Any]:
        items: list[Any] = []
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            items.append(self._node(event, (*place, len(items))))
        return items

    def _mapping(self, place: Place) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                raise self._error(event, "a key must be plain text")
            inner = (*place, event.value)
            if event.value in mapping:
                first = self.document.lines[inner]
                raise self._error(event, f"the key {event.value!r} is already on line {first}; keep one")
            self.document.lines[inner] = _line(event)
            mapping[event.value] = self._node(value := next(self.events), inner)
            if isinstance(value, yaml.ScalarEvent):
                self.document.spellings[inner] = value.value
        merged = mapping.pop("<<") if isinstance(mapping.get("<<"), dict) else {}
        return merged | mapping

    def _error(self, event: Any, cause: str) -> BadInput:
        return BadInput(f"{self.document.path}:{_line(event)}: {cause}")


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


def _plain(text: str) -> Any:
    if (word := text.lower()) in _WORDS:
        return _WORDS[word]
    if _INTEGER.fullmatch(text):
        return int(text)
    return float(text) if _FLOAT.fullmatch(text) else text
