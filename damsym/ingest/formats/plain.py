"""Plain text. A passage is cited by its line, counting only lines that are not blank."""

from collections.abc import Iterator
from pathlib import Path

from damsym.engine.language import Edition, Reader, Unit
from damsym.engine.language.edition import LINE, PARAGRAPH
from damsym.ingest.decoding import decode
from damsym.ingest.documents import edition_of, lines_of


def read_text(path: Path) -> Iterator[Edition]:
    yield edition_of(path, lines(decode(path.read_bytes())))


def lines(text: str) -> Iterator[Unit]:
    number, opens = 0, PARAGRAPH
    for line in lines_of(text):
        if line:
            number += 1
            yield Unit(str(number), line, opens)
        opens = LINE if line else PARAGRAPH


READER = Reader(name="plain text", read=read_text, suffixes=(".txt", ".text"))
