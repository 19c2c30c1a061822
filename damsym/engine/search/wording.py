"""How alike a sentence and a passage are in wording, from 0 to 1, and which words make them so."""

import math
from collections.abc import Sequence
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import Indel, Prefix
from rapidfuzz.process import cdist

from damsym.engine.corpus import Corpus
from damsym.engine.language import Word

# A passage that quotes the sentence scores at least this, and any other at most this.
QUOTATION = 0.9
# The shares of any other's score: it has the sentence's words; it has them side by side; it has little else.
WORDS, ORDER, COVERAGE = 0.55, 0.2, 0.25

# Inflected forms begin alike, so a shared beginning lets a lower likeness count.
SHARED_BEGINNING, LIKENESS_WITH_IT = 4, 0.6
LONG_WORD, LIKENESS_OF_LONG_WORDS = 7, 0.8
ANOTHER_SPELLING = 0.8

Scores = NDArray[np.floating[Any]]


class Wording:
    """Compares sentences with a fixed list of passages."""

    def __init__(self, corpus: Corpus, texts: Sequence[str]) -> None:
        self._corpus = corpus
        analyzer = corpus.language.analyzer
        # An empty word ends each passage, so that no run of words crosses into the next.
        passages = [[*analyzer.written_words(text), ""] for text in texts]
        written = list(chain.from_iterable(passages))
        spellings = {spelling: number for number, spelling in enumerate(dict.fromkeys(written))}
        self._stems = [self._stem(analyzer.word(spelling)) if spelling else "" for spelling in spellings]
        self._columns = np.fromiter(map(spellings.__getitem__, written), np.intp, len(written))
        self._lengths = np.array([len(passage) for passage in passages], np.intp)
        self._starts = np.cumsum(self._lengths) - self._lengths
        self._matched = np.zeros(len(written), np.bool_)

    def compare(self, words: Sequence[Word], quoting: NDArray[np.bool_], *, mark: bool) -> Scores:
        """Each passage's likeness to a sentence, given which of them quote it."""
        stems = [self._stem(word) for word in words]
        rarity = self._rarities(stems)
        likeness = spelling_likeness(stems, self._stems)[:, self._columns]
        present = rarity**2 @ np.maximum.reduceat(likeness, self._starts, axis=1) / (rarity**2).sum()
        order = self._order(likeness, rarity) if len(words) > 1 else present
        best = (likeness * (rarity / rarity.mean())[:, np.newaxis]).max(axis=0)
        coverage = np.minimum(1, np.add.reduceat(best, self._starts) / np.maximum(self._lengths - 1, 1))
        if mark:
            self._mark(likeness > 0, rarity < rarity.mean())
        return np.where(
            quoting,
            QUOTATION + (1 - QUOTATION) * coverage,
            QUOTATION * (WORDS * present + ORDER * order + COVERAGE * coverage),
        )

    def matched(self, passage: int) -> list[bool]:
        """For each word of a passage, whether it matched a marked sentence."""
        start = self._starts[passage]
        return list(self._matched[start : start + self._lengths[passage] - 1])

    def _mark(self, matches: NDArray[np.bool_], is_common: NDArray[np.bool_]) -> None:
        """Where "de" stands beside "lumine", the passage's other "de"s are left unmarked."""
        anywhere = np.logical_or.reduce(matches)
        beside = np.roll(anywhere, 1) | np.roll(anywhere, -1)
        has_company = np.logical_or.reduceat(matches & beside, self._starts, axis=1) & is_common[:, np.newaxis]
        self._matched |= np.logical_or.reduce(matches & (beside | ~has_company.repeat(self._lengths, axis=1)))

    def _stem(self, word: Word) -> str:
        return self._corpus.language.analyzer.stem(word) if word.readings else ""

    def _rarities(self, stems: Sequence[str]) -> Scores:
        size = sum(self._corpus.words.values())
        rarity = {stem: math.log((size + 10) / (self._corpus.frequency(stem) + 5)) for stem in set(stems)}
        return np.array([rarity[stem] for stem in stems], np.float32)

    def _order(self, likeness: Scores, rarity: Scores) -> Scores:
        """The share of the sentence's neighbouring pairs that are neighbours in the passage too."""
        pairs = np.zeros_like(likeness[1:])
        pairs[:, :-1] = np.minimum(likeness[:-1, :-1], likeness[1:, 1:])
        weights = rarity[:-1] + rarity[1:]
        shared: Scores = weights @ np.maximum.reduceat(pairs, self._starts, axis=1)
        return shared / float(weights.sum())


def spelling_likeness(ours: Sequence[str], theirs: Sequence[str]) -> Scores:
    """1 for the same form, less for what looks like another form or spelling of the word, and otherwise 0."""
    ratio: Scores = cdist(ours, theirs, scorer=Indel.normalized_similarity, dtype=np.float32)
    beginning = cdist(ours, theirs, scorer=Prefix.similarity, dtype=np.int32)
    is_long = np.array([len(form) >= LONG_WORD for form in ours])[:, np.newaxis]
    alike = ((beginning >= SHARED_BEGINNING) & (ratio >= LIKENESS_WITH_IT)) | (
        is_long & (ratio >= LIKENESS_OF_LONG_WORDS)
    )
    return np.where(ratio == 1, beginning > 0, ANOTHER_SPELLING * ratio * alike).astype(np.float32)
