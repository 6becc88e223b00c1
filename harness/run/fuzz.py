"""Cases from Hypothesis, for as long as the time lasts."""

import contextlib
import itertools
import tempfile
import time
from collections.abc import Iterator

import hypothesis
from hypothesis import HealthCheck, Phase
from hypothesis import strategies as st
from hypothesis.configuration import set_hypothesis_home_dir

from opconform.cases import Group
from opconform.cases.strategies import groups, invalid_cases
from opconform.spec import Spec

_VALUE_SETS = 8


class _TimeUp(BaseException):
    """Not an Exception, which Hypothesis would take for a failure and replay."""


def search(spec: Spec, seed: int, seconds: float) -> Iterator[Group]:
    """The time counts from the first case, and includes running the cases, since they are drawn as they are needed."""
    deadline = time.monotonic() + seconds
    valid = groups(spec, _VALUE_SETS)
    strategy = st.one_of(valid, invalid_cases(spec.op).map(Group.of)) if spec.constraints else valid
    with tempfile.TemporaryDirectory() as home:
        set_hypothesis_home_dir(home)  # It would leave caches in the working folder.
        for turn in itertools.count():
            for group in _round(valid if turn % 3 == 2 else strategy, f"{seed}/{spec.op}/{turn}", deadline):
                yield group
                if time.monotonic() > deadline:
                    return


def _round(strategy: st.SearchStrategy[Group], seed: str, deadline: float) -> list[Group]:
    """Long enough for Hypothesis to get past its simplest examples, and to vary those that it has seen."""
    drawn: list[Group] = []
    pause = (time.monotonic() + deadline) / 2

    @hypothesis.seed(seed)
    @hypothesis.settings(
        max_examples=300,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @hypothesis.given(strategy)
    def collect(group: Group) -> None:
        drawn.append(group)
        if time.monotonic() > pause:
            raise _TimeUp

    with contextlib.suppress(_TimeUp):
        collect()
    return drawn
