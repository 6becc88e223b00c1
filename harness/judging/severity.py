"""How badly a case failed, in the numbers that a baseline keeps."""

import math

from opconform.judging.judge import Judgement, radius_of
from opconform.reference import Mismatch
from opconform.reference.acceptable import ideal, modulus
from opconform.reports.case_record import Severity

_LARGEST_ERROR = 1e300


def severity_of(judgement: Judgement) -> Severity:
    errors = [_relative_error(mismatch) for _, mismatch in (*judgement.wrong, *judgement.nearly_right)]
    finite = [error for error in errors if error < math.inf]
    largest = min(max(finite, default=0.0), _LARGEST_ERROR)
    return Severity(judgement.verdict, len(errors), float(f"{largest:.2g}"), len(errors) - len(finite))


def _relative_error(mismatch: Mismatch) -> float:
    """The error over the size of the right value or, where terms cancel, of its bound. It may be infinite or NaN."""
    exact = ideal(mismatch.acceptable)
    return modulus(mismatch.actual - exact) / float(max(modulus(exact), radius_of(mismatch.acceptable)) or 1)
