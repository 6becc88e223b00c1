"""What a TensorFlow error means: bad input, a limit of the implementation, or a failed device."""

from __future__ import annotations

import re

import tensorflow as tf

from opconform.adapters.base import DeviceError, NoKernel, Rejected, Unsupported

ERRORS = (tf.errors.OpError, ValueError, TypeError)

# Errors that state a limit of the implementation (ruling 13). Each arrives under several exception types.
_LIMITS = re.compile(
    "|".join(
        [
            # Kernels.
            r"No registered '\w+' OpKernel",
            r"No OpKernel was registered",
            r"Could not find device for node",
            r"Could not satisfy (explicit )?device specification",
            r"Could not find (registered )?(compiler|platform)",
            r"Detected unsupported operations",
            # Ranks.
            r"only support up to \d+ input dimensions",
            r"Input dims must be <= \d+",
            r"Only ranks up to \d+ supported",
            r"Unhandled input dimensions",
            r"values between 1 and \d+ are currently supported",
            r"non-combined block dimensions is \d+ but must not exceed \d+",
            r"params must be at least a vector",
            r"Output must be at least 1-D",
            r"Shape must be at most rank 2 but is rank \d+(?=\n)",  # A check of bad input goes on to name the op.
            # Layouts.
            r"only supports? (the )?ND?HWC",
            r"explicit padding in the batch or depth dimensions is not supported",
            r"Format specifier must contain \w+(, \w+)* and \w+",
            # Windows.
            r"not yet support dilation rates larger than 1",
            r"only supports dilated rates of 1",
            r"only supports equal length strides in the row and column dimensions",
            r"Gradients for grouped convolutions are not supported",
            # Dtypes.
            r"Value for attr '\w+' of \w+ is not in the list of allowed values",  # A bad string would be in quotes.
            r"value must be either int32 or int64",
            r"Operands to \w+ must be real-valued floating-point",
            r"Expected element type in shape to be floating or complex for \w+ operation",
        ]
    )
)
# Limits of size, which the data may decide.
_SIZES = re.compile(
    r"too large for \w+ indexing|dimension of flattened input must be <= \d+|dims product is causing integer overflow"
    r"|image must have at least one channel"
)
_FAILURE_TYPES = (
    tf.errors.InternalError,
    tf.errors.UnknownError,
    tf.errors.AbortedError,
    tf.errors.UnavailableError,
    tf.errors.DataLossError,
)
_PREAMBLE = ("Graph execution error", "Detected at node", 'File "', "<stack traces unavailable>")
_WHILE_COMPILING = re.compile(r"RET_CHECK|tf2xla conversion failed")


def translated(error: Exception, on_host: bool) -> Exception:
    message = error.message if isinstance(error, tf.errors.OpError) else str(error)
    if limit := _LIMITS.search(message):
        return NoKernel(limit[0])
    if limit := _SIZES.search(message):
        return Unsupported(limit[0])
    if isinstance(error, tf.errors.UnimplementedError):
        return NoKernel(_gist(message))
    if isinstance(error, tf.errors.ResourceExhaustedError):
        return Unsupported(_gist(message))
    device_failed = not on_host and isinstance(error, _FAILURE_TYPES) and not _WHILE_COMPILING.search(message)
    return (DeviceError if device_failed else Rejected)(f"{type(error).__name__}: {_gist(message)}")


def _gist(message: str) -> str:
    """Returns the part of a message that is the same in every run, without node names or the Python stack."""
    message = re.sub(r"\{\{function_node [^}]*\}\} ?| ?\[Op:[^\]]*\]| name: $", "", message)
    lines = (line.strip() for line in message.splitlines())
    return next((line for line in lines if line and not line.startswith(_PREAMBLE)), message.strip())
