"""What runs an op on a backend. This package needs only Python 3.9, NumPy 1.26 and ml_dtypes."""

from opconform.adapters.base import (
    Adapter,
    DeviceError,
    Fallback,
    HostKernel,
    Rejected,
    Stages,
    Unavailable,
    Unsupported,
)

__all__ = ["Adapter", "DeviceError", "Fallback", "HostKernel", "Rejected", "Stages", "Unavailable", "Unsupported"]
