"""The cases that `bench` times, from a spec's `workload` section. No seed changes them."""

import hashlib
import math
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from opconform.cases.case import Case, Group
from opconform.cases.classes import main_types, plain_type
from opconform.cases.generator.choices import Seeded
from opconform.cases.generator.draws import Draws
from opconform.cases.generator.signature import evaluated, factors, signature_from
from opconform.spec import DTYPES, BadInput, Call, Spec, load

SIZES = {"small": 2**8, "medium": 2**14, "large": 2**20}
"""About how many elements the largest operand has."""


@dataclass(frozen=True, slots=True)
class Workload:
    spec: Spec
    size: str
    n: int
    digest: str
    """A hash of the signature. Two times are compared only if their digests are equal."""
    bytes: int | None
    """The bytes read and written, or None for an op whose cost is counted in flops or that reads no data."""
    flops: int | None

    @property
    def group(self) -> Group:
        """The case is drawn again on each use, because the workloads of all ops together would take gigabytes."""
        return _drawn(self.spec, self.n)[0]

    @property
    def case(self) -> Case:
        return self.group.cases[0]

    @property
    def in_place(self) -> bool:
        return any(output.aliases for output in self.spec.outputs)


def workloads(spec: Spec) -> list[Workload]:
    """The op's workload at each size. An op whose inputs cannot grow has only one."""
    found: dict[str, Workload] = {}
    for size, n in SIZES.items() if spec.file.workload else ():
        workload = _workload(spec, size, n)
        found.setdefault(workload.digest, workload)
    return list(found.values())


def dispatch_floor() -> Workload:
    """The cheapest call there is, so that its time is that of getting to a kernel and back."""
    return _workload(load("Neg"), "floor", 1)


@lru_cache(maxsize=len(SIZES))
def _drawn(spec: Spec, n: int) -> tuple[Group, dict[str, Any]]:
    source = Seeded("workload", spec.op, n)
    plain = {name: _plain(spec, name, values) for name, values in factors(spec).items()}
    scope = evaluated(spec, "workload", Draws(source, "small", 0), plain | {"n": n, "side": math.isqrt(n)})
    signature = signature_from(spec, scope)
    group = Group.of(signature.case(source, "ordinary")) if signature else None
    if not group or group.call.first_broken(group.call.scope):
        with spec.document.blame("workload"):
            raise BadInput(f"with n = {n} it is too large, or breaks a constraint")
    return group, scope


def _workload(spec: Spec, size: str, n: int) -> Workload:
    group, scope = _drawn(spec, n)
    case, flops = group.cases[0], scope.get("flops")
    layouts = [(array.dtype.name, array.shape) for _, array in case.tensors()]
    static = [array.tolist() for _, array in case.tensors("static")]
    digest = hashlib.sha256(repr((case.attrs, layouts, static)).encode()).hexdigest()[:12]
    return Workload(spec, size, n, digest, None if flops else _bytes(case, group.call, scope.get("moved")), flops)


def _plain(spec: Spec, name: str, values: tuple[Any, ...]) -> Any:
    if name not in spec.types:
        return spec.defaults.get(name, values[0])
    usual = DTYPES["float32"]
    return usual if name in main_types(spec) and usual in values else plain_type(spec, name)


def _bytes(case: Case, call: Call, moved: int | None) -> int | None:
    read = [array for _, array in case.tensors("data", "index")]
    if not read:
        return None
    if moved is not None:
        return moved * read[0].itemsize or None
    written = (math.prod(n or 0 for n in output.shape) * output.dtype.numpy.itemsize for output in call.outputs)
    return sum(array.nbytes for array in read) + sum(written)
