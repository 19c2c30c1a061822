"""PDF with a text layer. A passage is cited by its page."""

from collections.abc import Iterator
from pathlib import Path

import regex

from damsym.engine.errors import InputError
from damsym.engine.language import Edition, Reader, Unit
from damsym.engine.language.edition import LINE
from damsym.ingest.documents import edition_of, lines_of
from damsym.ingest.formats.pdf.margins import without_margins
from damsym.ingest.formats.pdf.pages import pages_of

_OCR = "Run it through an OCR program first."
_LETTER = regex.compile(r"[\p{L}\p{M}]")
_UNREADABLE = regex.compile(r"[\p{Cc}\p{Cn}\p{Co}\ufffd--\s]", regex.VERSION1)
# Fonts for Slavonic keep a few real letters in the Private Use Area.
_UNREADABLE_SHARE_AT_MOST = 0.1
_LETTERS_SHARE_AT_LEAST = 0.4


def read_pdf(path: Path) -> Iterator[Edition]:
    pages = pages_of(path)
    _check_legible("".join(page.text for page in pages[:: len(pages) // 100 + 1]))
    bodies = without_margins([list(filter(None, lines_of(page.text))) for page in pages])
    scanned = sum(page.has_image and not lines for page, lines in zip(pages, bodies, strict=True))
    if not any(bodies):
        raise InputError(f"It has no text layer, so it is probably a scan. {_OCR}")
    if 2 * scanned > len(pages):
        raise InputError(f"{scanned:,} of its {len(pages):,} pages are scans with no text layer. {_OCR}")
    units = (Unit(page.label, line, LINE) for page, lines in zip(pages, bodies, strict=True) for line in lines)
    yield edition_of(path, units)


def _check_legible(text: str) -> None:
    """A font that does not say which letters its glyphs are gives control codes and stray signs."""
    size = len("".join(text.split()))
    letters, unreadable = len(_LETTER.findall(text)), len(_UNREADABLE.findall(text))
    if unreadable > _UNREADABLE_SHARE_AT_MOST * size or letters < _LETTERS_SHARE_AT_LEAST * size:
        raise InputError(f"Its text layer is not readable: its fonts do not give Unicode letters. {_OCR}")


READER = Reader(name="PDF", read=read_pdf, shown_by=lambda head: head.startswith("%PDF-"), suffixes=(".pdf",))
