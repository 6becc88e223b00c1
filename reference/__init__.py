"""What each op must return: plain loops that give the acceptable results. It needs neither TensorFlow nor JAX."""

from opconform.reference.acceptable import ANY, Acceptable, accepts, describe
from opconform.reference.definitions import definition
from opconform.reference.expectation import Expectation, ExpectedOutput, Mismatch, expect, expect_call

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
