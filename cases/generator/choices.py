"""The choices that a generator makes. A seeded stream serves `run`, and Hypothesis serves `fuzz`."""

import hashlib
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import TypeVar

Item = TypeVar("Item")


class Source(ABC):
    """A supply of random choices. Put the simplest option first, because Hypothesis shrinks towards low choices."""

    @abstractmethod
    def below(self, bound: int) -> int:
        """An integer in [0, bound)."""

    @abstractmethod
    def octets(self, count: int) -> bytes: ...

    def integer(self, low: int, high: int) -> int:
        """An integer from `low` to `high`, both included."""
        return low + self.below(high - low + 1)

    def choice(self, options: Sequence[Item]) -> Item:
        return options[self.below(len(options))]

    def chance(self, probability: float) -> bool:
        return self.below(1000) >= 1000 - round(1000 * probability)

    def shuffled(self, items: Iterable[Item]) -> list[Item]:
        rest = list(items)
        return [rest.pop(self.below(len(rest))) for _ in range(len(rest))]


class Seeded(Source):
    """Choices from the SHAKE-128 hash of a key, so they are the same on every machine and with every NumPy."""

    def __init__(self, *key: object) -> None:
        self._key = "/".join(map(str, key)).encode()
        self._blocks = 0
        self._pool = 0

    def octets(self, count: int) -> bytes:
        self._blocks += 1
        return hashlib.shake_128(b"%s#%d" % (self._key, self._blocks)).digest(count)

    def below(self, bound: int) -> int:
        if self._pool < bound << 64:
            self._pool = int.from_bytes(self.octets(64))
        self._pool, result = divmod(self._pool, bound)
        return result
