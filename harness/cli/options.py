"""Options that several commands share."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer


class Profile(StrEnum):
    quick = "quick"
    full = "full"


def examples(*commands: str) -> str:
    """The end of a command's help. The backspace keeps its lines from being refilled."""
    return "\b\nExamples:\n" + "\n".join(f"  opconform {command}" for command in commands)


Backends = Annotated[
    list[str] | None,
    typer.Option(
        "--backend",
        "-b",
        metavar="B",
        help="A backend's name, or file.py:Class. Repeatable. [default: those configured, or else all present]",
    ),
]
Ops = Annotated[
    list[str] | None,
    typer.Option("--op", metavar="NAME", help="An op, a glob or a family. Repeatable. [default: all]"),
]
OpArguments = Annotated[list[str] | None, typer.Argument(metavar="[OP]...", help="Ops, globs or families.")]
ProfileOption = Annotated[Profile, typer.Option("--profile", case_sensitive=False, help="How deep to go.")]
Seed = Annotated[int, typer.Option(metavar="N", help="Another seed gives other cases.")]
Cases = Annotated[int | None, typer.Option(min=1, metavar="N", help="About this many cases per op.")]
Expect = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="Known divergences; `stock` for those of the pinned TensorFlow and JAX."),
]
DocumentedOnly = Annotated[bool, typer.Option("--documented-only", help="Let findings that rest on a ruling pass.")]
Jobs = Annotated[
    int | None,
    typer.Option(min=1, metavar="N", help="Ops examined at once. [default: the cores, up to 8; 1 with an accelerator]"),
]
Timeout = Annotated[float, typer.Option(min=0.001, max=86400, metavar="SECONDS", help="How long one case may take.")]
Memory = Annotated[int, typer.Option(min=64, max=2**30, metavar="MIB", help="How much memory one worker may hold.")]
Out = Annotated[Path, typer.Option(metavar="DIR", help="The folder for results.json and the reports.")]
DEFAULT_OUT = Path("opconform-out")
Update = Annotated[bool, typer.Option("--update", help="Write or refresh the expectation file.")]
Config = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Your own backends and ops. [default: opconform.yaml, if present]")
]
Threshold = Annotated[float, typer.Option(min=1, max=1000, metavar="PERCENT", help="The least slowdown that counts.")]
