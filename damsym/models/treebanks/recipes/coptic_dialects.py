"""Pairs Bohairic lemmas with Sahidic ones. The lexica themselves keep the two dialects apart."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable

from rapidfuzz.fuzz import ratio

from damsym.models.spelling import Rules

# What the two dialects regularly write differently: ϭⲟⲓⲥ and ϫⲟⲉⲓⲥ, ⲛⲟⲩϯ and ⲛⲟⲩⲧⲉ, ⲥⲱⲧⲉⲙ and ⲥⲱⲧⲙ, ⲱⲛϧ and ⲱⲛϩ.
LETTERS = str.maketrans({"ϧ": "ϩ", "ⲫ": "ⲡ", "ⲑ": "ⲧ", "ⲭ": "ⲕ", "ϭ": "ϫ", "ϯ": "ⲧⲓ"})
CORRESPONDENCES = Rules(
    ("ⲙⲉⲧ", "^ⲙⲉⲧ(?=...)", "ⲙⲛⲧ"),
    ("ⲉⲓ", "ⲉⲓ", "ⲓ"),
    ("ⲏⲟⲩ", "ⲏⲟⲩ", "ⲏⲩ"),
    ("", r"([ⲁⲉⲏⲟⲱ])\1", r"\1"),
    ("ⲓ", "(?<=.[^ⲁⲉⲏⲟⲱ])ⲓ$", "ⲉ"),
    ("ⲉ", "ⲉ(?=[ⲃⲗⲙⲛⲣ](?:[^ⲁⲉⲏⲓⲟⲩⲱ]|$))", ""),
)

ALIKE = 65
"""In percent, for two headwords with one meaning to be one word."""

FUNCTION_WORDS = {
    "ⲛⲑⲟⲕ": "ⲛⲧⲟⲕ", "ⲛⲑⲟ": "ⲛⲧⲟ", "ⲛⲑⲟϥ": "ⲛⲧⲟϥ", "ⲛⲑⲟⲥ": "ⲛⲧⲟⲥ", "ⲛⲑⲱⲧⲉⲛ": "ⲛⲧⲱⲧⲛ", "ⲛⲑⲱⲟⲩ": "ⲛⲧⲟⲟⲩ",
    "ⲫⲁⲓ": "ⲡⲁⲓ", "ⲡⲁⲓ": "ⲡⲉⲓ", "ⲫⲏ": "ⲡⲏ", "ⲡⲓ": "ⲡⲓ", "ⲡⲟⲩ": "ⲡⲉⲩ", "ⲧⲟⲩ": "ⲡⲉⲩ", "ⲡⲉⲧⲉⲛ": "ⲡⲉⲧⲛ", "ⲫⲁ": "ⲡⲁ",
    "ⲉⲧⲉ": "ⲉⲧⲉⲣⲉ", "ⲛⲁⲣⲉ": "ⲛⲉⲣⲉ", "ⲁⲣⲉ": "ⲉⲣⲉ", "ⲁⲣⲉϣⲁⲛ": "ⲉⲣϣⲁⲛ", "ⲑⲣⲉ": "ⲧⲣⲉ", "ϣⲁⲧⲉ": "ϣⲁⲛⲧⲉ",
    "ⲙⲡⲁⲣⲉ": "ⲙⲉⲣⲉ", "ⲙⲡⲉⲣ": "ⲙⲡⲣ", "ⲙⲡⲉⲛⲑⲣⲉ": "ⲙⲡⲣⲧⲣⲉ", "ϣⲧⲉⲙ": "ⲧⲙ", "ⲛϫⲉ": "ⲛϭⲓ", "ⲟⲩⲟϩ": "ⲁⲩⲱ", "ⲓⲉ": "ⲉⲓⲉ",
    "ⲛⲉⲙ": "ⲙⲛ", "ϧⲉⲛ": "ϩⲛ", "ⲛⲧⲉⲛ": "ⲛⲧⲛ", "ϧⲁⲧⲉⲛ": "ϩⲁⲧⲛ", "ⲓⲥϫⲉⲛ": "ϫⲓⲛ", "ⲓⲥϫⲉ": "ⲉϣϫⲉ", "ⲉϣⲱⲡ": "ⲉϣⲱⲡⲉ",
    "ⲙⲉⲛⲉⲛⲥⲁ": "ⲙⲛⲛⲥⲁ", "ⲛⲓⲃⲉⲛ": "ⲛⲓⲙ", "ⲟⲩⲁⲓ": "ⲟⲩⲁ", "ⲙⲙⲟⲛ": "ⲙⲛ", "ⲟⲩⲟⲛⲧⲉ": "ⲟⲩⲛⲧⲉ", "ⲙⲙⲟⲛⲧⲉ": "ⲙⲛⲧⲉ",
    "ⲙⲙⲁⲩⲁⲧ": "ⲙⲁⲩⲁⲁ", "ⲙⲁⲩⲁⲧ": "ⲙⲁⲩⲁⲁ", "ⲛⲁⲛⲉ": "ⲛⲁⲛⲟⲩ", "ⲉϩⲣⲏⲓ": "ⲉϩⲣⲁⲓ", "ⲉϧⲣⲏⲓ": "ⲉϩⲣⲁⲓ", "ϯⲛⲟⲩ": "ⲧⲉⲛⲟⲩ",
}  # fmt: skip
CONTENT_WORDS = {
    "ⲟⲩⲁⲃ": "ⲟⲩⲟⲡ", "ⲥⲁϫⲓ": "ϣⲁϫⲉ", "ⲉⲙⲓ": "ⲉⲓⲙⲉ", "ⲙⲏϣ": "ⲙⲏⲏϣⲉ", "ⲉϩⲟⲟⲩ": "ϩⲟⲟⲩ", "ⲙⲟϣⲓ": "ⲙⲟⲟϣⲉ", "ⲱⲓⲕ": "ⲟⲉⲓⲕ",
    "ⲕⲟⲩϫⲓ": "ⲕⲟⲩⲓ", "ⲕⲁϩⲓ": "ⲕⲁϩ", "ϫⲓⲙⲓ": "ϭⲓⲛⲉ", "ⲟϩⲓ": "ⲱϩⲉ", "ⲱⲟⲩ": "ⲉⲟⲟⲩ", "ⲧⲱⲟⲩ": "ⲧⲟⲟⲩ", "ϭⲓ": "ϫⲓ",
    "ⲓⲱⲁⲛⲛⲏⲥ": "ⲓⲱϩⲁⲛⲛⲏⲥ", "ⲙⲁⲩ": "ⲙⲁⲁⲩ", "ϫⲉⲙϫⲟⲙ": "ϭⲙϭⲟⲙ", "ϫⲟⲩϣⲧ": "ϭⲱϣⲧ", "ⲛⲟϩⲉⲙ": "ⲛⲟⲩϩⲙ",
    "ⲙⲟϩ": "ⲙⲟⲩϩ", "ⲥⲱⲟⲩⲧⲉⲛ": "ⲥⲟⲟⲩⲧⲛ", "ⲥⲱⲟⲩⲛ": "ⲥⲟⲟⲩⲛ", "ⲱⲗⲓ": "ⲱⲗ", "ϫⲱⲙ": "ϫⲱⲱⲙⲉ", "ⲕⲟⲓ": "ⲕⲟⲓ", "ⲛⲁⲁ": "ⲛⲁⲁ",
}  # fmt: skip
BY_CLASS = {("ⲟⲩⲟⲛ", "VERB"): "ⲟⲩⲛ", ("ⲧⲱⲟⲩ", "VERB"): "ⲧⲱⲟⲩⲛ"}

Tagged = set[tuple[str, str]]
"""Word classes and lemmas."""


def counterparts(
    bohairic: Tagged, sahidic: Tagged, uses: Counter[str], glosses: Iterable[tuple[str, str]]
) -> dict[str, str]:
    """The most used Sahidic lemma of the same class that differs only regularly, or is glossed and spelt alike."""
    regular, synonyms = defaultdict(set), _synonyms(glosses)
    for tag, lemma in sahidic:
        regular[tag, _common_spelling(lemma)].add(lemma)
    found: dict[str, set[str]] = defaultdict(set)
    for tag, lemma in bohairic:
        glossed = {other for other in synonyms[lemma] if (tag, other) in sahidic}
        found[lemma] |= regular[tag, _common_spelling(lemma)] or glossed
    return {
        lemma: lemma if lemma in names and uses[lemma] else max(sorted(names), key=uses.__getitem__)
        for lemma, names in found.items()
        if names
    }


def _synonyms(glosses: Iterable[tuple[str, str]]) -> dict[str, set[str]]:
    headwords = defaultdict(set)
    synonyms: dict[str, set[str]] = defaultdict(set)
    for headword, english in glosses:
        headwords[re.split("[,;]", english)[0]].add(headword)
    for group in headwords.values():
        for word in group:
            synonyms[word] |= {w for w in group if ratio(word, w, processor=_common_spelling) >= ALIKE}
    return synonyms


def _common_spelling(lemma: str) -> str:
    return CORRESPONDENCES.apply(lemma.translate(LETTERS))
