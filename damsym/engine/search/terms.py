"""What BM25 is asked for a sentence: its own words, or the words of the searched language that mean the same."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from damsym.engine.concordance.segment import LEMMA
from damsym.engine.corpus import Corpus
from damsym.engine.language import Analyzer, Word, WordEncoder
from damsym.engine.search.likeness import SAME_LEMMA, Scores, unit
from damsym.engine.search.near_phrases import Answers

Clause = dict[str, Any]
Likely = Mapping[Word, tuple[str, ...]]
"""The likely lemmas of a sentence's words."""

BOOSTS = {"words": 2.0, "lemmas": 0.6, "grams": 1.0}
# A query takes 1,024 clauses, and there is one for each word, lemma and 4-gram.
CLAUSES_IN_A_SEARCH, LETTERS_OF_A_WORD = 900, 400
WORDS_SOUGHT_BY_GRAMS = 5

FORMS_TO_TRANSLATE_INTO = 30_000
WORDS_TRANSLATED, TRANSLATIONS_OF_A_WORD = 30, 16
NEAR_THE_BEST, COSINE_AT_LEAST = 0.6, 0.3

_dictionaries: WeakKeyDictionary[Corpus, tuple[list[str], NDArray[np.float32]]] = WeakKeyDictionary()


def scoring_terms(words: Sequence[Word], likely: Likely) -> list[Clause]:
    """One clause for each piece of the sentence. Their scores add up."""
    return [_clause(piece, piece, likely) for piece in _pieces(words, likely)]


def seeking_terms(words: Sequence[Word], rarity: Scores, likely: Likely) -> list[Clause]:
    """The same with the 4-grams of the rarest words alone: ranking a whole index by them all takes thrice as long."""
    rarities, clauses = dict(zip(words, rarity.tolist(), strict=True)), []
    for piece in _pieces(words, likely):
        rarest = sorted(piece, key=rarities.__getitem__, reverse=True)[:WORDS_SOUGHT_BY_GRAMS]
        clauses.append(_clause(piece, [word for word in piece if word in rarest], likely))
    return clauses


def own_answers(word: Word, likely: Likely, analyzer: Analyzer) -> Answers:
    lemmas = {LEMMA + lemma: SAME_LEMMA for lemma in likely[word]}
    return lemmas | {analyzer.stem(word): 1} if word.readings else {}


def translations(vectors: NDArray[np.float32], corpus: Corpus, encoder: WordEncoder) -> list[Answers]:
    """For each of the most telling words, the texts' commoner forms that lie nearest to it."""
    if corpus not in _dictionaries:
        forms = corpus.commonest_forms(FORMS_TO_TRANSLATE_INTO)
        _dictionaries[corpus] = forms, unit(encoder.form_vectors(forms, corpus.language.code))
    forms, known = _dictionaries[corpus]
    telling = np.argsort(-np.linalg.norm(vectors, axis=1), kind="stable")[:WORDS_TRANSLATED]
    answers: list[Answers] = [{}] * len(vectors)
    for word, cosines in zip(telling.tolist(), unit(vectors[telling]) @ known.T, strict=True):
        near = np.flatnonzero(cosines >= max(COSINE_AT_LEAST, NEAR_THE_BEST * cosines.max(initial=0)))
        nearest = near[np.argsort(-cosines[near], kind="stable")[:TRANSLATIONS_OF_A_WORD]]
        answers[word] = {forms[number]: round(float(cosines[number]), 3) for number in nearest}
    return answers


def translated_terms(answers: Sequence[Answers]) -> list[Clause]:
    """Each word counts once, however many of its translations a passage has."""
    should = [
        {"dis_max": {"queries": [{"term": {"words": {"value": form, "boost": each[form]}}} for form in each]}}
        for each in answers
        if each
    ]
    return [{"bool": {"should": should}}] if should else []


def _clause(words: Sequence[Word], spelt: Sequence[Word], likely: Likely) -> Clause:
    texts = {
        "words": [word.terms[:LETTERS_OF_A_WORD] for word in words],
        "lemmas": [lemma for word in words for lemma in likely[word]],
        "grams": ["", *(word.loose[:LETTERS_OF_A_WORD] for word in spelt if word.readings), ""],
    }
    should = [{"match": {field: {"query": " ".join(texts[field]), "boost": BOOSTS[field]}}} for field in texts]
    return {"bool": {"should": should}}


def _pieces(words: Sequence[Word], likely: Likely) -> Iterator[list[Word]]:
    piece, clauses = list[Word](), 0
    for word in words:
        needed = word.terms.count(" ") + len(likely[word]) + min(len(word.loose), LETTERS_OF_A_WORD) + 2
        if piece and clauses + needed > CLAUSES_IN_A_SEARCH:
            yield piece
            piece, clauses = [], 0
        piece.append(word)
        clauses += needed
    yield piece
