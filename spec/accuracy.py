"""The accuracy classes that a spec may name. Every error budget stands here; docs/bounds.md gives the reasons."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from opconform.spec.dtypes import DType

Basis = Literal["documented", "ruling"]


@dataclass(frozen=True, slots=True)
class Accuracy:
    name: str
    says: str
    rounds: bool = True
    """Whether a result that is nearly right is `inaccurate`, as opposed to a `wrong-value`."""
    basis: Basis = "ruling"
    """Whether the docs or a ruling set the budget. An `inaccurate` finding has this basis."""
    nan_basis: Basis = "documented"
    """Whether the docs or a ruling say how a NaN among the inputs is treated."""
    ulps: int = 0
    ulps_16_bit: int = 0
    complex_eps: int = 0
    conditioning: int = 0
    """A real result also gets this many times eps·|x·f'(x)|, for each operand x."""
    absolute: bool = False
    """The budget counts multiples of eps·max(1, |exact|), in place of ULP."""

    def budget(self, dtype: DType) -> int:
        """Returns the budget, in ULP for a real type and in multiples of eps for a complex one."""
        if dtype.is_complex:
            return self.complex_eps
        return self.ulps_16_bit if dtype.bits == 16 else self.ulps


_CLASSES = (
    Accuracy("moves-data", "Elements are copied bit for bit; any NaN matches any NaN.", rounds=False),
    Accuracy("exact", "The result is exact. NaN propagates from any position.", rounds=False, nan_basis="ruling"),
    Accuracy(
        "ordering",
        "Values are ordered as IEEE 754 compares them; each NaN may rank highest or lowest.",
        rounds=False,
        nan_basis="ruling",
    ),
    Accuracy("logical", "Every bit or truth value is exact.", rounds=False, basis="documented"),
    Accuracy(
        "comparison",
        "Values compare as in IEEE 754: -0 equals +0, and a NaN is neither below, equal to nor above anything.",
        rounds=False,
        basis="documented",
    ),
    Accuracy(
        "correctly-rounded",
        "Integers are exact and wrap. A float is the exact result, rounded to nearest with ties to even.",
        basis="documented",
        complex_eps=4,
    ),
    Accuracy("quotient", "The result is within 3 ULP.", ulps=3, ulps_16_bit=3, complex_eps=4),
    Accuracy(
        "function",
        "The result is within 8 ULP, or 3 ULP in a 16-bit type; a complex one is judged by norm.",
        ulps=8,
        ulps_16_bit=3,
        complex_eps=8,
    ),
    Accuracy(
        "hard-function",
        "The result is within 16 ULP, or 4 ULP in a 16-bit type, as in OpenCL; a complex one is judged by norm.",
        ulps=16,
        ulps_16_bit=4,
        complex_eps=16,
    ),
    # These grow or decay like exp(g(x)). The two roundings in g act like a change of up to 2·eps in x.
    Accuracy(
        "steep-function",
        "The result is within 8 ULP, or 3 ULP in a 16-bit type, plus 2·eps·|x·f'(x)|; a complex one is judged by norm.",
        ulps=8,
        ulps_16_bit=3,
        complex_eps=8,
        conditioning=2,
    ),
    Accuracy(
        "steep-hard-function",
        "The result is within 16 ULP, or 4 ULP in a 16-bit type, plus 2·eps·|x·f'(x)|.",
        ulps=16,
        ulps_16_bit=4,
        conditioning=2,
    ),
    Accuracy(
        "special-function",
        "The result is within 8 ULP, or 3 ULP in a 16-bit type, plus 2·eps·|x·f'(x)| for each operand x.",
        nan_basis="ruling",
        ulps=8,
        ulps_16_bit=3,
        conditioning=2,
    ),
    # Their zeros are differences of terms of about 1, and no relative bound holds there.
    Accuracy(
        "gamma-function",
        "The result is within 8·eps·max(1, |exact|), with 3 for 8 in a 16-bit type, plus 2·eps·|x·f'(x)|.",
        nan_basis="ruling",
        ulps=8,
        ulps_16_bit=3,
        conditioning=2,
        absolute=True,
    ),
    Accuracy("product", "The result is the product of its factors in some order, as precise as rulings 9 and 14 ask."),
    Accuracy("sum", "The result is the sum of its terms in some order, as precise as rulings 9 and 14 ask."),
    Accuracy(
        "backward-stable",
        "The result has the documented structure, and is exact for an input within rounding error of the given one.",
        nan_basis="ruling",
    ),
    Accuracy("composite", "The result is within the combined budgets of the operations in its formula."),
)
ACCURACY = {accuracy.name: accuracy for accuracy in _CLASSES}

PRECISIONS = {"tf32": 11, "bfloat16": 8}
"""What a backend may declare that its float32 matrix products round their operands to, in bits (ruling 11)."""

ACCUMULATIONS = ("float32", "storage")
"""What a backend may declare that it accumulates float16 and bfloat16 in. The default is float32 (ruling 14)."""

ALGORITHMS = ("winograd", "fft")
"""The fast convolutions that a backend may declare."""


class Declared(NamedTuple):
    """What a backend says about its arithmetic. Each widens the bounds of the ops that it concerns."""

    precision: str | None = None
    algorithms: frozenset[str] = frozenset()
    accumulate: str | None = None
