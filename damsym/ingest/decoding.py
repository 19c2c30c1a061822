"""Bytes to text."""

from contextlib import suppress

from charset_normalizer import from_bytes

from damsym.engine.errors import InputError

# Mac Roman is left out: it would be chosen for Windows files with curly quotation marks.
ENCODINGS = [
    *("utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32"),
    "cp1252",
    *("cp1253", "iso8859_7"),
    *("cp1251", "koi8_r", "cp866"),
    *("cp1256", "iso8859_6"),
]


def decode(data: bytes) -> str:
    # The detector takes text that is thick with marks and signs for noise, even in valid UTF-8. NUL betrays UTF-16.
    if b"\0" not in data:
        with suppress(UnicodeDecodeError):
            return data.decode("utf-8-sig")
    guess = from_bytes(data, cp_isolation=ENCODINGS, preemptive_behaviour=False).best()
    if guess is None:
        raise InputError("It is not text in a known encoding. Save it as UTF-8.")
    return str(guess)
