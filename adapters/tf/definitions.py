"""Ops as this TensorFlow defines them, which may be older than the spec."""

from __future__ import annotations

import functools
import inspect
from collections.abc import Callable, Collection
from typing import Any

import numpy as np
import tensorflow as tf

from opconform.adapters.base import NoKernel
from opconform.adapters.worker.wire import DTYPES


@functools.cache
def op_def(op: str) -> Any:
    return tf.Graph().op_def_for_type(op)


@functools.cache
def parameters(raw_op: Callable[..., Any]) -> list[str]:
    """The inputs come first, in the order of the op's definition but not always under its names."""
    return list(inspect.signature(raw_op).parameters)


@functools.cache
def _given_attrs(op: str, raw_op: Callable[..., Any]) -> dict[str, Any]:
    """By keyword, which may not be their name. They follow the inputs, and those with defaults come last."""
    definition = op_def(op)
    inferred = {name for arg in definition.input_arg for name in (arg.type_attr, arg.number_attr, arg.type_list_attr)}
    given = sorted((a for a in definition.attr if a.name not in inferred), key=lambda a: a.HasField("default_value"))
    return dict(zip(parameters(raw_op)[len(definition.input_arg) :], given))


def keywords(op: str, raw_op: Callable[..., Any], attrs: dict[str, Any], defaulted: Collection[str]) -> dict[str, Any]:
    """Returns the attributes in the form that `tf.raw_ops` takes."""
    kinds = {keyword: attr.type for keyword, attr in _given_attrs(op, raw_op).items()}
    for name in attrs.keys() - kinds.keys() - set(defaulted):
        raise NoKernel(f"{op} has no attribute {name} in TensorFlow {tf.__version__}")
    return {name: _keyword(kinds[name], value) for name, value in attrs.items() if name in kinds}


def _keyword(kind: str, value: Any) -> Any:
    return (
        tf.as_dtype(value) if kind == "type" else [None if n == -1 else n for n in value] if kind == "shape" else value
    )


def type_attrs(op: str, input_dtypes: list[Any], given: dict[str, Any]) -> dict[str, Any]:
    """The dtype of each type attribute, from one dtype for each input and from the keywords."""
    definition, types = op_def(op), {}
    for arg, dtype in zip(definition.input_arg, map(tf.as_dtype, input_dtypes)):
        if arg.type and arg.type != dtype.as_datatype_enum:
            raise NoKernel(f"{op} does not take {dtype.name} in TensorFlow {tf.__version__}")
        types[arg.type_attr] = dtype
    types |= given
    attrs = [attr for attr in definition.attr if attr.type == "type" and attr.name in types]
    for attr in attrs:
        allowed = attr.allowed_values.list.type
        if allowed and types[attr.name].as_datatype_enum not in allowed:
            raise NoKernel(f"{op} does not take {types[attr.name].name} in TensorFlow {tf.__version__}")
    return {attr.name: types[attr.name] for attr in attrs}


def signature(op: str, raw_op: Callable[..., Any]) -> dict[str, Any]:
    """In the form that `spec lint` compares, with inputs under their `tf.raw_ops` keywords."""
    definition, names = op_def(op), parameters(raw_op)
    minimums = {attr.name: attr.minimum for attr in definition.attr}

    def argument(arg: Any) -> dict[str, Any]:
        is_list = arg.number_attr or arg.type_list_attr
        at_least = minimums[is_list] if is_list else None
        return {"type": arg.type_attr or arg.type_list_attr or tf.as_dtype(arg.type).name, "at_least": at_least}

    return {
        "inputs": {keyword: argument(arg) for keyword, arg in zip(names, definition.input_arg)},
        "outputs": {arg.name: argument(arg) for arg in definition.output_arg},
        "attrs": {keyword: _attr(attr) for keyword, attr in _given_attrs(op, raw_op).items()},
        "types": {attr.name: _dtypes(attr) for attr in definition.attr if attr.type in ("type", "list(type)")},
    }


def _dtypes(attr: Any) -> list[str]:
    allowed = [tf.as_dtype(number).name for number in attr.allowed_values.list.type]
    return [name for name in DTYPES if name in allowed or not allowed]


def _attr(attr: Any) -> dict[str, Any]:
    kinds: dict[str, tuple[str, Callable[[Any], Any]]] = {
        "bool": ("bool", lambda value: value.b),
        "int": ("int", lambda value: value.i),
        "float": ("float", lambda value: float(str(np.float32(value.f)))),
        "string": ("string", lambda value: value.s.decode()),
        "type": ("dtype", lambda value: tf.as_dtype(value.type).name),
        "list(int)": ("ints", lambda value: list(value.list.i)),
        "list(float)": ("floats", lambda value: list(value.list.f)),
        "shape": ("shape", lambda value: [dim.size for dim in value.shape.dim]),
    }
    kind, read = kinds.get(attr.type, (attr.type, str))
    default = read(attr.default_value) if attr.HasField("default_value") else None
    return {"type": kind, "default": default, "values": sorted(s.decode() for s in attr.allowed_values.list.s)}
