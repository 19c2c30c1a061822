"""The training text as arrays of clues and of right answers."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from damsym.models.conllu import NONE, Row
from damsym.models.hashing import Hashes, Numbers, Table, end_to_end
from damsym.models.lemmas.analyzer import LemmaAnalyzer
from damsym.models.lemmas.candidates import Finder
from damsym.models.lemmas.lemmatizer import Ranked
from damsym.models.lemmas.training.fitting import place_of
from damsym.models.storage import Arrays, Floats, pack_lines
from damsym.models.tagger.clues import CANDIDATES, Clues, clues
from damsym.models.tagger.training.texts import Fold, Line

UNKNOWN = -100
"""An answer that PyTorch's losses pass over."""
FEWEST_USES = 4
LETTER_VECTORS, TRAIT_VECTORS = 24_000, 8_000


class Answers(NamedTuple):
    """For each running word."""

    tokens: Numbers
    """Its row of the clues."""
    sources: Numbers
    lemmas: Numbers
    upos: Numbers
    features: Numbers
    heads: Numbers
    relations: Numbers


class Examples:
    """Each layer follows the first source that has it."""

    def __init__(
        self, folds: Sequence[Fold], ranked: Sequence[Ranked], finder: Finder, analyzer: LemmaAnalyzer
    ) -> None:
        lines = [line for fold in folds for line in fold.lines]
        words = [word for line in lines for word in line.words]
        self.lengths = np.array([len(line.words) for line in lines])
        sources = np.repeat([line.source for line in lines], self.lengths)
        self.upos, upos = _numbered(word.upos for word in words)
        bundles, features = _numbered("" if word.features == NONE else word.features for word in words)
        self.relations, relations = _numbered(word.relation for word in words)
        tagged, inflected = np.unique(sources[upos >= 0]), np.unique(sources[np.array(bundles)[features] != ""])
        features[~np.isin(sources, inflected) | (upos < 0)] = UNKNOWN
        self.norms = [int(having[0]) if len(having) else 0 for having in (tagged, inflected)]
        """The sources whose parts of speech, and whose features, the tagger is to give."""
        tokens, lemmas = _tokens(folds, ranked, analyzer)
        heads = np.array([head for line in lines for head in _heads(line)])
        self.answers = Answers(tokens, sources, lemmas, upos, features, heads, np.where(heads < 0, UNKNOWN, relations))
        names = sorted({feature for bundle in bundles for feature in bundle.split("|") if feature})
        self.bundles: Floats = np.array([[name in b.split("|") for name in names] for b in bundles], np.float32)
        each = [clues(list(f.forms), list(f.forms.values()), r, finder) for f, r in zip(folds, ranked, strict=True)]
        keyed, uses = Clues._make(end_to_end(each)), np.bincount(tokens)
        letters = _commonest(keyed.letters, uses[:, None], LETTER_VECTORS)
        traits = _commonest(keyed.traits, (uses[:, None] * np.sqrt(keyed.priors))[..., None], TRAIT_VECTORS)
        self.clues = keyed.numbered(letters, traits)
        self.arrays: Arrays = {
            "letter_keys": letters.packed(),
            "trait_keys": traits.packed(),
            "upos_names": pack_lines(self.upos),
            "feature_names": pack_lines(names),
            "tags": pack_lines(self._tags(bundles)),
            "capitalises_names": np.array(_capitalises_names(words)),
            **({"relation_names": pack_lines(self.relations)} if self.has_trees else {}),
        }

    @property
    def has_trees(self) -> bool:
        return bool((self.answers.relations >= 0).any())

    def _tags(self, bundles: list[str]) -> list[str]:
        answers = self.answers
        is_norm = (answers.sources == self.norms[1]) & (answers.features >= 0)
        seen = set(zip(answers.upos[is_norm].tolist(), answers.features[is_norm].tolist(), strict=True))
        bare = set(self.upos) - {self.upos[upos] for upos, _ in seen}
        return sorted([f"{self.upos[upos]} {bundles[bundle]}" for upos, bundle in seen] + [f"{upos} " for upos in bare])


def _numbered(values: Iterable[str]) -> tuple[list[str], Numbers]:
    numbers = {NONE: UNKNOWN}
    column = np.array([numbers.setdefault(value, len(numbers) - 1) for value in values])
    return list(numbers)[1:], column


def _tokens(folds: Sequence[Fold], ranked: Sequence[Ranked], analyzer: LemmaAnalyzer) -> tuple[Numbers, Numbers]:
    pairs, first = [], 0
    for fold, candidates in zip(folds, ranked, strict=True):
        pairs.append(_of_fold(fold, candidates, analyzer) + np.array([first, 0]))
        first += len(fold.forms)
    tokens, lemmas = np.concatenate(pairs).T
    return tokens.copy(), lemmas.copy()


def _of_fold(fold: Fold, ranked: Ranked, analyzer: LemmaAnalyzer) -> Numbers:
    """For each running word, the number of its token and the place of its lemma among the candidates."""
    numbers, headwords = {token: n for n, token in enumerate(fold.forms)}, ranked.headwords.tolist()
    bounds = np.searchsorted(ranked.words, np.arange(len(numbers) + 1)).tolist()

    @cache
    def answer(token: str, lemma: str) -> tuple[int, int]:
        n = numbers[token]
        its = slice(bounds[n], min(bounds[n + 1], bounds[n] + CANDIDATES))
        place = place_of(lemma, ranked.names[its], headwords[its], analyzer)
        return n, UNKNOWN if place is None else place

    return np.array([answer(word.form, word.lemma) for line in fold.lines for word in line.words])


def _heads(line: Line) -> list[int]:
    places = {"0": 0} | {word.id: n for n, word in enumerate(line.words, 1)}
    return [places.get(word.head, UNKNOWN) if word.head != word.id else UNKNOWN for word in line.words]


def _commonest(keyed: Hashes, uses: Numbers | Floats, at_most: int) -> Table:
    distinct, places = np.unique(keyed, return_inverse=True)
    counts = np.bincount(places.ravel(), np.broadcast_to(uses, keyed.shape).ravel())
    kept = np.argsort(-counts, kind="stable")[:at_most]
    return Table(np.sort(distinct[kept[counts[kept] >= min(FEWEST_USES, counts.max())]]))


def _capitalises_names(words: list[Row]) -> bool:
    capitals = Counter(word.lemma[:1].isupper() for word in words if word.upos == "PROPN")
    return capitals[True] > capitals[False]
