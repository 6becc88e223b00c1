"""Checks on a spec beyond its schema: its examples, its draws, and its signature against TensorFlow's."""

import itertools
from collections.abc import Iterator
from typing import Any

from opconform.cases import Selection, generate
from opconform.cases.formats.files import examples
from opconform.cases.generator.workloads import workloads
from opconform.reference import definition, expect
from opconform.spec import BadInput, Spec


def own_problems(spec: Spec) -> Iterator[str]:
    """Yields the problems that can be found without TensorFlow."""
    try:
        definition(spec.op)
        pinned = list(examples(spec))
        if not pinned:
            yield "has no example"
        for k, (case, outputs) in enumerate(pinned):
            expectation = expect(case.op, case.inputs, case.attrs)
            if expectation.broken:
                yield f"example {k + 1} breaks the constraint {expectation.broken.name}"
            elif not expectation.admits(outputs):
                yield f"the reference does not accept the outputs of example {k + 1}"
        drawn = itertools.islice(generate(spec, Selection(cases=8)), len(pinned), None)
        if not any(group.call.broken is None for group in drawn):
            yield "its `draw` section gives no case that meets the constraints"
        workloads(spec)
    except BadInput as error:
        yield str(error)
    except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError) as error:
        yield f"one of its expressions, or its reference, fails with {error!r}"


def signature_problems(spec: Spec, registered: dict[str, Any] | None) -> Iterator[str]:
    """Differences from the op's definition, as the TensorFlow adapter gives it."""
    if registered is None:
        yield "the installed TensorFlow has no such op"
        return
    ours = _signature(spec)
    theirs: dict[str, Any] = registered | {
        "outputs": {name: (arg["type"], arg["at_least"] is not None) for name, arg in registered["outputs"].items()},
        "types": {name: sorted(dtypes) for name, dtypes in registered["types"].items()},
    }
    for section, entries in ours.items():
        for name in dict.fromkeys([*entries, *theirs[section]]):
            here, there = entries.get(name, "absent"), theirs[section].get(name, "absent")
            if here != there:
                yield f"{section}.{name} is {here} in the spec, and {there} in TensorFlow"
        if section in ("inputs", "outputs") and entries == theirs[section] and list(entries) != list(theirs[section]):
            yield f"its {section} are in the order {list(entries)}, and TensorFlow's in {list(theirs[section])}"


def _signature(spec: Spec) -> dict[str, dict[str, Any]]:
    omitted = {next(iter(spec.types)): list(spec.file.omits)} if spec.types else {}
    return {
        "inputs": {name: {"type": given.type, "at_least": given.at_least} for name, given in spec.inputs.items()},
        "outputs": {output.name: (output.type, output.is_list) for output in spec.outputs},
        "attrs": {
            name: {
                "type": attr.type,
                "default": spec.defaults.get(name),
                "values": sorted(attr.values or []) if attr.type == "string" else [],
            }
            for name, attr in spec.attrs.items()
        },
        "types": {name: sorted([*map(str, dtypes), *omitted.get(name, [])]) for name, dtypes in spec.types.items()},
    }
