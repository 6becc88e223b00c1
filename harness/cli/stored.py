"""The commands that work on stored results."""

from pathlib import Path
from typing import Annotated

import typer

from opconform.cli import options
from opconform.cli.options import examples

app = typer.Typer()


@app.command(epilog=examples("merge shard-1 shard-2 shard-3 --out merged"))
def merge(
    folders: Annotated[list[Path], typer.Argument(metavar="DIR...", help="The output folder of each shard.")],
    config: options.Config = None,
    out: options.Out = options.DEFAULT_OUT,
) -> None:
    """Join the shards of one run."""
    from opconform.backends.config import read_config
    from opconform.cli.output import conclude
    from opconform.reports.results import read_results
    from opconform.run import shards
    from opconform.spec import BadInput

    read_config(config)
    if out.resolve() in [folder.resolve() for folder in folders]:
        raise BadInput(f"{out} holds one of the shards; choose another --out")
    conclude(shards.merge([(str(folder), read_results(folder)) for folder in folders]), out)


@app.command(epilog=examples("compare last-week opconform-out", "compare old-bench opconform-out/bench --threshold 5"))
def compare(
    old: Annotated[Path, typer.Argument(metavar="OLD_DIR")],
    new: Annotated[Path, typer.Argument(metavar="NEW_DIR")],
    threshold: options.Threshold = 10,
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="For timings. [default: NEW_DIR/compared]")] = None,
) -> None:
    """Show what is new, fixed, changed or slower between two runs. The exit status is 1 if anything got worse."""
    from opconform.cli.output import conclude
    from opconform.errors import RunFailed
    from opconform.reports.folder import folder_of
    from opconform.reports.results import read_results
    from opconform.reports.text import comparison
    from opconform.reports.text.values import printable
    from opconform.spec import BadInput

    runs = before, after = read_results(old), read_results(new)
    for folder, results in zip((old, new), runs):
        if results.failures:
            raise RunFailed(f"{folder} cannot be compared: {results.failures[0]}")
    if bool(before.timing) != bool(after.timing):
        raise BadInput(f"{old if before.timing else new} holds timings and the other run does not")
    if after.timing:
        from opconform.timing.changes import stored

        out = out or folder_of(new) / "compared"
        if out.resolve() in (folder_of(old).resolve(), folder_of(new).resolve()):
            raise BadInput(f"{out} holds one of the runs; choose another --out")
        conclude(stored(before, after, str(old), threshold / 100), out)
    changes = comparison.compare(before, after)
    print(printable(changes.text()))
    if not changes.compared:
        raise RunFailed("the two runs have no backend and op in common")
    raise typer.Exit(int(changes.worse))


@app.command(epilog=examples("report", "report last-week --expect known.yaml"))
def report(
    folder: Annotated[Path, typer.Argument(metavar="DIR")] = options.DEFAULT_OUT,
    expect: options.Expect = None,
    config: options.Config = None,
) -> None:
    """Write the reports again from a folder's results.json, and exit as its run did, or as --expect makes it."""
    from opconform.backends.config import read_config
    from opconform.cli.output import conclude
    from opconform.cli.run_request import expectations_for
    from opconform.gate.apply import apply_expectations
    from opconform.reports.folder import folder_of
    from opconform.reports.results import read_results

    read_config(config)
    results = read_results(folder)
    results.gate.expect_path = str(expect) if expect else results.gate.expect_path
    results = apply_expectations(results, expectations_for(expect, results.finished_ops))
    conclude(results, folder_of(folder), continues=True)
