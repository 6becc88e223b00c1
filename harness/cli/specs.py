"""The commands about the specification itself."""

from pathlib import Path
from typing import Annotated

import typer

from opconform.cli import options
from opconform.cli.options import examples

app = typer.Typer(
    help="List, show and check the specs.",
    epilog=examples("spec show InplaceSub", "spec manual --out manual"),
    no_args_is_help=True,
)


def _add_ops(config: Path | None) -> None:
    from opconform.backends.config import read_config

    read_config(config)


@app.command("list", epilog=examples("spec list", "spec list reduction 'Matrix*'"))
def list_specs(ops: options.OpArguments = None, config: options.Config = None) -> None:
    """List ops, with their families."""
    from opconform.reports.text.terminal import new_console, table
    from opconform.spec import load, select

    _add_ops(config)
    grid = table("op", "family", "summary")
    for spec in map(load, select(ops or ())):
        grid.add_row(spec.op, spec.family, spec.file.summary)
    new_console().print(grid)


@app.command(epilog=examples("spec show InplaceSub"))
def show(op: Annotated[str, typer.Argument(metavar="OP")], config: options.Config = None) -> None:
    """Show an op's files, signature, constraints, accuracy, examples and reference."""
    from opconform.manual.places import places
    from opconform.manual.source_listing import Listings
    from opconform.reference import definition
    from opconform.reports.text.spec_text import spec_lines
    from opconform.spec import load

    _add_ops(config)
    spec = load(op)
    print(*spec_lines(spec, places(spec), Listings().of(definition(spec.op), spec.op).text), sep="\n")


@app.command(epilog=examples("spec manual", "spec manual pooling Softmax --out manual"))
def manual(
    ops: options.OpArguments = None,
    config: options.Config = None,
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder for manual.html.")] = options.DEFAULT_OUT,
) -> None:
    """Write the specs as one HTML page, with each op's reference and known divergences."""
    from opconform.cli.output import writing_to
    from opconform.manual.pages import write_manual
    from opconform.spec import select

    _add_ops(config)
    with writing_to(out):
        print(f"Manual: {write_manual(select(ops or ()), out).resolve()}")


@app.command(epilog=examples("spec lint founding", "spec lint my-ops/Twice.yaml"))
def lint(
    targets: Annotated[
        list[str] | None, typer.Argument(metavar="[OP|FILE]...", help="Ops, globs, families or spec files.")
    ] = None,
    backend: Annotated[str, typer.Option("--backend", "-b", metavar="B", help="Whose op definitions.")] = "tf-cpu",
    config: options.Config = None,
) -> None:
    """Check specs against their examples and the installed TensorFlow's op definitions."""
    from opconform.backends.config import read_config
    from opconform.backends.live import Absent
    from opconform.backends.pool import BackendPool
    from opconform.errors import RunFailed
    from opconform.manual.lint import own_problems, signature_problems
    from opconform.reports.results import plural
    from opconform.spec import load, load_file, select
    from opconform.spec.catalogue import is_built_in

    chosen = read_config(config).chosen([backend])
    files = [target for target in targets or () if target.lower().endswith((".yaml", ".yml"))]
    names = [target for target in targets or () if target not in files]
    specs = [*map(load, select(names) if names or not files else ()), *(load_file(Path(file)) for file in files)]
    problems = [f"{spec.op}: {problem}" for spec in specs for problem in own_problems(spec)]
    try:
        with BackendPool(chosen) as pool:
            registered = pool.sessions[0].ask("definitions", [spec.op for spec in specs])
        for spec in specs:
            if registered is not None and (spec.op in registered or is_built_in(spec)):
                problems += [f"{spec.op}: {text}" for text in signature_problems(spec, registered.get(spec.op))]
            else:
                print(f"{spec.op}: its signature was not checked, since {backend} does not define it")
    except Absent as absent:
        if not problems:
            raise RunFailed(
                f"the specs are consistent, but their signatures were not checked: {absent.reason}"
            ) from None
    print(*problems, f"{plural(len(specs), 'spec')}, {plural(len(problems), 'problem')}", sep="\n")
    raise typer.Exit(1 if problems else 0)


@app.command(epilog=examples("spec coverage GatherV2 --profile quick"))
def coverage(
    ops: options.OpArguments = None,
    op: options.Ops = None,
    profile: options.ProfileOption = options.Profile.full,
    seed: options.Seed = 0,
    config: options.Config = None,
) -> None:
    """Show what the generated cases reach. The exit status is 1 if they miss a dtype, a value or a constraint."""
    from opconform.cases import Selection
    from opconform.cases.generator.coverage import coverage
    from opconform.reports.text.terminal import coverage_table, new_console
    from opconform.spec import load, select

    _add_ops(config)
    found = [coverage(load(name), Selection(profile.value, seed)) for name in select([*(ops or ()), *(op or ())])]
    gaps = [f"{each.spec.op}: {gap}" for each in found for gap in each.gaps()]
    new_console().print(coverage_table(found), *gaps, sep="\n")
    raise typer.Exit(1 if gaps else 0)
