"""A script that shows one finding without opconform, and fails for as long as the bug is there."""

import inspect
import math
import textwrap
from functools import partial
from typing import Any

from opconform.adapters.worker.heap import scramble_heap
from opconform.backends.fingerprint import private_names, public_environment
from opconform.backends.live import LiveSession
from opconform.backends.processes import HEAP_FILL
from opconform.cases.formats.files import encode_tensor
from opconform.judging.trials import Trial
from opconform.reference.acceptable import Disc, Element, Interval, OneOf, Parts
from opconform.reports.results import Finding
from opconform.reports.text.values import wanted
from opconform.reports.verdicts import Verdict
from opconform.spec.call import arrays_of
from opconform.spec.dtypes import Array

_PREAMBLE = """\
import binascii
import os
import sys

{environment}import ml_dtypes  # noqa: F401  (teaches NumPy bfloat16, and comes with TensorFlow and JAX)
import numpy as np
"""
_TENSOR = """\
def tensor(dtype, shape, values):
    number = complex if "complex" in dtype else float if "float" in dtype else int
    return np.array([number(value) for value in values], dtype).reshape(shape)
"""
_THROUGH_ADAPTER = """\
def run(inputs, attrs):
    import json

    from opconform.adapters.worker import adapter_class

    options = {options!r} | {{name: json.loads(os.environ[variable]) for name, variable in {hidden!r}.items()}}
    return [np.asarray(output) for output in adapter_class({adapter!r})(**options).run({op!r}, inputs, attrs)]
"""
_KEEP_INPUTS = """\
import copy

before = copy.deepcopy(inputs)
handed = {name: list(value) if isinstance(value, list) else value for name, value in inputs.items()}"""


def standalone_script(session: LiveSession, trial: Trial, finding: Finding) -> str:
    case, backend = trial.case, session.backend
    about = f"{finding.op} on {finding.backend}: {finding.verdict}. {finding.rule} ({finding.basis}): {finding.says}"
    seen = f"Seen with {', '.join(session.capabilities.about.values()) or backend.name}."
    hidden = session.secrets.options
    shown = {name: value for name, value in backend.options.items() if name not in hidden}
    runner = session.ask("script", case.op)
    if not runner or session.secrets.occur_in(runner):
        runner = _THROUGH_ADAPTER.format(adapter=backend.adapter, options=shown, hidden=hidden, op=case.op)
    if trial.outcome.joint:
        seen += " It failed only when compiled in one program with other signatures, so alone it may conform."
    if finding.uninitialised:
        seen += " The result depends on what new memory holds, so this script fills that with a pattern."
        runner += f"\n\n{inspect.getsource(scramble_heap)}\n\nscramble_heap({HEAP_FILL})\n"
    inputs = "".join(f"    {name!r}: {_literal(value)},\n" for name, value in case.inputs.items())
    if private := [*private_names(backend), *(f"{name} (as JSON)" for name in hidden.values())]:
        seen += f" Set these as the backend's configuration does: {', '.join(private)}."
    environment = f"os.environ.update({public})\n\n" if (public := public_environment(backend)) else ""
    comments = [f"# {line}\n" for text in (about, seen) for line in textwrap.wrap(" ".join(text.split()), 110)]
    return "\n".join(
        [
            "".join(comments) + _PREAMBLE.format(environment=environment) + runner + "\n",
            _TENSOR + "\n",
            f"inputs = {{\n{inputs}}}\nattrs = {dict(case.attrs)!r}\n",
            *_checks(trial, finding, session.limits.timeout),
            'print("conforms")\n',
        ]
    )


def _literal(value: Array | list[Array]) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_literal, value))}]"
    encoded = encode_tensor(value)
    if "base64" in encoded:
        return "np.frombuffer(bytearray(binascii.a2b_base64({base64!r})), {dtype!r}).reshape({shape})".format(**encoded)
    return "tensor({dtype!r}, {shape}, {values})".format(**encoded)


def _fail_unless(condition: str, message: str) -> str:
    return f"if not ({condition}):\n    sys.exit({message})"


def _checks(trial: Trial, finding: Finding, timeout: float) -> list[str]:
    verdict, outputs = finding.verdict, trial.expectation.outputs or trial.expectation.forms or []
    attempt = "try:\n    outputs = run(inputs, attrs)\nexcept Exception as error:\n    "
    allowed = attempt + 'print("conforms: rejected with", repr(error))\n    sys.exit()'
    lines = [allowed if trial.expectation.broken else attempt + 'sys.exit(f"DIVERGES: rejected with {error!r}")']
    if verdict is Verdict.ACCEPTS_INVALID:
        return [*lines, 'sys.exit(f"DIVERGES: an error is required, but it returned {outputs}")']
    if verdict is Verdict.TIMEOUT:
        return [f"import faulthandler\n\nfaulthandler.dump_traceback_later({timeout}, exit=True)", *lines]
    if verdict is Verdict.MUTATES_INPUT:
        return [_KEEP_INPUTS, *lines, *_mutation_checks(trial)]
    if verdict in (Verdict.WRONG_SHAPE, Verdict.WRONG_DTYPE):
        # A size that depends on the data is not compared, nor is the shape of an opaque output.
        layouts = [(o.dtype.name, None if o.opaque else [-1 if n is None else n for n in o.shape]) for o in outputs]
        fits = "o.ndim == len(s) and all(n in (-1, m) for n, m in zip(s, o.shape))"
        same = f"o.dtype.name == t and (s is None or {fits})"
        lines.append(f"wanted = {layouts}\nfound = [(o.dtype.name, list(o.shape)) for o in outputs]")
        condition = f"len(outputs) == len(wanted) and all({same} for o, (t, s) in zip(outputs, wanted))"
        lines.append(_fail_unless(condition, 'f"DIVERGES: returned {found}, not {wanted}"'))
    together = trial.expectation.together if verdict in (Verdict.WRONG_VALUE, Verdict.INACCURATE) else None
    if together and isinstance(together.violation, partial):
        lines += _property_checks(together.violation)
    elif together:
        lines.append(
            f"# Many results are acceptable, and this one is not.\nwrong = {_literal(list(trial.outcome.outputs))}"
        )
        differs = "any(str(o.tolist()) != str(w.tolist()) for o, w in zip(outputs, wrong))"
        lines.append(_fail_unless(differs, repr(f"DIVERGES: {trial.judgement.message}")))
    for (k, mismatch), wrong in zip(trial.judgement.wrong, finding.wrong_elements):
        lines.append(f"v = outputs[{k}].item({mismatch.index})")
        message = f'f"DIVERGES: {wrong.output}{wrong.index} is {{v}}, not " + {wanted(wrong.acceptable)!r}'
        lines.append(_fail_unless(_condition(mismatch.acceptable, "v"), message))
    return lines


def _property_checks(violation: partial[str | None]) -> list[str]:
    """The check itself, in a namespace of its own, so that any other wrong result fails too."""
    source = inspect.getsource(inspect.getmodule(violation.func) or violation.func)
    function, *given = (
        f"checks[{value.__name__!r}]" if inspect.isfunction(value) else repr(value)
        for value in (violation.func, *violation.args)
    )
    return [
        f"checks = {{}}\nexec(r'''\n{source}''', checks)",
        f"fault = {function}({', '.join(given)}, *(o.ravel().tolist() for o in outputs))",
        _fail_unless("fault is None", 'f"DIVERGES: {fault}"'),
    ]


def _mutation_checks(trial: Trial) -> list[str]:
    inputs, aliases = trial.case.inputs, {output.aliases: k for k, output in enumerate(trial.case.spec.outputs)}
    tensors = [
        (name, f"[{name!r}][{k}]" if isinstance(value, list) else f"[{name!r}]")
        for name, value in inputs.items()
        for k in range(len(arrays_of(value)))
    ]
    checks = []
    for name, key in (tensors[place] for place, _ in trial.outcome.changed):
        alias = f", outputs[{aliases[name]}].tobytes()" if name in aliases else ""
        condition = f"handed{key}.tobytes() in [before{key}.tobytes(){alias}]"
        checks.append(_fail_unless(condition, f'"DIVERGES: the input {name} was changed"'))
    return checks


def _condition(element: Element, v: str) -> str:
    """Python for "the value `v` is acceptable"."""
    match element:
        case OneOf(options):
            return " or ".join(dict.fromkeys(f"({_condition(option, v)})" for option in options))
        case Interval(_, low, high):
            return f"{_number(_inward(low, math.inf))} <= {v} <= {_number(_inward(high, -math.inf))}"
        case Disc(radius=radius):
            return f"np.abs({v} - {element.exact!r}) <= {float(radius)!r}"
        case Parts() | complex():
            return f"({_condition(element.real, v + '.real')}) and ({_condition(element.imag, v + '.imag')})"
        case float() if element != element:
            return f"{v} != {v}"
        case float() if element == 0:
            return f"str({v}) == {str(element)!r}"
    return f"{v} == {_number(element)}"


def _inward(bound: Any, towards: float) -> float:
    rounded = float(bound)
    outside = rounded < bound if towards > 0 else rounded > bound
    return math.nextafter(rounded, towards) if outside else rounded


def _number(number: Any) -> str:
    return f'float("{number}")' if isinstance(number, float) and not math.isfinite(number) else repr(number)
