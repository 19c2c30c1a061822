"""A concordance query as it is meant in one corpus: its terms, their lemmas, and the lattice that finds them."""

from collections import Counter
from functools import partial

import numpy as np

from damsym.engine.concordance import lemmas
from damsym.engine.concordance.dictionary import Dictionary
from damsym.engine.concordance.lattice import Lattice
from damsym.engine.concordance.query import as_query, parse_terms, without_markers
from damsym.engine.concordance.segment import Edges, Numbers, Segment
from damsym.engine.corpus import Corpus
from damsym.engine.language import Word
from damsym.engine.results import Notice
from damsym.engine.spelling import as_meant, respelt


class Sought:
    def __init__(self, query: str, corpus: Corpus, *, all_forms: bool) -> None:
        self._corpus = corpus
        words, marked = without_markers(query)
        self.notices: list[Notice] = []
        # A headword need not occur as it stands: the Sanskrit ones are bare stems.
        meant = as_meant(corpus, words, self.notices, self._is_word_or_lemma if marked else None)
        self.terms = parse_terms(meant, marked, corpus.language.analyzer)
        if marked and self.notices:
            self.notices = [respelt(query, as_query(self.terms))]
        self.lemmas = lemmas.resolve(self.terms, corpus, all_forms=all_forms)
        """For the terms that are sought in all their forms, by number."""
        widened = {number: partial(Dictionary(corpus).types_of, each.lemmas) for number, each in self.lemmas.items()}
        self.lattice = Lattice([term.word for term in self.terms], corpus.language.analyzer, widened)

    def only_as_typed(self) -> str:
        """The words for which no other form can stand."""
        return " ".join(
            term.written
            for number, term in enumerate(self.terms)
            if not (number in self.lemmas and self.lemmas[number].lemmas)
        )

    def absent_lemmas(self) -> list[str]:
        """What was typed for a lemma of which the texts have nothing."""
        return [
            each.word
            for number, each in self.lemmas.items()
            if not each.lemmas and not self._corpus.has(self.terms[number].word)
        ]

    def joined_words(self) -> list[str]:
        """Written words that may hold a lemma and its neighbour in the phrase, the commonest first.

        The word list does not say which part of a word has which lemma, so a phrase cannot be traced through them.
        """
        counts: Counter[str] = Counter()
        for second in filter(self._may_be_joined, range(1, len(self.terms))):
            for segment, word_list in Dictionary(self._corpus).word_lists.items():
                both = np.intersect1d(
                    self._holding(second - 1, segment, Edges.END), self._holding(second, segment, Edges.START)
                )
                for number, count in zip(both.tolist(), np.diff(segment.type_starts)[both].tolist(), strict=True):
                    counts[word_list.entry(number).spelling] += count
        return [spelling for spelling, _ in counts.most_common()]

    def _may_be_joined(self, second: int) -> bool:
        widened = [set(self.lemmas[number].lemmas) for number in (second - 1, second) if number in self.lemmas]
        return len(widened) == 1 or (len(widened) == 2 and widened[0].isdisjoint(widened[1]))

    def _holding(self, number: int, segment: Segment, apart_from: Edges) -> Numbers:
        """The types that have a term's lemmas, or else have the term as a part that does not touch this edge."""
        if number in self.lemmas:
            return Dictionary(self._corpus).types_of(self.lemmas[number].lemmas, segment)
        form = self.terms[number].word.loose
        return np.setdiff1d(segment.types_of(form), segment.types_of(form, apart_from))

    def _is_word_or_lemma(self, word: Word) -> bool:
        return self._corpus.has(word) or bool(Dictionary(self._corpus).headwords(word.loose))
