"""What `opconform run` is asked to do: its options, and for --resume those of the earlier run."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from opconform.cases import Case, Selection, read_cases
from opconform.gate.known import KnownDivergences, read_expectations
from opconform.reports.files import PINNED
from opconform.reports.folder import FINDINGS, KEPT
from opconform.reports.results import Gate, Results, read_results
from opconform.spec import BadInput


@dataclass(frozen=True, slots=True)
class EarlierRun:
    """The run that --resume finishes. What the options leave out is as it was there."""

    folder: Path
    results: Results

    @classmethod
    def read(cls, folder: Path) -> "EarlierRun":
        results = read_results(folder)
        if results.plan.command != "run":
            raise BadInput(f"cannot resume: {folder} holds the results of `{results.plan.command}`; drop --resume")
        return cls(folder, results)


def selection_of(given: dict[str, Any], earlier: EarlierRun | None) -> Selection:
    kept = earlier.results.plan.model_dump(include=set(given), exclude_none=True) if earlier else {}
    return Selection(**kept | {name: value for name, value in given.items() if value is not None})


def gate_of(expect: Path | None, strict: bool, documented_only: bool, earlier: EarlierRun | None) -> Gate:
    """Resuming may tighten the gate, but it drops no check that the earlier run had."""
    before = earlier.results.gate if earlier else Gate()
    path = str(expect) if expect else before.expect_path
    if before.expect and not path:
        raise BadInput(f"cannot resume: the earlier run was held against {before.expect}; give that with --expect")
    return Gate(
        expect=path and Path(path).name,
        expect_path=path,
        strict=strict or before.strict,
        documented_only=documented_only or before.documented_only,
    )


def expectations_for(
    path: Path | str | None, ops: Sequence[str] | None = None, update: bool = False, strict: bool = False
) -> KnownDivergences | None:
    if path is None and (update or strict):
        raise BadInput("--update and --strict need --expect FILE")
    return read_expectations(Path(path), may_be_new=update, ops=ops) if path else None


def pinned_cases(paths: Sequence[Path], out: Path, earlier: EarlierRun | None) -> list[Case]:
    """A run changes its own output folder, so when it is resumed, cases pinned from there come from its copy."""
    if earlier and (not paths or any(path.resolve().is_relative_to(out.resolve()) for path in paths)):
        paths = [earlier.folder / PINNED] if (earlier.folder / PINNED).exists() else paths
    return [case for path in paths for source in _with_kept(path) for case in read_cases(source)]


def _with_kept(path: Path) -> list[Path]:
    """A folder of findings also stands for the witnesses that were kept from earlier commands."""
    if path.name != FINDINGS or not any((path / KEPT).glob("*.json")):
        return [path]
    return [*sorted(path.glob("*.json")), path / KEPT]
