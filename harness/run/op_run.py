"""One op on every backend. This is the unit of work: what it finds does not depend on what else runs, or where."""

import itertools
import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from opconform.backends.session import Outcome, Session
from opconform.cases import Case, Group
from opconform.cases.formats.files import decode_case
from opconform.gate.known import Entry
from opconform.judging.judge import must_reject
from opconform.judging.trials import Trial, expectations, judged
from opconform.reference import Expectation
from opconform.reports.results import Elsewhere, Finding, Hazard, OpResult
from opconform.reports.verdicts import DIVERGES
from opconform.run.hazards import Hazards
from opconform.run.tally import NOT_CLAIMED, Ledger
from opconform.spec import Spec, load
from opconform.triage.findings import outcome_lines

_BATCH_SIGNATURES = 24
_BATCH_ELEMENTS = 2**18
_JOINT_ELEMENTS = 2**14
_GIVE_UP_AT = 24
_COST = {"crash": 1, "timeout": 4}
"""An op is given up on after 24 crashes or 6 timeouts with no answer between them."""

GIVEN_UP = Outcome("skipped", "the worker was lost on too many cases in a row")
_NOT_APPLICABLE = Outcome("not-applicable", "the backend does not check its input")


@dataclass(frozen=True, slots=True)
class Task:
    op: str
    source: Callable[[Spec], Iterable[Group]] | None
    """Generates the cases. With None, only the pinned cases run, and each is its own witness."""
    pinned: Sequence[Case] = ()
    skips: Mapping[str, Sequence[Entry]] = field(default_factory=dict)
    """For each backend, the known crashes and hangs whose cases are left out."""


@dataclass(frozen=True, slots=True)
class OpReport:
    op: str
    results: dict[str, OpResult]
    findings: list[Finding]
    hazards: list[Hazard]
    pinned_verdicts: list[dict[str, str]]
    """For each pinned case, the verdict on each backend."""


def examine(task: Task, sessions: Sequence[Session]) -> OpReport:
    report = OpReport(task.op, {}, [], [], [dict.fromkeys((s.name for s in sessions), "") for _ in task.pinned])
    waiting = list(sessions)
    while waiting:  # Backends that share an accelerator take turns.
        together = [session for k, session in enumerate(waiting) if not set(session.rivals) & set(waiting[:k])]
        _examine_together(task, together, report)
        waiting = [session for session in waiting if session not in together]
    return report


def _examine_together(task: Task, sessions: Sequence[Session], report: OpReport) -> None:
    spec = load(task.op)
    ledgers = [Ledger(session, spec) for session in sessions]
    feeds = [_Feed(session, task) for session in sessions]
    hazards, pinned_verdicts = Hazards(), iter(report.pinned_verdicts)
    declarations = {session.capabilities.declared for session in sessions}
    pinned, generated = _batches(map(Group.of, task.pinned)), _batches(task.source(spec) if task.source else ())
    for batch, joint in itertools.chain(zip(pinned, itertools.repeat(False)), zip(generated, itertools.repeat(True))):
        # The workers run while the reference does.
        pending = [feed.submit(batch, joint) for feed in feeds]
        expected = [{declared: expectations(group, declared) for declared in declarations} for group in batch]
        answered = [iter(list(outcomes)) for outcomes in pending]
        for group, by_declared in zip(batch, expected):
            verdicts, undefined = {}, {}
            for ledger, outcomes in zip(ledgers, answered):
                name = ledger.session.name
                trials = _trials(ledger.session, group, by_declared[ledger.session.capabilities.declared], outcomes)
                verdicts[name] = ledger.record(group.call, trials)[0]
                if verdicts[name] == "undefined" and trials[0].expectation.broken:
                    undefined[name] = trials[0]
            if len(undefined) > 1:
                hazards.add(undefined)
            next(pinned_verdicts, {}).update(verdicts)
    for finding in (finding for ledger in ledgers for finding in ledger.triage.findings(task.source is not None)):
        others = [(ledger, feed) for ledger, feed in zip(ledgers, feeds) if ledger.session.name != finding.backend]
        elsewhere = {ledger.session.name: _elsewhere(finding, ledger, feed) for ledger, feed in others}
        report.findings.append(finding.model_copy(update={"elsewhere": elsewhere}))
    report.results.update({ledger.session.name: ledger.result() for ledger in ledgers})
    report.hazards.extend(hazards.found())


def _trials(session: Session, group: Group, expected: list[Expectation], outcomes: Iterator[Outcome]) -> list[Trial]:
    """What went wrong in a joint program counts only as far as it goes wrong alone."""
    trials = judged(session, group.cases, expected, outcomes)
    if trials[0].outcome.joint and any(trial.judgement.verdict in DIVERGES for trial in trials):
        return judged(session, group.cases, expected, session.submit([group.cases]))
    return trials


def _elsewhere(finding: Finding, ledger: Ledger, feed: "_Feed") -> Elsewhere:
    """What another backend does with the witness. It is shown beside the finding, and is not counted."""
    group, session = Group.of(decode_case(finding.case)), ledger.session
    outcomes = feed.submit([group], may_join=False)
    (trial,) = judged(session, group.cases, expectations(group, session.capabilities.declared), outcomes)
    return Elsewhere(verdict=ledger.final(group.call, trial).verdict, actual=outcome_lines(trial.outcome))


def _batches(groups: Iterable[Group]) -> Iterator[list[Group]]:
    batch: list[Group] = []
    elements = 0
    for group in groups:
        batch.append(group)
        elements += group.cases[0].size * len(group.cases)
        if len(batch) >= _BATCH_SIGNATURES or elements >= _BATCH_ELEMENTS:
            yield batch
            batch, elements = [], 0
    if batch:
        yield batch


def _is_plain(group: Group) -> bool:
    """Valid, and small enough to be run again for every case of the signatures beside it."""
    call, case = group.call, group.cases[0]
    if call.first_broken(call.scope_for(case.inputs)):
        return False
    outputs = sum(math.prod(n or 1 for n in output.shape) for output in call.outputs)
    return max(case.size, outputs) < _JOINT_ELEMENTS


class _Feed:
    """Sends a backend the cases that apply to it, until it seems to die on all of them."""

    def __init__(self, session: Session, task: Task) -> None:
        self._session, self._gives_up = session, task.source is not None and session.is_live
        self._skips = task.skips.get(session.name, ())
        self._losses, self._joins = 0, session.capabilities.joins

    def submit(self, batch: list[Group], may_join: bool) -> Iterator[Outcome]:
        withheld = list(map(self._withheld, batch))
        sent = [[case for case, why in zip(group.cases, whys) if not why] for group, whys in zip(batch, withheld)]
        may_join = may_join and self._joins
        joint = {g for g, group in enumerate(batch) if may_join and not any(withheld[g]) and _is_plain(group)}
        if len(joint) > _BATCH_SIGNATURES // 2:
            self._joins = False  # Until an outcome shows that it worked, since a failed try is costly.
        return self._outcomes(withheld, self._session.submit(sent if self._losses < _GIVE_UP_AT else [], joint=joint))

    def _withheld(self, group: Group) -> list[Outcome | None]:
        """For each case, what stands for its outcome if it is not to be run."""
        if self._session.backend.not_claimed.covers(group.call):
            return [NOT_CLAIMED] * len(group.cases)
        broken = group.call.broken
        if broken and (must_reject(broken, ()) or broken.needs_check) and not self._session.capabilities.validates:
            return [_NOT_APPLICABLE] * len(group.cases)
        if not self._skips:
            return [None] * len(group.cases)
        entries = (next((entry for entry in self._skips if entry.foresees(case)), None) for case in group.cases)
        return [Outcome("skipped", f"known {entry.verdict}: {entry.reason}") if entry else None for entry in entries]

    def _outcomes(self, withheld: list[list[Outcome | None]], outcomes: Iterator[Outcome]) -> Iterator[Outcome]:
        for why in itertools.chain.from_iterable(withheld):
            if why or self._losses >= _GIVE_UP_AT:
                yield why or GIVEN_UP
            else:
                outcome = next(outcomes)
                self._joins = self._joins or outcome.joint
                cost = _COST.get(outcome.status, 0) * self._gives_up
                self._losses = self._losses + cost if cost else 0
                yield outcome
