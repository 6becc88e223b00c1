"""What can be said of one case on one backend."""

from collections import Counter
from collections.abc import Iterable, Mapping

CONFORMS = ("pass", "undefined")
DIVERGES = (
    "crash",
    "timeout",
    "wrong-value",
    "mutates-input",
    "wrong-shape",
    "wrong-dtype",
    "inaccurate",
    "rejects-valid",
    "accepts-invalid",
)
"""The most severe first."""
NOT_JUDGED = ("unsupported", "fallback", "not-applicable", "skipped", "adapter-error")
VERDICTS = (*CONFORMS, *DIVERGES, *NOT_JUDGED)
MEANINGS = {
    "pass": "an acceptable result, or a required error",
    "undefined": "the input is undefined, and the backend survived it",
    "crash": "the worker died or ran out of memory, or the device failed",
    "timeout": "the worker hung",
    "wrong-value": "a value is not acceptable, and no error says so",
    "mutates-input": "an input was changed",
    "wrong-shape": "an output has the wrong shape",
    "wrong-dtype": "an output has the wrong dtype",
    "inaccurate": "over budget, with about half of the digits or more right",
    "rejects-valid": "an error for valid input",
    "accepts-invalid": "a result where an error is required",
    "unsupported": "no kernel, or an error that states a limit",
    "fallback": "it ran somewhere other than the device",
    "not-applicable": "the backend does not check its input, or does not claim the op or dtype",
    "skipped": "a known crash or hang, or the op was given up",
    "adapter-error": "the adapter failed",
}


def total(parts: Iterable[Mapping[str, int]]) -> Counter[str]:
    summed: dict[str, int] = {}
    for counts in parts:
        for verdict, count in counts.items():
            summed[verdict] = summed.get(verdict, 0) + count
    return Counter(summed)


def tally(counts: Mapping[str, int], verdicts: tuple[str, ...]) -> int:
    return sum(counts.get(verdict, 0) for verdict in verdicts)


def judged(counts: Mapping[str, int]) -> int:
    return tally(counts, CONFORMS + DIVERGES)
