"""Guesses what the lemmas of many forms would be, from the letters at their two ends."""

from typing import NamedTuple

import numpy as np

from damsym.models.hashing import Hashes, Numbers, Strings, Table, joined, keys, runs
from damsym.models.storage import Arrays, Floats, unpack_lines, within

LONGEST_AFFIX = 7
SHORTEST_CORE = 1
UNLIKELY = 0.001
"""Edits less probable than this are not tried."""
HEAD, TAIL, TAIL_AFTER_CHANGE = range(3)
"""The kinds of affix. An augment or a personal prefix goes with other endings than a bare stem does."""


class Guesses(NamedTuple):
    """Each keeps `start:end` of a form and adds a head and a tail, which are numbers of changes. In order of forms."""

    forms: Numbers
    start: Numbers
    end: Numbers
    heads: Numbers
    tails: Numbers
    chances: Floats

    def taken(self, chosen: Numbers) -> "Guesses":
        return Guesses._make(column[chosen] for column in self)

    def best(self, at_most: int) -> "Guesses":
        """Of each form."""
        order = np.argsort(self.forms - self.chances.astype(np.float64) / 2, kind="stable")
        return self.taken(order[ranks(self.forms) < at_most])


class Guesser:
    def __init__(self, arrays: Arrays, name: str, vowels: str = "") -> None:
        arrays = within(f"{name}.", arrays)
        self._affixes, self._sizes = Table.unpacked(arrays["affixes"]), arrays["sizes"].astype(np.intp)
        self._first = np.cumsum(self._sizes) - self._sizes
        self._changes, self._chances = arrays["changes"], (2 ** (arrays["costs"] / -4)).astype(np.float32)
        self._cuts, self.added = arrays["cuts"], unpack_lines(arrays["added"])
        self._vowels = dict.fromkeys(map(ord, vowels))
        self._added = Strings(self.added)
        self.change_hashes = self._added.whole() + self._cuts.astype(np.uint64)
        self._added_consonants = Strings([letters.translate(self._vowels) for letters in self.added])

    def guess(self, forms: Strings) -> Guesses:
        beginnings = np.stack([forms.beginnings(size) for size in range(LONGEST_AFFIX + 1)])
        endings = np.stack([forms.endings(size) for size in range(LONGEST_AFFIX + 1)])
        rows, options = self._options(self._longest(beginnings, HEAD))
        heads, head_chances = self._changes[options], self._chances[options]
        after = np.where(heads, self._longest(endings, TAIL_AFTER_CHANGE)[rows], self._longest(endings, TAIL)[rows])
        pairs, options = self._options(after)
        rows, heads, tails = rows[pairs], heads[pairs], self._changes[options]
        chances = head_chances[pairs] * self._chances[options]
        guesses = Guesses(rows, self._cuts[heads], forms.lengths[rows] - self._cuts[tails], heads, tails, chances)
        return guesses.taken(np.flatnonzero((chances >= UNLIKELY) & (guesses.end - guesses.start >= SHORTEST_CORE)))

    def hashes(self, forms: Strings, guesses: Guesses) -> Hashes:
        """Of the lemmas guessed."""
        return _spliced(forms, guesses, self._added)

    def skeletons(self, texts: list[str], forms: Strings, guesses: Guesses) -> Hashes:
        """Of their consonants, which outlast ablaut, augments, broken plurals and most differences of spelling."""
        before = np.cumsum(np.r_[0, ~np.isin(forms.letters, list(self._vowels))])
        first = forms.starts[guesses.forms]
        start, end = (before[first + bound] - before[first] for bound in (guesses.start, guesses.end))
        consonants = Strings([text.translate(self._vowels) for text in texts])
        return _spliced(consonants, guesses._replace(start=start, end=end), self._added_consonants)

    def spelled(self, texts: list[str], guesses: Guesses) -> list[str]:
        columns = zip(*(column.tolist() for column in guesses[:5]), strict=True)
        return [
            self.added[head] + texts[form][start:end] + self.added[tail] for form, start, end, head, tail in columns
        ]

    def _longest(self, affixes: Hashes, kind: int) -> Numbers:
        """The empty affix is always known."""
        rows = self._affixes.rows(keys(affixes, kind))[::-1]
        return np.take_along_axis(rows, (rows >= 0).argmax(axis=0)[None], 0).ravel()

    def _options(self, affixes: Numbers) -> tuple[Numbers, Numbers]:
        return runs(self._first[affixes], self._sizes[affixes])


def ranks(owners: Numbers) -> Numbers:
    """The place of each item in its run of equal owners, which are sorted."""
    sizes = np.bincount(owners)
    return np.arange(len(owners)) - (np.cumsum(sizes) - sizes)[owners]


def _spliced(forms: Strings, guesses: Guesses, added: Strings) -> Hashes:
    whole = added.whole()
    core = forms.stretch(guesses.forms, guesses.start, guesses.end)
    rest = joined(core, guesses.end - guesses.start, whole[guesses.tails])
    return joined(whole[guesses.heads], added.lengths[guesses.heads], rest)
