"""Divides a bound group: the prepositions, articles and auxiliaries that are written as one with a noun or verb."""

import re
from pathlib import Path

from damsym.engine.language import Reading
from damsym.models.clitics import Grammar, Proclitics, WholeWords

SUBJECTS = "ⲓ ⲕ ϥ ⲥ ⲛ ⲧⲛ ⲧⲉⲛ ⲧⲉⲧⲛ ⲧⲉⲧⲉⲛ ⲣⲉⲧⲉⲛ ⲩ ⲟⲩ"
SUBJECT = f"(?:{SUBJECTS.replace(' ', '|')})."
OWNERS = ("ⲁ", "ⲉⲕ", "ⲟⲩ", "ⲉϥ", "ⲉⲥ", "ⲉⲛ", "ⲉⲧⲛ", "ⲉⲧⲉⲛ", "ⲉⲩ")
POSSESSIVES = " ".join(article + owner for article in "ⲡⲧⲛ" for owner in OWNERS)
PREPOSITIONS = """ⲉ ϩⲛ ϩⲙ ϧⲉⲛ ⲙⲛ ⲛⲙ ⲛⲉⲙ ϩⲓ ϩⲁ ϧⲁ ϣⲁ ⲛⲧⲉ ⲉⲧⲃⲉ ⲉⲑⲃⲉ ⲉϫⲛ ⲉϫⲙ ⲉϫⲉⲛ ϩⲓϫⲛ ϩⲓϫⲙ ϩⲓϫⲉⲛ ϩⲓⲧⲛ ϩⲓⲧⲙ ϩⲓⲧⲉⲛ ⲛⲥⲁ ⲙⲛⲛⲥⲁ
    ⲙⲉⲛⲉⲛⲥⲁ ⲕⲁⲧⲁ ⲡⲁⲣⲁ ϫⲓⲛ ⲓⲥϫⲉⲛ ⲁϫⲛ ⲛⲁϩⲣⲛ ⲛⲁϩⲣⲙ ⲛⲛⲁϩⲣⲛ ⲛⲛⲁϩⲣⲙ ⲛⲁϩⲣⲉⲛ ϩⲁⲧⲛ ϩⲁⲧⲙ ϧⲁⲧⲉⲛ ϩⲱⲥ ⲟⲩⲃⲉ ⲛϭⲓ ⲛϫⲉ
    ⲛⲧⲉⲛ ⲟⲩⲧⲉ ⲉϩⲣⲉⲛ ⲥⲁ ⲉⲓⲥ ⲁⲛⲅ ⲛⲧⲕ"""
BEFORE_PRONOUN = """ⲁ ⲙⲡ ⲙⲡⲉ ⲙⲡⲁⲧ ⲙⲡⲁⲧⲉ ϣⲁ ⲙⲉ ⲙⲡⲁ ⲛⲛⲉ ⲛⲛ ⲙⲁⲣⲉ ⲙⲁⲣ ⲛⲧⲉⲣⲉ ⲛⲧⲉⲣ ϣⲁⲛⲧ ϣⲁⲛⲧⲉ ϣⲁⲧⲉ ϣⲁⲧ ⲛⲧⲉ ⲛⲧ ⲧⲣⲉ ⲑⲣⲉ ⲑⲣ
    ⲧⲁⲣⲉ ⲉ ⲛⲉ ⲛⲁ"""
BEFORE_NOUN = (
    """ⲁ ⲙⲡⲉ ⲙⲡⲁⲧⲉ ϣⲁⲣⲉ ⲙⲉⲣⲉ ⲙⲡⲁⲣⲉ ⲛⲛⲉ ⲙⲁⲣⲉ ⲛⲧⲉⲣⲉ ϣⲁⲛⲧⲉ ϣⲁⲧⲉ ⲉⲣϣⲁⲛ ⲁⲣⲉϣⲁⲛ ⲉⲣⲉ ⲛⲉⲣⲉ ⲛⲁⲣⲉ ⲉⲧⲉⲣⲉ ⲧⲣⲉ ⲑⲣⲉ ⲟⲩⲛ ⲡⲉϫⲉ"""
)
CLAUSE = "relative auxiliary present preposition article"
WORD = "."
# What may be a word, though it is not listed. None begins with ⲩ, and few have only two letters.
STEM = re.compile("(?!ⲩ)(?:...|[ⲟⲱⲏ][^ⲩ]$|.[ⲓⲱ]$)")

COMMON = WholeWords(Path(__file__).with_name("whole_words.txt"), "ⲓ|ⲉⲓ|ⲧ|ⲕ|ϥ|ⲥ|ⲛ|ⲧⲛ|ⲧⲉⲛ|ⲩ|ⲟⲩ|ⲧⲏⲩⲧⲛ|ⲑⲏⲛⲟⲩ")
GRAMMAR = Grammar(
    {
        "that": [Proclitics("ϫⲉ", before=WORD, then=CLAUSE)],
        "preposition": [
            Proclitics(PREPOSITIONS, before=WORD, then="article (infinitive)"),
            Proclitics("ⲛ", before="[^ⲡⲫⲯ]", then="article"),
            Proclitics("ⲙ", before="[ⲡⲙⲫⲯⲃ]", then="article"),
        ],
        "article": [
            Proclitics("ⲡ ⲛ ⲧ", before=WORD, then="(other) (who)"),
            Proclitics(
                f"ⲡⲉ ⲧⲉ ⲛⲉ ⲡⲓ ϯ ⲛⲓ ⲟⲩ ϩⲉⲛ ϩⲁⲛ ⲡⲉⲓ ⲧⲉⲓ ⲛⲉⲓ ⲡⲁⲓ ⲧⲁⲓ ⲛⲁⲓ {POSSESSIVES}", before=WORD, then="(other)"
            ),
            Proclitics("ⲕⲉ", before=WORD),
            Proclitics("ⲙ", before="[ⲡⲙⲯ]"),
            Proclitics("ⲡⲁ ⲛⲁ", before="[ⲡⲧⲫϯ]|ⲛ[ⲉⲓ]", then="(determiner)"),
            Proclitics("ⲫⲏ ⲑⲏ ⲛⲏ", before="ⲉ[ⲧⲑ]", then="(who)"),
            # Bohairic aspirates its article before a sonorant, and Sahidic merges it with a following ϩ.
            Proclitics("ⲫ ⲑ", before="[ⲃⲓⲗⲙⲛⲣ]|ⲟⲩ"),
            Proclitics("ⲫ ⲑ", before="[ⲁⲉⲏⲓⲟⲩⲱⲃⲗⲙⲣ]", restores="ϩ"),
        ],
        "(other)": [Proclitics("ⲕⲉ", before=WORD)],
        "(who)": [
            Proclitics("ⲉⲧ ⲉⲑ", before=WORD, then="(subject) (future) (past)"),
            Proclitics("ⲉⲛⲧ", before="ⲁ", then="(past)"),
            Proclitics("ⲉⲧⲉ", before=WORD, then="(subject) (past)"),
        ],
        "relative": [
            Proclitics("ⲉⲧ ⲉⲑ", before=WORD, then="(subject) (future) (past) (place) (object)"),
            Proclitics("ⲉⲑ", before="[ⲁⲉⲏⲟⲱ]", restores="ϩ"),
            Proclitics("ⲉⲛⲧ ⲛⲧ", before="ⲁ", then="(past)"),
            Proclitics("ⲉⲧⲉ", before=WORD, then="auxiliary present article (place)"),
            Proclitics("ⲉ ⲛⲉ", before="ⲁ|ⲙⲡ|ⲙⲉ|ϣⲁ|ⲛ[ⲉⲛ]|ⲟⲩⲛ|ⲙⲛ", then="auxiliary"),
        ],
        "(place)": [Proclitics("ϩⲛ ϩⲙ ϧⲉⲛ ϩⲓ ϩⲓϫⲛ ϩⲓϫⲙ ϩⲓϫⲉⲛ ⲙⲛ", before=WORD, then="(determiner)")],
        "(past)": [
            Proclitics("ⲁ ⲙⲡ ⲙⲡⲉ ϣⲁ", before=SUBJECT, then="(subject)"),
            Proclitics("ⲁ ⲙⲡⲉ", before=WORD, then="(determiner)"),
        ],
        "(determiner)": [Proclitics(f"ⲡ ⲧ ⲛ ⲫ ⲡⲉ ⲧⲉ ⲛⲉ ⲡⲓ ϯ ⲛⲓ ⲟⲩ ϩⲉⲛ ϩⲁⲛ {POSSESSIVES}", before=WORD)],
        "auxiliary": [
            Proclitics(BEFORE_PRONOUN, before=SUBJECT, then="(subject)"),
            Proclitics(BEFORE_NOUN, before=WORD, then="article"),
            Proclitics("ⲙⲡⲣ ⲙⲡⲉⲣ", before=WORD, then="(infinitive)"),
            Proclitics("ⲛⲧⲁ", before=WORD),
            Proclitics("ⲛ", before="[ϥⲥⲧϯ]", then="present"),
            Proclitics("ⲛ", before="ⲅ", then="(you)"),
        ],
        "(you)": [Proclitics("ⲅ", before=WORD, then="(future)")],
        "present": [Proclitics("ϯ ⲕ ⲭ ⲧⲉ ϥ ⲥ ⲧⲛ ⲧⲉⲛ ⲧⲉⲧⲛ ⲧⲉⲧⲉⲛ ⲥⲉ", before=WORD, then="(future) (object)")],
        "(subject)": [Proclitics(SUBJECTS, before=WORD, then="(future) (object)"), Proclitics("ⲧⲉⲧⲛⲁ", before=WORD)],
        "(future)": [Proclitics("ⲛⲁ ⲉ ϣⲁⲛ ⲧⲙ ϣⲧⲉⲙ ⲛⲁϣ ⲉϣ", before=WORD, then="(object)")],
        # The commonest verbs that join their object: "do", "give", "take", "bear", "put", "find", "say".
        "(object)": [Proclitics("ⲣ ⲉⲣ ϯ ϫⲓ ϭⲓ ϥⲓ ⲕⲁ ⲭⲁ ϭⲙ ϫⲉⲙ ϫⲉ", before="...", then="(determiner)")],
        "(infinitive)": [
            Proclitics("ⲧⲣⲉ ⲧⲙⲧⲣⲉ ⲑⲣⲉ ⲑⲣ", before=WORD, then="(subject) (determiner)"),
            Proclitics("ⲧⲙ ϣⲧⲉⲙ ⲧⲣⲁ", before=WORD),
        ],
    },
    COMMON,
)


def divide(group: str) -> list[Reading]:
    """Most prefixes are single letters, so a group that ends in a common word is divided in no other way."""
    readings = GRAMMAR.readings(group)
    if common := [parts for parts in readings if parts[-1] in COMMON]:
        stages = {parts[:count] for parts in common for count in range(len(parts))}
        return sorted((parts for parts in readings if parts[:-1] in stages), key=_likelihood)
    return [parts for parts in readings if STEM.match(parts[-1])]


def _likelihood(parts: Reading) -> tuple[bool, int]:
    return parts[-1] in COMMON, len(parts[-1])
