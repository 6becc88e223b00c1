"""What can be said of one case on one backend."""

from collections import Counter
from collections.abc import Iterable, Mapping
from enum import StrEnum


class Verdict(StrEnum):
    PASS = "pass"
    UNDEFINED = "undefined"
    CRASH = "crash"
    TIMEOUT = "timeout"
    WRONG_VALUE = "wrong-value"
    MUTATES_INPUT = "mutates-input"
    WRONG_SHAPE = "wrong-shape"
    WRONG_DTYPE = "wrong-dtype"
    INACCURATE = "inaccurate"
    REJECTS_VALID = "rejects-valid"
    ACCEPTS_INVALID = "accepts-invalid"
    UNSUPPORTED = "unsupported"
    FALLBACK = "fallback"
    NOT_APPLICABLE = "not-applicable"
    SKIPPED = "skipped"
    ADAPTER_ERROR = "adapter-error"

    @property
    def kind(self) -> "Verdict":
        """The verdict that names a cause. One bug can give values that are nearly right and values that are not."""
        return Verdict.WRONG_VALUE if self is Verdict.INACCURATE else self


VERDICTS = tuple(Verdict)
CONFORMS, NOT_JUDGED = VERDICTS[:2], VERDICTS[VERDICTS.index(Verdict.UNSUPPORTED) :]
DIVERGES = VERDICTS[len(CONFORMS) : -len(NOT_JUDGED)]
"""The most severe comes first."""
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
