"""Input classes: labels, such as `nan` or `empty`, for what is special about a case. Triage groups failures by them."""

import itertools
import math
from collections.abc import Iterator
from functools import cache

import numpy as np

from opconform.cases.case import Case
from opconform.cases.generator.choices import Seeded
from opconform.cases.generator.values import draw_data
from opconform.spec import DTYPES, Call, DType, Spec, dtype_of
from opconform.spec.dtypes import Array
from opconform.spec.errors import unknown

VALUE_CLASSES = ("subnormal", "tiny", "huge", "zero", "inf", "nan", "negative")
"""The classes that describe the data. All others describe shapes, attributes, indices or a broken constraint."""
SHAPE_CLASSES = ("empty", "scalar", "high-rank", "long", "large", "broadcast")
_PLAIN_PERIOD = 65521


def _components(array: Array) -> Array:
    return np.ascontiguousarray(array).reshape(-1).view(dtype_of(array).component.numpy)


@cache
def _ranges(T: DType) -> dict[str, range]:
    """The bit patterns of the positive floats in each class. T cannot hold the square of a huge or a tiny one."""
    starts = (T.smallest_normal, math.sqrt(T.smallest_normal), 2.0 ** (math.frexp(T.max)[1] // 2), math.inf)
    normal, ordinary, huge, inf = np.array(starts, T.numpy).view(f"u{T.bits // 8}").tolist()
    return {
        "subnormal": range(1, normal),
        "tiny": range(normal, ordinary),
        "huge": range(huge, inf),
        "zero": range(1),
        "inf": range(inf, inf + 1),
        "nan": range(inf + 1, 1 << T.bits - 1),
    }


def _members(values: Array, T: DType) -> dict[str, Array]:
    """A mask of the real `values` for each class that has some. The extremes rule out most classes at little cost."""
    if T.is_bool or not values.size:
        return {}
    if T.is_integer:
        limit = int(math.sqrt(T.max))
        return {"huge": (values > limit) | (values < -limit)} if values.max() > limit or values.min() < -limit else {}
    sizes = values.view(f"u{T.bits // 8}") & (1 << T.bits - 1) - 1
    least, most = int(sizes.min()), int(sizes.max())
    possible = {name: bits for name, bits in _ranges(T).items() if bits.start <= most and least < bits.stop}
    masks = {name: (sizes >= bits.start) & (sizes < bits.stop) for name, bits in possible.items()}
    return {name: mask for name, mask in masks.items() if mask.any()}


def value_classes(case: Case) -> frozenset[str]:
    tensors = (array for _, array in case.tensors("data"))
    found = {name for array in tensors for name in _members(_components(array), dtype_of(array).component)}
    with np.errstate(invalid="ignore"):
        if any((array < 0).any() for name, array in case.tensors("data") if name in _signed(case.spec)):
            found.add("negative")
    return frozenset(found)


@cache
def _signed(spec: Spec) -> list[str]:
    """Returns the inputs whose negative elements have the class `negative`."""
    return [name for name, declared in spec.inputs.items() if declared.sign_class]


def without_classes(case: Case, names: frozenset[str], variant: int) -> Case:
    """The case with plain values of the same sign in place of those in these classes.

    Variant 0 uses small integers, which make sums exact. The others use full significands, which make them round.
    The sign of a NaN means nothing, so it alternates.
    """
    source = Seeded("plain", variant)

    def cleaned(array: Array) -> Array:
        T, values = dtype_of(array).component, _components(array)
        masks = [mask for name, mask in _members(values, T).items() if name in names]
        if T.is_bool or (T.is_integer and "huge" not in names):
            return array
        # A long tensor repeats the plain values, with a prime period.
        shape = (min(values.size, _PLAIN_PERIOD),)
        plain = abs(draw_data(source, T, [shape], "ordinary" if variant and T.is_float else "plain")[0])
        if not masks:
            return array
        places, result = np.flatnonzero(np.any(masks, axis=0)), values.copy()
        old, new = values[places], plain[places % _PLAIN_PERIOD]
        with np.errstate(invalid="ignore"):
            result[places] = np.where(np.where(old != old, variant % 2, np.signbit(old)), -new, new)
        return result.view(array.dtype).reshape(array.shape)

    for name in _signed(case.spec) if "negative" in names else ():
        case = case.with_value(name, np.asarray(np.abs(case.value(name))))
    return case.mapped(cleaned, ("data",)).rederived()


def dtype_label(call: Call) -> str:
    """The dtype that a case counts under: that of its data, or "source>result" where the two vary freely."""
    return ">".join(call.types[name].name for name in main_types(call.spec)) or "any"


@cache
def main_types(spec: Spec) -> list[str]:
    """The type variables of the data, as opposed to those of indices and sizes."""
    free = [name for name, dtypes in spec.types.items() if not all(dtype.is_integer for dtype in dtypes)]
    return free or list(spec.types)[:1]


def plain_type(spec: Spec, name: str) -> DType:
    """The usual dtype for an index or a size: the attribute's default, or else int32 if the op allows it."""
    usual = DTYPES[spec.defaults.get(name, "int32")]
    return usual if usual in spec.types[name] else spec.types[name][0]


def plain_types(call: Call) -> dict[str, DType]:
    """The dtypes of a call's data, with the plain ones for its indices and sizes."""
    spec = call.spec
    return {name: dtype if name in main_types(spec) else plain_type(spec, name) for name, dtype in call.types.items()}


def structure_classes(case: Case) -> frozenset[str]:
    return frozenset((*_shape_classes(case), *_operand_classes(case), *_attr_classes(case)))


def _shape_classes(case: Case) -> Iterator[str]:
    call = case.call()
    inputs = [array.shape for _, array in case.tensors("data", "index", "shape")]
    outputs = call.outputs if call.well_formed else []
    shapes = inputs + [tuple(filter(lambda n: n is not None, out.shape)) for out in outputs]
    largest = max((math.prod(n or 1 for n in shape) for shape in shapes), default=0)
    flags = (
        any(0 in shape for shape in shapes),
        set(inputs) == {()},
        any(len(shape) > 4 for shape in shapes),
        largest >= 8,
        largest > 4096,
        case.spec.file.elementwise and len(set(inputs)) > 1,
    )
    return itertools.compress(SHAPE_CLASSES, flags)


def odd_types(case: Case) -> dict[str, DType]:
    """The types of indices and sizes that are not the plain ones."""
    plain = plain_types(call := case.call())
    return {name: dtype for name, dtype in call.types.items() if dtype is not plain[name]}


def _operand_classes(case: Case) -> Iterator[str]:
    yield from (f"{name}={dtype}" for name, dtype in odd_types(case).items())
    for name, array in case.tensors("static", "index"):
        if array.size and dtype_of(array).is_integer:
            if array.min() < 0:
                yield f"negative-{name}"
            if _members(array, dtype_of(array)):
                yield f"huge-{name}"


def plain_attr(case: Case, name: str) -> object:
    """The usual value of an attribute: its default, or else the first of its allowed values, or else ones."""
    attr, value = case.spec.attrs[name], case.attrs[name]
    if name in case.spec.types:
        return value
    if name in case.spec.defaults:
        return case.spec.defaults[name]
    if attr.type == "string" and not attr.values:  # No text is plainer than another.
        return value
    return attr.values[0] if attr.values else [1] * len(value) if isinstance(value, list) else 1


def _attr_classes(case: Case) -> Iterator[str]:
    for name, value in case.attrs.items():
        if value != plain_attr(case, name):
            named = isinstance(value, bool) or case.spec.attrs[name].values
            yield f"{name}={str(value).lower() if isinstance(value, bool) else value}" if named else name


def class_named(spec: Spec, name: str) -> str:
    """One of the classes that a case of this op can have, in its proper letter case."""
    names = [*VALUE_CLASSES, *SHAPE_CLASSES, *spec.attrs]
    names += [rule.name for rule in (*spec.constraints, *spec.preconditions)]
    names += [f"{kind}-{operand}" for kind in ("negative", "huge") for operand in spec.inputs]
    names += [f"{type_name}={dtype}" for type_name, dtypes in spec.types.items() for dtype in dtypes]
    names += [f"{key}={value}" for key, attr in spec.attrs.items() for value in attr.values or ("true", "false")]
    for known in names:
        if known.lower() == name.lower():
            return known
    raise unknown(f"input class of {spec.op}", name, names)


def covers(cause: frozenset[str], failure: frozenset[str]) -> bool:
    """Whether a failure with these classes can be put down to a cause with those.

    A failure has a value class only if it needs such values, so a cause without value classes cannot explain it.
    """
    return cause <= failure and (not cause.isdisjoint(VALUE_CLASSES) or failure.isdisjoint(VALUE_CLASSES))
