"""Whose kernel TensorFlow would run, from its registry."""

from __future__ import annotations

import functools
from typing import Any

from tensorflow.python.framework.kernels import get_registered_kernels_for_op

from opconform.adapters.base import HostKernel, NoKernel

_registered = functools.cache(get_registered_kernels_for_op)


def require_device_kernel(definition: Any, kind: str, types: dict[str, Any]) -> bool:
    """Raises unless the device has a kernel of its own for these dtypes. Says if its outputs stay on the device.

    As in TensorFlow's lookup, the device's kernel of highest priority wins, and a `DEFAULT` one serves if it has none.
    """
    fitting = [kernel for kernel in _registered(definition.name).kernel if not kernel.label and _fits(kernel, types)]
    own = max((kernel for kernel in fitting if kernel.device_type == kind), key=lambda k: k.priority, default=None)
    if own is None:
        if any(kernel.device_type == "DEFAULT" for kernel in fitting):
            raise HostKernel("TensorFlow's default kernel serves it on any device")
        raise NoKernel(f"no {kind} kernel is registered for these dtypes")
    if {arg.name for arg in (*definition.input_arg, *definition.output_arg)} <= set(own.host_memory_arg):
        raise HostKernel("its kernel keeps every argument in host memory")
    return not any(arg.name in own.host_memory_arg for arg in definition.output_arg)


def _fits(kernel: Any, types: dict[str, Any]) -> bool:
    return all(
        types[constraint.name].as_datatype_enum in constraint.allowed_values.list.type
        for constraint in kernel.constraint
        if constraint.name in types
    )
