"""Reads a concordance query: a word, or a phrase with or without quotation marks; `lemma:` may mark any word."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import regex

from damsym.engine.errors import InputError
from damsym.engine.language import Analyzer, Word

CHARACTERS_AT_MOST = 2_000

LEMMA_MARKER = regex.compile(r"\blemma ?:\s*", regex.IGNORECASE)

_RUN = regex.compile(r"\S+")
# Treebanks name a fused form by its two words: ⲉⲣⲉ_ⲛⲧⲟϥ.
_JOINT = regex.compile(r"(?<=\w)_(?=\w)")
_QUOTE = regex.compile('["“”„«»]')
# Read as plain text, these would give a count that looks like an answer to another question.
_OPERATOR = regex.compile(r"\*|\w\?+\w|(?<!\S)(?:\?+\w|\$\w+|(?:AND|OR|NOT|NEAR(?:/\d*)?)(?!\S))")


class Term(NamedTuple):
    written: str
    word: Word
    is_lemma: bool = False


def as_query(terms: Iterable[Term]) -> str:
    return " ".join("lemma:" * term.is_lemma + term.written for term in terms)


def check_length(query: str) -> None:
    if len(query) > CHARACTERS_AT_MOST:
        raise InputError(f"A concordance query can have {CHARACTERS_AT_MOST:,} characters at most.")


def without_markers(query: str) -> tuple[str, list[int]]:
    """The query with blanks for each `lemma:`, and the numbers of the runs between blanks that these marked.

    So the words can be respelt, as from Beta Code, while the markers and the places in messages stay as they are.
    """
    blanked = LEMMA_MARKER.sub(lambda marker: " " * len(marker[0]), query)
    return blanked, [len(_RUN.findall(blanked, 0, marker.end())) for marker in LEMMA_MARKER.finditer(query)]


def parse_terms(query: str, marked: Sequence[int], analyzer: Analyzer) -> list[Term]:
    runs = _RUN.findall(query)
    for run in (runs[number] if number < len(runs) else "" for number in marked):
        if not analyzer.words(run) or (_QUOTE.match(run) and len(_QUOTE.findall(run)) == 1):
            raise InputError("“lemma:” must stand before one word. In a phrase, put it before each word that may vary.")
    if any(_JOINT.search(runs[number]) for number in marked):
        runs = [_JOINT.sub("", run) if number in marked else run for number, run in enumerate(runs)]
        query = " ".join(runs)
    lemmas = {len(analyzer.words(" ".join(runs[:number]))) for number in marked}
    words = zip(analyzer.written_words(query), parse_phrase(query, analyzer), strict=True)
    return [Term(written, word, number in lemmas) for number, (written, word) in enumerate(words)]


def parse_phrase(query: str, analyzer: Analyzer) -> list[Word]:
    if operator := _OPERATOR.search(query):
        raise InputError(
            f"“{operator[0]}” at character {operator.start() + 1} is not understood. "
            "The concordance finds one word or one phrase, without wildcards or operators other than “lemma:”."
        )
    quotes = [quote.start() for quote in _QUOTE.finditer(query)]
    if len(quotes) % 2:
        raise InputError(f"The quotation mark at character {quotes[-1] + 1} has no partner.")
    words = analyzer.words(query)
    if quotes and len(analyzer.words(query[quotes[0] : quotes[1]])) != len(words):
        raise InputError("The concordance finds one phrase at a time. Put all its words in one pair of quotes.")
    if not words:
        raise InputError("The query has no words. Type a word or a phrase; figures and punctuation are not searched.")
    return words
