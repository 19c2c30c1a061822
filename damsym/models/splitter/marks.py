"""A hyphen or apostrophe that the strict spelling keeps is a seam. Treebanks have none, so that is not learnt."""

import re
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from damsym.engine.language import Analyzer, Word
from damsym.models.hashing import Numbers
from damsym.models.splitter.edits import Edits
from damsym.models.splitter.features import Gaps
from damsym.models.splitter.lattice import MARGIN, Lattice
from damsym.models.storage import Floats

_MARK = re.compile("(?<=.)[-']")
_PENALTY = 20
_OTHER_INITIAL = 8
"""Less, since an editor may leave sandhi on the later member: tac-chrutvā."""
_REACH = np.arange(3)
"""An edit that fuses letters stands a gap or two before the mark."""


def has_mark(word: Word) -> bool:
    return "-" in word.strict or word.strict.rfind("'") > 0


class Marks:
    def __init__(self, words: Sequence[Word], gaps: Gaps, edits: Edits, analyzer: Analyzer) -> None:
        self._edits, self._gaps = edits, gaps
        following = {
            first + min(len(analyzer.loose(word.strict[: mark.start()])), len(word.loose) - 1): (
                analyzer.loose(word.strict[mark.end() :])[:1] if mark[0] == "-" else ""
            )
            for word, first in zip(words, gaps.firsts.tolist(), strict=True)
            if has_mark(word)
            for mark in _MARK.finditer(word.strict)
        }
        self._rows = np.array(sorted(following), np.intp)
        self._initials = np.zeros(len(gaps.places), np.intp)
        self._initials[list(following)] = [ord(letter or "\0") for letter in following.values()]
        self._places = gaps.places[self._rows]

    def add_to(self, tried: NDArray[np.bool_], scores: Floats) -> None:
        """The likeliest edits at each mark, however unlikely they seem by the letters."""
        count = scores.shape[1]
        is_at_mark = (self._edits.written_sizes[1:count] == _REACH[:, None]) | (
            self._edits.left_sizes[1:count] == _REACH[:, None]
        )
        rows = self._rows[:, None] - np.minimum(_REACH, self._places[:, None])
        odds = np.where(
            is_at_mark & (self._places[:, None] > _REACH)[..., None], scores[rows, 1:] - scores[rows, :1], -np.inf
        )
        marks, backs, edits = np.nonzero(odds > odds.max(axis=(1, 2), keepdims=True) - MARGIN)
        tried[rows[marks, backs], edits + 1] = True

    def penalties(self, lattice: Lattice) -> Numbers:
        """For each arc, by the marks inside its part, and by whether it begins as the editor's member does."""
        places = lattice.rows
        for sizes in (self._edits.written_sizes, self._edits.left_sizes):
            reached = lattice.rows + sizes[lattice.edits]
            places = np.where(np.isin(reached, self._rows), reached, places)
        before, up_to = (np.searchsorted(self._rows, places, side) for side in ("left", "right"))
        crossed = (before[lattice.targets] - up_to[lattice.sources]).clip(0)
        wanted = self._initials[places]
        is_other = (wanted > 0) & (wanted != self._first_letters(lattice))
        penalties: Numbers = _PENALTY * crossed + _OTHER_INITIAL * is_other[lattice.sources]
        return penalties

    def _first_letters(self, lattice: Lattice) -> Numbers:
        """Of the part that follows each node."""
        strings, restored = self._gaps.strings, self._edits.right_initials[lattice.edits]
        _, ends = self._edits.span(self._gaps.places[lattice.rows], lattice.edits)
        return np.where(restored, restored, strings.letters.take(strings.starts[lattice.words] + ends, mode="clip"))
