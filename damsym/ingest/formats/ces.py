"""Bibles in the Corpus Encoding Standard, with verse ids such as `b.MAT.1.1`. Each book is a work."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from damsym.engine.errors import InputError
from damsym.engine.language import Edition, Reader, Unit, Work
from damsym.engine.language.edition import LINE, PARAGRAPH
from damsym.ingest.formats.verses.books import book_named
from damsym.ingest.readers import UnknownFormatError
from damsym.ingest.xml import Element, parse, root_name, text_of

_VERSE = re.compile(r"b\.(\w+)\.(\w+)\.(\S+)")
# Codes that are this corpus's own, or that elsewhere stand for another book.
_BOOKS = {
    "SON": "Song of Songs",
    "JOE": "Joel",
    "MAR": "Mark",
    "PHI": "Philippians",
    "JAM": "James",
    "1JO": "1 John",
    "2JO": "2 John",
    "3JO": "3 John",
    "JUD": "Jude",
}


def read_bible(path: Path) -> Iterator[Edition]:
    root = parse(path)
    declared = root.find(".//langUsage/language")
    # Its `id` is no standard tag: Coptic has "co", which is Corsican.
    language = "" if declared is None else declared.get("iso639", "")
    for book, units in _books(root).items():
        title = _BOOKS.get(book) or book_named(book)[0].title
        yield Edition(
            id=f"ces:{path.stem}.{book}" if language else "",
            work=Work(id=f"ces:{language}.{book}" if language else "", author="", title=title),
            units=units,
            language=language,
            description=text_of(root.find(".//publicationStmt/distributor")),
        )


def _books(root: Element) -> dict[str, list[Unit]]:
    verses = root.findall(".//body//seg")
    if not verses:
        raise UnknownFormatError("It is CES XML without verses. Only Bibles are read in that format.")
    books: dict[str, list[Unit]] = defaultdict(list)
    for verse in verses:
        if not (place := _VERSE.fullmatch(verse.get("id", ""))):
            raise InputError(f"Line {verse.sourceline}: the verse needs an id such as “b.MAT.1.1”.")
        book, chapter, number = place.groups()
        if text := text_of(verse):
            units = books[book]
            goes_on = units and units[-1].citation.startswith(f"{chapter}.")
            units.append(Unit(f"{chapter}.{number}", text, LINE if goes_on else PARAGRAPH))
    if not books:
        raise InputError("Its verses are all empty.")
    return books


READER = Reader(name="CES Bible XML", read=read_bible, shown_by=lambda head: root_name(head) == "cesDoc")
