"""Merges a spec file with the templates that its `like` key names, and remembers which file gave each key."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from opconform.spec.document import Document, read
from opconform.spec.errors import BadInput, Place, unknown

_HERE = Path(__file__).parent


@dataclass
class MergedDocument(Document):
    """A file merged with its templates. An error names the file and line where the faulty key was written."""

    sources: dict[Place, Document] = field(default_factory=dict)
    """The file that gave each top-level key, such as `("terms",)`, and each entry, such as `("let", "axis")`."""

    @contextmanager
    def blame(self, *within: str | int) -> Iterator[None]:
        try:
            yield
        except (ValidationError, BadInput) as caught:
            error = caught if isinstance(caught, BadInput) else BadInput.from_validation(caught)
            place = (*within, *error.place)
            source = self.sources.get(place[:2]) or self.sources.get(place[:1])
            if source is None or source.path == self.path:
                with super().blame(*within):
                    raise
            with source.blame():
                raise BadInput(f"{error} (in a template of {self.path})", *place) from None

    def extend(self, more: "MergedDocument") -> None:
        """Adds the keys of `more`, joining sections entry by entry.

        An entry that is given again keeps its position and takes the new value, or is dropped if that is null. Users'
        specs may do either; the built-in ones only add.
        """
        for key, value in more.value.items():
            if isinstance(value, dict) and isinstance(base := self.value.get(key), dict):
                value = {name: entry for name, entry in (base | value).items() if entry is not None or name not in base}
            self.value[key] = value
        self.sources |= more.sources


@cache
def template_paths() -> dict[str, Path]:
    """Returns the file of each template, by the name that `like` uses for it."""
    found = [*_HERE.glob("ops/*/_*.yaml"), *_HERE.glob("templates/**/*.yaml")]
    return {path.stem.removeprefix("_"): path for path in sorted(found)}


def templates_named(document: Document) -> list[str]:
    """Returns the names under the file's own `like` key, in lower case."""
    like = document.value.get("like", [])
    return [str(name).lower() for name in (like if isinstance(like, list) else [like])]


def with_templates(document: Document) -> Document:
    """Returns the file merged with its templates, in order, with its own keys last."""
    return _merged(document) if isinstance(document.value, dict) else document


def _merged(document: Document) -> MergedDocument:
    merged = MergedDocument(document.path, {}, document.lines)
    for name in templates_named(document):
        if name not in template_paths():
            with document.blame():
                raise unknown("template", name, template_paths(), "like")
        merged.extend(_template(template_paths()[name]))
    own: dict[str, Any] = {key: value for key, value in document.value.items() if key != "like"}
    places: list[Place] = [(key,) for key in own]
    places += [(key, name) for key, value in own.items() if isinstance(value, dict) for name in value]
    merged.extend(MergedDocument(document.path, own, sources=dict.fromkeys(places, document)))
    return merged


@cache
def _template(path: Path) -> MergedDocument:
    return _merged(read(path))
