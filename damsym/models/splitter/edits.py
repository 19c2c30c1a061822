"""What may happen in a gap between letters. A word of n letters has n + 1 gaps, counting both its ends."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from damsym.models.hashing import Hashes, Numbers, Strings, joined, runs

START, SEAM, END = "start", "seam", "end"


class Edit(NamedTuple):
    """The letters `written` stand for the end of one part and the beginning of the next: e for a and i in narendra."""

    place: str
    written: str = ""
    """They follow the gap, except at the end of the word."""
    left: str = ""
    right: str = ""


NOTHING = Edit("")
"""Always the first of the edits."""


class Paths(NamedTuple):
    """Divisions, each a row of edits from the first gap of its word to the last."""

    words: Numbers
    probabilities: NDArray[np.float64]
    sizes: Numbers
    gaps: Numbers
    edits: Numbers

    def chosen(self, numbers: Numbers) -> "Paths":
        _, steps = runs((np.cumsum(self.sizes) - self.sizes)[numbers], self.sizes[numbers])
        words, probabilities, sizes, gaps, edits = self
        return Paths(words[numbers], probabilities[numbers], sizes[numbers], gaps[steps], edits[steps])

    def steps(self) -> list[tuple[tuple[int, int], ...]]:
        """The gaps and edits of each."""
        steps = tuple(zip(self.gaps.tolist(), self.edits.tolist(), strict=True))
        return [steps[start:end] for start, end in pairwise([0, *np.cumsum(self.sizes).tolist()])]


class Edits:
    def __init__(self, edits: Sequence[Edit]) -> None:
        self._places = np.array([(START, SEAM, END, NOTHING.place).index(edit.place) for edit in edits])
        _, written, self._left, self._right = zip(*edits, strict=True)
        strings = [Strings(texts) for texts in (written, self._left, self._right)]
        self.written_sizes, self.left_sizes, self.right_sizes = (texts.lengths for texts in strings)
        self._written_hashes, self._left_hashes, self._right_hashes = (texts.whole() for texts in strings)
        self.right_initials = np.array([ord(right[:1] or "\0") for right in self._right])
        self._backwards = self.written_sizes * (self._places == 2)

    def span(self, gaps: Numbers, edits: Numbers) -> tuple[Numbers, Numbers]:
        """Where the letters begin and end that each edit replaces."""
        starts = gaps - self._backwards[edits]
        return starts, starts + self.written_sizes[edits]

    def cuts(self, gaps: Numbers, edits: Numbers) -> Numbers:
        """Where the written word is best cut: after the letters that stand for the end of the earlier part."""
        return gaps + np.minimum(self.written_sizes, self.left_sizes)[edits]

    def fit(self, strings: Strings, words: Numbers, gaps: Numbers, edits: Numbers) -> Numbers:
        """Those of the edits that find their letters in their place."""
        lengths = strings.lengths[words]
        starts, ends = self.span(gaps, edits)
        in_place = self._places[edits] == (gaps > 0).astype(np.intp) + (gaps == lengths)
        within = np.flatnonzero((in_place | (edits == 0)) & (starts >= 0) & (ends <= lengths))
        found = strings.stretch(words[within], starts[within], ends[within])
        return within[np.flatnonzero(found == self._written_hashes[edits[within]])]

    def completed(self, kept: Hashes, sizes: Numbers, before: Numbers, after: Numbers) -> tuple[Hashes, Numbers]:
        """The hashes and lengths of parts, from those of the letters that they keep between two edits."""
        head = self.right_sizes[before]
        hashes = joined(joined(self._right_hashes[before], head, kept), head + sizes, self._left_hashes[after])
        return hashes, head + sizes + self.left_sizes[after]

    def parts(self, texts: Sequence[str], paths: Paths) -> list[tuple[str, ...]]:
        starts, ends = self.span(paths.gaps, paths.edits)
        later = np.flatnonzero(paths.gaps)
        words = np.repeat(paths.words, paths.sizes - 1)
        columns = (words, paths.edits[later - 1], ends[later - 1], starts[later], paths.edits[later])
        left, right = self._left, self._right
        parts = tuple(
            f"{right[before]}{texts[word][start:end]}{left[after]}"
            for word, before, start, end, after in zip(*(column.tolist() for column in columns), strict=True)
        )
        return [parts[start:end] for start, end in pairwise([0, *np.cumsum(paths.sizes - 1).tolist()])]
