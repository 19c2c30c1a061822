"""Reads a concordance query: a word, or a phrase with or without quotation marks."""

import regex

from damsym.engine.errors import InputError
from damsym.engine.language import Analyzer, Word

CHARACTERS_AT_MOST = 2_000

_QUOTE = regex.compile('["“”„«»]')
# Read as plain text, these would give a count that looks like an answer to another question.
_OPERATOR = regex.compile(r"\*|\w\?+\w|(?<!\S)(?:\?+\w|\$\w+|(?:AND|OR|NOT|NEAR(?:/\d*)?)(?!\S))|(?i:\blemma:\S)")


def check_length(query: str) -> None:
    if len(query) > CHARACTERS_AT_MOST:
        raise InputError(f"A concordance query can have {CHARACTERS_AT_MOST:,} characters at most.")


def parse_phrase(query: str, analyzer: Analyzer) -> list[Word]:
    if operator := _OPERATOR.search(query):
        raise InputError(
            f"“{operator[0]}” at character {operator.start() + 1} is not understood. "
            "The concordance finds one word or one phrase, without wildcards or operators."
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
