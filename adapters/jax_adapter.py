"""Ops as a porter would write them in JAX, jitted, with 64-bit types on."""

from __future__ import annotations

import functools
import importlib
import inspect
import os
import pkgutil
import re
import types
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import jax
import numpy as np

from opconform.adapters import hardware, lowerings
from opconform.adapters.base import Attrs, DeviceError, NoKernel, Rejected, Stages, Unavailable, Unsupported
from opconform.adapters.worker.answers import Arguments
from opconform.adapters.worker.joint import JoiningAdapter, Program

# Errors that state a limit of the implementation (ruling 13).
_LIMITS = re.compile(r"UNIMPLEMENTED|RESOURCE_EXHAUSTED")
_DEVICE_FAILURES = re.compile(r"(INTERNAL|UNKNOWN|ABORTED|UNAVAILABLE|DATA_LOSS): (?!RET_CHECK)")
_REFUSALS = (jax.errors.JaxRuntimeError, NotImplementedError, TypeError, ValueError, IndexError, ArithmeticError)
_MATMUL_PRECISIONS = {None: "highest", "tf32": "tensorfloat32", "bfloat16": "bfloat16"}


class JaxAdapter(JoiningAdapter):
    validates = False
    compiles = True

    def __init__(self, device: str = "cpu", plugin: str | None = None, precision: str | None = None) -> None:
        kind, _, number = device.lower().partition(":")
        if kind == "tpu" and not hardware.has_tpu():
            raise Unavailable(hardware.NO_TPU)
        self._environment = {"PJRT_NAMES_AND_LIBRARY_PATHS": f"{kind}:{plugin}"} if plugin else {}
        os.environ.update(self._environment)
        self._number, self._on_host, self.precision = int(number or 0), kind == "cpu", precision
        # With one platform named, JAX starts no other, and cannot fall back to the CPU.
        self._settings = {
            "jax_platforms": kind if plugin else _platform(kind),
            "jax_enable_x64": True,
            "jax_default_matmul_precision": _MATMUL_PRECISIONS[precision],
        }
        for name, value in self._settings.items():
            jax.config.update(name, value)
        jax.config.update("jax_enable_compilation_cache", False)
        jax.config.update("jax_cpu_enable_async_dispatch", False)
        try:
            self._device = jax.devices()[self._number]
        except (RuntimeError, AssertionError, IndexError) as error:
            raise Unavailable(f"JAX {jax.__version__} finds no {device} device: {error}".rstrip(": ")) from None
        jax.config.update("jax_default_device", self._device)
        self.kernel_set = hardware.instruction_set() if self._on_host else self._device.device_kind
        self._jitted = functools.lru_cache(maxsize=64)(_jitted)

    def describe(self) -> dict[str, str]:
        return {"framework": "JAX", "version": jax.__version__, "device": self._device.device_kind, "mode": "jit"}

    def run(self, op: str, inputs: dict[str, Any], attrs: Attrs) -> list[Any]:
        function, traced = self._function(_lowering(op), inputs | attrs)
        return self._guarded(lambda: finish(function(*traced)))  # type: ignore[no-any-return]

    def program(self, calls: Sequence[Arguments]) -> Program:
        lowering = _lowering(calls[0][0])
        statics = [split(lowering, inputs | attrs)[1] for _, inputs, attrs in calls]
        function = jax.jit(lambda each: [lowering(*traced, **static) for traced, static in zip(each, statics)])

        def run(cases: Sequence[dict[str, Any]]) -> list[list[Any]]:
            return list(map(finish, function([split(lowering, x | call[2])[0] for x, call in zip(cases, calls)])))

        return functools.partial(self._guarded, run)

    def lower(self, call: Arguments) -> None:
        op, inputs, attrs = call
        function: Any
        function, traced = self._function(_lowering(op), inputs | attrs)
        self._guarded(function.lower, *traced)

    def stages(self, op: str, inputs: dict[str, Any], attrs: Attrs) -> Stages:
        return self._stages(*self._function(_lowering(op), inputs | attrs))

    def copy_stages(self, array: Any) -> Stages:
        return self._stages(jax.jit(jax.numpy.copy), [array])

    def _stages(self, function: Callable[..., Any], traced: list[Any]) -> Stages:
        steps: tuple[Callable[..., Any], ...] = (
            lambda: jax.block_until_ready(jax.device_put(traced, self._device)),
            lambda placed: jax.block_until_ready(function(*placed)),
            finish,
        )
        return Stages(*(functools.partial(self._guarded, step) for step in steps))

    def _function(
        self, lowering: Callable[..., Any], arguments: dict[str, Any]
    ) -> tuple[Callable[..., Any], list[Any]]:
        traced, static = split(lowering, arguments)
        return self._jitted(lowering, tuple(static.items())), traced

    def _guarded(self, step: Callable[..., Any], *arguments: Any) -> Any:
        try:
            return step(*arguments)
        except _REFUSALS as error:
            gist = str(error).strip().partition("\n")[0]
            if isinstance(error, NotImplementedError) or _LIMITS.search(gist):
                raise (NoKernel if isinstance(error, NotImplementedError) else Unsupported)(gist) from None
            device_failed = not self._on_host and _DEVICE_FAILURES.match(gist)
            raise (DeviceError if device_failed else Rejected)(f"{type(error).__name__}: {gist}") from None

    def script(self, op: str) -> str:
        lowering = _lowering(op)
        functions = dict.fromkeys([*_with_helpers(lowering), *_with_helpers(split), finish])
        setup = [f"os.environ[{name!r}] = {value!r}" for name, value in self._environment.items()]
        setup += [f"jax.config.update({name!r}, {value!r})" for name, value in self._settings.items()]
        setup += [f"jax.config.update('jax_default_device', jax.devices()[{self._number}])"] * bool(self._number)
        return (
            "import functools\nimport math\nfrom typing import Any, Callable\n\n"
            "import jax\nimport jax.numpy as jnp\nfrom jax import Array, lax\nfrom jax.scipy import special\n\n"
            + "\n".join([*setup, "\n\n"])
            + "\n\n".join(map(inspect.getsource, functions))
            + f"\n\ndef run(inputs, attrs):\n    traced, static = split({lowering.__name__}, inputs | attrs)\n"
            f"    return finish(jax.jit(functools.partial({lowering.__name__}, **static))(*traced))\n"
        )


def _lowering(op: str) -> Callable[..., Any]:
    if op not in _lowerings():
        raise Unsupported(f"{op} has no JAX lowering")
    return _lowerings()[op]


def _platform(platform: str) -> str:
    """`gpu` is an alias that would make JAX insist on every vendor's plugin, so this names the one installed."""
    if platform != "gpu":
        return platform
    modules = [found.name for found in pkgutil.iter_modules() if found.name.startswith("jax_")]
    for vendor in ("cuda", "rocm"):
        if any(vendor in module for module in modules):
            return vendor
    raise Unavailable(f"JAX {jax.__version__} has no CUDA or ROCm plugin installed")


@functools.cache
def _lowerings() -> dict[str, Callable[..., Any]]:
    names = [found.name for found in pkgutil.walk_packages(lowerings.__path__, f"{lowerings.__name__}.")]
    members = (member for name in names for member in vars(importlib.import_module(name)).items())
    return {name: value for name, value in members if name[0].isupper() and inspect.isfunction(value)}


def _jitted(lowering: Callable[..., Any], static: tuple[tuple[str, Any], ...]) -> Callable[..., Any]:
    return jax.jit(functools.partial(lowering, **dict(static)))


def split(lowering: Callable[..., Any], arguments: dict[str, Any]) -> tuple[list[Any], dict[str, Any]]:
    """Positional parameters are traced. Keyword-only ones are known when compiling, as Python numbers and tuples.

    An input `x` that is needed both ways is `known_x` among the latter.
    """
    code = lowering.__code__
    names = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
    traced = [arguments[name] for name in names[: code.co_argcount]]
    return traced, {name: _constant(arguments[name.removeprefix("known_")]) for name in names[code.co_argcount :]}


def _constant(value: Any) -> Any:
    plain = value.tolist() if isinstance(value, np.ndarray) else value
    return tuple(map(_constant, plain)) if isinstance(plain, list) else plain


def finish(result: Any) -> list[Any]:
    """Shapes under jit cannot depend on data, so such an output comes padded, as {"padded": ..., "length": ...}.

    The length is that of the first dimension, or a vector with one for each.
    """
    outputs = result if isinstance(result, (list, tuple)) else [result]
    return [
        np.asarray(o["padded"])[tuple(map(slice, np.ravel(o["length"])))] if isinstance(o, dict) else np.asarray(o)
        for o in outputs
    ]


def _with_helpers(function: Any) -> Iterator[Any]:
    """Yields the functions of this package that a function calls, and then the function itself."""
    codes = [function.__code__]
    for code in codes:
        codes += [constant for constant in code.co_consts if isinstance(constant, types.CodeType)]
        for helper in map(function.__globals__.get, code.co_names):
            if inspect.isfunction(helper) and helper is not function and helper.__module__.startswith("opconform"):
                yield from _with_helpers(helper)
    yield function
