"""Giving each case of an op the id under which a record keeps it."""

import hashlib
from collections.abc import Sequence
from typing import Any

from opconform.cases import Case, Group
from opconform.reports.case_record import CaseId
from opconform.spec.call import arrays_of


class CaseIds:
    """Numbers an op's generated cases in their order, and hashes them into the op's case version."""

    def __init__(self) -> None:
        self._count, self._digest = 0, hashlib.sha256()

    def of_generated(self, group: Group) -> Sequence[CaseId]:
        _add(self._digest, group.cases)
        self._count += len(group.cases)
        return range(self._count - len(group.cases), self._count)

    def of_pinned(self, group: Group) -> Sequence[CaseId]:
        """A pinned case is known by its contents, so pinning one changes no other id."""
        _add(digest := hashlib.sha256(), group.cases)
        return [f"p{digest.hexdigest()[:8]}"]

    @property
    def version(self) -> str:
        return f"v{self._digest.hexdigest()[:10]}"


def _add(digest: Any, cases: Sequence[Case]) -> None:
    layouts = [(name, array.dtype.name, array.shape) for name, array in cases[0].tensors()]
    digest.update(repr((layouts, dict(cases[0].attrs), len(cases))).encode())
    digest.update(b"".join([a.tobytes() for case in cases for v in case.inputs.values() for a in arrays_of(v)]))
