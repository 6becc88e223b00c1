"""A conforming backend in NumPy. It shares no arithmetic or indexing with the reference, so each checks the other.

Only the checking of inputs comes from the spec.
"""

import importlib
import pkgutil
from functools import cache

import numpy as np

from opconform.adapters import Adapter, Rejected
from opconform.cases import Case
from opconform.spec import families


@cache
def kernel(op):
    """Returns the op's function. Only its family is imported, since SciPy and mpmath are slow to load."""
    for family in (family for family, ops in families().items() if op in ops):
        top = importlib.import_module(f"numpy_ops.{family}")
        names = [found.name for found in pkgutil.iter_modules(getattr(top, "__path__", []), f"{top.__name__}.")]
        for module in (top, *map(importlib.import_module, names)):
            if hasattr(module, op):
                return getattr(module, op)
    raise AttributeError(op)


class NumPy(Adapter):
    traits = ("cpu-kernels",)

    def run(self, op, inputs, attrs):
        self.validate(op, inputs, attrs)
        with np.errstate(all="ignore"):
            outputs = self.compute(op, inputs, attrs)
        return outputs if isinstance(outputs, list) else [outputs]

    def validate(self, op, inputs, attrs):
        call = Case(op, inputs, attrs).call()
        broken = call.first_broken(call.scope)
        if broken and not broken.each and not self.tolerates(broken):
            raise Rejected(broken.says)

    def tolerates(self, constraint):
        return constraint.otherwise == "lenient" and not constraint.needs_check

    def compute(self, op, inputs, attrs):
        return getattr(self, op)(**inputs, **attrs)

    def __getattr__(self, op):
        """An op's function is also a method, so that a subclass can override it."""
        return kernel(op)
