"""The training text: the words of each sentence, in folds."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from damsym.models.conllu import NONE, Row, Sentence
from damsym.models.lemmas.analyzer import LemmaAnalyzer
from damsym.models.lemmas.candidates import Form
from damsym.models.lemmas.training.uses import Use, one_word

FOLDS = 6
_GENDER = re.compile(r"(?<![^|])Gender=([^|]+)")


class Line(NamedTuple):
    """A sentence without punctuation, figures and foreign words."""

    source: int
    words: list[Row]


class Fold(NamedTuple):
    lines: list[Line]
    forms: dict[str, Form]
    """Of each distinct token."""

    def uses(self) -> Counter[Use]:
        uses: Counter[Use] = Counter()
        counted = Counter(word[1:6] for line in self.lines for word in line.words if word.lemma != NONE)
        for (token, lemma, upos, _, features), count in counted.items():
            gender = _GENDER.search(features)
            uses[Use(self.forms[token], lemma, upos, gender[1] if gender else NONE)] += count
        return uses


def folds(sources: Sequence[Sequence[Sentence]], analyzer: LemmaAnalyzer) -> list[Fold]:
    """Each has one unbroken stretch of every source, so that the others lack its names and topics, as a new text's."""

    @cache
    def form(token: str) -> Form | None:
        return analyzer.form(analyzer.word(token)) if analyzer.is_word(token) else None

    result = [Fold([], {}) for _ in range(FOLDS)]
    for source, sentences in enumerate(sources):
        for n, sentence in enumerate(sentences):
            fold = result[n * FOLDS // len(sentences)]
            words = [_without_spaces(token) for token in sentence.tokens if form(token.form)]
            if any(word.lemma != NONE or word.upos != NONE for word in words):
                fold.lines.append(Line(source, words))
                fold.forms.update((word.form, known) for word in words if (known := form(word.form)))
    return [fold for fold in result if fold.lines]


def _without_spaces(token: Row) -> Row:
    if " " in token.lemma or " " in token.upos:
        return token._replace(lemma=one_word(token.lemma), upos=one_word(token.upos))
    return token
