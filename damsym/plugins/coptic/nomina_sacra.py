"""The sacred names that scribes contract under a stroke."""

import regex

# These could be nothing else, so an edition may leave their stroke out.
PLAIN = {
    "ⲭⲥ": "ⲭⲣⲓⲥⲧⲟⲥ",
    "ⲭⲣⲥ": "ⲭⲣⲓⲥⲧⲟⲥ",
    "ⲥⳁⲟⲥ": "ⲥⲧⲁⲩⲣⲟⲥ",
    "ⲓⲗⲏⲙ": "ⲓⲉⲣⲟⲩⲥⲁⲗⲏⲙ",
    "ⲡⲓⲏⲗ": "ⲡⲓⲥⲣⲁⲏⲗ",
    "ⲡⲓⲥⲗ": "ⲡⲓⲥⲣⲁⲏⲗ",
    "ⲡϭⲥ": "ⲡϭⲟⲓⲥ",
    "ⲫϯ": "ⲫⲛⲟⲩϯ",
}
# Without a stroke, ⲓⲥ is "behold", ⲓⲏⲥ "haste" and ⲡⲛⲁ "the mercy".
UNDER_STROKE = {
    "ⲓⲥ": "ⲓⲏⲥⲟⲩⲥ",
    "ⲓⲏⲥ": "ⲓⲏⲥⲟⲩⲥ",
    "ⲡⲛⲁ": "ⲡⲛⲉⲩⲙⲁ",
    "ⲓⲏⲗ": "ⲓⲥⲣⲁⲏⲗ",
    "ⲥⲏⲣ": "ⲥⲱⲧⲏⲣ",
    "ⲇⲁⲇ": "ⲇⲁⲩⲉⲓⲇ",
    "ⲉⲑⲩ": "ⲉⲑⲟⲩⲁⲃ",
    "ϭⲥ": "ϭⲟⲓⲥ",
    "ϫⲥ": "ϫⲟⲉⲓⲥ",
}
# Some editors stroke every letter, others only one of the last two.
_STROKE = regex.compile(r"(?r)(?:[\u0304\u0305\ufe24-\ufe26]\p{M}*\p{L}?\p{M}*)$")


def expanded(strict: str, loose: str) -> str:
    """A bound group with the name at its end written out."""
    names = PLAIN | UNDER_STROKE if _STROKE.match(strict) else PLAIN
    short = next((short for short in names if loose.endswith(short)), "")
    return loose.removesuffix(short) + names.get(short, "")
