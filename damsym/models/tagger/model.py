"""Analyses sentences of words in the language's script."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from damsym.engine.language import Alternative, Analysis
from damsym.models.hashing import Numbers, end_to_end, runs
from damsym.models.layers import batches
from damsym.models.lemmas.analyzer import LemmaAnalyzer
from damsym.models.lemmas.candidates import MADE_UP
from damsym.models.lemmas.lemmatizer import BATCH, Lemmatizer
from damsym.models.parser.model import Parser
from damsym.models.storage import Arrays, Floats
from damsym.models.tagger.clues import CANDIDATES, clues
from damsym.models.tagger.network import Network, Scores, Vectors
from damsym.models.tagger.tags import Tags

TOKENS_AT_ONCE = 2000
CONTEXT = 0.5
IN_CONTEXT, OUT_OF_CONTEXT = 0.005, 0.05
"""An alternative is given if it has either probability."""


class _Candidates(NamedTuple):
    """For each distinct token, a row of CANDIDATES."""

    names: np.ndarray
    is_made_up: np.ndarray
    upos: Numbers
    """The lemma's usual one, which may be the empty one."""
    is_likely: np.ndarray


class Model:
    def __init__(self, arrays: Arrays, lemmatizer: Lemmatizer, analyzer: LemmaAnalyzer) -> None:
        self._lemmatizer, self._analyzer = lemmatizer, analyzer
        self._network, self._tags = Network(arrays), Tags(arrays)
        self.parser = Parser(arrays) if "relation_names" in arrays else None
        self._capitalises_names = bool(arrays["capitalises_names"])
        numbers = {upos: n for n, upos in enumerate(self._tags.upos)}
        self._class_upos = np.array(
            [numbers.get(upos, len(numbers) - 1) for upos, _, _ in lemmatizer.lexicon.class_names]
        )

    def analyse(self, sentences: Sequence[Sequence[str]], *, parse: bool) -> list[list[Analysis]]:
        """None is empty."""
        numbers: dict[str, int] = {}
        tokens = np.array([numbers.setdefault(token, len(numbers)) for sentence in sentences for token in sentence])
        distinct = list(numbers)
        described = [self._described(distinct[start : start + BATCH]) for start in range(0, len(distinct), BATCH)]
        vectors = Vectors._make(end_to_end(vectors for vectors, _ in described))
        candidates = _Candidates._make(end_to_end(candidates for _, candidates in described))
        lengths = np.array([len(sentence) for sentence in sentences])
        starts = np.cumsum(lengths) - lengths
        analysed: dict[int, list[Analysis]] = {}
        for batch in batches(np.arange(len(lengths)), lengths, TOKENS_AT_ONCE):
            rows = tokens[runs(starts[batch], lengths[batch])[1]]
            scores = self._network.scores(vectors, rows, lengths[batch])
            analyses = self._analyses(scores, rows, vectors, _Candidates._make(column[rows] for column in candidates))
            if parse and self.parser:
                arcs = zip(analyses, *self.parser.parse(scores.states, lengths[batch]), strict=True)
                analyses = [Analysis(*analysis[:-2], head, relation) for analysis, head, relation in arcs]
            ends = np.cumsum(lengths[batch]).tolist()
            analysed.update(zip(batch.tolist(), map(analyses.__getitem__, map(slice, [0, *ends], ends)), strict=True))
        return [analysed[n] for n in range(len(sentences))]

    def _described(self, tokens: list[str]) -> tuple[Vectors, _Candidates]:
        forms = [self._analyzer.form(self._analyzer.word(token)) for token in tokens]
        ranked = self._lemmatizer.rank(forms, CANDIDATES)
        columns = (
            np.array(ranked.names, object),
            ranked.headwords == MADE_UP,
            self._class_upos[ranked.classes],
            ranked.probabilities >= OUT_OF_CONTEXT,
        )
        tables = [np.zeros((len(tokens), CANDIDATES), column.dtype) for column in columns]
        for table, column in zip(tables, columns, strict=True):
            table[ranked.words, ranked.ranks] = column
        return self._network.vectors(clues(tokens, forms, ranked, self._lemmatizer.finder)), _Candidates(*tables)

    def _analyses(self, scores: Scores, rows: Numbers, vectors: Vectors, candidates: _Candidates) -> list[Analysis]:
        upos, order = scores.upos.argmax(axis=1), np.argsort(-scores.lemmas, axis=1, kind="stable")
        best = np.arange(len(upos)), order[:, 0]
        is_other = candidates.is_likely | (scores.lemmas >= IN_CONTEXT)
        is_other[best] = False
        tokens, places = np.nonzero(np.take_along_axis(is_other, order, 1))
        others = tokens, order[tokens, places]
        alternatives: list[tuple[Alternative, ...]] = [()] * len(upos)
        # The context has already been read in favour of the best lemma, so it counts for little with the others.
        features = self._network.features_if(vectors, rows[tokens], others[1]) + CONTEXT * scores.features[tokens]
        readings = self._readings(others, candidates.upos[others], features, scores, candidates)
        for token, alternative in zip(tokens.tolist(), map(Alternative, *readings), strict=True):
            alternatives[token] += (alternative,)
        is_guess = candidates.is_made_up[best].tolist()
        return list(
            map(Analysis, *self._readings(best, upos, scores.features, scores, candidates), alternatives, is_guess)
        )

    def _readings(
        self, chosen: tuple[Numbers, Numbers], upos: Numbers, features: Floats, scores: Scores, candidates: _Candidates
    ) -> tuple[list[str], list[str], list[str], list[float]]:
        """Lemma, part of speech, features and probability of each pair of token and candidate."""
        names, parts = candidates.names[chosen].tolist(), [self._tags.upos[n] for n in upos.tolist()]
        for n in np.flatnonzero(candidates.is_made_up[chosen] & self._capitalises_names).tolist():
            names[n] = names[n].capitalize() if parts[n] == "PROPN" else names[n]
        tags = [self._tags.features[n] for n in self._tags.best(upos, features).tolist()]
        return names, parts, tags, scores.lemmas[chosen].astype(float).round(4).tolist()
