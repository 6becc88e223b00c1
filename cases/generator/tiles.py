"""Sizes such as a model's layers have, which lie at or beside the multiples of a kernel's tile size."""

from opconform.cases.generator.choices import Source

_SMALLEST, _LARGEST = 32, 4096
_TILES = (8, 16, 32, 32, 64, 64, 128, 256)
_FEW = (1, 1, 2, 2, 3, 4, 7, 8, 14)


def near_a_tile(source: Source, size: int) -> int:
    """A size close to `size`. Half of them fill whole tiles, and the others leave a ragged last tile."""
    if size < _TILES[0]:
        return max(size, 1)
    tile = source.choice([tile for tile in _TILES if tile <= size])
    whole = (size + tile // 2) // tile * tile
    return whole + source.choice((0, 0, 0, 0, 1, 1, -1, source.integer(2, tile // 2)))


def tiled_between(source: Source, low: int, high: int) -> int:
    """A size from `low` to `high`. Each doubling is equally likely, and powers of two are the most common."""
    start = low << source.below(max((high // low).bit_length(), 1))
    size = source.integer(start, 2 * start)
    if source.chance(0.5):
        size = 1 << size.bit_length() - 1
    return max(low, min(near_a_tile(source, size), high))


def layer_sizes(source: Source, rank: int, elements: int) -> tuple[int, ...]:
    """A shape of about so many elements. Two or more of its sizes are from 32 to 4,096, where there is room."""
    room = max(1, min(rank, (elements.bit_length() - 1) // 5))
    large, sizes = room if rank <= 3 else source.integer(min(2, room), room), []
    for _ in range(rank - large):
        sizes.append(source.choice([n for n in _FEW if n == 1 or n * _SMALLEST**large <= elements]))
        elements //= sizes[-1]
    for left in range(large - 1, 0, -1):
        low = min(max(_SMALLEST, elements // _LARGEST**left), _LARGEST)
        sizes.append(tiled_between(source, low, max(low, min(_LARGEST, elements // _SMALLEST**left))))
        elements //= sizes[-1]
    sizes = source.shuffled([*sizes, near_a_tile(source, elements)])
    if sizes[-1] < _SMALLEST and source.chance(0.75):  # Kernels vectorise along the last dimension.
        sizes.append(sizes.pop(sizes.index(max(sizes))))
    return tuple(sizes)
