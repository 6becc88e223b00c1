"""One op's specification as plain text."""

import textwrap
from collections.abc import Iterator

from opconform.cases.files import encode_case, encode_tensor, examples
from opconform.reports.text import case_lines, tensor_text
from opconform.spec import Spec

_OTHERWISE = {"reject": "rejected", "lenient": "rejected, or the natural result", "undefined": "undefined"}


def spec_lines(spec: Spec, reference: str) -> Iterator[str]:
    yield f"{spec.op} ({spec.family}): {spec.file.summary}"
    yield from (f"  {note}" for note in spec.file.notes)
    sections = {
        "Signature": _signature(spec),
        "Where": [f"{name} = {expression.text}" for name, expression in spec.let.items()],
        "Constraints": _constraints(spec),
        "Accuracy": [f"{spec.accuracy.name}: {spec.accuracy.says}"],
        "Examples": _examples(spec),
        "Reference": reference.splitlines(),
    }
    for title, lines in sections.items():
        if body := "\n".join(lines).rstrip():
            yield f"\n{title}\n{textwrap.indent(body, '  ')}"


def _signature(spec: Spec) -> Iterator[str]:
    for name, declared in spec.inputs.items():
        count = f"{declared.at_least} or more, each a " if declared.at_least else ""
        yield f"input  {name}: {count}{declared.form} of {declared.type}"
    for name, attr in spec.attrs.items():
        default = f" = {spec.defaults[name]!r}" if name in spec.defaults else ""
        yield f"attr   {name}: {' | '.join(attr.values or [attr.type])}{default}"
    for name, output in spec.file.outputs.items():
        alias = f", aliasing {output.aliases}" if output.aliases else ""
        yield f"output {name}: {output.type}, shaped {output.shape or output.shapes}{alias}"
    yield from (f"type   {name}: {' '.join(map(str, dtypes))}" for name, dtypes in spec.types.items())


def _constraints(spec: Spec) -> Iterator[str]:
    for constraint in (*spec.constraints, *spec.preconditions):
        error = f", or an error with the trait {constraint.error_with}" if constraint.error_with else ""
        yield f"{constraint.name} ({constraint.basis}; otherwise {_OTHERWISE[constraint.otherwise]}{error})"
        yield f"    {constraint.says}"
        yield f"    {constraint.rule.text}" + (f"   when {constraint.when.text}" if constraint.when else "")


def _examples(spec: Spec) -> Iterator[str]:
    for case, outputs in examples(spec):
        yield from case_lines(encode_case(case))
        yield from (f"-> {tensor_text(encode_tensor(output))}" for output in outputs)
        yield ""
