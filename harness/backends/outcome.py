"""What a backend did with a case, before any judgement."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from types import MappingProxyType
from typing import NamedTuple

from opconform.spec.dtypes import Array


class Status(StrEnum):
    """Only the first two need judging. Each of the others but `timed` is also the name of the verdict that it gets."""

    RETURNED = "returned"
    REJECTED = "rejected"
    CRASH = "crash"
    TIMEOUT = "timeout"
    UNSUPPORTED = "unsupported"
    FALLBACK = "fallback"
    NOT_APPLICABLE = "not-applicable"
    SKIPPED = "skipped"
    ADAPTER_ERROR = "adapter-error"
    TIMED = "timed"


WORKER_LOST = (Status.CRASH, Status.TIMEOUT)


class Outcome(NamedTuple):
    status: Status
    message: str = ""
    outputs: Sequence[Array] = ()
    changed: Sequence[tuple[int, Array]] = ()
    """The inputs that the call changed, by their place among the case's tensors."""
    seconds: float = 0
    host: bool = False
    """The fallback was to a kernel that the framework supplies for every device."""
    idle: bool = False
    """The outputs are empty, and the device launched nothing."""
    joint: bool = False
    """The case ran as part of a program that held other signatures too."""
    times: Mapping[str, float] = MappingProxyType({})
    """The seconds that each stage took, for a case that was loaded to be timed."""


NOT_CLAIMED = Outcome(Status.NOT_APPLICABLE, "the backend does not claim it")
NOT_CLAIMED_INPUT = Outcome(Status.NOT_APPLICABLE, "the backend does not claim this shape or attribute value")
GIVEN_UP = Outcome(Status.SKIPPED, "the worker was lost on too many cases in a row")
