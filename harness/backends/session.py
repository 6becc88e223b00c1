"""A session is one backend in use: cases go in, and outcomes come out."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from opconform.backends.backend import Backend
from opconform.backends.outcome import Outcome
from opconform.cases import Case
from opconform.spec.accuracy import Declared

Batch = Sequence[Sequence[Case]]
"""Lists of cases. The cases of one list share a signature."""


@dataclass(frozen=True, slots=True)
class Capabilities:
    """What a backend says about itself."""

    about: dict[str, str]
    traits: list[str]
    validates: bool
    compiles: bool = False
    declared: Declared = Declared()
    setup: dict[str, str] = field(default_factory=dict)
    machine: dict[str, str] = field(default_factory=dict)
    joins: bool = False
    """It can compile several signatures as one program."""
    kernel_set: str = ""

    def __post_init__(self) -> None:
        """An error that the docs promise without naming a device is due from every backend that checks its input."""
        if self.validates:
            object.__setattr__(self, "traits", sorted({*self.traits, "validates"}))


class Session(Protocol):
    """`LiveSession` runs cases in a worker process, and `Replay` reads the outputs that a runtime stored."""

    backend: Backend
    name: str

    @property
    def capabilities(self) -> Capabilities: ...

    def submit(self, batch: Batch, timeout: float | None = None, joint: Collection[int] = ()) -> Iterator[Outcome]:
        """Starts on the batch at once, and returns an outcome for each case, in order.

        `joint` has the places of the signatures that may share a program.
        A caller that leaves the iterator early must do so straight after a crash or a timeout.
        """

    def stop(self) -> None:
        """Releases the worker, if there is one. The next use starts another."""
