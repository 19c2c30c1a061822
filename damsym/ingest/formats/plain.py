"""Plain text. A passage is cited by its line, counting only lines that are not blank."""

from collections.abc import Iterator
from pathlib import Path

import regex

from damsym.engine.language import Edition, Reader, Unit, Work
from damsym.engine.language.edition import LINE, PARAGRAPH
from damsym.ingest.decoding import decode

_CONTROLS = regex.compile(r"[\p{Cc}\ufeff--\s]", regex.VERSION1)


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


READER = Reader(name="plain text", read=read_text, suffixes=(".txt", ".text"))
