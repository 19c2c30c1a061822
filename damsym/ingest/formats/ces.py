"""Bibles in the Corpus Encoding Standard, with verse ids such as `b.MAT.1.1`. Each book is a work."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from damsym.engine.errors import InputError
from damsym.engine.language import Edition, Reader, Unit, Work
from damsym.engine.language.edition import LINE, PARAGRAPH
from damsym.ingest.readers import UnknownFormatError
from damsym.ingest.xml import Element, parse, root_name, text_of

_VERSE = re.compile(r"b\.(\w+)\.(\w+)\.(\S+)")
_CODES_AND_TITLES = """
GEN Genesis, EXO Exodus, LEV Leviticus, NUM Numbers, DEU Deuteronomy, JOS Joshua, JDG Judges, RUT Ruth,
1SA 1 Samuel, 2SA 2 Samuel, 1KI 1 Kings, 2KI 2 Kings, 1CH 1 Chronicles, 2CH 2 Chronicles, EZR Ezra, NEH Nehemiah,
EST Esther, JOB Job, PSA Psalms, PRO Proverbs, ECC Ecclesiastes, SON Song of Songs, ISA Isaiah, JER Jeremiah,
LAM Lamentations, EZE Ezekiel, DAN Daniel, HOS Hosea, JOE Joel, AMO Amos, OBA Obadiah, JON Jonah, MIC Micah,
NAH Nahum, HAB Habakkuk, ZEP Zephaniah, HAG Haggai, ZEC Zechariah, MAL Malachi,
MAT Matthew, MAR Mark, LUK Luke, JOH John, ACT Acts, ROM Romans, 1CO 1 Corinthians, 2CO 2 Corinthians,
GAL Galatians, EPH Ephesians, PHI Philippians, COL Colossians, 1TH 1 Thessalonians, 2TH 2 Thessalonians,
1TI 1 Timothy, 2TI 2 Timothy, TIT Titus, PHM Philemon, HEB Hebrews, JAM James, 1PE 1 Peter, 2PE 2 Peter,
1JO 1 John, 2JO 2 John, 3JO 3 John, JUD Jude, REV Revelation
"""
_BOOKS = dict(book.strip().split(" ", 1) for book in _CODES_AND_TITLES.split(","))


def read_bible(path: Path) -> Iterator[Edition]:
    root = parse(path)
    declared = root.find(".//langUsage/language")
    # Its `id` is no standard tag: Coptic has "co", which is Corsican.
    language = "" if declared is None else declared.get("iso639", "")
    for book, units in _books(root).items():
        yield Edition(
            id=f"ces:{path.stem}.{book}" if language else "",
            work=Work(id=f"ces:{language}.{book}" if language else "", author="", title=_BOOKS.get(book, book)),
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
