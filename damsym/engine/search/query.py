"""A ranked query: weighted sentences, analysed and encoded once."""

import math
from collections.abc import Sequence
from typing import Literal

import numpy as np

from damsym.engine.concordance.lattice import Lattice
from damsym.engine.corpus import Corpus
from damsym.engine.errors import InputError
from damsym.engine.index.vectors import as_bytes
from damsym.engine.language import Encoder
from damsym.engine.results import Notice, Sentence
from damsym.engine.spelling import as_meant

Mode = Literal["hybrid", "semantic", "lexical"]

SENTENCES_AT_MOST = 20
CHARACTERS_AT_MOST = 10_000
WEIGHT_AT_MOST = 1_000


class Query:
    def __init__(self, sentences: Sequence[Sentence], corpus: Corpus, notices: list[Notice]) -> None:
        if len(sentences) > SENTENCES_AT_MOST:
            raise InputError(f"A query can have {SENTENCES_AT_MOST} weighted sentences at most.")
        if sum(len(sentence.text) for sentence in sentences) > CHARACTERS_AT_MOST:
            raise InputError(f"A query can have {CHARACTERS_AT_MOST:,} characters at most.")
        for sentence in sentences:
            if not math.isfinite(sentence.weight) or abs(sentence.weight) > WEIGHT_AT_MOST:
                raise InputError(f"A weight must lie between -{WEIGHT_AT_MOST:,} and {WEIGHT_AT_MOST:,}.")
        self.sentences = [
            Sentence(as_meant(corpus, sentence.text, notices), sentence.weight)
            for sentence in sentences
            if sentence.weight and sentence.text.strip()
        ]
        analyzer = corpus.language.analyzer
        self.words = [analyzer.words(sentence.text) for sentence in self.sentences]
        if not any(sentence.text.strip() for sentence in sentences) or not all(self.words):
            raise InputError("A sentence of the query has no words. Figures and punctuation are not searched.")
        self.positive = [number for number, sentence in enumerate(self.sentences) if sentence.weight > 0]
        if not self.positive:
            raise InputError("Give at least one sentence a positive weight; negative ones only push hits down.")
        self.phrases = {number: Lattice(self.words[number], analyzer) for number in self.positive}
        weights = np.array([sentence.weight for sentence in self.sentences])
        self.shares = weights / weights[self.positive].sum()
        """The weights, scaled so that the positive ones add up to 1."""
        self.text = " ".join(self.sentences[number].text for number in self.positive)


class QueryVectors:
    """The weighted sum of a passage's cosines with the sentences is `length` times its cosine with `blend`."""

    def __init__(self, query: Query, encoder: Encoder) -> None:
        vectors = encoder.encode([sentence.text for sentence in query.sentences], queries=True)
        blend = (query.shares @ vectors).astype(np.float32)
        self.length = float(np.linalg.norm(blend))
        (self.blend,) = as_bytes(blend[np.newaxis])
        # The blend of two unlike sentences may lie near neither, so each also seeks its own neighbours.
        self.each = [vector for vector in as_bytes(vectors[query.positive]) if vector and vector != self.blend]
