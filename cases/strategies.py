"""Hypothesis strategies for any op, from the same generator as `opconform run`.

@given(cases("GatherV2"))
def test_gather(case):
    assert expect(case.op, case.inputs, case.attrs).admits(my_gather(**case.inputs, **case.attrs))
"""

from collections.abc import Collection

from hypothesis import reject
from hypothesis import strategies as st

from opconform.cases.case import Case, Group
from opconform.cases.generator.choices import Seeded, Source
from opconform.cases.generator.covering_array import levels, settings
from opconform.cases.generator.draws import STYLES
from opconform.cases.generator.invalid import breaking
from opconform.cases.generator.signature import draw_signature, factors
from opconform.cases.generator.values import RECIPE_COUNT
from opconform.spec import BadInput, Spec, load
from opconform.spec.dtypes import expand

_SEEDS = st.integers(0, 2**32)


class _Drawn(Source):
    def __init__(self, draw: st.DrawFn) -> None:
        self._draw = draw

    def below(self, bound: int) -> int:
        if bound > 127:  # Hypothesis leans so far to small numbers in a wide range that chances would be off.
            return int.from_bytes(self.octets(bound.bit_length() // 8 + 1)) % bound
        return self._draw(st.integers(0, bound - 1)) if bound > 1 else 0

    def octets(self, count: int) -> bytes:
        if count > 64:
            return Seeded(self._draw(_SEEDS)).octets(count)
        return self._draw(st.binary(min_size=count, max_size=count))


def cases(op: str, dtypes: Collection[str] = ()) -> st.SearchStrategy[Case]:
    """Valid cases. `dtypes` names dtypes or groups of them, such as "float", for the op's first input type."""
    return groups(load(op), 1, dtypes).map(lambda group: group.cases[0])


def invalid_cases(op: str) -> st.SearchStrategy[Case]:
    """Cases that break one constraint or precondition. `opconform.reference.expect(...).broken` says which."""
    spec = load(op)
    rules = [*spec.constraints, *spec.preconditions]

    def search(rule: int, seed: int) -> Case:
        source = Seeded(seed)
        return breaking(spec, rules[rule], source, settings(levels(spec, STYLES), source), seed) or reject()

    return st.builds(search, st.sampled_from(range(len(rules))), _SEEDS) if rules else st.nothing()


def groups(spec: Spec, size: int, dtypes: Collection[str] = ()) -> st.SearchStrategy[Group]:
    """Up to `size` valid cases with one signature."""
    choices = factors(spec) | {"style": ("unit", *STYLES)}
    if dtypes:
        first, wanted = next(iter(spec.types)), expand(list(dtypes))
        choices[first] = tuple(dtype for dtype in choices[first] if dtype in wanted)
        if not choices[first]:
            raise BadInput(f"{spec.op} takes none of {', '.join(dtypes)}")

    @st.composite
    def group(draw: st.DrawFn) -> Group:
        source = _Drawn(draw)
        setting = {name: source.choice(values) for name, values in choices.items()} | {"turn": source.below(8)}
        signature = draw_signature(spec, source, setting) or reject()
        first = source.below(RECIPE_COUNT)
        return signature.group(source if size == 1 else Seeded(draw(_SEEDS)), range(first, first + size))

    return group()
