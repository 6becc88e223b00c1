"""What each op takes, requires and returns, loaded from `ops/<family>/<Op>.yaml`."""

from opconform.spec.call import Call, Inputs
from opconform.spec.catalogue import families, load, load_file, select
from opconform.spec.dtypes import DTYPES, DType, dtype_of
from opconform.spec.errors import BadInput
from opconform.spec.model import Constraint, Spec
from opconform.spec.tensor import Index, Shape, Tensor

__all__ = [
    "DTYPES",
    "BadInput",
    "Call",
    "Constraint",
    "DType",
    "Index",
    "Inputs",
    "Shape",
    "Spec",
    "Tensor",
    "dtype_of",
    "families",
    "load",
    "load_file",
    "select",
]
