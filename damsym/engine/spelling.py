"""Decides how a query is meant, where people type a language in more than one way."""

from collections.abc import Callable

from damsym.engine.corpus import Corpus
from damsym.engine.language import Word
from damsym.engine.results import Notice

MOST_WORDS = 0.75


def as_meant(corpus: Corpus, query: str, notices: list[Notice], has: Callable[[Word], bool] | None = None) -> str:
    """The likeliest spelling of which the texts have the most words. The user is told if it is not what was typed."""
    analyzer = corpus.language.analyzer

    def attested(spelling: str) -> float:
        words = analyzer.words(spelling)
        share = sum(map(has or corpus.has, words)) / len(words) if words else 0
        return share if share >= MOST_WORDS else 0

    spellings = analyzer.query_spellings(query)
    meant = max(spellings, key=attested) if len(spellings) > 1 else spellings[0]
    if analyzer.words(meant) != analyzer.words(query):
        notices.append(respelt(query, meant))
    return meant


def respelt(typed: str, meant: str) -> Notice:
    return Notice("respelt", f"“{typed}” was read as “{meant}”.")
