"""Getting TensorFlow ready to run ops on one device and nowhere else."""

from __future__ import annotations

import os
from pathlib import Path

import tensorflow as tf
from tensorflow.python.framework.load_library import load_pluggable_device_library
from tensorflow.python.util._pywrap_util_port import IsMklEnabled

from opconform.adapters import hardware
from opconform.adapters.base import Unavailable
from opconform.adapters.tf.plugins import loaded_on_import

# A graph still goes through a vendor's optimiser, however small it is, but through no pass that could replace its op.
GRAPH_OPTIONS = {
    "min_graph_nodes": -1,
    "constant_folding": False,
    "shape_optimization": False,
    "arithmetic_optimization": False,
    "dependency_optimization": False,
    "layout_optimizer": False,
    "pin_to_host_optimization": False,
}


def load_plugin(path: str) -> None:
    """Before the first op, since later it has no effect, and once, since a second time aborts."""
    if Path(path).resolve() not in loaded_on_import():
        try:
            load_pluggable_device_library(path)
        except (OSError, tf.errors.OpError) as error:
            raise Unavailable(f"TensorFlow {tf.__version__} cannot load its plugin: {error}") from None


def prepare(kind: str, number: int, mode: str, reduced_precision: bool) -> str:
    """Gives the hardware's name, and leaves the device as number 0 of its kind unless it is a TPU."""
    tf.config.set_soft_device_placement(False)
    tf.config.experimental.enable_tensor_float_32_execution(reduced_precision)
    tf.config.optimizer.set_experimental_options(GRAPH_OPTIONS if mode == "graph" else {"disable_meta_optimizer": True})
    devices = _start_tpu() if kind == "TPU" else tf.config.list_physical_devices(kind)
    if number >= len(devices):
        raise Unavailable(f"TensorFlow {tf.__version__} finds no {kind} device" + (f" {number}" if number else ""))
    if kind == "TPU":
        return kind
    # Other devices stay hidden, so that none is started, given memory or used by default.
    chosen = devices[number]
    tf.config.set_visible_devices(list({chosen, *tf.config.list_physical_devices("CPU")}))
    if kind == "CPU":
        return kind
    tf.config.experimental.set_memory_growth(chosen, True)
    tf.config.list_logical_devices()  # This starts the device. A plugin has no details to give before that.
    return str(tf.config.experimental.get_device_details(chosen).get("device_name", kind))


def cpu_kernel_set(mode: str) -> str:
    """Names what chooses TensorFlow's CPU kernels: the instruction set, and whether and how far oneDNN is used."""
    instructions = hardware.instruction_set()
    if mode == "xla":
        return instructions
    if not IsMklEnabled():
        return f"{instructions}, oneDNN off"
    cap = (os.environ.get("ONEDNN_MAX_CPU_ISA") or os.environ.get("DNNL_MAX_CPU_ISA") or "").upper()
    is_capped = cap not in ("", "ALL", "DEFAULT", instructions.split()[-1])
    return f"{instructions}, oneDNN {f'up to {cap}' if is_capped else 'on'}"


def _start_tpu() -> list[object]:
    """With any name but "local", the resolver asks a cloud metadata server."""
    if not hardware.has_tpu():
        raise Unavailable(hardware.NO_TPU)
    try:
        tf.tpu.experimental.initialize_tpu_system(tf.distribute.cluster_resolver.TPUClusterResolver(tpu="local"))
    except tf.errors.OpError as error:
        raise Unavailable(f"TensorFlow {tf.__version__} cannot start the TPU: {error.message}") from None
    return list(tf.config.list_logical_devices("TPU"))
