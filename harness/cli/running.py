"""The commands that run cases on backends."""

from pathlib import Path
from typing import Annotated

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
    from opconform.backends.live import Limits
    from opconform.backends.pool import BackendPool
    from opconform.cli.output import prepare, writing_results
    from opconform.cli.run_request import EarlierRun, expectations_for, gate_of, pinned_cases, selection_of
    from opconform.gate.apply import apply_expectations
    from opconform.judging.screen import start_screen
    from opconform.manual.pages import prepare_manual
    from opconform.reports.results import Results
    from opconform.run.shards import parse_shard
    from opconform.spec import select

    configuration = read_config(config)
    with writing_results(out, Results(plan=runner.new_plan(command="run"))) as writer:
        earlier = EarlierRun.read(writer.folder.resumable()) if resume else None
        before = writer.results = earlier.results if earlier else writer.results
        ops, gate = select(op or before.plan.ops), gate_of(expect, strict, documented_only, earlier)
        writer.folder.pinned = pinned_cases(pin or (), out, earlier)
        pool = BackendPool(configuration.chosen(backend or list(before.backends)), Limits(timeout, memory << 20))
        pool.required &= bool(backend) or not before.backends or any(b.required for b in before.backends.values())
        with pool.starting():
            request = runner.Request(
                ops,
                selection_of({"profile": profile and profile.value, "seed": seed, "cases": cases}, earlier),
                [*configuration.pinned(), *writer.folder.pinned],
                expectations_for(gate.expect_path, ops, update, strict),
                before.shard if shard is None else parse_shard(shard),
                gate,
            )
            if request.expectations and update:
                prepare(request.expectations.path.parent)
            if request.selection.has_layers:
                start_screen()
            prepare_manual(ops)
        with pool:
            results = runner.run(pool, request, jobs, writer.watcher, before if earlier else None)
            results = apply_expectations(results, request.expectations, pool.sessions, update)
        writer.conclude(results)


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
    from opconform.backends.live import Limits
    from opconform.backends.pool import BackendPool
    from opconform.cases import read_cases
    from opconform.cli.output import writing_results
    from opconform.cli.run_request import expectations_for
    from opconform.gate.apply import apply_expectations
    from opconform.reports.folder import FINDINGS
    from opconform.reports.results import Results

    configuration = read_config(config)
    given = [case for path in casefile for case in read_cases(path)]
    file = expectations_for(expect, [case.op for case in given])
    while any(path.resolve().is_relative_to(out.resolve() / FINDINGS) for path in casefile):
        out /= "check"  # Replaying a finding must not displace the run that found it.
    with writing_results(out, Results(plan=runner.new_plan(command="check"))) as writer:
        with BackendPool(configuration.chosen(backend), Limits(timeout, memory << 20)) as pool:
            results = apply_expectations(runner.check(pool, given, jobs, writer.watcher), file, pool.sessions)
        writer.conclude(results)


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
    from opconform.backends.live import Limits
    from opconform.backends.pool import BackendPool
    from opconform.cli.output import writing_results
    from opconform.cli.run_request import expectations_for
    from opconform.gate.apply import apply_expectations
    from opconform.reports.results import Results
    from opconform.spec import select

    configuration = read_config(config)
    ops, seed = select(op or ()), secrets.randbits(32) if seed is None else seed
    file = expectations_for(expect, ops)
    with writing_results(out, Results(plan=runner.new_plan(command="fuzz"))) as writer:
        with BackendPool(configuration.chosen(backend), Limits(timeout, memory << 20)) as pool:
            results = runner.fuzz(pool, ops, seconds, seed, jobs, writer.watcher)
            results = apply_expectations(results, file, pool.sessions)
        writer.conclude(results)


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
