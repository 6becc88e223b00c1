"""The reference: plain loops that give each op's acceptable results. It needs neither TensorFlow nor JAX."""

from opconform.reference.acceptable import ANY, Acceptable, accepts, describe
from opconform.reference.engine.evaluate import Expectation, ExpectedOutput, Mismatch, expect, expect_call
from opconform.reference.engine.lookup import definition

__all__ = [
    "ANY",
    "Acceptable",
    "Expectation",
    "ExpectedOutput",
    "Mismatch",
    "accepts",
    "definition",
    "describe",
    "expect",
    "expect_call",
]
