"""The commands that run cases on backends."""

from pathlib import Path
from typing import Annotated

import typer

from opconform.cli import options
from opconform.cli.options import DEFAULT_OUT, Profile

app = typer.Typer()


@app.command(epilog="Example: opconform run --backend tf-cpu --op 'Inplace*' --op reduction")
def run(
    backend: options.Backends = None,
    op: options.Ops = None,
    profile: options.ProfileOption = Profile.quick,
    cases: Annotated[int | None, typer.Option(min=1, metavar="N", help="About this many cases per op.")] = None,
    seed: options.Seed = 0,
    pin: Annotated[list[Path] | None, typer.Option(metavar="CASEFILE", help="Run these cases too. Repeatable.")] = None,
    jobs: options.Jobs = None,
    timeout: options.Timeout = 30,
    memory: options.Memory = 4096,
    out: options.Out = DEFAULT_OUT,
) -> None:
    """Generate cases from the specs, run them on backends, and report."""
    from opconform import runner
    from opconform.cases import Selection, read_cases
    from opconform.cli.output import conclude, prepare, progress_bar
    from opconform.lab import Lab
    from opconform.session import Limits
    from opconform.spec import select

    ops = select(op or ())
    pinned = [case for path in pin or () for case in read_cases(path)]
    lab = Lab(backend or (), Limits(timeout, memory << 20))
    prepare(out)
    with lab:
        results = runner.run(lab, ops, Selection(profile.value, seed, cases), pinned, jobs, progress_bar)
    conclude(results, out)


@app.command(epilog="Example: opconform check opconform-out/findings/MaxPool-0123456789.json --backend tf-cpu")
def check(
    casefile: Annotated[list[Path], typer.Argument(metavar="CASEFILE...", help="YAML or JSON: one case, or a list.")],
    backend: options.Backends = None,
    jobs: options.Jobs = None,
    timeout: options.Timeout = 30,
    memory: options.Memory = 4096,
    out: options.Out = DEFAULT_OUT,
) -> None:
    """Judge the cases in a file, such as a finding's."""
    from opconform import runner
    from opconform.cases import read_cases
    from opconform.cli.output import conclude, prepare, progress_bar
    from opconform.lab import Lab
    from opconform.session import Limits

    given = [case for path in casefile for case in read_cases(path)]
    lab = Lab(backend or (), Limits(timeout, memory << 20))
    prepare(out)
    with lab:
        results = runner.check(lab, given, jobs, progress_bar)
    conclude(results, out)


@app.command()
def backends() -> None:
    """List the backends: which are present, and why the others are not."""
    from opconform.lab import Lab
    from opconform.reports.terminal import new_console, printable, table

    grid = table("backend", "state", "")
    with Lab() as lab:
        for session in lab.sessions:
            grid.add_row(session.name, "present", printable(", ".join(session.capabilities.about.values())))
        for name, reason in lab.absent.items():
            grid.add_row(name, "absent", printable(reason))
    new_console().print(grid)
