"""The rules that hold for every op."""

from typing import NamedTuple


class Rule(NamedTuple):
    name: str
    says: str
    basis: str


SURVIVES = Rule("survives", "No input may crash or hang a backend.", "ruling")
COMMON_RULES = {
    "crash": SURVIVES,
    "timeout": SURVIVES,
    "rejects-valid": Rule("runs-valid-input", "Input that meets every constraint gives a result.", "documented"),
    "wrong-shape": Rule(
        "output-shape", "The outputs have the number and the shapes that the spec gives.", "documented"
    ),
    "wrong-dtype": Rule("output-dtype", "Each output has the dtype that the signature gives.", "documented"),
    "mutates-input": Rule("inputs-unchanged", "An input is left unchanged, unless an output aliases it.", "ruling"),
}
"""Each rule stands under the verdict that a backend gets for breaking it."""
