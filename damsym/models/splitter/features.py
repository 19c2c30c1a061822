"""What the network is told of each gap between letters, and of each part that a word may have."""

from collections.abc import Sequence
from itertools import chain

import numpy as np

from damsym.engine.language import Word
from damsym.models.hashing import Hashes, Numbers, Strings, keys, runs
from damsym.models.splitter.lexicon import LEVELS, Frequencies

_LETTERS, _RULES, _LENGTHS = 1021, 16, 20
FIXED_GAP_FEATURES = 1 + _LETTERS + 2 * LEVELS + _RULES
FIXED_PART_FEATURES = 1 + 4 * LEVELS + _LENGTHS * LEVELS
NGRAMS, NAMES = 3, 2
"""So many features of a gap and of a part are hashed. They come first, and 0 stands for one that is left out."""
_COMMON = 10
"""The level from which a part is known by name."""


class Gaps:
    """All the gaps of some words, laid end to end."""

    def __init__(self, words: Sequence[Word], spellings: Sequence[str]) -> None:
        self.strings = Strings([word.loose for word in words])
        self.sizes = self.strings.lengths + 1
        self.firsts = np.cumsum(self.sizes) - self.sizes
        self.words, self.places = runs(np.zeros_like(self.sizes), self.sizes)
        self._lengths = self.strings.lengths[self.words]
        self._letters = np.frombuffer("\0".join([*spellings, ""]).encode("utf-32-le", "surrogatepass"), np.uint32)
        self._rules = self._seams_by_rule(words)
        self._wholes = self.strings.whole()
        self._usual = Strings([word.loose if len(word.readings[-1]) > 1 else word.readings[-1][0] for word in words])

    def levels(self, lexicon: Frequencies, hashes: Hashes, words: Numbers) -> Numbers:
        """A whole word is as well known as the usual spelling that the analyzer gives it: بن as ابن."""
        found = lexicon.levels(np.r_[self._usual.whole(), hashes], np.r_[: len(self.sizes), words])
        usual, levels = found[: len(self.sizes)], found[len(self.sizes) :]
        return np.where(hashes == self._wholes[words], np.maximum(levels, usual[words]), levels)

    def features(self, lexicon: Frequencies, size: int) -> Numbers:
        """Rows of an embedding table of this size."""
        before = self.strings.stretch(self.words, 0, self.places)
        after = self.strings.stretch(self.words, self.places, self._lengths)
        levels = self.levels(lexicon, np.concatenate([before, after]), np.tile(self.words, 2)).reshape(2, -1)
        pair = self._letter(-1) * 65599 + self._letters
        three = pair * 65599 + self._letter(1)
        grams = [_hashed(gram, kind, FIXED_GAP_FEATURES, size) for kind, gram in enumerate((pair, three))]
        grams.append(_hashed(three * 65599 + self._letter(-2), 2, FIXED_GAP_FEATURES, size))
        # Flags that training never met then say no more than none do.
        rules = (self._rules > 0) * (1 + 2 * LEVELS + self._rules)
        letters = 1 + 2 * LEVELS + _RULES + self._letters % _LETTERS
        return np.stack([*grams, 1 + levels[0], 1 + LEVELS + levels[1], rules, letters])

    def _letter(self, offset: int) -> Hashes:
        within = (self.places + offset >= 0) & (self.places + offset < self._lengths)
        return (np.roll(self._letters, -offset) * within).astype(np.uint64)

    def _seams_by_rule(self, words: Sequence[Word]) -> Numbers:
        """Flags: a reading has a seam here, the likeliest has, it has any at all, it begins with another letter."""
        readings = [word.readings for word in words]
        counts = _lengths(readings)
        flat = list(chain.from_iterable(readings))
        sizes = _lengths(flat)
        owners, places = runs(np.zeros_like(sizes), sizes)
        totals = np.cumsum(np.r_[0, _lengths(list(chain.from_iterable(flat)))])
        seams = np.flatnonzero(places)
        word = np.repeat(np.arange(len(words)), counts)[owners[seams]]
        gaps = self.firsts[word] + np.minimum(totals[seams] - totals[seams - places[seams]], self.sizes[word] - 1)
        lasts = np.cumsum(counts) - 1
        flags = np.repeat(4 * (sizes[lasts] > 1), self.sizes)
        flags[gaps] |= 1
        flags[gaps[owners[seams] == lasts[word]]] |= 2
        flags[self.firsts] |= [8 * (word.readings[-1][0][:1] != word.loose[0]) for word in words]
        return flags


def part_features(hashes: Hashes, lengths: Numbers, levels: Numbers, ends: Numbers, size: int) -> Numbers:
    """`ends` is 1 for a part that begins its word, 2 for one that ends it, and 3 for one that does both."""
    names = hashes * (levels >= _COMMON)
    return np.stack(
        [
            _hashed(names, 0, FIXED_PART_FEATURES, size),
            _hashed(names + ends.astype(np.uint64), 1, FIXED_PART_FEATURES, size),
            1 + ends * LEVELS + levels,
            1 + (4 + lengths.clip(max=_LENGTHS - 1)) * LEVELS + levels,
        ]
    )


def _hashed(hashes: Hashes, kind: int, first: int, size: int) -> Numbers:
    return first + keys(hashes, kind).view(np.intp) % (size - first)


def _lengths(items: Sequence[Sequence[object]]) -> Numbers:
    return np.fromiter(map(len, items), np.intp, len(items))
