"""The commands that time ops."""

from pathlib import Path
from typing import Annotated

import typer

from opconform.cli import options
from opconform.cli.options import examples

app = typer.Typer()


@app.command(
    epilog=examples(
        "bench -b tf-cpu --op reduction",
        "bench -b new-build --against old-build --op linalg",
        "bench -b tf-cpu --history timings.jsonl --label v1.2",
    )
)
def bench(
    backend: options.Backends = None,
    against: Annotated[str | None, typer.Option(metavar="OLD", help="Interleave with this backend, and gate.")] = None,
    op: options.Ops = None,
    threshold: options.Threshold = 10,
    history: Annotated[Path | None, typer.Option(metavar="FILE", help="Add the run to this history.")] = None,
    label: Annotated[str, typer.Option(metavar="TEXT", help="The run's name in a history, such as a commit.")] = "",
    timeout: options.Timeout = 30,
    memory: options.Memory = 4096,
    config: options.Config = None,
    out: options.Out = options.DEFAULT_OUT / "bench",
) -> None:
    """Time each op at three sizes, and with --against fail on a slowdown."""
    from dataclasses import replace

    from opconform.backends.config import read_config
    from opconform.backends.live import Limits
    from opconform.backends.pool import BackendPool
    from opconform.cli.output import prepare, progress_bar, writing_results, writing_to
    from opconform.reports.results import Results
    from opconform.runner import new_plan
    from opconform.spec import BadInput, select
    from opconform.timing.bench import Bench
    from opconform.timing.changes import ROUNDS
    from opconform.timing.history import add_to_history, read_history, trends

    configuration = read_config(config)
    ops, backends = select(op or ()), configuration.chosen(backend)
    if against:
        if len(backends) != 1:
            raise BadInput("--against needs one --backend to compare with it")
        (old,) = configuration.chosen([against])
        backends.append(replace(old, name=f"{old.name} (old)") if old.name == backends[0].name else old)
    if history:
        prepare(history.parent)
        _ = history.exists() and read_history(history)  # A bad file is refused before the run.
    with writing_results(out, Results(plan=new_plan(command="bench"), complete=False)) as writer:
        with BackendPool(backends, Limits(timeout, memory << 20), for_timing=True) as pool:
            writer.save()
            with progress_bar(ROUNDS, "rounds", animated=False) as show:
                results = Bench(pool, ops, bool(against), threshold / 100, label).run(show)
        results.catalogue = len(select())
        if history and results.timing and not results.failures:
            with writing_to(history):
                add_to_history(history, results)
            results.timing.trends = trends(read_history(history), threshold / 100)
        writer.conclude(results)


@app.command(epilog=examples("history timings.jsonl", "history timings.jsonl opconform-out/bench"))
def history(
    file: Annotated[Path, typer.Argument(metavar="FILE")],
    folders: Annotated[list[Path] | None, typer.Argument(metavar="[DIR]...", help="Runs of `bench` to add.")] = None,
    threshold: options.Threshold = 10,
) -> None:
    """Add runs to a timing history, and show where steps began. The last folder's reports get the trends."""
    from opconform.cli.output import writing_to
    from opconform.reports.folder import OutputFolder, folder_of
    from opconform.reports.html.page import REPORT
    from opconform.reports.results import read_results
    from opconform.reports.text.summary import history_line
    from opconform.reports.text.terminal import columns, new_console
    from opconform.reports.text.timing_text import STEP_HEADINGS, step_rows
    from opconform.spec import BadInput
    from opconform.timing.history import add_to_history, read_history, trends

    runs = [(folder, read_results(folder)) for folder in folders or ()]
    for folder, results in runs:
        if not results.timing or results.failures:
            raise BadInput(f"{folder} is not a finished run of `opconform bench`")
    for _, results in runs:
        with writing_to(file):
            add_to_history(file, results)
    found = trends(read_history(file), threshold / 100)
    for folder, results in runs[-1:]:
        assert results.timing
        results.timing.trends = found
        with writing_to(folder), OutputFolder(folder_of(folder), continues=True) as output:
            output.write(results)
    ending = [f"Report: {(folder_of(folder) / REPORT).resolve().as_uri()}#trends" for folder, _ in runs[-1:]]
    new_console().print(
        *columns(STEP_HEADINGS, step_rows(found)), history_line(found), *ending, sep="\n", soft_wrap=True
    )
