"""Making uninitialised memory visible.

An output that a kernel forgets to write often lands on memory that held the right answer a moment before, and passes.
"""

from __future__ import annotations

import numpy as np


def scramble_heap(fill: int) -> None:
    """Fills every block that is allocated or freed from now on with a pattern that the byte `fill` chooses.

    The scripts of findings carry a copy of this function, so it imports what it needs.
    """
    import ctypes

    libc, python = ctypes.CDLL(None), ctypes.pythonapi
    if hasattr(libc, "mallopt"):
        libc.mallopt(-6, fill)  # glibc's M_PERTURB.

    # NumPy reuses small buffers without freeing them, so it gets the plain allocator through PyDataMem_SetHandler.
    # A handler is a name of 127 bytes, a version, and an allocator laid out like Python's PyMemAllocatorEx.
    handler = ctypes.create_string_buffer(b"mem_handler".ljust(127, b"\0") + b"\1", 256)
    python.PyMem_GetAllocator(0, ctypes.byref(handler, 128))
    python.Py_IncRef(ctypes.py_object(handler))
    pointer, anything = ctypes.c_void_p, ctypes.py_object
    wrap = ctypes.PYFUNCTYPE(anything, pointer, pointer, pointer)(("PyCapsule_New", python))
    unwrap = ctypes.PYFUNCTYPE(ctypes.POINTER(pointer), anything, pointer)(("PyCapsule_GetPointer", python))
    numpy_api = unwrap(vars(np.empty.__self__)["_ARRAY_API"], None)  # type: ignore[attr-defined]
    ctypes.PYFUNCTYPE(anything, anything)(numpy_api[304])(wrap(handler, handler, None))
