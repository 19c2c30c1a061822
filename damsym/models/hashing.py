"""Hashes any stretch of many strings at once, and looks the hashes up. Models keep no word, only its hash."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

Hashes = NDArray[np.uint64]
Numbers = NDArray[np.intp]

_BASE = 0x9E3779B97F4A7C15
_SCRAMBLE = np.uint64(0xD6E8FEB86659FD93)
KEY_BITS = 40
_FILTER_BITS = 22


class Strings:
    """A hash is a polynomial in the letters, so that of a stretch is a difference, and that of a join is a sum."""

    def __init__(self, texts: Sequence[str]) -> None:
        self.lengths = np.fromiter(map(len, texts), np.intp, len(texts))
        self.starts = np.cumsum(self.lengths) - self.lengths
        self.letters = np.frombuffer("".join(texts).encode("utf-32-le", "surrogatepass"), np.uint32)
        self._powers, self._inverses = (_powers(base, len(self.letters)) for base in (_BASE, pow(_BASE, -1, 2**64)))
        self._sums = np.zeros(len(self.letters) + 1, np.uint64)
        np.cumsum(self.letters * self._powers[:-1], out=self._sums[1:])

    def stretch(self, rows: Numbers, start: Numbers | int, end: Numbers | int) -> Hashes:
        """The hash of `texts[row][start:end]` for each row. The bounds must lie within the text."""
        first = self.starts[rows]
        return (self._sums[first + end] - self._sums[first + start]) * self._inverses[first + start]

    def whole(self) -> Hashes:
        return self.stretch(np.arange(len(self.lengths)), 0, self.lengths)

    def beginnings(self, size: int) -> Hashes:
        """Of the first letters of each, or of all that it has."""
        return self.stretch(np.arange(len(self.lengths)), 0, np.minimum(size, self.lengths))

    def endings(self, size: int) -> Hashes:
        return self.stretch(np.arange(len(self.lengths)), np.maximum(self.lengths - size, 0), self.lengths)


def joined(first: Hashes, length: Numbers, second: Hashes) -> Hashes:
    """The hash of two strings written as one, of which the first has this length."""
    return first + second * _powers(_BASE, int(length.max(initial=0)))[length]


def keys(hashes: Hashes, kind: int = 0) -> Hashes:
    """What a table holds. One string has another key for each kind of thing that it may be."""
    mixed = (hashes + np.uint64(kind << 32)) * _SCRAMBLE
    return ((mixed ^ (mixed >> np.uint64(32))) * _SCRAMBLE) >> np.uint64(64 - KEY_BITS)


class Table:
    """Sorted keys, which may repeat. Whoever owns the table keeps a column of values in the same order."""

    def __init__(self, sorted_keys: Hashes) -> None:
        self.keys = sorted_keys
        self._present = np.zeros(1 << _FILTER_BITS, np.bool_)
        self._present[_slots(sorted_keys)] = True

    def matches(self, wanted: Hashes) -> tuple[Numbers, Numbers]:
        """Each pair of a wanted key's place and a row that has it, in the order of the wanted."""
        places = np.flatnonzero(self._present[_slots(wanted)])
        first, last = (np.searchsorted(self.keys, wanted[places], side) for side in ("left", "right"))
        owners, rows = runs(first, last - first)
        return places[owners], rows

    def rows(self, wanted: Hashes, missing: int = -1) -> Numbers:
        """For keys that do not repeat: the row of each, in the shape of the wanted."""
        rows = np.searchsorted(self.keys, wanted).clip(max=len(self.keys) - 1)
        return np.where(self.keys[rows] == wanted, rows, missing) if len(self.keys) else np.full_like(rows, missing)

    def packed(self) -> NDArray[Any]:
        """The gaps between keys are small numbers, which compress well."""
        return np.diff(self.keys, prepend=np.uint64(0))

    @classmethod
    def unpacked(cls, gaps: NDArray[Any]) -> "Table":
        return cls(np.cumsum(gaps, dtype=np.uint64))


def runs(starts: Numbers, sizes: Numbers) -> tuple[Numbers, Numbers]:
    """For all the numbers of all the ranges: which range each is of, and the number."""
    owners = np.repeat(np.arange(len(sizes)), sizes)
    return owners, np.arange(len(owners)) + (starts - np.cumsum(sizes) + sizes)[owners]


def _slots(keys: Hashes) -> Hashes:
    return keys >> np.uint64(KEY_BITS - _FILTER_BITS)


def _powers(base: int, highest: int) -> Hashes:
    powers = np.full(highest + 1, base, np.uint64)
    powers[0] = 1
    return np.cumprod(powers, out=powers)
