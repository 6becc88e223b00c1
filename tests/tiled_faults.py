"""Trying a fault of backends/tiled.py on the generated cases that reach its kernel."""

from launch import Launch
from tiled import FAULTS


def reaching(name, groups):
    """Yields the valid cases for which the faulty kernel runs. On any other case, the backend is the NumPy one."""
    fault = FAULTS[name]
    for group in groups:
        for case in () if group.call.broken else group.cases:
            if fault.when(Launch(case.op, dict(case.inputs), dict(case.attrs))):
                yield case
