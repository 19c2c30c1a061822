"""Keeps the held-out texts out of training."""

from collections.abc import Iterable, Iterator
from functools import cache

from damsym.engine.language import Analyzer
from damsym.models.conllu import Sentence

RUN = 8
"""A sentence is left out if it takes part in a run of so many words that a held-out text has too."""


class Bar:
    def __init__(self, analyzer: Analyzer, held: Iterable[Sentence], queries: Iterable[str]) -> None:
        self.fold = cache(lambda written: "".join(word.loose for word in analyzer.words(written)))
        self._runs = set(_runs([word for sentence in held for word in self.words(sentence)]))
        self._runs.update(run for query in queries for run in _runs([word.loose for word in analyzer.words(query)]))

    def words(self, sentence: Sentence) -> list[str]:
        """The written words, folded, without punctuation."""
        return [word for written, _ in sentence.written_words() if (word := self.fold(written))]

    def passed(self, sentences: list[Sentence]) -> list[Sentence]:
        words = list(map(self.words, sentences))
        owners = [number for number, its_words in enumerate(words) for _ in its_words]
        runs = _runs([word for its_words in words for word in its_words])
        starts = [start for start, run in enumerate(runs) if run in self._runs]
        dropped = {owner for start in starts for owner in owners[start : start + RUN]}
        return [sentence for number, sentence in enumerate(sentences) if number not in dropped]


def _runs(words: list[str]) -> Iterator[tuple[str, ...]]:
    return zip(*(words[start:] for start in range(RUN)), strict=False)
