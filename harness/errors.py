"""The error that ends a run with status 3."""


class RunFailed(Exception):
    """A named backend is missing, or the harness cannot go on. The message is complete."""
