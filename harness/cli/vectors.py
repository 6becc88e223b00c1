"""The commands for runtimes outside Python."""

from pathlib import Path
from typing import Annotated

import typer

from opconform.cli import options
from opconform.cli.options import examples

app = typer.Typer()


@app.command(epilog=examples("export --op Neg --out vectors"))
def export(
    op: options.Ops = None,
    profile: options.ProfileOption = options.Profile.quick,
    cases: options.Cases = None,
    seed: options.Seed = 0,
    config: options.Config = None,
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder for the vectors.")] = options.DEFAULT_OUT
    / "vectors",
) -> None:
    """Write cases as a manifest and raw tensors, for a runtime that has no adapter."""
    from opconform import runner
    from opconform.backends.config import read_config
    from opconform.cases import Selection
    from opconform.cli.output import prepare, writing_to
    from opconform.reports.results import plural
    from opconform.spec import select

    pinned = read_config(config).pinned()
    request = runner.Request(select(op or ()), Selection(profile.value, seed, cases), pinned)
    prepare(out)
    with writing_to(out):
        count = runner.export(request, out)
    print(f"{plural(count, 'case')} in {out}. Write outputs.jsonl and outputs.bin there, then: opconform verify {out}")


@app.command(epilog=examples("verify vectors", "verify vectors outputs --expect known.yaml"))
def verify(
    vectors: Annotated[Path, typer.Argument(metavar="VECTORS", help="The folder that `export` wrote.")],
    outputs: Annotated[Path | None, typer.Argument(metavar="[OUTPUTS]", help="[default: the same folder]")] = None,
    expect: options.Expect = None,
    update: options.Update = False,
    documented_only: options.DocumentedOnly = False,
    jobs: options.Jobs = None,
    config: options.Config = None,
    out: options.Out = options.DEFAULT_OUT,
) -> None:
    """Judge the outputs that a runtime wrote for exported vectors."""
    from opconform import runner
    from opconform.backends.config import read_config
    from opconform.backends.replay import Replay
    from opconform.cases.formats.vectors import read_manifest
    from opconform.cli.output import writing_results
    from opconform.cli.run_request import expectations_for
    from opconform.gate.apply import apply_expectations
    from opconform.reports.results import Gate, Results

    read_config(config)
    file = expectations_for(expect, update=update)
    with writing_results(out, Results(plan=runner.new_plan(command="verify"), complete=False)) as writer:
        writer.save()  # No earlier pass may outlive outputs that turn out to be stale.
        manifest = read_manifest(vectors)
        replay = Replay(outputs or vectors, manifest)
        results = runner.verify(replay, vectors, manifest, jobs, writer.watcher)
        results.gate = Gate(documented_only=documented_only)
        writer.conclude(apply_expectations(results, file, [replay], update))
