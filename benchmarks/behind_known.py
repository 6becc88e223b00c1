"""TensorFlow on the CPU, with a fault planted beside a known bug. hidden_bugs.py uses it.

| fault | what it does, in the dtype of the first known failing case |
|---|---|
| gross | It spoils every output element. |
| narrow | It spoils one element, in as many cases as the known bug fails. They are cases that conformed. |
| worse | It spoils every element, but only in the cases that already fail. |
"""

import hashlib
import json
from pathlib import Path

import numpy as np

from opconform.adapters.tf.adapter import TensorFlowAdapter


def digest(inputs, attrs):
    arrays = [array for value in inputs.values() for array in (value if isinstance(value, list) else [value])]
    return hashlib.sha256(
        repr(([(a.dtype.name, a.shape, a.tobytes()) for a in arrays], dict(attrs))).encode()
    ).hexdigest()


def plans(op, failing, conforming):
    """Gives, for each fault, the digests of the cases to spoil. A worker reads one such plan from plan.json."""
    from opconform.cases import Selection, generate
    from opconform.cases.classes import dtype_label
    from opconform.reference import expect
    from opconform.spec import load

    cases = [(dtype_label(group.call), case) for group in generate(load(op), Selection()) for case in group.cases]
    dtype = cases[min(failing)][0]
    known = [case for k, (label, case) in enumerate(cases) if label == dtype and k in failing]
    others = [
        (label, case)
        for k, (label, case) in enumerate(cases)
        if k in conforming and 0 < case.size < 4096
        if not (e := expect(op, case.inputs, case.attrs)).broken and e.judged_elements
    ]
    valid = [case for label, case in others if label == dtype]
    if len(valid) < 2:  # The known bug leaves too few conforming cases in its own dtype.
        valid = [case for _, case in others]
    chosen = {"none": [], "gross": known + valid, "narrow": valid[1 :: max(len(valid) // len(known), 1)][: len(known)]}
    return {
        fault: {"digests": [digest(c.inputs, c.attrs) for c in cases], "one": fault == "narrow"}
        for fault, cases in (chosen | {"worse": known}).items()
    }


def spoilt(array, one):
    """Finite floats become far larger, other floats become finite or NaN, and integers and truth values change."""
    flat = np.array(array).reshape(-1)
    with np.errstate(all="ignore"):
        if flat.dtype.kind in "biu":
            wrong = ~flat
        else:
            wrong = np.where(np.isfinite(flat), flat * 1000 + 77, 77).astype(flat.dtype)
    places = slice(flat.size // 2, flat.size // 2 + 1) if one else slice(None)
    flat[places] = wrong[places]
    return flat.reshape(np.shape(array))


class BehindKnown(TensorFlowAdapter):
    def __init__(self, folder):
        super().__init__()
        path = Path(folder, "plan.json")
        self.plan = json.loads(path.read_text()) if path.exists() else {"digests": []}

    def run(self, op, inputs, attrs):
        is_chosen = self.plan["digests"] and digest(inputs, attrs) in self.plan["digests"]
        outputs = super().run(op, inputs, attrs)
        return [spoilt(output, self.plan["one"]) for output in outputs] if is_chosen else outputs
