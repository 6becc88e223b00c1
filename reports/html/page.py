"""Pages that need no other file and no network."""

import base64
import hashlib
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import jinja2

from opconform.reports.results import plural

REPORT, MANUAL = "report.html", "manual.html"
"""The two pages link to each other, so they must be in one folder."""

_TEMPLATES = Path(__file__).with_name("templates")


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_TEMPLATES),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"plural": plural, "thousands": "{:,}".format}
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}
    return environment


def compile_templates() -> None:
    """Compiles the templates ahead of time, for a command that is waiting for its backends anyway."""
    for name in _environment().list_templates(["html"]):
        _environment().get_template(name)


def _joined(names: Sequence[str]) -> str:
    return "".join((_TEMPLATES / name).read_text(encoding="utf-8") for name in names)


def page(template: str, styles: Sequence[str], scripts: Sequence[str], **context: object) -> str:
    """The page's policy forbids every request, and any script but these."""
    script = _joined(scripts)
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    style = _joined(["base.css", *styles])
    return _environment().get_template(template).render(context, style=style, script=script, digest=digest)
