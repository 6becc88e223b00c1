"""Any raw op, on any TensorFlow device: eagerly, in a graph, or compiled by XLA."""

from __future__ import annotations

import functools
import inspect
import json
import re
from collections.abc import Callable
from typing import Any

import numpy as np
import tensorflow as tf

from opconform.adapters.base import Adapter, Fallback, Rejected, Unavailable, Unsupported
from opconform.adapters.hardware import require_tpu
from opconform.adapters.wire import DTYPES

# Errors that state a limit of the implementation (ruling 13). Each arrives under several exception types.
_LIMITS = re.compile(
    "|".join(
        [
            r"No registered '\w+' OpKernel",
            r"No OpKernel was registered",
            r"Could not find device for node",
            r"Could not satisfy explicit device specification",
            r"Detected unsupported operations",
            r"only support up to \d+ input dimensions",
            r"Input dims must be <= \d+",
            r"only supports NHWC",
            r"dimension of flattened input must be <= \d+",
            r"explicit padding in the batch or depth dimensions is not supported",
            r"Format specifier must contain \w+(, \w+)* and \w+",
        ]
    )
)


class TensorFlowAdapter(Adapter):
    def __init__(self, device: str = "CPU", mode: str = "eager") -> None:
        kind, _, number = device.upper().partition(":")
        self._device, self._mode = f"/device:{kind}:{number or 0}", mode
        self._on_host = kind == "CPU"
        self.compiles = mode != "eager"
        self.traits = ["cpu-kernels"] if self._on_host and mode != "xla" else []
        _prepare(kind, int(number or 0))
        self._scope = tf.device(self._device)
        self._function = functools.lru_cache(maxsize=64)(self._new_function)

    def describe(self) -> dict[str, str]:
        return {"framework": "TensorFlow", "version": tf.__version__, "device": self._device, "mode": self._mode}

    def run(self, op: str, inputs: dict[str, Any], attrs: dict[str, Any]) -> list[Any]:
        if not hasattr(tf.raw_ops, op):
            raise Unsupported(f"TensorFlow {tf.__version__} has no op {op}")
        arrays = [array for value in inputs.values() for array in (value if isinstance(value, list) else [value])]
        lengths = tuple((name, len(value) if isinstance(value, list) else None) for name, value in inputs.items())
        signature = op, lengths, json.dumps(attrs), tuple((array.dtype, array.shape) for array in arrays)
        try:
            with self._scope:
                tensors = [tf.convert_to_tensor(array.copy()) for array in arrays]
                outputs = self._function(*signature)(*tensors)
            results = [output.numpy() for output in outputs]
        except (tf.errors.OpError, ValueError, TypeError) as error:
            raise _translated(error) from None
        if not self._on_host and self._mode == "eager" and any("CPU:" in out.backing_device for out in outputs):
            raise Fallback("the result is in host memory, so TensorFlow's host kernel made it")
        for array, tensor in zip(arrays, tensors):
            np.copyto(array, tensor.numpy())  # So that the worker sees what the op did to its inputs.
        return results

    def _new_function(
        self, op: str, lengths: tuple[tuple[str, int | None], ...], attrs: str, layouts: tuple[Any, ...]
    ) -> Callable[..., Any]:
        raw_op, keywords = getattr(tf.raw_ops, op), _keywords(op, json.loads(attrs))

        def call(*tensors: Any) -> list[Any]:
            rest = iter(tensors)
            inputs = {name: next(rest) if n is None else [next(rest) for _ in range(n)] for name, n in lengths}
            result = raw_op(**inputs, **keywords)
            parts = result if isinstance(result, list | tuple) else [result]
            return [tensor for part in parts for tensor in (part if isinstance(part, list) else [part])]

        if self._mode == "eager":
            return call

        # A device scope outside a function lets its ops move to the CPU, and a constant inside it is folded there.
        def placed(*tensors: Any) -> list[Any]:
            with tf.device(self._device):
                return call(*tensors)

        function = tf.function(placed, jit_compile=self._mode == "xla", autograph=False)
        return function.get_concrete_function(*(tf.TensorSpec(shape, dtype) for dtype, shape in layouts))  # type: ignore[no-any-return]

    def script(self, op: str) -> str:
        call = f"tf.nest.flatten(tf.raw_ops.{op}(**tensors, **attrs))"
        wrapper = "" if self._mode == "eager" else f"    @tf.function(jit_compile={self._mode == 'xla'})\n"
        return (
            "import tensorflow as tf\n\ntf.config.set_soft_device_placement(False)\n"
            "tf.config.experimental.enable_tensor_float_32_execution(False)\n\n\n"
            f"def run(inputs, attrs):\n{wrapper}    def call(tensors):\n"
            f"        with tf.device({self._device!r}):\n            return {call}\n\n"
            f"    with tf.device({self._device!r}):\n"
            "        tensors = tf.nest.map_structure(tf.constant, inputs)\n"
            "        outputs = [output.numpy() for output in call(tensors)]\n"
            "    inputs.update(tf.nest.map_structure(lambda tensor: tensor.numpy(), tensors))\n"
            "    return outputs\n"
        )

    def definitions(self, ops: list[str]) -> dict[str, Any]:
        """Each op's signature as TensorFlow registers it, with inputs under their `tf.raw_ops` keywords."""
        return {op: _definition(op) for op in ops if hasattr(tf.raw_ops, op)}


def _prepare(kind: str, number: int) -> None:
    tf.config.set_soft_device_placement(False)
    tf.config.experimental.enable_tensor_float_32_execution(False)
    tf.config.optimizer.set_experimental_options({"disable_meta_optimizer": True})
    if kind == "CPU":
        tf.config.set_visible_devices([], "GPU")
    if kind == "TPU":
        require_tpu()
        resolver = tf.distribute.cluster_resolver.TPUClusterResolver(tpu="local")
        tf.tpu.experimental.initialize_tpu_system(resolver)
    devices = tf.config.list_physical_devices(kind) if kind != "TPU" else tf.config.list_logical_devices(kind)
    if number >= len(devices):
        raise Unavailable(f"TensorFlow {tf.__version__} finds no {kind} device" + (f" {number}" if number else ""))
    for device in devices if kind == "GPU" else []:
        tf.config.experimental.set_memory_growth(device, True)


def _keywords(op: str, attrs: dict[str, Any]) -> dict[str, Any]:
    types = {attr.name for attr in _op_def(op).attr if attr.type == "type"}
    return {name: tf.as_dtype(value) if name in types else value for name, value in attrs.items()}


def _translated(error: Exception) -> Exception:
    message = error.message if isinstance(error, tf.errors.OpError) else str(error)
    is_limit = isinstance(error, tf.errors.UnimplementedError | tf.errors.ResourceExhaustedError)
    limit = _LIMITS.search(message)
    if limit:
        return Unsupported(limit[0])
    # What remains is the same from run to run: no node names, addresses or Python stack.
    message = re.sub(r"\{\{function_node [^}]*\}\} ?| ?\[Op:[^\]]*\]| name: $", "", message)
    lines = [line.strip() for line in message.splitlines() if line.strip()]
    gist = lines[0] if lines and "Detected at node" not in lines[0] else " ".join(lines[-2:])
    return Unsupported(gist) if is_limit else Rejected(f"{type(error).__name__}: {gist}")


@functools.cache
def _op_def(op: str) -> Any:
    return tf.Graph().op_def_for_type(op)


def _definition(op: str) -> dict[str, Any]:
    definition = _op_def(op)
    keywords = list(inspect.signature(getattr(tf.raw_ops, op)).parameters)
    minimums = {attr.name: attr.minimum for attr in definition.attr}

    def argument(arg: Any) -> dict[str, Any]:
        at_least = minimums[arg.number_attr] if arg.number_attr else None
        return {"type": arg.type_attr or tf.as_dtype(arg.type).name, "at_least": at_least}

    return {
        "inputs": {keyword: argument(arg) for keyword, arg in zip(keywords, definition.input_arg)},
        "outputs": {arg.name: argument(arg) for arg in definition.output_arg},
        "attrs": {attr.name: _attr(attr) for attr in definition.attr if attr.name in keywords},
        "types": {attr.name: _dtypes(attr) for attr in definition.attr if attr.type == "type"},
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
    }
    kind, read = kinds.get(attr.type, (attr.type, str))
    default = read(attr.default_value) if attr.HasField("default_value") else None
    return {"type": kind, "default": default, "values": sorted(s.decode() for s in attr.allowed_values.list.s)}
