"""The functions, dtypes and attributes that an expression can use, apart from its op's own names."""

import importlib
import inspect
import math
import pkgutil
from typing import Any

from opconform.spec import functions
from opconform.spec.dtypes import DTYPES

_HELPERS: tuple[Any, ...] = (
    *(
        abs,
        all,
        any,
        enumerate,
        len,
        list,
        max,
        min,
        range,
        sorted,
        sum,
        tuple,
        zip,
        math.prod,
        math.ceil,
        math.isfinite,
    ),
    *(
        function
        for found in pkgutil.iter_modules(functions.__path__, f"{functions.__name__}.")
        for name, function in inspect.getmembers(importlib.import_module(found.name), inspect.isfunction)
        if function.__module__ == found.name and name[0] != "_"
    ),
)
VOCABULARY: dict[str, Any] = {helper.__name__: helper for helper in _HELPERS} | DTYPES

ATTRIBUTES = frozenset(
    {
        *("shape", "ndim", "size", "dtype"),  # of a tensor
        *(
            "min",
            "max",
            "bits",
            "is_bool",
            "is_integer",
            "is_float",
            "is_complex",
            "precision",
            "component",
        ),  # of a dtype
        *("real", "imag"),  # of a number
        *("index", "count", "join", "bit_count"),  # of text, lists and integers
        *("length", "taps", "dilation", "span", "before", "after", "outputs"),  # of a window
        *("kinds", "begin", "end", "stride", "whole_begin", "whole_end", "ranges"),  # of a slice
    }
)
