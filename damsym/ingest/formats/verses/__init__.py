"""Text with a number before each verse. A file is one book, unless its lines name their books."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from damsym.engine.errors import InputError
from damsym.engine.language import Edition, Kind, Reader, Unit
from damsym.engine.language.edition import LINE, PARAGRAPH
from damsym.ingest.decoding import decode
from damsym.ingest.documents import lines_of
from damsym.ingest.formats.verses.books import book_named
from damsym.ingest.formats.verses.layouts import PONOMAR, Verse, layout_of, verses

_CELL = re.compile(r"\t[^\t0-9]")
_RUBRIC = re.compile(r"\*\*([^*]*)\*\*|<([^<>]*)>")
# Ponomar's rubrics within a verse, {other readings}, *(editors' notes)*, and the [Gen 17:15] of a composite lesson.
_APPARATUS = re.compile(r" ?(?:\*\*[^*]*\*\*|\{[^{}]*\}|\*\([^*]*\)\*|^\[[^\[\]]*\d\]|\\)")


def read_verses(path: Path) -> Iterator[Edition]:
    lines = list(lines_of(decode(path.read_bytes())))
    layout = layout_of(lines)
    if layout is None:
        raise InputError("It begins with numbered verses, but most of it is not numbered so. Split it.")
    books: dict[str, list[Verse]] = {}
    for verse in verses(lines, layout):
        books.setdefault(verse.book, []).append(verse)
    for name, book in books.items():
        work, recension = book_named(name) if name else book_named(path.stem, path.suffix)
        # The layouts with chapter lines are those of published Bibles, whose versions the plugins' tables know.
        if layout.chapter and work.abbreviation:
            work = replace(work, author="Bible")
        description = recension and f"Recension {recension}"
        yield Edition(id="", work=work, units=_units(book, layout is PONOMAR), description=description)


def _units(book: Iterable[Verse], has_markup: bool) -> Iterator[Unit]:
    chapter = None
    for verse in book:
        citation = ":".join(filter(None, (verse.chapter, verse.number)))
        text = " ".join(verse.lines).strip()
        if verse.heading:
            yield Unit(citation, verse.heading, PARAGRAPH, Kind.HEADING)
        if has_markup:
            if rubric := _RUBRIC.match(text):
                text = text[rubric.end() :].strip()
                if label := (rubric[1] or rubric[2] or "").strip():
                    yield Unit(citation, label, PARAGRAPH, Kind.LABEL)
            text = _APPARATUS.sub("", text).strip()
        if text:
            yield Unit(citation, text, LINE if verse.chapter == chapter else PARAGRAPH)
            chapter = verse.chapter


def _is_in_verses(head: str) -> bool:
    """A table may have a column of references too, but it has a header, or more columns than the text."""
    rows = [line.strip() for line in head.split("\n") if line.strip()]
    has_header = any("\t" in row and not any(map(str.isdecimal, row)) for row in rows[:1])
    is_table = has_header or all(len(_CELL.findall(row)) > 1 for row in rows[:-1] or rows)
    return not is_table and layout_of(list(lines_of(head))) is not None


READER = Reader(name="verse-numbered text", read=read_verses, shown_by=_is_in_verses)
