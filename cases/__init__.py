"""Cases: generated from a spec alone, or read from a case file."""

from opconform.cases.case import Case, Group
from opconform.cases.formats.files import read_cases
from opconform.cases.generator.generate import PROFILES, Selection, generate, layer_groups

__all__ = ["PROFILES", "Case", "Group", "Selection", "generate", "layer_groups", "read_cases"]
