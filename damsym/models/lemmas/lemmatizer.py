"""Gives each lemma that a word may have its probability, out of context."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from damsym.models.hashing import Numbers
from damsym.models.layers import Linear, relu, shares
from damsym.models.lemmas.candidates import EDGES, Candidates, Finder, Form
from damsym.models.lemmas.guesser import ranks
from damsym.models.storage import Arrays, Floats

AT_MOST = 6
BATCH = 2000
"""Words at once, for which the arrays stay in the processor's cache."""
NEGLIGIBLE = 0.0005


class Ranked(NamedTuple):
    """In order of words, each of which has at least one; the likeliest first."""

    words: Numbers
    ranks: Numbers
    headwords: Numbers
    names: list[str]
    classes: Numbers
    tails: Numbers
    probabilities: Floats
    counts: Floats


class Ranker:
    def __init__(self, arrays: Arrays) -> None:
        self._measures, self._hidden, self._score = (Linear(arrays, name) for name in ("measures", "hidden", "score"))
        self._traits, self._offsets = arrays["traits.weight"], arrays["trait_offsets"]

    def rank(self, found: Candidates, at_most: int = AT_MOST) -> Ranked:
        hidden = self._measures(found.measures)
        for trait in (found.traits + self._offsets).T:
            hidden += self._traits[trait]
        chances = shares(self._score(relu(self._hidden(relu(hidden)))).ravel(), found.words)
        order, places = np.lexsort((-chances, found.words)), ranks(found.words)
        is_kept = (places < at_most) & ((chances[order] >= NEGLIGIBLE) | (places == 0))
        kept = order[is_kept]
        names = [found.names[n] for n in kept.tolist()]
        classes, tails = found.traits[kept, :2].T
        words, headwords, counts = found.words[kept], found.headwords[kept], found.counts[kept]
        return Ranked(words, places[is_kept], headwords, names, classes, tails, chances[kept], counts)


class Lemmatizer:
    def __init__(self, arrays: Arrays, mended: Callable[[str], str]) -> None:
        self.finder, self._ranker = Finder(arrays, mended), Ranker(arrays)
        self.lexicon = self.finder.lexicon

    def rank(self, forms: Sequence[Form], at_most: int = AT_MOST) -> Ranked:
        """Of at least one word. It is fastest on a few thousand."""
        return self._ranker.rank(self.finder.find(forms), at_most)


def trait_offsets(finder: Finder) -> Numbers:
    """Where each kind of trait starts in one table of them all, and then the table's size."""
    return np.cumsum([0, *finder.trait_sizes, EDGES, EDGES])
