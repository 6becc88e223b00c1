"""The command line. Commands import what they need when they run, so that `--help` is quick."""

import io
import sys

import typer

from opconform.cli import running, specs, stored, timing, vectors
from opconform.cli.options import examples
from opconform.errors import RunFailed

app = typer.Typer(
    help="Check that a backend runs TensorFlow's raw ops as their specification says.",
    epilog=examples(
        "run --op founding",
        "run -b my_adapter.py:Mine --expect known.yaml --update",
        "spec show InplaceSub",
        "run --help",
    ),
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.add_typer(running.app)
app.add_typer(timing.app)
app.add_typer(vectors.app)
app.add_typer(stored.app)
app.add_typer(specs.app, name="spec")


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        app()
    except Exception as error:
        sys.exit(_explain(error))


def _explain(error: Exception) -> int:
    """Prints what went wrong, and gives the exit status. Status 1 would read as a divergence."""
    import traceback

    from opconform.reports.text.values import printable
    from opconform.spec import BadInput

    if isinstance(error, BadInput | RunFailed | OSError):
        print(f"error: {printable(str(error))}", file=sys.stderr)
    else:
        traceback.print_exception(error)
        print("error: this is a fault in opconform, and says nothing about the backend", file=sys.stderr)
    return 2 if isinstance(error, BadInput) else 3
