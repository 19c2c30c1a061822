"""Text with a number before each verse. A file is one book, unless its lines name their books."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from damsym.engine.errors import InputError
from damsym.engine.language import Edition, Kind, Reader, Unit
from damsym.engine.language.edition import LINE, PARAGRAPH
from damsym.ingest.decoding import decode
from damsym.ingest.formats.verses.books import book_named
from damsym.ingest.formats.verses.layouts import PONOMAR, Verse, layout_of, verses

_RUBRIC = re.compile(r"\*\*([^*]*)\*\*|<([^<>]*)>")
# Ponomar's rubrics within a verse, {other readings}, *(editors' notes)*, and the [Gen 17:15] of a composite lesson.
_APPARATUS = re.compile(r" ?(?:\*\*[^*]*\*\*|\{[^{}]*\}|\*\([^*]*\)\*|^\[[^\[\]]*\d\]|\\)")


def read_verses(path: Path) -> Iterator[Edition]:
    lines = decode(path.read_bytes()).replace("\ufeff", "").splitlines()
    layout = layout_of(lines)
    if layout is None:
        raise InputError("It begins with numbered verses, but most of it is not numbered so. Split it.")
    books: dict[str, list[Verse]] = {}
    for verse in verses(lines, layout):
        books.setdefault(verse.book, []).append(verse)
    for name, book in books.items():
        work, recension = book_named(name) if name else book_named(path.stem, path.suffix)
        description = recension and f"Recension {recension}"
        yield Edition(id="", work=work, units=_units(book, layout is PONOMAR), description=description)


def _units(book: Iterable[Verse], has_markup: bool) -> Iterator[Unit]:
    chapter = None
    for verse in book:
        citation = ":".join(filter(None, (verse.chapter, verse.number)))
        text = " ".join(" ".join(verse.lines).split())
        if verse.heading:
            yield Unit(citation, " ".join(verse.heading.split()), PARAGRAPH, Kind.HEADING)
        if has_markup:
            if rubric := _RUBRIC.match(text):
                text = text[rubric.end() :].strip()
                if label := (rubric[1] or rubric[2] or "").strip():
                    yield Unit(citation, label, PARAGRAPH, Kind.LABEL)
            text = _APPARATUS.sub("", text).strip()
        if text:
            yield Unit(citation, text, LINE if verse.chapter == chapter else PARAGRAPH)
            chapter = verse.chapter


READER = Reader(name="verse-numbered text", read=read_verses, shown_by=lambda head: bool(layout_of(head.splitlines())))
