"""The annotator of a language with trained weights. Its model sees only words; the rest is done by rule."""

import unicodedata
from collections.abc import Sequence
from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING

import numpy as np

from damsym.engine.language import Analysis
from damsym.models.lemmas.analyzer import TAGGER, LemmaAnalyzer

if TYPE_CHECKING:
    from damsym.models.tagger.model import Model

LONGEST = 200
"""More words are analysed piece by piece: nobody writes such a sentence, and parsing it takes quadratic time."""
BY_CATEGORY = {"L": "X", "N": "NUM", "P": "PUNCT", "S": "SYM"}
RELATIONS = {"PUNCT": "punct"}


class Tagger:
    def __init__(self, analyzer: LemmaAnalyzer) -> None:
        self._analyzer = analyzer

    @cached_property
    def parses(self) -> bool:
        path = self._analyzer.weights / TAGGER
        if not path.exists():
            return False
        with np.load(path) as file:
            return "relation_names" in file

    def split(self, written: Sequence[str]) -> list[tuple[str, ...]]:
        splitter, in_full = self._analyzer.splitter, {token: self._in_full(token) for token in set(written)}
        words = [in_full[token] for token in written]
        return splitter.split(words) if splitter else [(word,) for word in words]

    def annotate(self, sentences: Sequence[Sequence[str]], *, parse: bool = False) -> list[list[Analysis]]:
        parse = parse and self.parses
        distinct = {token for sentence in sentences for token in sentence}
        others = {token: self._by_rule(token) for token in distinct if not self._analyzer.is_word(token)}
        pieces = [_pieces([token for token in sentence if token not in others]) for sentence in sentences]
        every = [piece for its in pieces for piece in its]
        analysed = iter(self._model.analyse(every, parse=parse) if every else ())
        results = []
        for sentence, its in zip(sentences, pieces, strict=True):
            parts = list(islice(analysed, len(its)))
            words = (analysis for part in parts for analysis in part)
            analyses = [others[token] if token in others else next(words) for token in sentence]
            results.append(_as_one_tree(analyses, parts) if parse else analyses)
        return results

    def _in_full(self, written: str) -> str:
        if not self._analyzer.is_word(written):
            return written
        word = self._analyzer.word(written)
        return written if (full := self._analyzer.written_out(word)) is word else full.strict

    def _by_rule(self, token: str) -> Analysis:
        marks = self._analyzer.sentence_marks
        kinds = {"P" if letter in marks else unicodedata.category(letter)[0] for letter in token}
        return Analysis(token, next((upos for kind, upos in BY_CATEGORY.items() if kind in kinds), "X"))

    @cached_property
    def _model(self) -> "Model":
        from damsym.models.tagger.model import Model

        return Model(self._analyzer.arrays(TAGGER), self._analyzer.lemmatizer, self._analyzer)


def _pieces(words: list[str]) -> list[list[str]]:
    return [words[start : start + LONGEST] for start in range(0, len(words), LONGEST)]


def _as_one_tree(analyses: list[Analysis], pieces: list[list[Analysis]]) -> list[Analysis]:
    """The heads of the words are counted within their pieces, and the other tokens have none yet."""
    places = [n for n, analysis in enumerate(analyses, 1) if analysis.head is not None]
    arcs: dict[int, tuple[int, str]] = {}
    root = 0 if places else 1
    for first, piece in zip(range(0, len(places), LONGEST), pieces, strict=True):
        for place, word in zip(places[first : first + LONGEST], piece, strict=True):
            arcs[place] = (places[first + word.head - 1], word.relation) if word.head else (root, "parataxis")
            root = root or (0 if word.head else place)
    arcs[root], following = (0, "root"), root
    for place in range(len(analyses), 0, -1):
        if place not in arcs:
            # It goes with the phrase that follows it, and at the end with the whole sentence.
            while arcs[following][0] > place:
                following = arcs[following][0]
            arcs[place] = following, RELATIONS.get(analyses[place - 1].upos, "dep")
        else:
            following = place
    return [Analysis(*analysis[:-2], *arcs[place]) for place, analysis in enumerate(analyses, 1)]
