"""Any raw op, on any TensorFlow device: eagerly, in a graph, or compiled by XLA."""

from __future__ import annotations

import functools
import itertools
import json
from collections.abc import Callable, Sequence
from typing import Any

import tensorflow as tf

from opconform.adapters.base import Attrs, Fallback, NoKernel, Stages, Unavailable
from opconform.adapters.tf import definitions, devices
from opconform.adapters.tf.errors import ERRORS, translated
from opconform.adapters.tf.kernels import require_device_kernel
from opconform.adapters.tf.plugins import loaded_on_import
from opconform.adapters.worker.answers import Arguments, flat
from opconform.adapters.worker.joint import JoiningAdapter, Program

_Layouts = tuple[tuple[str, bool, tuple[tuple[Any, tuple[int, ...]], ...]], ...]
"""For each input: its name, whether it is a list, and the dtype and shape of each of its tensors."""


class TensorFlowAdapter(JoiningAdapter):
    def __init__(
        self,
        device: str = "CPU",
        mode: str = "eager",
        plugin: str | None = None,
        op_libraries: Sequence[str] = (),
        precision: str | None = None,
    ) -> None:
        self._kind, _, number = device.upper().partition(":")
        self._number, self._mode, self._plugin, self._paths = int(number or 0), mode, plugin, op_libraries
        self._on_host, self._device = (
            self._kind == "CPU",
            f"/device:{self._kind}:{self._number * (self._kind == 'TPU')}",
        )
        self.compiles, self.joins, self.precision = mode != "eager", mode == "xla", precision
        self.traits = ["cpu-kernels"] if self._on_host and mode != "xla" else []
        self.files = list(map(str, loaded_on_import()))
        if plugin:
            devices.load_plugin(plugin)
        try:
            self._libraries = list(map(tf.load_op_library, op_libraries))
        except tf.errors.OpError as error:
            raise Unavailable(f"TensorFlow {tf.__version__} cannot load an op library: {error.message}") from None
        self._hardware = devices.prepare(self._kind, self._number, mode, precision is not None)
        self.kernel_set = devices.cpu_kernel_set(mode) if self._on_host else self._hardware
        self._scope = tf.device(self._device)
        self._function = functools.lru_cache(maxsize=64)(self._new_function)

    def describe(self) -> dict[str, str]:
        device = "CPU" if self._on_host else f"{self._kind}:{self._number} ({self._hardware})"
        return {"framework": "TensorFlow", "version": tf.__version__, "device": device, "mode": self._mode}

    def run(self, op: str, inputs: dict[str, Any], attrs: Attrs) -> list[Any]:
        try:
            return self._executed(self._function_for(op, inputs, attrs), flat(inputs))
        except ERRORS as error:
            raise translated(error, self._on_host) from None

    def _executed(self, function: Callable[..., Any], arrays: list[Any]) -> list[Any]:
        with self._scope:
            tensors = _tensors(arrays)
            results = _arrays(function(*tensors))
        for array, after in zip(arrays, _arrays(tensors)):
            array[...] = after  # So that the worker sees what the op did to its inputs.
        return results

    def program(self, calls: Sequence[Arguments]) -> Program:
        parts, counts = [self._call(*_signature(*call)) for call in calls], list[int]()

        def whole(*tensors: Any) -> list[Any]:
            rest = iter(tensors)
            outputs = [part(*itertools.islice(rest, len(flat(call[1])))) for part, call in zip(parts, calls)]
            counts[:] = map(len, outputs)
            return list(itertools.chain(*outputs))

        def run(cases: Sequence[dict[str, Any]]) -> list[list[Any]]:
            rest = iter(self._executed(function, [array for inputs in cases for array in flat(inputs)]))
            return [list(itertools.islice(rest, count)) for count in counts]

        specs = [spec for call in calls for spec in _specs(_signature(*call)[1])]
        function = self._finished(self._compiled(whole).get_concrete_function)(*specs)
        return self._finished(run)

    def lower(self, call: Arguments) -> None:
        function = self._compiled(self._call(*_signature(*call)))
        self._finished(lambda: function.experimental_get_compiler_ir(*_tensors(flat(call[1])))("hlo_serialized"))()

    def stages(self, op: str, inputs: dict[str, Any], attrs: Attrs) -> Stages:
        arrays, function = flat(inputs), self._finished(self._function_for)(op, inputs, attrs)
        upload, call = self._finished(lambda: _tensors(arrays)), self._finished(lambda tensors: function(*tensors))
        return Stages(upload, call, self._finished(_arrays))

    def copy_stages(self, array: Any) -> Stages:
        """XLA has no copy of its own. The array holds nothing negative, so Abs moves the same bytes."""
        return self.stages("Abs" if self._mode == "xla" else "DeepCopy", {"x": array}, Attrs())

    def _finished(self, step: Callable[..., Any]) -> Callable[..., Any]:
        """`sync_devices` does not reach a plugin, but fetching a tensor waits for all the work before it."""
        with self._scope:
            token = tf.constant(0.0)

        def finished(*arguments: Any) -> Any:
            try:
                with self._scope:
                    result = step(*arguments)
                    if not self._on_host:
                        tf.raw_ops.Identity(input=token).numpy()  # A new tensor, since one fetched before is cached.
            except ERRORS as error:
                raise translated(error, self._on_host) from None
            return result

        return finished

    def _raw_op(self, op: str) -> Any:
        return next((getattr(module, op) for module in (*self._libraries, tf.raw_ops) if hasattr(module, op)), None)

    def _function_for(self, op: str, inputs: dict[str, Any], attrs: Attrs) -> Callable[..., Any]:
        function: Callable[..., Any] = self._function(*_signature(op, inputs, attrs))
        return function

    def _new_function(self, op: str, layouts: _Layouts, attrs: str, defaulted: tuple[str, ...]) -> Any:
        call = self._call(op, layouts, attrs, defaulted)
        return call if self._mode == "eager" else self._compiled(call).get_concrete_function(*_specs(layouts))

    def _call(self, op: str, layouts: _Layouts, attrs: str, defaulted: tuple[str, ...]) -> Callable[..., Any]:
        """Returns the op as a function from a flat list of tensors to another."""
        raw_op = self._raw_op(op)
        if raw_op is None:
            raise NoKernel(f"TensorFlow {tf.__version__} has no op {op}")
        keywords = definitions.keywords(op, raw_op, json.loads(attrs), defaulted)
        types = definitions.type_attrs(op, [each[0][0] for _, _, each in layouts], keywords)
        by_kernel = not self._on_host and self._mode != "xla"
        stays = by_kernel and require_device_kernel(definitions.op_def(op), self._kind, types)

        def call(*tensors: Any) -> list[Any]:
            rest = iter(tensors)
            inputs = {name: [next(rest) for _ in each] if is_list else next(rest) for name, is_list, each in layouts}
            result = raw_op(**inputs, **keywords)
            parts = result if isinstance(result, (list, tuple)) else [result]
            return [tensor for part in parts for tensor in (part if isinstance(part, list) else [part])]

        return (lambda *tensors: _on_device(call(*tensors))) if stays and self._mode == "eager" else call

    def _compiled(self, call: Callable[..., Any]) -> Any:
        # A device scope outside a function lets its ops move to the CPU, and a constant inside it is folded there.
        def placed(*tensors: Any) -> Any:
            with tf.device(self._device):
                return call(*tensors)

        return tf.function(placed, jit_compile=self._mode == "xla", autograph=False)

    def script(self, op: str) -> str:
        home = next(
            (f"tf.load_op_library({p!r})" for p, m in zip(self._paths, self._libraries) if hasattr(m, op)), None
        )
        lines = ["import tensorflow as tf", ""]
        if self._plugin:
            lines[1:1] = ["from tensorflow.python.framework.load_library import load_pluggable_device_library"]
            lines.append(f"load_pluggable_device_library({self._plugin!r})")
        device = f"/device:{self._kind}:{self._number}"
        lines += [
            f"op = {home or 'tf.raw_ops'}.{op}",
            "tf.config.set_soft_device_placement(False)",
            f"tf.config.experimental.enable_tensor_float_32_execution({self.precision is not None})",
            *[f"tf.config.optimizer.set_experimental_options({devices.GRAPH_OPTIONS})"] * (self._mode == "graph"),
            *[_START_TPU] * (self._kind == "TPU"),
            "\n\ndef run(inputs, attrs):",
            *[f"    @tf.function(jit_compile={self._mode == 'xla'})"] * self.compiles,
            "    def call(tensors):",
            f"        with tf.device({device!r}):",
            f"            return tf.nest.flatten(op({', '.join(['**tensors', *self._attr_arguments(op)])}))\n",
            f"    with tf.device({device!r}):",
            "        tensors = tf.nest.map_structure(lambda array: tf.constant(array.copy()), inputs)",
            "        outputs = [output.numpy() for output in call(tensors)]",
            "    for array, tensor in zip(tf.nest.flatten(inputs), tf.nest.flatten(tensors)):",
            "        array[...] = tensor.numpy()",
            "    return outputs\n",
        ]
        return "\n".join(lines)

    def _attr_arguments(self, op: str) -> list[str]:
        """Returns the source of a keyword argument for each attribute that this TensorFlow knows."""
        return [
            f"{name}=[None if n == -1 else n for n in attrs[{name!r}]]"
            if attr["type"] == "shape"
            else f"{name}=attrs[{name!r}]"
            for name, attr in definitions.signature(op, self._raw_op(op))["attrs"].items()
        ]

    def definitions(self, ops: list[str]) -> dict[str, Any]:
        return {op: definitions.signature(op, raw_op) for op in ops if (raw_op := self._raw_op(op))}


_START_TPU = 'tf.tpu.experimental.initialize_tpu_system(tf.distribute.cluster_resolver.TPUClusterResolver(tpu="local"))'


def _signature(op: str, inputs: dict[str, Any], attrs: Attrs) -> tuple[str, _Layouts, str, tuple[str, ...]]:
    layouts = [
        (name, True, tuple((a.dtype, a.shape) for a in v))
        if isinstance(v, list)
        else (name, False, ((v.dtype, v.shape),))
        for name, v in inputs.items()
    ]
    return op, tuple(layouts), json.dumps(attrs), tuple(getattr(attrs, "defaulted", ()))


def _specs(layouts: _Layouts) -> list[Any]:
    return [tf.TensorSpec(shape, dtype) for _, _, each in layouts for dtype, shape in each]


def _tensors(arrays: list[Any]) -> list[Any]:
    """Copies each array first, because a tensor on the CPU may share its array's memory."""
    return [tf.constant(array.copy()) for array in arrays]


def _arrays(tensors: list[Any]) -> list[Any]:
    return [tensor.numpy() for tensor in tensors]


def _on_device(outputs: list[Any]) -> list[Any]:
    """TensorFlow hands back int32 results in host memory, whoever made them."""
    if any("CPU:" in output.backing_device and output.dtype != tf.int32 for output in outputs):
        raise Fallback("the result is in host memory")
    return outputs
