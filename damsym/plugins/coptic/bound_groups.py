"""Divides a bound group: the prepositions, articles and auxiliaries that are written as one with a noun or verb."""

import re
from itertools import product
from pathlib import Path

from damsym.engine.language import Reading
from damsym.models.clitics import Grammar, Proclitics, WholeWords


def _each(bases: str, endings: str) -> str:
    return " ".join(base + ending for base in bases.split() for ending in endings.split())


def _conjugated(after_vowel: str, after_consonant: str) -> str:
    """Auxiliaries with each subject pronoun. The two stay one part, lest a lone ⲓ be taken for "come"."""
    return " ".join(
        [
            _each(after_vowel, "ⲓ ⲉⲓ ⲕ ϥ ⲥ ⲛ ⲧⲛ ⲧⲉⲛ ⲧⲉⲧⲛ ⲧⲉⲧⲉⲛ ⲣⲉⲧⲉⲛ ⲩ"),
            _each(after_consonant, "ⲓ ⲕ ϥ ⲥ ⲛ ⲉⲕ ⲉϥ ⲉⲥ ⲉⲛ ⲉⲧⲛ ⲉⲧⲉⲛ ⲉⲧⲉⲧⲛ ⲉⲧⲉⲧⲉⲛ ⲟⲩ"),
        ]
    )


ARTICLES = "ⲡ ⲧ ⲛ ⲡⲉ ⲧⲉ ⲛⲉ ⲡⲓ ϯ ⲛⲓ ⲟⲩ ϩⲉⲛ ϩⲁⲛ ⲡⲉⲓ ⲧⲉⲓ ⲛⲉⲓ ⲡⲁⲓ ⲧⲁⲓ ⲛⲁⲓ"
POSSESSIVES = _each("ⲡ ⲧ ⲛ", "ⲁ ⲉⲕ ⲟⲩ ⲉϥ ⲉⲥ ⲉⲛ ⲉⲧⲛ ⲉⲧⲉⲛ ⲉⲩ")
PLACES = "ϩⲛ ϩⲙ ϧⲉⲛ ⲙⲛ ϩⲓ ϩⲓϫⲛ ϩⲓϫⲙ ϩⲓϫⲉⲛ"
PREPOSITIONS = f"""{PLACES} ⲉ ⲛⲙ ⲛⲉⲙ ϩⲁ ϧⲁ ϣⲁ ⲥⲁ ⲛⲧⲉ ⲛⲧⲉⲛ ⲉⲧⲃⲉ ⲉⲑⲃⲉ ⲉϫⲛ ⲉϫⲙ ⲉϫⲉⲛ ϩⲓⲧⲛ ϩⲓⲧⲙ ϩⲓⲧⲉⲛ ⲛⲥⲁ ⲙⲛⲛⲥⲁ ⲙⲉⲛⲉⲛⲥⲁ
    ⲕⲁⲧⲁ ⲡⲁⲣⲁ ϫⲓⲛ ⲓⲥϫⲉⲛ ⲁϫⲛ ⲛⲁϩⲣⲛ ⲛⲁϩⲣⲙ ⲛⲛⲁϩⲣⲛ ⲛⲛⲁϩⲣⲙ ⲛⲁϩⲣⲉⲛ ⲉϩⲣⲉⲛ ϩⲁⲧⲛ ϩⲁⲧⲙ ϧⲁⲧⲉⲛ ϩⲱⲥ ⲟⲩⲃⲉ ⲟⲩⲧⲉ ⲛϭⲓ ⲛϫⲉ ⲉⲓⲥ ⲁⲛⲅ ⲛⲧⲕ"""
TENSES = _conjugated("ⲁ ϣⲁ ⲙⲉ ⲙⲡⲁ", "ⲙⲡ ⲙⲡⲁⲧ ⲛⲛ")
CLAUSES = _conjugated("ⲉ ⲛⲉ ⲛⲁ ⲧⲣⲉ ⲧⲁⲣⲉ ⲛⲧⲉ", "ⲙⲁⲣ ⲛⲧⲉⲣ ϣⲁⲛⲧ ϣⲁⲧ ⲑⲣ") + " ⲛⲧⲁ ⲛⲅ ⲛϥ ⲛⲥ ⲛⲧⲛ ⲛⲥⲉ ⲛⲧⲟⲩ ⲛϯ ⲛⲛⲉⲩ ⲧⲣⲁ"
BEFORE_NOUN = "ⲁ ⲙⲡⲉ ⲙⲡⲁⲧⲉ ϣⲁⲣⲉ ⲙⲉⲣⲉ ⲙⲡⲁⲣⲉ ⲛⲛⲉ ⲙⲁⲣⲉ ⲛⲧⲉⲣⲉ ϣⲁⲛⲧⲉ ϣⲁⲧⲉ ⲉⲣϣⲁⲛ ⲁⲣⲉϣⲁⲛ ⲉⲣⲉ ⲛⲉⲣⲉ ⲛⲁⲣⲉ ⲉⲧⲉⲣⲉ ⲧⲣⲉ ⲑⲣⲉ ⲟⲩⲛ ⲡⲉϫⲉ"
WORD = "."
VERB = "(future) (object)"
# What may be a word, though it is not listed. None begins with ⲩ, and few have only two letters.
STEM = re.compile("(?!ⲩ)(?:...|[ⲟⲱⲏ][^ⲩ]$|.[ⲓⲱ]$)")
RUNS_ON = re.compile("(?:ⲡⲛⲉⲩⲙⲁ(?!ⲧ(?:ⲓⲕ|ⲟ))|ⲓⲏⲥⲟⲩⲥ|ⲭⲣⲓⲥⲧⲟⲥ|ⲓⲥⲣⲁⲏⲗ(?!ⲓⲧ)|ⲓⲉⲣⲟⲩⲥⲁⲗⲏⲙ)(?=..)")

COMMON = WholeWords(Path(__file__).with_name("whole_words.txt"), "ⲓ|ⲉⲓ|ⲧ|ⲕ|ϥ|ⲥ|ⲛ|ⲧⲛ|ⲧⲉⲛ|ⲩ|ⲟⲩ|ⲧⲏⲩⲧⲛ|ⲑⲏⲛⲟⲩ")
GRAMMAR = Grammar(
    {
        "that": [Proclitics("ϫⲉ", before=WORD, then="converter relative tense clause present preposition article who")],
        "preposition": [
            Proclitics(PREPOSITIONS, before=WORD, then="article who (infinitive)"),
            Proclitics("ⲛ", before="[^ⲡⲫⲯ]", then="article who"),
            Proclitics("ⲙ", before="[ⲡⲙⲫⲯⲃ]", then="article who"),
        ],
        "article": [
            Proclitics(f"{ARTICLES} {POSSESSIVES}", before=WORD, then="(other)"),
            Proclitics("ⲕⲉ", before=WORD),
            Proclitics("ⲙ", before="[ⲡⲙⲯ]"),
            # ⲧⲉⲩⲛⲟⲩ is ⲧⲉ + ⲟⲩⲛⲟⲩ.
            Proclitics("ⲡⲉ ⲧⲉ ⲛⲉ", before="ⲩ", restores="ⲟ"),
            # Bohairic aspirates its article before a sonorant, and Sahidic merges it with a following ϩ.
            Proclitics("ⲫ ⲑ", before="[ⲃⲓⲗⲙⲛⲣ]|ⲟⲩ"),
            Proclitics("ⲫ ⲑ", before="[ⲁⲉⲏⲓⲟⲩⲱⲃⲗⲙⲣ]", restores="ϩ"),
        ],
        "(other)": [Proclitics("ⲕⲉ", before=WORD)],
        "who": [
            Proclitics("ⲡ ⲧ ⲛ ⲫⲏ ⲑⲏ ⲛⲏ", before="ⲉ(?:[ⲧⲑ]|ⲛⲧ)", then="relative"),
            Proclitics("ⲡⲁ ⲛⲁ", before="[ⲡⲫϯ]|ⲛ[ⲉⲓ]", then="article"),
        ],
        "relative": [
            Proclitics("ⲉⲧ ⲉⲑ", before=WORD, then=f"{VERB} (place) tense"),
            Proclitics(_conjugated("", "ⲉⲧ") + " ⲉϯ", before=WORD, then=VERB),
            Proclitics("ⲉⲑ", before="[ⲁⲉⲏⲟⲱ]", restores="ϩ"),
            Proclitics("ⲉⲛⲧ ⲛⲧ", before="ⲁ", then="tense"),
            Proclitics("ⲉⲧⲉ", before=WORD, then="tense present article (place)"),
        ],
        "converter": [Proclitics("ⲉ ⲛⲉ", before="ⲁ|ⲙ[ⲡⲉⲛ]|ϣⲁ|ⲛⲛ|ⲟⲩⲛ", then="tense (place)")],
        "(place)": [Proclitics(PLACES, before=WORD, then="article")],
        "tense": [Proclitics(TENSES, before=WORD, then=VERB), Proclitics(BEFORE_NOUN, before="[^ϥ]", then="article")],
        "clause": [
            Proclitics(CLAUSES, before=WORD, then=VERB),
            Proclitics("ⲙⲡⲣ ⲙⲡⲉⲣ", before=WORD, then="(infinitive)"),
        ],
        "present": [Proclitics("ϯ ⲕ ⲭ ⲧⲉ ϥ ⲥ ⲧⲛ ⲧⲉⲛ ⲧⲉⲧⲛ ⲧⲉⲧⲉⲛ ⲥⲉ", before=WORD, then=VERB)],
        "(future)": [Proclitics("ⲛⲁ ⲉ ϣⲁⲛ ⲧⲙ ϣⲧⲉⲙ ⲛⲁϣ ⲉϣ", before=WORD, then="(object)")],
        "(infinitive)": [
            Proclitics(_conjugated("ⲧⲣⲉ ⲧⲙⲧⲣⲉ", "ⲑⲣ") + " ⲧⲣⲁ ⲧⲙ ϣⲧⲉⲙ", before=WORD, then="(object)"),
            Proclitics("ⲧⲣⲉ ⲑⲣⲉ", before=WORD, then="article"),
        ],
        # The commonest verbs that join their object: "do", "give", "take", "bear", "put", "find", "say".
        "(object)": [Proclitics("ⲣ ⲉⲣ ϯ ϫⲓ ϭⲓ ϥⲓ ⲕⲁ ⲭⲁ ϭⲙ ϫⲉⲙ ϫⲉ", before="...", then="article")],
    },
    COMMON,
)


def divide(group: str) -> list[Reading]:
    """Digitisers who write out a nomen sacrum often lose the space after it, though nothing can be suffixed to one."""
    if not (sacred := RUNS_ON.search(group)):
        return _divide(group)
    halves = [[(half,), *_divide(half)] for half in (group[: sacred.end()], group[sacred.end() :])]
    return [first + second for first, second in product(*halves)]


def _divide(group: str) -> list[Reading]:
    """Most prefixes are single letters, so a group is divided only as far as the longest common word that ends it.

    So ⲛⲉⲥⲛⲏⲩ holds ⲥⲛⲏⲩ "brothers", and not ⲛⲏⲩ "coming".
    """
    readings = GRAMMAR.readings(group)
    common = next((parts[-1] for parts in readings if parts[-1] in COMMON), None)
    if common is None:
        return [parts for parts in readings if STEM.match(parts[-1])]
    stages = {parts[:count] for parts in readings if parts[-1] == common for count in range(len(parts))}
    return [parts for parts in readings if parts[:-1] in stages]
