"""Looking at the machine without its devices' libraries, some of which contact a cloud metadata server as they load."""

from __future__ import annotations

import os
import platform
import re
from pathlib import Path

PCI_DEVICES = Path("/sys/bus/pci/devices")
NO_TPU = "no TPU is on this machine's PCI bus"
_GOOGLE = "0x1ae0"
# Google's virtual network cards and disks have the same vendor id, so the device id must be a TPU's too.
_TPU_CHIPS = {"0x0027", "0x0056", "0x005e", "0x0062", "0x0063", "0x006f", "0x0076"}
_VECTOR_UNITS = {"amx_bf16": "AMX", "avx512_bf16": "AVX512_BF16", "avx512f": "AVX512", "avx2": "AVX2"}


def has_tpu() -> bool:
    return any(
        (device / "vendor").read_text().strip() == _GOOGLE and (device / "device").read_text().strip() in _TPU_CHIPS
        for device in PCI_DEVICES.glob("*")
    )


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def processor() -> str:
    """A virtual machine's model name can be as vague as "AMD EPYC", so the family and model numbers go with it."""
    facts = _processor_facts()
    numbers = [f"{key} {facts[key]}" for key in ("cpu family", "model", "CPU implementer", "CPU part") if key in facts]
    return ", ".join([facts.get("model name") or platform.machine(), *numbers, f"{cores()} cores"])


def instruction_set() -> str:
    """Names the widest vector instructions, by which libraries choose kernels, and the maker, as in "AMD AVX2".

    The maker matters because approximate instructions, such as the reciprocal square root, differ between makers.
    """
    facts = _processor_facts()
    flags = facts.get("flags", "").split()
    maker = facts.get("vendor_id", "").removeprefix("Authentic").removeprefix("Genuine")
    return next((f"{maker} {name}" for flag, name in _VECTOR_UNITS.items() if flag in flags), platform.machine())


def _processor_facts() -> dict[str, str]:
    path = Path("/proc/cpuinfo")
    first = path.read_text().partition("\n\n")[0] if path.exists() else ""
    return dict(re.findall(r"^(.+?)\s*: (.*)$", first, re.MULTILINE))
