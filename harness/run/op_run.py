"""One op on every backend. This is the unit of work: what it finds does not depend on what else runs, or where."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from opconform.backends.outcome import Outcome
from opconform.backends.session import Session
from opconform.cases import Case, Group
from opconform.cases.formats.files import decode_case
from opconform.gate.known import KnownOp
from opconform.judging.trials import Trial, expectations, judged
from opconform.reference import Expectation
from opconform.reports.case_record import CaseId
from opconform.reports.results import Elsewhere, Finding, Hazard, OpResult
from opconform.reports.verdicts import DIVERGES
from opconform.run.case_ids import CaseIds
from opconform.run.feed import Feed, batches
from opconform.run.hazards import Hazards
from opconform.run.pipeline import Pipeline
from opconform.spec import Spec, load
from opconform.triage.findings import outcome_lines
from opconform.triage.investigators import Inspector, Shrinker


@dataclass(frozen=True, slots=True)
class OpTask:
    op: str
    source: Callable[[Spec], Iterable[Group]] | None
    """Generates the cases. With None, only the pinned cases run."""
    pinned: Sequence[Case] = ()
    known: Mapping[str, KnownOp] = field(default_factory=dict)
    """What the expectation file says about the op, by backend."""
    investigator: Callable[[Any], Inspector] = Shrinker
    """Takes a session, and decides how far triage goes on it."""
    gives_up: bool = True
    """Whether to stop sending cases to a backend that dies on one after another."""


@dataclass(frozen=True, slots=True)
class OpReport:
    op: str
    results: dict[str, OpResult]
    findings: list[Finding]
    hazards: list[Hazard]
    pinned_verdicts: list[dict[str, str]]
    """For each pinned case, the verdict on each backend."""


def run_op(task: OpTask, sessions: Sequence[Session]) -> OpReport:
    report = OpReport(task.op, {}, [], [], [dict.fromkeys((s.name for s in sessions), "") for _ in task.pinned])
    waiting = list(sessions)
    while waiting:  # Backends that share an accelerator take turns.
        devices = [session.backend.accelerator for session in waiting]
        together = [session for k, session in enumerate(waiting) if not devices[k] or devices[k] not in devices[:k]]
        _run_together(task, together, report)
        waiting = [session for session in waiting if session not in together]
    return report


def _run_together(task: OpTask, sessions: Sequence[Session], report: OpReport) -> None:
    spec, case_ids, known = load(task.op), CaseIds(), [task.known.get(s.name, KnownOp()) for s in sessions]
    pipelines = [Pipeline(session, spec, task.investigator(session), own) for session, own in zip(sessions, known)]
    feeds = [Feed(session, own.skips, task.gives_up) for session, own in zip(sessions, known)]
    hazards, pinned_verdicts = Hazards(), iter(report.pinned_verdicts)

    for trials in _judged_groups(map(Group.of, task.pinned), case_ids.of_pinned, pipelines, feeds, may_join=False):
        next(pinned_verdicts).update({name: trial.judgement.verdict for name, trial in trials.items()})
        hazards.add(trials)
    generated = task.source(spec) if task.source else ()
    for trials in _judged_groups(generated, case_ids.of_generated, pipelines, feeds, may_join=True):
        hazards.add(trials)

    if any(pipeline.relied_on not in (None, case_ids.version) for pipeline in pipelines):
        # The baseline turns out to be about other cases, so the failures that it seemed to know need triage after all.
        forgetful = {name: replace(own, record={}) for name, own in task.known.items()}
        _run_together(replace(task, known=forgetful), sessions, report)
        return
    for pipeline in pipelines:
        report.results[pipeline.session.name], findings = pipeline.finish(case_ids.version)
        others = [(other, feed) for other, feed in zip(pipelines, feeds) if other is not pipeline]
        for finding in findings:
            elsewhere = {other.session.name: _elsewhere(finding, other, feed) for other, feed in others}
            report.findings.append(finding.model_copy(update={"elsewhere": elsewhere}))
    report.hazards.extend(hazards.found())


def _judged_groups(
    groups: Iterable[Group],
    identify: Callable[[Group], Sequence[CaseId]],
    pipelines: Sequence[Pipeline],
    feeds: Sequence[Feed],
    may_join: bool,
) -> Iterator[dict[str, Trial]]:
    """Runs the groups on every backend, and yields the first trial of each group, by backend."""
    declarations = {pipeline.session.capabilities.declared for pipeline in pipelines}
    for batch in batches(groups):
        pending = [feed.submit(batch, may_join) for feed in feeds]  # The workers run while the reference does.
        expected = [{declared: expectations(group, declared) for declared in declarations} for group in batch]
        answered = [iter(list(outcomes)) for outcomes in pending]
        for group, by_declared in zip(batch, expected):
            ids, first = identify(group), {}
            for pipeline, outcomes in zip(pipelines, answered):
                session = pipeline.session
                trials = _trials(session, group, by_declared[session.capabilities.declared], outcomes)
                first[session.name] = pipeline.add(group.call, trials, ids)[0]
            yield first


def _trials(session: Session, group: Group, expected: list[Expectation], outcomes: Iterator[Outcome]) -> list[Trial]:
    """A signature that diverges in a joint program runs again alone. A case that diverges either way has failed."""
    trials = judged(session, group.cases, expected, outcomes)
    if not any(trial.outcome.joint and trial.judgement.verdict in DIVERGES for trial in trials):
        return trials
    alone = judged(session, group.cases, expected, session.submit([group.cases]))
    return [
        joint if joint.judgement.verdict in DIVERGES and again.judgement.verdict not in DIVERGES else again
        for joint, again in zip(trials, alone)
    ]


def _elsewhere(finding: Finding, pipeline: Pipeline, feed: Feed) -> Elsewhere:
    """Returns what another backend does with the witness. It is shown beside the finding, and is not counted."""
    group, session = Group.of(decode_case(finding.case)), pipeline.session
    outcomes = feed.submit([group], may_join=False)
    (trial,) = judged(session, group.cases, expectations(group, session.capabilities.declared), outcomes)
    verdict = pipeline.controls.settled(group.call, trial).judgement.verdict
    return Elsewhere(verdict=verdict, actual=outcome_lines(trial.outcome))
