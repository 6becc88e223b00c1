"""The symmetry of the spectrum of a real signal."""

from collections.abc import Iterator, Sequence

from opconform.spec.tensor import Index, Shape, Tensor, indices


def mirror_pairs(shape: Shape, lengths: Sequence[int]) -> Iterator[tuple[Index, Index | None]]:
    """The frequencies that a half spectrum of `shape` stores although it covers their negatives too, with those.

    They are in the first column and, for an even length, the middle one. A negative that lies in padding is None.
    """
    *heights, width = lengths
    *rows, columns = shape[-len(lengths) :]
    for column in (0, width // 2)[: 2 - width % 2]:
        for row in indices(tuple(map(min, rows, heights))) if column < columns else ():
            negative = tuple(-k % n for k, n in zip(row, heights))
            yield (*row, column), (*negative, column) if all(k < n for k, n in zip(negative, rows)) else None


def is_hermitian(spectra: Tensor, lengths: Sequence[int]) -> bool:
    """A NaN breaks no symmetry."""
    batch = (slice(None),) * (spectra.ndim - len(lengths))
    for place, mirror in mirror_pairs(spectra.shape, lengths):
        values = spectra.block((*batch, *place))
        mirrored = spectra.block((*batch, *mirror)) if mirror else [0j] * len(values)
        if any(a != b.conjugate() and a == a and b == b for a, b in zip(values, mirrored)):
            return False
    return True
