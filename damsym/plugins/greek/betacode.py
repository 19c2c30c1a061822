"""Beta Code, the TLG's way to write Greek in ASCII: `*(elikwnia/dwn`, `LO/GOS`."""

import re
import unicodedata

LETTERS = dict(zip("abgdezhqiklmncoprstufxywvj", "αβγδεζηθικλμνξοπρστυφχψωϝς", strict=True))
MARKS = {")": "\u0313", "(": "\u0314", "+": "\u0308", "/": "\u0301", "\\": "\u0300", "=": "\u0342", "|": "\u0345"}
SIGMAS = {"1": "σ", "2": "ς", "3": "ϲ"}
SIGNS = str.maketrans({":": "·", "'": "’", "_": "—"})

# A capital's marks come before it. A bracket is a breathing only where one can stand.
_LETTER = re.compile(
    r"""\*(?P<before>[()+/\\=|]*)(?P<capital>[a-z])(?P<after>[+/\\=|]*)
      | (?P<vowel>[aehiouw])(?P<marks>[()+/\\=|_^]*)
      | (?P<rho>r)(?P<breathing>[()]?(?=[a-z]))
      | s(?P<sigma>[123]|(?![a-z'\[\]<>]|-\s))
      | [a-z]""",
    re.IGNORECASE | re.VERBOSE | re.ASCII,
)
_HAS_LETTER = re.compile(r"[^\W\d]")
_ACCENTED = re.compile(r"[aehiouw](?:[/\\=|]|[()][a-z/\\=])|^\W*[aehiouw]{1,2}[()]|\*[()/\\=]", re.IGNORECASE)


def is_accented(text: str) -> bool:
    """Whether at least half of the words have Beta Code's accents or breathings."""
    words = [word for word in text.split() if _HAS_LETTER.search(word)]
    return bool(words) and 2 * sum(1 for word in words if _ACCENTED.search(word)) >= len(words)


def to_greek(text: str) -> str:
    return unicodedata.normalize("NFC", _LETTER.sub(_letter, text).translate(SIGNS))


def _letter(match: re.Match[str]) -> str:
    if match["capital"]:
        return LETTERS[match["capital"].lower()].upper() + _marks(match["before"] + match["after"])
    if match["sigma"] is not None:
        return SIGMAS.get(match["sigma"], "ς")
    return LETTERS[match[0][0].lower()] + _marks(match["marks"] or match["breathing"] or "")


def _marks(signs: str) -> str:
    """In Unicode's order, whatever the order of typing. Signs for vowel length are dropped."""
    return "".join(mark for sign, mark in MARKS.items() if sign in signs)
