"""Matrices that are well or ill conditioned, singular, definite, triangular, or in need of pivoting.

Complex numbers are only multiplied by real or purely imaginary ones, so a fused multiply-add changes no bit.
"""

import math
from collections.abc import Callable, Sequence

import numpy as np

from opconform.cases.generator.choices import Source
from opconform.cases.generator.draws import Blank, Draws, Making
from opconform.cases.generator.values import Array, top_binade
from opconform.spec import DType, Shape

_PAST_A_BLOCK = (9, 12, 16, 17, 19)
_LARGE_ORDERS = {"wide": (46, 49, 64, 65, 67), "million": (129, 131)}
_NAMED = {"exact-sum": "exchanged", "late-peak": "ill", "one-nan": "drawn"}
"""The kind of matrix for a recipe that has a name. The others give well-conditioned ones."""
_REGULAR = ("well", "well", "ill", "ill", "repeated", "exchanged", "sparse", "graded", "random", "integers")
_SINGULAR = ("deficient", "copied")


def matrix_sizes(draws: Draws) -> tuple[Shape, int, int]:
    """A batch, an order and one more size, in the signature's style. The cost of an op grows as the order cubed."""
    choice, integer = draws.source.choice, draws.source.integer
    order, other = integer(2, 5), integer(1, 6)
    match draws.style:
        case "unit":
            return choice(((), (3,), (2, 3))), 1, choice((1, 1, 4))
        case "empty":
            count, order, other = (0 if k == draws.turn % 3 else n for k, n in enumerate((2, order, other)))
            return (count,) if count == 0 else choice(((), (count,))), order, other
        case "deep":
            return tuple(draws.source.shuffled([2, integer(1, 2), *[1] * integer(1, 3)])), integer(2, 3), integer(1, 3)
        case "long" if draws.turn % 3 == 0:
            return (choice((9, 17, 33)),), 2, integer(1, 2)
        case "long":
            return ((), 33, integer(1, 3)) if draws.turn % 3 == 1 else ((), order, choice((17, 33, 65)))
        case "blocks":
            return (), choice(_PAST_A_BLOCK), choice((other, *_PAST_A_BLOCK))
        case "wide" | "million":
            order = choice(_LARGE_ORDERS[draws.style])
            return (), order, choice((other, order, order + 5))
        case "thousands":
            return ((2 * integer(257, 300) + 1,), 2, 2) if draws.turn % 2 else ((integer(8, 11),), 17, other)
        case "layer":
            order = draws.tiled(16, max(16, math.isqrt(draws.elements)))
            count = draws.elements // order**2
            return (count,) if count > 1 else (), order, choice((order, draws.tiled(8, order)))
        case "vector":
            return (), integer(2, 8), 1
    return choice(((2,), (3,), (2, 2))), order, choice((other, order))


def general_matrices(draws: Draws, shape: Sequence[int], singular: bool = True) -> Blank:
    """Matrices of every kind. An op that is undefined on singular ones passes `singular=False` to get few of them."""
    return _blank(shape, _general, _REGULAR * (1 if singular else 3) + _SINGULAR * (1 + singular))


def self_adjoint_matrices(draws: Draws, shape: Sequence[int], definite: bool = False) -> Blank:
    """Self-adjoint matrices. Half of them hold unrelated values above the diagonal, which an op must not read."""

    def build(maker: "_Maker", kind: str) -> Array:
        a = _self_adjoint(maker, kind, definite)
        return maker.with_junk(a, lower=True) if maker.source.chance(0.5) else a

    return _blank(shape, build, _REGULAR * (1 + 2 * definite) + _SINGULAR * (2 - definite))


def triangular_matrices(draws: Draws, shape: Sequence[int], lower: bool) -> Blank:
    """Triangular matrices. Most of them hold unrelated values in the other triangle, which an op must not read."""

    def build(maker: "_Maker", kind: str) -> Array:
        a = np.tril(_triangular(maker, kind))
        a = a if lower else a.swapaxes(1, 2)
        return maker.with_junk(a, lower) if maker.source.chance(0.75) else a

    return _blank(shape, build, _REGULAR * 3 + _SINGULAR)


def right_hand_sides(draws: Draws, shape: Sequence[int]) -> Blank:
    """Right-hand sides whose solution is mostly in range. Some have zeros, which a kernel might skip."""
    return _blank(shape, lambda maker, kind: maker.entries(kind), ("random", "random", "integers", "sparse"))


def _blank(shape: Sequence[int], build: Callable[["_Maker", str], Array], kinds: Sequence[str]) -> Blank:
    def make(making: Making) -> Array:
        maker, source = _Maker(making), making.source
        if isinstance(making.recipe, str):
            kind = _NAMED.get(making.recipe, "well")
        else:
            kind = "drawn" if source.chance(0.12) else source.choice(kinds)
        if kind != "drawn":
            return build(maker, kind)
        if len(maker.drawn) == 1 or source.chance(0.3):
            return maker.drawn
        mixed, odd = build(maker, "well").astype(making.dtype.numpy), source.below(len(maker.drawn))
        mixed[odd] = maker.drawn[odd]  # Its special values must not reach the other matrices.
        return mixed

    return Blank(tuple(shape), make=make)


class _Maker:
    """The random parts of one batch of matrices, in float64 or complex128."""

    def __init__(self, making: Making) -> None:
        self.source: Source = making.source
        self.T: DType = making.dtype
        self.drawn = making.values.reshape(-1, *making.values.shape[-2:])
        self.count, self.height, self.width = self.drawn.shape
        self.rank = min(self.height, self.width)
        self.is_scaled = isinstance(making.recipe, int) and self.T.bits > 16 and self.source.chance(0.25)

    def uniform(self, *shape: int) -> Array:
        """An array of numbers that are uniform from -1 to 1."""
        return np.frombuffer(self.source.octets(8 * math.prod(shape)), "<i8").reshape(shape) * 2.0**-63

    def entries(self, kind: str) -> Array:
        parts = self.uniform(1 + self.T.is_complex, *self.drawn.shape)
        if kind in ("integers", "copied"):
            parts = np.rint(4 * parts)
        else:
            parts += np.copysign(0.25, parts)
        a: Array = parts[0] + 1j * parts[1] if self.T.is_complex else parts[0]
        return np.where(self.uniform(*a.shape) > 0.4, a, 0) if kind == "sparse" else a

    def scale(self) -> float:
        """A factor for the whole matrix. It is mostly 1; other powers of two expose a kernel's absolute thresholds."""
        reach = min(top_binade(self.T.component) // 3, 200 // self.rank)
        return math.ldexp(1, self.source.integer(-reach, reach)) if self.is_scaled else 1

    def falling(self, bits: int) -> Array:
        """Powers of two, from 1 down to 2^-bits or less far."""
        steps = np.arange(self.rank) * self.source.integer(bits // 2, bits) // max(self.rank - 1, 1)
        return np.ldexp(1.0, -steps)

    def spectrum(self, kind: str) -> Array:
        """Positive values, but for the zeros of a deficient rank."""
        values = 1 + self.uniform(self.count, self.rank) / 2
        if kind == "ill":
            return values * self.falling(max(self.T.precision - 2 * self.rank.bit_length() - 6, 1))
        if kind == "repeated":
            close = self.source.choice((0, 0, 64 * self.T.eps))
            return np.where(values > self.source.choice((0, 1)), 1 + close * values, 0.5)
        if kind == "deficient":
            values[:, self.source.below(self.rank) :] = 0
        return values

    def diagonal(self, values: Array) -> Array:
        a = np.zeros(self.drawn.shape, complex if self.T.is_complex else float)
        a[:, range(self.rank), range(self.rank)] = values
        return a

    def unitary(self, n: int) -> Callable[[Array], Array]:
        """Multiplies by a random unitary matrix from the left: rounds of rotations of pairs of rows, with a riffle."""
        half = n // 2
        t = self.uniform((n - 1).bit_length() + self.T.is_complex, self.count, half, 1)
        cosines, sines = (1 - t * t) / (1 + t * t), 2 * t / (1 + t * t)

        def apply(a: Array) -> Array:
            for k, (c, s) in enumerate(zip(cosines, sines)):
                top, bottom, a = a[:, :half], a[:, n - half :], a[:, [half] * n]
                s = 1j * s if self.T.is_complex and k % 2 == 0 else s
                a[:, : 2 * half : 2], a[:, 1 : 2 * half : 2] = c * top + s * bottom, c * bottom - s.conj() * top
            return a

        return apply

    def with_junk(self, a: Array, lower: bool) -> Array:
        junk = self.source.choice((self.drawn, self.drawn, self.entries("random"), math.nan))
        used = np.tri(self.rank, dtype=bool)
        return np.where(used if lower else used.T, a, junk)


def _general(maker: _Maker, kind: str) -> Array:
    source = maker.source
    if kind in ("random", "integers", "copied"):
        a = maker.entries(kind)
        if kind == "copied":  # Singular without any rounding.
            lines = a.swapaxes(1, 2) if source.chance(0.5) else a
            lines[:, source.below(lines.shape[1])] = lines[:, -1] * source.choice((0, 1, -2))
    elif kind in ("exchanged", "sparse"):
        # The leading entries are zero or tiny, so elimination without exchanges fails.
        noise = source.choice((0, maker.T.eps, math.sqrt(maker.T.eps), 0.25)) / maker.rank
        a = maker.diagonal(maker.spectrum("well")) + maker.entries(kind) * (noise if kind == "exchanged" else 0.25)
        a = a[:, source.shuffled(range(maker.height))] * source.choice((1, -1))
    else:
        a = maker.unitary(maker.width)(maker.diagonal(maker.spectrum(kind)).swapaxes(1, 2))
        a = maker.unitary(maker.height)(a.swapaxes(1, 2))
        if kind == "graded":
            a[:, :, : maker.rank] *= maker.falling(maker.T.precision // 3)[:: source.choice((1, -1))]
    return a * maker.scale()


def _self_adjoint(maker: _Maker, kind: str, definite: bool) -> Array:
    values = maker.spectrum(kind)
    if not definite:
        values = np.copysign(values, maker.uniform(*values.shape) + maker.source.choice((0, 0, 1, -1)))
    if kind in ("random", "integers", "copied", "sparse", "exchanged"):
        a = maker.entries(kind)
        if kind == "copied":
            a, values = np.ones_like(a), np.ones_like(values)
        elif kind == "exchanged":  # Already diagonal, or nearly, but not in order.
            a = a * maker.source.choice((0, maker.T.eps, math.sqrt(maker.T.eps)))
        elif definite:
            values = np.rint(values * 2 + 3) * maker.rank / (1 if kind == "integers" else 4)
    else:
        turn = maker.unitary(maker.rank)
        a = turn(turn(maker.diagonal(values)).conj().swapaxes(1, 2))
        values = a.diagonal(0, 1, 2).real
    below = np.tril(a, -1)
    a = below + below.conj().swapaxes(1, 2) + maker.diagonal(values)
    if kind == "graded":
        weights = maker.falling(maker.T.precision // 4)[:: maker.source.choice((1, -1))]
        a = a * weights * weights[:, None]
    return a * maker.scale()


def _triangular(maker: _Maker, kind: str) -> Array:
    a, k = maker.entries(kind), range(maker.rank)
    diagonal = maker.entries("random")[:, k, k]
    if kind in ("integers", "repeated"):
        diagonal = np.ones_like(diagonal) * maker.source.choice((1, 1, -1, 2))
    elif kind in ("ill", "deficient"):
        diagonal = diagonal * maker.spectrum(kind)
    if kind != "integers" and maker.rank > 4:  # The condition of a random triangle grows exponentially.
        a = a / maker.rank
    a[:, k, k] = diagonal
    if kind == "graded":
        a = a * maker.falling(maker.T.precision // 3)[:, None]
    return a * maker.scale()
