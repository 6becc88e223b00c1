"""The integers of a quantized type."""


def level_limits(bits: int, signed: bool, narrow: bool) -> tuple[int, int]:
    """The lowest and the highest. A narrow range is symmetric about zero, which only a signed one can be."""
    highest = (1 << bits - signed) - 1
    return (narrow - highest - 1 if signed else 0), highest
