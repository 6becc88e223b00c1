"""The code that runs in a worker process, around an adapter. The scripts of findings import `adapter_class`."""

from opconform.adapters.worker.loading import adapter_class

__all__ = ["adapter_class"]
