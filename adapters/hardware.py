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


def has_tpu() -> bool:
    return any(
        (device / "vendor").read_text().strip() == _GOOGLE and (device / "device").read_text().strip() in _TPU_CHIPS
        for device in PCI_DEVICES.glob("*")
    )


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def processor() -> str:
    """A virtual machine's model name can be as vague as "AMD EPYC", so the numbers go with it."""
    path = Path("/proc/cpuinfo")
    first = path.read_text().partition("\n\n")[0] if path.exists() else ""
    fields = dict(re.findall(r"^(model name|cpu family|model|CPU implementer|CPU part)\s*: (.*)$", first, re.MULTILINE))
    name = fields.pop("model name", None) or platform.machine()
    return ", ".join([name, *(f"{key} {value}" for key, value in fields.items()), f"{cores()} cores"])
