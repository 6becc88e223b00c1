"""The command that is most likely to be wanted after a run."""

import argparse
import shlex
from collections.abc import Sequence
from pathlib import Path

from opconform.cli.options import DEFAULT_OUT
from opconform.reports.html.page import REPORT
from opconform.reports.results import Results
from opconform.reports.text.summary import Advice


def advice(results: Results, out: Path, typed: Sequence[str]) -> Advice:
    """`typed` are the arguments of this command, which may be the one that made the results or only show them."""
    plan, gate = results.plan, results.gate
    again = list(typed) if list(typed[:1]) == [plan.command] else []
    config = ["--config", path] if (path := _split(typed, "--config")[0]) else []
    faults = [
        ["--backend", name, "--op", op]
        for name, backend in results.backends.items()
        for op, result in backend.ops.items()
        if "adapter-error" in result.counts
    ]
    aside = ["--out", str(out / "again")]

    def command(purpose: str, *words: str) -> Advice:
        return Advice(purpose, shlex.join(["opconform", *words]))

    if not results.complete and plan.command == "run":
        return command(
            "finish the run", *_without(again or ["run", *config, "--out", str(out)], "--resume"), "--resume"
        )
    if not results.complete and again:
        return command("start again", *again)
    if faults and plan.command != "verify":
        return command("once the adapter is mended, try that op alone", "run", *faults[0], *config, *aside)
    if results.failures and not (results.timing or plan.command == "verify"):
        return command("see which backends are present", "backends", *config)
    if results.timing and results.timing.regressions and again:
        narrowed = _split(again, "--op", "--out", "--history")[1]
        return command("time the first alone", *narrowed, "--op", results.timing.regressions[0].op, *aside)
    if results.unexpected and plan.command in ("run", "fuzz"):
        first = results.unexpected[0]
        elsewhere = [] if out == DEFAULT_OUT else ["--out", str(out / "check")]
        case = str(out / "findings" / f"{first.id}.json")
        return command("replay the first finding", "check", case, "--backend", first.backend, *config, *elsewhere)
    if results.unexpected:
        return command("read what the op must do", "spec", "show", results.unexpected[0].op, *config)
    if (
        (gate.lost or gate.unjudged or gate.stale)
        and again
        and _split(again, "--expect")[0] != "stock"
        and plan.command == "run"
    ):
        return command("if that is intended, record it", *_without(again, "--resume", "--update"), "--update")
    if again and plan.command == "run" and not (results.exit_status or results.shard or "--resume" in again):
        if plan.profile == "quick" or plan.cases:
            deeper = _without(_split(again, "--profile", "--cases")[1], "--update")
            return command("go deeper", *deeper, "--profile", "full")
        return command(
            "try other cases", *_without(_split(again, "--seed")[1], "--update"), "--seed", str((plan.seed or 0) + 1)
        )
    return Advice("open the report", shlex.join(["python3", "-m", "webbrowser", (out / REPORT).resolve().as_uri()]))


def _split(typed: Sequence[str], *options: str) -> tuple[str | None, list[str]]:
    """The last value of any of these options, and the other arguments."""
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    parser.add_argument(*options, dest="value", nargs="?")
    known, rest = parser.parse_known_args(typed)
    return known.value, rest


def _without(typed: Sequence[str], *flags: str) -> list[str]:
    return [word for word in typed if word not in flags]
