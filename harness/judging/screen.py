"""Looking at every element of an output that is too large for the reference to judge whole.

A second opinion points at the elements that disagree with it most, and the reference judges those beside its sample.
So a wrong second opinion can make the screen miss a fault, but it can never cause a finding.
"""

import os
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, lru_cache

import numpy as np

from opconform.adapters.base import WIDEN
from opconform.backends.backend import BUILT_IN
from opconform.backends.live import Limits, LiveSession
from opconform.backends.processes import ForkServer
from opconform.backends.session import Session
from opconform.cases import Case
from opconform.reference import Expectation, expect_call
from opconform.spec import dtype_of
from opconform.spec.accuracy import Declared
from opconform.spec.catalogue import is_built_in
from opconform.spec.dtypes import Array

_SECOND_OPINION = replace(
    BUILT_IN["jax-cpu"], name="the second opinion", adapter="opconform.adapters.second_opinion:SecondOpinion"
)
_LIMITS = Limits(timeout=300, memory=12 << 30)
_SUSPECT_TERMS = 2**14
_SUSPECTS = range(2, 17)
"""How many elements each measure of disagreement points at. An op whose elements have many terms gets fewer."""


def screened(case: Case, expectation: Expectation, actual: Sequence[Array], declared: Declared) -> Expectation:
    """Returns the expectation with the suspect elements of these outputs added to its samples."""
    outputs = expectation.outputs or []
    if not any(output.positions for output in outputs) or len(actual) != len(outputs):
        return expectation
    if any(
        not output.has_shape(array.shape) or array.dtype != output.dtype.numpy for output, array in zip(outputs, actual)
    ):
        return expectation
    call, opinions = case.call(), _second_opinion(case)
    count = min(max(_SUSPECT_TERMS // call.terms, _SUSPECTS[0]), _SUSPECTS[-1])
    further, seen = [list[int]() for _ in outputs], 0
    for k, (output, array, opinion) in enumerate(zip(outputs, actual, opinions)):
        if output.positions and opinion.shape == array.shape:
            further[k] = sorted(suspects(array.ravel(), opinion.ravel(), count).difference(output.positions))
            seen += array.size
    wider = expectation.joined(expect_call(call, call.scope, declared, further)) if any(further) else expectation
    return replace(wider, screened=seen)


def suspects(actual: Array, opinion: Array, count: int) -> set[int]:
    """Returns the positions at which two flat arrays disagree most, by each of several measures.

    One measure alone would let lawful differences crowd out a fault: large values have large absolute errors, and
    values that cancel have large relative ones.
    """
    dtype = dtype_of(actual)
    with np.errstate(all="ignore"):
        words = f"u{min(actual.itemsize, 8)}"
        bits_differ = actual.view(words) != opinion.astype(actual.dtype).view(words)
        places = np.unique(np.flatnonzero(bits_differ) // 2) if actual.itemsize > 8 else np.flatnonzero(bits_differ)
        wide = np.complex128 if dtype.is_complex else np.float64
        got, wanted = actual[places].astype(wide), opinion[places].astype(wide)
        distance, size = np.abs(got - wanted), np.abs(wanted)
        is_finite = np.isfinite(distance)
        found = set(_spread(places[~is_finite & ~(np.isnan(got) & np.isnan(wanted))], count))
        places, distance, size = places[is_finite], distance[is_finite], size[is_finite]
        if places.size:
            scales = (1, size + size.mean() + 1e-300, size + max(dtype.smallest_normal, 1e-300))
            found.update(*(_largest(places, distance / scale, count) for scale in scales))
    return found


def _largest(places: Array, scores: Array, count: int) -> list[int]:
    """Ties are broken by position and not by NumPy's sorting code, which differs from one processor to another."""
    if scores.size <= count:
        return _spread(places, count)
    least = np.partition(scores, -count)[-count]
    return [*_spread(places[scores > least], count), *_spread(places[scores == least], count)][:count]


def _spread(places: Array, count: int) -> list[int]:
    chosen: list[int] = places[:: max(places.size // count, 1)][:count].tolist()
    return chosen


@lru_cache(maxsize=4)
def _second_opinion(case: Case) -> Sequence[Array]:
    """Returns no outputs if there is no lowering, or if it fails. All backends of a run share the answer."""
    if not is_built_in(case.spec):
        return ()
    asked = Case(case.op, case.inputs, {**case.attrs, WIDEN: case.spec.accuracy.rounds})
    (outcome,) = _session(os.getpid()).submit([[asked]])
    return outcome.outputs


@cache
def start_screen() -> ForkServer:
    """Starts importing JAX for the second opinion. A run calls it early, so that its jobs share one import.

    The fork server is never closed. It ends by itself with the last process that holds it.
    """
    return ForkServer(_SECOND_OPINION.runtime, for_timing=True)  # That spares it the filling of new memory.


@cache
def _session(process: int) -> Session:
    """Each process gets a worker of its own, since forked jobs cannot share one."""
    return LiveSession(_SECOND_OPINION, start_screen(), _LIMITS)
