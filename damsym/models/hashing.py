"""Hashes any stretch of many strings at once, and looks the hashes up. Models keep no word, only its hash."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

Hashes = NDArray[np.uint64]
Numbers = NDArray[np.intp]

_BASE = 0x9E3779B97F4A7C15
_SCRAMBLE = np.uint64(0xD6E8FEB86659FD93)
KEY_BITS = 40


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
    mixed ^= mixed >> np.uint64(32)
    result: Hashes = (mixed * _SCRAMBLE) >> np.uint64(64 - KEY_BITS)
    return result


class Table:
    """Sorted keys, which may repeat. Whoever owns the table keeps a column of values in the same order."""

    def __init__(self, sorted_keys: Hashes) -> None:
        self.keys = sorted_keys
        self._ended = np.append(sorted_keys, np.uint64(2 << KEY_BITS))
        # Keys are spread evenly, so their first bits tell nearly where they stand.
        self._shift = KEY_BITS - len(sorted_keys).bit_length() - 1
        sizes = np.bincount(self._slots(sorted_keys), minlength=(1 << KEY_BITS - self._shift) + 1)
        self._starts = (np.cumsum(sizes) - sizes).astype(np.int32)

    def matches(self, wanted: Hashes) -> tuple[Numbers, Numbers]:
        """Each pair of a wanted key's place and a row that has it, in the order of the wanted."""
        first = self._first_not_below(wanted)
        places = np.flatnonzero(self._ended[first] == wanted)
        owners, rows = runs(first[places], self._first_not_below(wanted[places] + np.uint64(1)) - first[places])
        return places[owners], rows

    def rows(self, wanted: Hashes, missing: int = -1) -> Numbers:
        """For keys that do not repeat: the row of each, in the shape of the wanted."""
        rows = self._first_not_below(wanted.ravel()).reshape(wanted.shape)
        return np.where(self._ended[rows] == wanted, rows, missing)

    def packed(self) -> NDArray[Any]:
        """The gaps between keys are small numbers, which compress well."""
        return np.diff(self.keys, prepend=np.uint64(0))

    @classmethod
    def unpacked(cls, gaps: NDArray[Any]) -> "Table":
        return cls(np.cumsum(gaps, dtype=np.uint64))

    def _slots(self, wanted: Hashes) -> Numbers:
        return (wanted >> np.uint64(self._shift)).astype(np.intp)

    def _first_not_below(self, wanted: Hashes) -> Numbers:
        rows = self._starts[self._slots(wanted)].astype(np.intp)
        behind = np.flatnonzero(self._ended[rows] < wanted)
        while len(behind):
            rows[behind] += 1
            behind = behind[self._ended[rows[behind]] < wanted[behind]]
        return rows


def runs(starts: Numbers, sizes: Numbers) -> tuple[Numbers, Numbers]:
    """For all the numbers of all the ranges: which range each is of, and the number."""
    owners = np.repeat(np.arange(len(sizes)), sizes)
    return owners, np.arange(len(owners)) + (starts - np.cumsum(sizes) + sizes)[owners]


def end_to_end(tables: Iterable[Iterable[NDArray[Any]]]) -> list[NDArray[Any]]:
    """Tables with the same columns, as one."""
    return [np.concatenate(column) for column in zip(*tables, strict=True)]


def _powers(base: int, highest: int) -> Hashes:
    powers = np.full(highest + 1, base, np.uint64)
    powers[0] = 1
    return np.cumprod(powers, out=powers)
