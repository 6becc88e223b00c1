"""Finding accelerators without their libraries, some of which contact a cloud metadata server when they load."""

from __future__ import annotations

from pathlib import Path

from opconform.adapters.base import Unavailable

PCI_DEVICES = Path("/sys/bus/pci/devices")
_GOOGLE = "0x1ae0"
# Google's virtual network cards and disks have the same vendor id, so the device id must be a TPU's too.
_TPU_CHIPS = {"0x0027", "0x0056", "0x005e", "0x0062", "0x0063", "0x006f", "0x0076"}


def require_tpu() -> None:
    for device in PCI_DEVICES.glob("*"):
        if (device / "vendor").read_text().strip() == _GOOGLE and (device / "device").read_text().strip() in _TPU_CHIPS:
            return
    raise Unavailable("no TPU is on this machine's PCI bus")
