"""Brings the letters of every Slavonic alphabet and age down to those of civil Cyrillic."""

import unicodedata

import regex

from damsym.models.spelling import Rules

TITLO = "\u0483"

# In the order of the Unicode block, from azu.
GLAGOLITIC = dict(enumerate("абвгдежѕзіїиꙉклмнопрстуфхѡпщцчшъьѣхюѧѧеѩѫѭѳѵъамч", 0x2C30))
# Letters written above the line, from U+2DE0 and from U+A674.
RAISED = {
    **dict(enumerate([*"бвгджзклмнопрстхцчшщѳ", "ст", *"аеꙉуѣюяѧѫѭ"], 0x2DE0)),
    **dict(enumerate("єиїуъыьѡ", 0xA674)),
    0xA69E: "ф",
    0xA69F: "е",
}
# These stand for a whole syllable, like a titlo (гдⷭ҇ь, влⷣка). Scribes raise the others only to save room (просⷮи).
RAISED_AS_TITLO = ("в", "г", "д", "ж", "о", "р", "с", "ст", "ч")
# Pokrytie, vzmet, the halves of a long titlo, and what typists use for want of one.
OTHER_TITLA = "\u0487\ua66f\ufe2e\ufe2f\ufe26\u0303\u0305\u0360"
# Latin letters that slip into Cyrillic words unseen.
LOOKALIKES = dict(zip("aceiopxy", "асеіорху", strict=True))
# Shapes that differ neither in sound nor as numerals.
SHAPES = {"ꙁ": "з", "ꙃꙅ": "ѕ", "їꙇ": "і", "ѻꙩꙫꙭꙮᲂ": "о", "ꙋѹᲈ": "у", "ѽꙍ": "ѡ", "ᲀ": "в", "ᲁ": "д", "ᲃ": "с", "ᲄᲅ": "т"}
SOUNDS = {
    "іѵ": "и",
    "єѥѣэ": "е",
    "ѡ": "о",
    "ѿ": "от",
    "ѫꙛ": "у",
    "ѭꙕ": "ю",
    "ѧѩꙗꙙꙝꙓ": "я",
    "ꙑ": "ы",
    "ѕ": "з",
    "ꙉћ": "г",
    "ѳ": "ф",
    "ѯ": "кс",
    "ѱ": "пс",
}

_LOWERED = {code: letter + TITLO * (letter in RAISED_AS_TITLO) for code, letter in RAISED.items()}
_CYRILLIC = str.maketrans({**LOOKALIKES, **dict.fromkeys(OTHER_TITLA, TITLO)}) | GLAGOLITIC | _LOWERED
_SHAPES, _SOUNDS = (
    str.maketrans({variant: letter for variants, letter in table.items() for variant in variants})
    for table in (SHAPES, SOUNDS)
)
_HEADWORD_LETTERS = str.maketrans(
    {
        TITLO: "",
        "у": "оу",
        "ы": "ꙑ",
        "я": "ꙗ",
        "ѡ": "о",
        "ѿ": "от",
        "є": "е",
        "і": "и",
        "ι": "и",
        "ȥ": "з",
        "ѯ": "кс",
        "ѱ": "пс",
    }
)
# A pokrytie over a raised letter is part of it, and no titlo.
_COVER = Rules(("\u0487", "(?<=[\u2de0-\u2dff\ua674-\ua67b])\u0487", ""))
_OTHER_MARKS = regex.compile(rf"[^\P{{M}}{TITLO}]+")
_VOWEL = "аеєѥиіоѡуыѣюяѧѩꙗѫѭ"
# Izhitsa is a consonant after а and е (єѵангеліе), unless its two strokes say otherwise.
_IZHITSA = regex.compile("(?<=[аеє][\u0300-\u030e\u0310-\u036f\u0483-\u0487]{0,3})ѵ(?![\u030f\u0308])")
# Glagolitic has one letter for ѣ and ꙗ, and where no consonant precedes, it is ꙗ: ѣко, моѣ.
_YAT_AS_YA = regex.compile(rf"(?<=^|[{_VOWEL}ь]{TITLO}?)ѣ(?!х|зд|де)")
_UK = Rules(("о", rf"о({TITLO}?)[уѵ]", r"\1у"))
_YERY = Rules(("ъ", rf"ъ({TITLO}?)и", r"\1ы"))


def plain_cyrillic(word: str) -> str:
    """The word in Cyrillic letters on the line, with a titlo for each sign of abbreviation and no other mark."""
    letters = _COVER.apply(unicodedata.normalize("NFD", word)).translate(_CYRILLIC)
    return _OTHER_MARKS.sub("", _IZHITSA.sub("в", letters) if "ѵ" in letters else letters).translate(_SHAPES)


def civil(plain: str) -> str:
    letters = _YAT_AS_YA.sub("я", plain) if "ѣ" in plain else plain
    return _YERY.apply(_UK.apply(letters).translate(_SOUNDS))


def as_in_headwords(plain: str) -> str:
    """In the letters of an Old Church Slavonic dictionary."""
    return _YERY.apply(_UK.apply(plain)).translate(_HEADWORD_LETTERS)
