"""One op's specification in words, for the terminal and the manual."""

import textwrap
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from opconform.cases.formats.files import encode_case, encode_tensor, examples
from opconform.reports.text.values import case_lines, tensor_text
from opconform.spec import Constraint, Spec

_OTHERWISE = {"reject": "rejected", "lenient": "rejected, or the natural result", "undefined": "undefined"}


def spec_lines(spec: Spec, files: Mapping[str, Sequence[Path]], reference: str) -> Iterator[str]:
    """Yields the text of `spec show`. `files` gives the op's files by their role, and `reference` is source code."""
    yield f"{spec.op} ({spec.family}): {spec.file.summary}"
    yield from (f"  {note}" for note in spec.file.notes)
    sections = {
        "Files": [f"{role:9} {path}" for role, paths in files.items() for path in paths],
        "Signature": [f"{kind:6} {name}: {text}" for kind, name, text in signature(spec)],
        "Where": [f"{name} = {expression.text}" for name, expression in spec.let.items()],
        "Constraints": _constraints(spec),
        "Accuracy": [f"{spec.accuracy.name}: {spec.accuracy.says}"],
        "Examples": [line for given, got in example_lines(spec) for line in (*given, *(f"-> {x}" for x in got), "")],
        "Reference": reference.splitlines(),
    }
    for title, lines in sections.items():
        if body := "\n".join(lines).rstrip():
            yield f"\n{title}\n{textwrap.indent(body, '  ')}"


def signature(spec: Spec) -> Iterator[tuple[str, str, str]]:
    """Yields the kind, the name and the declaration of each input, attribute, output and type variable."""
    for name, declared in spec.inputs.items():
        count = f"{declared.at_least} or more, each a " if declared.at_least else ""
        yield "input", name, f"{count}{declared.form} of {declared.type}"
    for name, attr in spec.attrs.items():
        default = f" = {spec.defaults[name]!r}" if name in spec.defaults else ""
        yield "attr", name, f"{' | '.join(attr.values or [attr.type])}{default}"
    for name, output in spec.file.outputs.items():
        alias = f", aliasing {output.aliases}" if output.aliases else ""
        shape = output.shape or output.shapes
        yield "output", name, f"{output.type}, {f'shaped {shape}' if shape else 'opaque'}{alias}"
    yield from (("type", name, " ".join(map(str, dtypes))) for name, dtypes in spec.types.items())


def otherwise(constraint: Constraint) -> str:
    error = f", or an error with the trait {constraint.error_with}" if constraint.error_with else ""
    return _OTHERWISE[constraint.otherwise] + error


def condition(constraint: Constraint) -> str:
    return constraint.rule.text + (f"   when {constraint.when.text}" if constraint.when else "")


def _constraints(spec: Spec) -> Iterator[str]:
    for constraint in (*spec.constraints, *spec.preconditions):
        yield f"{constraint.name} ({constraint.basis}; otherwise {otherwise(constraint)})"
        yield f"    {constraint.says}"
        yield f"    {condition(constraint)}"


def example_lines(spec: Spec) -> Iterator[tuple[list[str], list[str]]]:
    """Yields two lists of lines for each example: its inputs and attributes, and its outputs."""
    for case, outputs in examples(spec):
        yield case_lines(encode_case(case)), [tensor_text(encode_tensor(output)) for output in outputs]
