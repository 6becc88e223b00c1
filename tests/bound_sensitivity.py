"""Measures how often a small relative error in a float output is caught. docs/sensitivity.md gives the method."""

import itertools
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy_backend import NumPy

from opconform.cases import Selection
from opconform.cases.generator.choices import Seeded
from opconform.cases.generator.covering_array import levels, settings
from opconform.cases.generator.generate import layer_plan
from opconform.cases.generator.signature import draw_signature
from opconform.reference import expect
from opconform.reference.acceptable import Disc, Interval, OneOf, Parts, accepts, ideal, modulus
from opconform.spec import DTYPES, load, select

ERRORS = {"float16": 0.02, "bfloat16": 0.02, "float32": 1e-4, "complex64": 1e-4, "float64": 1e-12, "complex128": 1e-12}
FLOORS = Path(__file__).with_name("sensitivity_floors.txt")
SAMPLE_STYLES = ("small", "vector", "blocks", "long")
SAMPLE_SIGNATURES = 8
SAMPLE_RECIPES = ("ordinary", "spread")
LONG_SUM = 256
_HEADER = "# Caught/inexact cases in the sample of test_bounds.py. `python benchmarks/sensitivity.py` writes this file."


@dataclass
class Share:
    caught: int = 0
    inexact: int = 0


def rounding_ops():
    """Returns the ops that round, and that have a float or complex dtype."""
    return [op for op in select() if load(op).accuracy.rounds and output_dtypes(load(op))]


def output_dtypes(spec):
    return {str(dtype) for output in spec.outputs for dtype in spec.types.get(output.type, [output.type])} & set(ERRORS)


def has_width(element):
    match element:
        case Interval():
            return element.low < element.high
        case Disc():
            return element.radius > 0
        case Parts():
            return has_width(element.real) or has_width(element.imag)
        case OneOf():
            return has_width(element.options[0])
    return False


def is_caught(output):
    """Returns whether the error is caught in both directions, or None if the output has no inexact element.

    Only inexact elements get the error, and only where it neither overflows nor vanishes among the subnormals. An
    exact element or an infinity would be caught whatever the bound.
    """
    real, error = output.dtype.component, ERRORS[output.dtype.name]
    elements = [
        e for e in output.elements if has_width(e) and real.smallest_normal < modulus(ideal(e) or 0) < real.max / 2
    ]
    if not elements:
        return None
    ideals = np.array([complex(ideal(e)) if output.dtype.is_complex else float(ideal(e)) for e in elements])
    results = ((ideals * factor).astype(output.dtype.numpy).tolist() for factor in (1 - error, 1 + error))
    return not any(all(map(accepts, elements, result)) for result in results)


def jointly_caught(case, expectation):
    """Does what `is_caught` does for each output of a result that a property judges, such as a factorisation."""
    inputs = dict(case.mapped(np.array, ["data"]).inputs)
    right = [np.asarray(output) for output in NumPy().run(case.op, inputs, dict(case.attrs))]
    for k, (output, array) in enumerate(zip(expectation.outputs, right)):
        error, real = ERRORS.get(output.dtype.name), output.dtype.component
        if (
            error
            and not output.opaque
            and real.smallest_normal < np.abs(array.astype(complex)).max(initial=0) < real.max / 2
        ):
            wide = array.astype(complex if output.dtype.is_complex else float)
            wrong = (np.asarray(wide * factor).astype(array.dtype) for factor in (1 - error, 1 + error))
            yield output, not any(expectation.admits([*right[:k], each, *right[k + 1 :]]) for each in wrong)


def measure(cases):
    """Returns a Share for each dtype. A case with several outputs counts once for each."""
    shares = defaultdict(Share)
    for case in cases:
        expectation = expect(case.op, case.inputs, case.attrs)
        if expectation.broken or (expectation.together and expectation.together.judges_nothing):
            continue
        with np.errstate(all="ignore"):
            if expectation.together:
                outcomes = list(jointly_caught(case, expectation))
            else:
                outcomes = [
                    (output, is_caught(output)) for output in expectation.outputs if output.dtype.name in ERRORS
                ]
        for output, caught in outcomes:
            if caught is not None:
                shares[output.dtype.name].inexact += 1
                shares[output.dtype.name].caught += caught
    return shares


def sample(op, dtypes=ERRORS):
    """Yields the seeded cases on which CI holds the floors: small ones in each float dtype, and a few long sums."""
    spec = load(op)
    choices = levels(spec, SAMPLE_STYLES)
    floats = [DTYPES[name] for name in dtypes if any(DTYPES[name] in each for each in spec.types.values())]
    for dtype in floats or [None]:
        source = Seeded("sensitivity", op, str(dtype))
        last = [name for name, each in spec.types.items() if dtype in each][-1:]
        for setting in itertools.islice(
            settings(choices | {name: [dtype] for name in last}, source), SAMPLE_SIGNATURES
        ):
            if (signature := draw_signature(spec, source, setting)) and not signature.call.broken:
                yield from (signature.case(source, recipe) for recipe in SAMPLE_RECIPES)
    sums = (layer for layer in layer_plan(spec, Selection()) if layer.signature.call.terms >= LONG_SUM)
    for layer in {str(layer.signature.call.outputs[0].dtype): layer for layer in sorted(sums, key=_rank)}.values():
        yield from layer.group().cases


def _rank(layer):
    """Of the long sums of one dtype, the sample takes the smallest."""
    return -layer.size


def write_floors(shares):
    lines = [
        " ".join([op, *(f"{dtype}={each[dtype].caught}/{each[dtype].inexact}" for dtype in ERRORS if dtype in each)])
        for op, each in shares.items()
        if each
    ]
    FLOORS.write_text("\n".join([_HEADER, *lines, ""]))


def read_floors():
    rows = [line.split() for line in FLOORS.read_text().splitlines() if not line.startswith("#")]
    return {
        op: {dtype: Share(*map(int, counts.split("/"))) for dtype, counts in (cell.split("=") for cell in cells)}
        for op, *cells in rows
    }


def shortfalls(op, floors):
    """Returns what is wrong with each dtype whose share is below its floor, or that has no floor.

    Cases that have left the sample count as missed, since a bound that accepts anything makes no case inexact.
    """
    measured, problems = measure(sample(op)), {}
    for dtype in {*measured, *floors}:
        now, floor = measured[dtype], floors.get(dtype)
        if not floor or now.caught * floor.inexact < floor.caught * max(now.inexact, floor.inexact):
            problems[dtype] = f"{now} is below the floor {floor}"
    return problems
