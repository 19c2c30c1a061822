"""Takes the lines of each page from PDFium."""

import ctypes
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple
from unicodedata import normalize

import regex

from damsym.engine.errors import InputError
from damsym.ingest.formats.pdf.layout import Glyph, lines_from

_NEEDS_LAYOUT = regex.compile(r"[\p{Mn}\p{Bidi_Class=R}\p{Bidi_Class=AL}]")
# PDFium puts one of these for a hyphen at a line's end, and leaves out the line break.
_HYPHEN = regex.compile(r"[\x02\ufffe]")
_PRESENTATION_FORMS = regex.compile(r"[\ufb00-\ufdf9\ufe70-\ufefc]")


class Page(NamedTuple):
    label: str
    """The number that a PDF viewer shows."""
    text: str
    has_image: bool


def pages_of(path: Path) -> list[Page]:
    import pypdfium2 as pdfium

    try:
        with closing(pdfium.PdfDocument(path.read_bytes())) as document:
            return [_page(document, index) for index in range(len(document))]
    except pdfium.PdfiumError as error:
        if error.err_code in (pdfium.raw.FPDF_ERR_PASSWORD, pdfium.raw.FPDF_ERR_SECURITY):
            raise InputError("It is protected by a password. Save a copy without one.") from error
        raise InputError("It is damaged, or not a PDF file.") from error


def _page(document: Any, index: int) -> Page:
    from pypdfium2 import raw

    with closing(document[index]) as page, closing(page.get_textpage()) as layer:
        text = layer.get_text_range(errors="replace")
        if _NEEDS_LAYOUT.search(text):
            text = _HYPHEN.sub("-", "\n".join(lines_from(list(_glyphs(layer)))))
            # Characters beyond U+FFFF come in two halves.
            text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        # The shapes that a font gives to letters, such as ﬁ and ﻼ, are no part of the text.
        text = _PRESENTATION_FORMS.sub(lambda form: normalize("NFKC", form[0]).strip(), _HYPHEN.sub("-\n", text))
        has_image = any(page.get_objects([raw.FPDF_PAGEOBJ_IMAGE]))
        return Page(document.get_page_label(index).strip() or str(index + 1), text, has_image)


def _glyphs(layer: Any) -> Iterator[Glyph]:
    """The characters of a ligature all have one box."""
    last = None
    for glyph in _characters(layer):
        if last and (last.origin, last.left, last.right) == (glyph.origin, glyph.left, glyph.right):
            last.text += glyph.text
        else:
            yield (last := glyph)


def _characters(layer: Any) -> Iterator[Glyph]:
    """Those that the file draws, measured along their own baseline, as a page may lie on its side."""
    from pypdfium2 import raw

    matrix, x, y = raw.FS_MATRIX(), ctypes.c_double(), ctypes.c_double()
    for index in range(layer.count_chars()):
        if raw.FPDFText_IsGenerated(layer, index):
            continue
        raw.FPDFText_GetMatrix(layer, index, matrix)
        raw.FPDFText_GetCharOrigin(layer, index, x, y)
        along = complex(matrix.a, matrix.b) or 1
        turn = abs(along) / along
        code = raw.FPDFText_GetUnicode(layer, index)
        glyph = Glyph(
            chr(code) if code < 0x110000 else "\ufffd",
            complex(x.value, y.value) * turn,
            0,
            0,
            abs(raw.FPDFText_GetFontSize(layer, index) * along),
        )
        left, bottom, right, top = layer.get_charbox(index, loose=not glyph.is_mark)
        glyph.left, glyph.right = sorted([(complex(left, bottom) * turn).real, (complex(right, top) * turn).real])
        yield glyph
