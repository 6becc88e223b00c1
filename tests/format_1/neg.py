import numpy as np

from opconform.adapters import Adapter, Unsupported


class Neg(Adapter):
    """Negates everything but a float32 NaN, for which it gives 0."""

    def run(self, op, inputs, attrs):
        x = inputs["x"]
        if op == "Twice":
            return [2 * x]
        if op != "Neg":
            raise Unsupported(op)
        return [np.where((x != x) & (x.dtype == np.float32), np.zeros_like(x), -x)]
