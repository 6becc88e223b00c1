"""The commands that run cases on backends."""

from pathlib import Path
from typing import Annotated, Any

import typer

from opconform.cli import options
from opconform.cli.options import DEFAULT_OUT, Profile, examples

app = typer.Typer()


@app.command(
    epilog=examples(
        "run --op founding",
        "run -b tf-cpu --op 'Inplace*' --op reduction --expect stock",
        "run -b my_adapter.py:Mine --expect known.yaml --update",
        "run --profile full --shard 1/4 --out shard-1",
    )
)
def run(
    backend: options.Backends = None,
    op: options.Ops = None,
    profile: Annotated[Profile | None, typer.Option(case_sensitive=False, help="How deep. [default: quick]")] = None,
    cases: options.Cases = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="Another seed gives other cases. [default: 0]")] = None,
    pin: Annotated[list[Path] | None, typer.Option(metavar="PATH", help="Run a case file or folder too.")] = None,
    shard: Annotated[str | None, typer.Option(metavar="I/N", help="Run one share of the ops, for `merge`.")] = None,
    expect: options.Expect = None,
    update: options.Update = False,
    strict: Annotated[bool, typer.Option("--strict", help="Fail if a known divergence is gone.")] = False,
    documented_only: options.DocumentedOnly = False,
    resume: Annotated[bool, typer.Option("--resume", help="Finish the incomplete run in the output folder.")] = False,
    jobs: options.Jobs = None,
    timeout: options.Timeout = 30,
    memory: options.Memory = 4096,
    config: options.Config = None,
    out: options.Out = DEFAULT_OUT,
) -> None:
    """Generate cases from the specs, run them on backends, and report."""
    from opconform import runner
    from opconform.backends.config import read_config
    from opconform.backends.pool import BackendPool
    from opconform.backends.session import Limits
    from opconform.cases import Selection, read_cases
    from opconform.cli.output import ResultWriter, conclude, prepare
    from opconform.gate.known import expectations_for
    from opconform.reference import definition
    from opconform.reports.html.page import compile_templates
    from opconform.reports.results import Gate, Results, read_results
    from opconform.run.shards import parse_shard
    from opconform.spec import select

    configuration = read_config(config)
    earlier = read_results(out) if resume else None
    given: dict[str, Any] = {"profile": profile and profile.value, "seed": seed, "cases": cases}
    kept = earlier.plan.model_dump(include=set(given), exclude_none=True) if earlier else {}
    ops = select(op or (earlier.plan.ops if earlier else ()))
    pool = BackendPool(
        configuration.chosen(backend or list(earlier.backends if earlier else ())), Limits(timeout, memory << 20)
    )
    with pool.starting():
        request = runner.Request(
            ops,
            Selection(**kept | {name: value for name, value in given.items() if value is not None}),
            [*configuration.pinned(), *(case for path in pin or () for case in read_cases(path))],
            expectations_for(expect, update, strict),
            parse_shard(shard) if shard is not None else earlier.shard if earlier else None,
        )
        if expect and update:
            prepare(expect.parent)
        recorder = ResultWriter(out, earlier or Results(plan=request.plan(), shard=request.shard))
        compile_templates()
        for name in ops:
            definition(name)  # Imported once, and not by every job.
    with recorder.keeping_what_is_done(), pool:
        results = runner.run(pool, request, jobs, recorder.watcher, earlier)
        results.gate = Gate(strict=strict, documented_only=documented_only)
        if file := request.expectations:
            results = runner.apply_expectations(pool, results, runner.updated(pool, results, file) if update else file)
    conclude(results, out)


@app.command(epilog=examples("check my-cases.yaml -b tf-cpu -b tf-xla", "check opconform-out/findings -b tf-cpu"))
def check(
    casefile: Annotated[list[Path], typer.Argument(metavar="CASEFILE...", help="YAML or JSON: one case, or a list.")],
    backend: options.Backends = None,
    expect: options.Expect = None,
    jobs: options.Jobs = None,
    timeout: options.Timeout = 30,
    memory: options.Memory = 4096,
    config: options.Config = None,
    out: options.Out = DEFAULT_OUT,
) -> None:
    """Judge the cases in a file, such as a finding's."""
    from opconform import runner
    from opconform.backends.config import read_config
    from opconform.backends.pool import BackendPool
    from opconform.backends.session import Limits
    from opconform.cases import read_cases
    from opconform.cli.output import ResultWriter, conclude
    from opconform.gate.known import expectations_for
    from opconform.reports.results import Results

    configuration = read_config(config)
    given = [case for path in casefile for case in read_cases(path)]
    file, pool = expectations_for(expect), BackendPool(configuration.chosen(backend), Limits(timeout, memory << 20))
    if out == DEFAULT_OUT and any(path.resolve().is_relative_to(out.resolve() / "findings") for path in casefile):
        out /= "check"  # Replaying a finding must not replace the run that found it.
    recorder = ResultWriter(out, Results(plan=runner.new_plan(command="check")))
    with recorder.keeping_what_is_done(), pool:
        results = runner.check(pool, given, jobs, recorder.watcher)
        results = runner.apply_expectations(pool, results, file) if file else results
    conclude(results, out)


@app.command(epilog=examples("fuzz --op GatherV2 --seconds 120", "run --pin opconform-out/findings"))
def fuzz(
    backend: options.Backends = None,
    op: options.Ops = None,
    seconds: Annotated[float, typer.Option("--seconds", "--time", min=0, max=10**7, help="How long to search.")] = 60,
    seed: Annotated[int | None, typer.Option(metavar="N", help="[default: a new one each time]")] = None,
    expect: options.Expect = None,
    jobs: options.Jobs = None,
    timeout: options.Timeout = 30,
    memory: options.Memory = 4096,
    config: options.Config = None,
    out: options.Out = DEFAULT_OUT,
) -> None:
    """Search with Hypothesis for a given time, and save each finding as a case file."""
    import secrets

    from opconform import runner
    from opconform.backends.config import read_config
    from opconform.backends.pool import BackendPool
    from opconform.backends.session import Limits
    from opconform.cli.output import ResultWriter, conclude
    from opconform.gate.known import expectations_for
    from opconform.reports.results import Results
    from opconform.spec import select

    configuration = read_config(config)
    ops, file = select(op or ()), expectations_for(expect)
    pool = BackendPool(configuration.chosen(backend), Limits(timeout, memory << 20))
    recorder = ResultWriter(out, Results(plan=runner.new_plan(command="fuzz")))
    with recorder.keeping_what_is_done(), pool:
        results = runner.fuzz(
            pool, ops, seconds, secrets.randbits(32) if seed is None else seed, jobs, recorder.watcher
        )
        results = runner.apply_expectations(pool, results, file) if file else results
    conclude(results, out)


@app.command(epilog=examples("backends", "backends --config vendors.yaml"))
def backends(config: options.Config = None) -> None:
    """List the backends: which are present, and why the others are not."""
    from opconform.backends.backend import known_backends
    from opconform.backends.config import read_config
    from opconform.backends.pool import BackendPool
    from opconform.reports.text.terminal import new_console, table
    from opconform.reports.text.values import printable

    grid = table("backend", "state", "")
    with BackendPool([*read_config(config).backends, *known_backends().values()], required=False) as pool:
        for session in pool.sessions:
            grid.add_row(session.name, "present", printable(", ".join(session.capabilities.about.values())))
        for name, reason in pool.absent.items():
            grid.add_row(name, "absent", printable(reason))
    new_console().print(grid)
