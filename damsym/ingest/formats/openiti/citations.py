"""Cites the Quran by sura and verse, other books by volume and page, or else by section and paragraph."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import regex

from damsym.engine.language import Kind, Unit
from damsym.ingest import flow
from damsym.ingest.formats.openiti.markup import Paragraph

_WORDS_ON_A_PAGE = 3000
"""More than this before a page mark means that the marks of earlier pages are missing."""

_PAGE = re.compile(r"(?:Page|Folio)(?P<edge>Beg|End)?V(?P<volume>[0-9A-Z]{1,3}?)[PF](?P<page>[0-9]+[ABab]?)")
_SENTENCE_END = regex.compile(r"(?r)[.!?؟][\p{Pe}\p{Pf}\" ]*\Z")
_VERSE_BEFORE = re.compile(r"(\d+)\|(\d+)\| *")
_VERSE_AFTER = re.compile(r"\((\d+)\)$")
_BASMALA = regex.compile(r"\p{M}*".join("بسم الله الرحمن الرحيم ").replace("ا", "[اٱ]"))
# A commentary heads its sections with the verses that they explain: [2.1-5].
_REFERENCE = re.compile(r"\[?(\d+[.:]\d+(?:-\d+)?)\]?")
_OWN_NUMBER = re.compile(r"<(\d+)>")
_OPENINGS = {Kind.TEXT: flow.END, Kind.HEADING: flow.HEADING, Kind.LABEL: flow.LABEL}


class _Piece(NamedTuple):
    """As much of a paragraph as stands on one page."""

    text: str
    opening: str
    citation: str


def units(paragraphs: Iterable[Paragraph]) -> Iterator[Unit]:
    body = list(paragraphs)
    written = flow.Flow()
    for piece in _by_verse(body) or _by_page(body):
        written.write(piece.opening)
        written.cite(piece.citation)
        written.write(piece.text)
    yield from written.units()


def _by_verse(body: Sequence[Paragraph]) -> list[_Piece]:
    """Nothing, unless most paragraphs are numbered as verses."""
    pieces, sura, citation, verses = [], "", "", 0
    for paragraph in body:
        text = _PAGE.sub("", paragraph.text).strip()
        if paragraph.opens_section:
            sura = citation = text if text.isdecimal() else ""
        if number := _VERSE_BEFORE.match(text):
            sura, verse, text = number[1], number[2], text[number.end() :]
        elif sura and (number := _VERSE_AFTER.search(text)):
            verse, text = number[1], text[: number.start()].strip()
        if number:
            verses += 1
            citation = f"{sura}:{verse}"
            # Only in the first sura is the basmala a verse. Elsewhere it stands before verse 1.
            if verse == "1" and (basmala := _BASMALA.match(text)):
                pieces.append(_Piece(basmala[0], flow.HEADING, f"{sura}:0"))
                text = text[basmala.end() :]
        if text != sura:
            pieces.append(_Piece(text, _OPENINGS[paragraph.kind], citation))
    return pieces if 2 * verses > len(pieces) else []


def _by_page(body: Sequence[Paragraph]) -> list[_Piece]:
    """Text on no known page keeps the number of its paragraph, as does all of a book that is mostly so."""
    pages = [(page if _words(pieces) <= _WORDS_ON_A_PAGE else "", pieces) for page, pieces in _pages(body)]
    is_paged = sum(_words(pieces) if page else -_words(pieces) for page, pieces in pages) > 0
    return [piece._replace(citation=page) if page and is_paged else piece for page, pieces in pages for piece in pieces]


def _words(pieces: Iterable[_Piece]) -> int:
    return sum(piece.text.count(" ") + 1 for piece in pieces)


def _pages(body: Sequence[Paragraph]) -> Iterator[tuple[str, list[_Piece]]]:
    """A page mark ends the page that it names, unless it is a PageBeg."""
    pieces: list[_Piece] = []
    begun, is_unfinished = "", False
    for paragraph, citation in _numbered(body):
        opening, start = _OPENINGS[paragraph.kind], 0
        for mark in [*_PAGE.finditer(paragraph.text), None]:
            if text := paragraph.text[start : mark.start() if mark else None].strip():
                # Each page begins a new paragraph in many files, even in mid-sentence.
                runs_on = not pieces and is_unfinished and paragraph.kind == Kind.TEXT and not paragraph.opens_section
                pieces.append(_Piece(text, " " if runs_on else opening, citation))
                opening, is_unfinished = " ", paragraph.kind == Kind.TEXT and not _SENTENCE_END.match(text)
            if mark:
                yield (begun if mark["edge"] == "Beg" else _page(mark)), pieces
                pieces, start, begun = [], mark.end(), _page(mark) if mark["edge"] == "Beg" else ""
    yield begun, pieces


def _page(mark: re.Match[str]) -> str:
    """Page 0 is a placeholder, and volume 0 means that the book has no volumes."""
    volume, page = mark["volume"].lstrip("0"), mark["page"].lstrip("0")
    if not page[:1].isdecimal():
        return ""
    if mark[0].startswith("Folio"):
        page = f"fol. {page.lower()}"
    elif not volume:
        page = f"p. {page}"
    return f"{volume}:{page}" if volume else page


def _numbered(body: Sequence[Paragraph]) -> Iterator[tuple[Paragraph, str]]:
    """Sections and their paragraphs are counted, unless the file gives them numbers."""
    section, count, reference, own = 0, 0, "", ""
    for paragraph in body:
        text = _PAGE.sub("", paragraph.text).strip()
        if paragraph.opens_section:
            given = _REFERENCE.fullmatch(text)
            section, count, reference, own = section + 1, 0, given[1] if given else "", ""
        if text and paragraph.kind != Kind.HEADING:
            count += 1
            own = number[1] if (number := _OWN_NUMBER.match(text)) else own
        yield paragraph, reference or f"§ {section}.{own or count}".removesuffix(".0")
