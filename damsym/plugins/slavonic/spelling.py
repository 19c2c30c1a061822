"""Lets the spellings of nine centuries meet, once they are in civil letters."""

import re

_CONSONANT = "[бвгджзклмнпрстфхцчшщ]"
VOCALISED = {"ъ": "о", "ь": "е"}

# Havlík's law: counting back from the end or from a full vowel, every second jer became a vowel and the others fell.
_JER_PAIRS = re.compile(rf"[ъь]({_CONSONANT}{{1,5}})([ъь])")

RULES = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        # A jer before a vowel is и: людье, людие.
        ("ь(?=[еиюя])", "и"),
        ("(?<=[жчшщ])ь(?=с[кт])", "е"),
        # The last ь tells кровь from кровъ and брать from братъ, so it stays where it can make a difference.
        ("ъ|ь(?!$)|(?<=[гкхжчшщцм])ь|(?<=[еиуюяс]т)ь", ""),
        ("шт", "щ"),
        ("гг(?=е)", "нг"),
        # After these consonants each pair of vowels sounds alike.
        ("(?<=[гкхжчшщц])ы", "и"),
        ("(?<=[жчшщц])я", "а"),
        ("(?<=[жчшщц])ю", "у"),
        # Uncontracted endings: добрааго, доброуоумоу, добрꙑихъ, глаголааше.
        ("(?<=[ая])а+(?=го$|х|ше|ст[ае]$)", ""),
        ("о+у|уу+(?=му$)", "у"),
        ("(?<=[ыи])и+(?=(?:х|ми?)$)", ""),
        # Common words that changed their shape.
        ("^чловек", "человек"),
        ("^члове(?=[цч])", "челове"),
        ("^цесар", "цар"),
        ("^исус", "иисус"),
        ("^издраил", "израил"),
        ("^([вкс])о$|^([вк])ь$", r"\1\2"),
        ("^(т|к|вс)(?=гда$)", lambda match: match[1] + ("е" if match[1] == "вс" else "о")),
    ]
]

# Church reading sounded some weak jers as vowels, and later print writes them so: сътвори, сотвори.
_PREFIX_JER = re.compile("^((?:не|по|пре|при)?[вс])[ъь](?=[^аеиоуыюя])")
# Beside р and л the vowel may have stood on either side: крьста and креста, but съмрьти and смерти.
_LIQUID_JER = re.compile(rf"(?<={_CONSONANT})([рл])([ъь])(?={_CONSONANT})")


def settle(civil: str) -> str:
    """The one spelling for a word. A rule may open the way for another, so they run until nothing changes."""
    word, before = _vocalise_strong_jers(civil), None
    while word != before:
        before = word
        for pattern, replacement in RULES:
            word = pattern.sub(replacement, word)
    return word


def later_spellings(civil: str) -> list[str]:
    """What an old spelling may have become, where the sound laws allow more than one outcome."""
    stems = {
        civil,
        _LIQUID_JER.sub(lambda match: match[1] + VOCALISED[match[2]], civil),
        _LIQUID_JER.sub(lambda match: "ер" if match[1] == "р" else "ол", civil),
    }
    return sorted((stems | {_PREFIX_JER.sub(r"\1о", stem) for stem in stems}) - {civil})


def _vocalise_strong_jers(word: str) -> str:
    backwards = _JER_PAIRS.sub(lambda match: match[0][:-1] + VOCALISED[match[2]], word[::-1])
    return backwards[::-1]
