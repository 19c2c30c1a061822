"""Bytes to text."""

from charset_normalizer import from_bytes

from damsym.engine.errors import InputError

ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "cp1253"]


def decode(data: bytes) -> str:
    guess = from_bytes(data, cp_isolation=ENCODINGS, preemptive_behaviour=False).best()
    if guess is None:
        raise InputError("It is not text in a known encoding. Save it as UTF-8.")
    return str(guess)
