"""Sending an op's cases to one backend: which are withheld, which share a program, and when to give up."""

import itertools
import math
from collections.abc import Iterable, Iterator, Sequence

from opconform.backends.outcome import GIVEN_UP, Outcome, Status
from opconform.backends.session import Session
from opconform.cases import Group
from opconform.cases.classes import dtype_label
from opconform.gate.entry import Entry
from opconform.judging.judge import must_reject

_BATCH_SIGNATURES = 24
_BATCH_ELEMENTS = 2**18
_JOINT_ELEMENTS = 2**14
_ALONE_EVERY = 12
_ALONE_ELEMENTS = 16
_GIVE_UP_AT = 24
_COST = {Status.CRASH: 1, Status.TIMEOUT: 4}
"""An op is given up on after 24 crashes or 6 timeouts with no answer between them."""

_NOT_APPLICABLE = Outcome(Status.NOT_APPLICABLE, "the backend does not check its input")


def batches(groups: Iterable[Group]) -> Iterator[list[Group]]:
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


class Feed:
    def __init__(self, session: Session, skips: Sequence[Entry], gives_up: bool) -> None:
        self._session, self._skips, self._gives_up = session, skips, gives_up
        self._losses, self._joins = 0, session.capabilities.joins
        self._joinable, self._ran_alone = 0, set[str]()

    def submit(self, batch: list[Group], may_join: bool) -> Iterator[Outcome]:
        withheld = list(map(self._withheld, batch))
        sent = [[case for case, why in zip(group.cases, whys) if not why] for group, whys in zip(batch, withheld)]
        may_join = may_join and self._joins
        joint = {g for g, group in enumerate(batch) if may_join and not any(withheld[g]) and self._may_join(group)}
        if len(joint) > _BATCH_SIGNATURES // 2:
            self._joins = False  # Until an outcome shows that it worked, since a failed try is costly.
        return self._outcomes(withheld, self._session.submit(sent if self._losses < _GIVE_UP_AT else [], joint=joint))

    def _may_join(self, group: Group) -> bool:
        """A joint program takes valid signatures that are small enough to run again for every case beside them.

        A compiler may treat an op differently when it is all of a program. So every twelfth signature runs alone, and
        so does the first of each dtype that is long enough for vector code.
        """
        call, case = group.call, group.cases[0]
        if call.first_broken(call.scope_for(case.inputs)):
            return False
        outputs = sum(math.prod(n or 1 for n in output.shape) for output in call.outputs)
        if case.size >= _ALONE_ELEMENTS and len(group.cases) > 1 and dtype_label(call) not in self._ran_alone:
            self._ran_alone.add(dtype_label(call))
            return False
        self._joinable += 1
        return self._joinable % _ALONE_EVERY > 0 and max(case.size, outputs) < _JOINT_ELEMENTS

    def _withheld(self, group: Group) -> list[Outcome | None]:
        """Returns, for each case that is not to be run, what stands for its outcome."""
        if unclaimed := self._session.backend.not_claimed.withholding(group):
            return [unclaimed] * len(group.cases)
        broken = group.call.broken
        if broken and (must_reject(broken, ()) or broken.needs_check) and not self._session.capabilities.validates:
            return [_NOT_APPLICABLE] * len(group.cases)
        if not self._skips:
            return [None] * len(group.cases)
        entries = (next((entry for entry in self._skips if entry.foresees(case)), None) for case in group.cases)
        return [Outcome(Status.SKIPPED, f"known {e.verdict}: {e.reason}") if e else None for e in entries]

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
