"""Compiling many signatures as one program, which takes about half as long as compiling each."""

from __future__ import annotations

import contextlib
import time
from collections.abc import Callable, Sequence
from typing import Any

from opconform.adapters.base import Adapter, Fallback, Rejected, Unsupported
from opconform.adapters.worker.answers import Answer, Arguments, copied, flat, returned, with_changes

Program = Callable[[Sequence[dict[str, Any]]], Sequence[Sequence[Any]]]
"""Takes the inputs of one case of each signature, and does for each what `run` does."""


class JoiningAdapter(Adapter):
    """An adapter that can compile many signatures at once. The harness also runs some of them alone."""

    joins = True

    def program(self, calls: Sequence[Arguments]) -> Program:
        raise NotImplementedError

    def lower(self, call: Arguments) -> None:
        """Raises what `run` would before it gets to the costly part of compiling."""
        raise NotImplementedError


def joins(adapter: Adapter) -> bool:
    """Whether the adapter may get joint programs. A subclass that overrides only `run` must see every case there."""
    owner = next(kind for kind in type(adapter).__mro__ if "run" in vars(kind))
    return "program" in vars(owner) and isinstance(adapter, JoiningAdapter) and adapter.joins


def run_jointly(adapter: Any, groups: dict[int, list[Arguments]]) -> dict[int, list[Answer]]:
    """Returns the answers for those groups that can be run together."""
    if len(groups) > 1:
        with _unless_refused():
            return _rounds(adapter, groups)
        lowered = {}
        for g, cases in groups.items():
            with _unless_refused():
                adapter.lower(cases[0])
                lowered[g] = cases
        if 1 < len(lowered) < len(groups):
            with _unless_refused():
                return _rounds(adapter, lowered)
    return {}


def _unless_refused() -> contextlib.suppress:
    """After any other error the worker is replaced, and the harness then sends the signatures one by one."""
    return contextlib.suppress(Rejected, Unsupported, Fallback)


def _rounds(adapter: JoiningAdapter, groups: dict[int, list[Arguments]]) -> dict[int, list[Answer]]:
    """Round k runs case k of every group. A group with fewer repeats its last."""
    answers: dict[int, list[Answer]] = {g: [] for g in groups}
    start = time.perf_counter()
    program = adapter.program([cases[0] for cases in groups.values()])
    for k in range(max(map(len, groups.values()))):
        given = [cases[min(k, len(cases) - 1)][1] for cases in groups.values()]
        handed = list(map(flat, fresh := list(map(copied, given))))
        results = program(fresh)
        seconds = (time.perf_counter() - start) / len(groups)
        for g, inputs, after, result in zip(groups, given, handed, results):
            if k < len(groups[g]):
                answer, outputs = returned(result, idle=False)
                answers[g].append(with_changes(answer | {"seconds": seconds, "joint": True}, outputs, inputs, after))
        start = time.perf_counter()
    return answers
