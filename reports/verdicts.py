"""What can be said of one case on one backend."""

from collections.abc import Mapping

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


def tally(counts: Mapping[str, int], verdicts: tuple[str, ...]) -> int:
    return sum(counts.get(verdict, 0) for verdict in verdicts)


def judged(counts: Mapping[str, int]) -> int:
    return tally(counts, CONFORMS + DIVERGES)
