"""How common a string is as a token."""

from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from damsym.models.hashing import Hashes, Numbers, Table, keys
from damsym.models.storage import Arrays

LEVELS = 32
# A rare false match only nudges a score, and a byte less for each of 400,000 forms is much.
_DROPPED_BITS = np.uint64(8)


class Frequencies(Protocol):
    def levels(self, hashes: Hashes, words: Numbers) -> Numbers:
        """For strings that were cut from these words: a number under LEVELS, which is 0 for an unknown one."""


class Lexicon:
    def __init__(self, arrays: Arrays) -> None:
        self._table = Table.unpacked(arrays["lexicon.keys"].astype(np.uint64) << _DROPPED_BITS)
        self._levels = arrays["lexicon.levels"]

    def levels(self, hashes: Hashes, words: Numbers) -> Numbers:
        return looked_up(self._table, self._levels, _short_keys(hashes))


def looked_up(table: Table, values: NDArray[Any], wanted: Hashes) -> Numbers:
    places, rows = table.matches(wanted)
    found = np.zeros(len(wanted), np.intp)
    found[places] = values[rows]
    return found


def level_of(counts: Numbers, is_headword: Numbers) -> Numbers:
    levels: Numbers = 2 * np.frexp(counts.clip(0))[1].clip(max=LEVELS // 2 - 1) + is_headword
    return levels


def packed(hashes: Hashes, levels: Numbers) -> Arrays:
    distinct, rows = np.unique(_short_keys(hashes), return_index=True)
    return {"lexicon.keys": Table(distinct).packed() >> _DROPPED_BITS, "lexicon.levels": levels[rows].astype(np.uint8)}


def _short_keys(hashes: Hashes) -> Hashes:
    return keys(hashes) >> _DROPPED_BITS << _DROPPED_BITS
