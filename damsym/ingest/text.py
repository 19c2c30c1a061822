"""Plain text. A passage is cited by its line, counting only lines that are not blank."""

from collections.abc import Iterator
from pathlib import Path

import regex
from charset_normalizer import from_bytes

from damsym.engine.errors import InputError
from damsym.engine.language import Edition, Unit, Work
from damsym.engine.language.edition import LINE, PARAGRAPH

ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "cp1253"]

_CONTROLS = regex.compile(r"[\p{Cc}\ufeff--\s]", regex.VERSION1)


def decode(data: bytes) -> str:
    guess = from_bytes(data, cp_isolation=ENCODINGS, preemptive_behaviour=False).best()
    if guess is None:
        raise InputError("It is not text in a known encoding. Save it as UTF-8.")
    return str(guess)


def read_text(path: Path) -> Iterator[Edition]:
    title = " ".join(path.stem.replace("_", " ").split())
    yield Edition(id="", work=Work(id="", author="", title=title), units=_lines(decode(path.read_bytes())))


def _lines(text: str) -> Iterator[Unit]:
    number, opens = 0, PARAGRAPH
    for line in _CONTROLS.sub("", text).splitlines():
        if words := line.split():
            number += 1
            yield Unit(str(number), " ".join(words), opens)
        opens = LINE if words else PARAGRAPH
