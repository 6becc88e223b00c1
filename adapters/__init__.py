"""What runs an op on a backend. This package needs only the standard library, NumPy and ml_dtypes."""

from opconform.adapters.base import Adapter, Fallback, Rejected, Unavailable, Unsupported

__all__ = ["Adapter", "Fallback", "Rejected", "Unavailable", "Unsupported"]
