"""Word's DOCX, as it reads with all changes accepted. A passage is cited by its paragraph.

Footnotes, comments and page headers lie in other parts of the file, which are never opened.
"""

import lzma
import re
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import cast

from damsym.engine.errors import InputError
from damsym.engine.language import Edition, Kind, Reader
from damsym.ingest import xml
from damsym.ingest.documents import edition_of, numbered
from damsym.ingest.readers import MEGABYTES_AT_MOST, UnknownFormatError
from damsym.ingest.xml import Element

_SIGNS = {"tab": " ", "ptab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
# `Fallback` repeats a text box for older programs, and `rt` is a gloss above the line.
_LEFT_OUT = frozenset(["del", "moveFrom", "Fallback", "rt", "pPr"])
_HEADING = re.compile(r"heading \d|title|subtitle")
_CONTENTS = re.compile(r"toc \d|toc heading|contents \d")


def read_docx(path: Path) -> Iterator[Edition]:
    document, styles = _parts(path)
    if document.find(".//altChunk") is not None:
        raise InputError("Part of its text is an embedded file. Open it in Word and save it again.")
    names = {_attribute(style, "styleId"): _attribute(style.find("name"), "val").lower() for style in styles}
    paragraphs = [(text, names.get(style, style.lower())) for text, style in _paragraphs(document)]
    title = next((" ".join(text.split()) for text, style in paragraphs if style == "title"), "")
    kept = (
        (text, Kind.HEADING if _HEADING.fullmatch(style) else Kind.TEXT)
        for text, style in paragraphs
        if not _CONTENTS.fullmatch(style)
    )
    yield edition_of(path, numbered(kept), title)


def _parts(path: Path) -> tuple[Element, list[Element]]:
    """The main text and the styles. Style ids are in the typist's language, but their names are in English."""
    if path.name.startswith("~$"):
        raise UnknownFormatError("It is the lock that Word keeps beside an open document.")
    try:
        with zipfile.ZipFile(path) as package:
            documents, styles = (_members(package, name) for name in ("document", "styles"))
            if not documents:
                raise InputError("It is a zip archive, but not a Word document.")
            return documents[0], [style for part in styles for style in part.iter("style")]
    except (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, RuntimeError, ValueError) as error:
        raise InputError("It is damaged, or not a DOCX file. Open it in Word and save it again.") from error


def _members(package: zipfile.ZipFile, name: str) -> list[Element]:
    # Word for the web writes document2.xml.
    found = [member for member in package.infolist() if re.fullmatch(rf"word/{name}\d*\.xml", member.filename)]
    if sum(member.file_size for member in found) > MEGABYTES_AT_MOST << 20:
        raise InputError(f"Unpacked, it is larger than {MEGABYTES_AT_MOST} MB. Split it.")
    return [xml.parse(cast(Path, zipfile.Path(package, member.filename))) for member in found]


def _paragraphs(parent: Element) -> Iterator[tuple[str, str]]:
    """Each paragraph's text and style id, through tables and content controls. Text boxes follow their paragraph."""
    carried: list[str] = []
    for child in filter(_is_shown, parent):
        if child.tag != "p":
            yield from _paragraphs(child)
            continue
        boxes: list[Element] = []
        carried += _pieces(child, boxes)
        # Where a paragraph's end is deleted, or it is only a drop capital, its text goes on in the next.
        if child.find("pPr/rPr/del") is None and _attribute(child.find("pPr/framePr"), "dropCap") in ("", "none"):
            yield "".join(carried), _attribute(child.find("pPr/pStyle"), "val")
            carried = []
        for box in boxes:
            yield from _paragraphs(box)
    if carried:
        yield "".join(carried), ""


def _pieces(parent: Element, boxes: list[Element]) -> Iterator[str]:
    for child in filter(_is_shown, parent):
        if child.tag == "t":
            yield child.text or ""
        elif child.tag == "sym" and re.fullmatch("[0-9A-Fa-f]{4}", code := _attribute(child, "char")):
            yield chr(int(code, 16))
        elif child.tag == "txbxContent":
            boxes.append(child)
        else:
            yield _SIGNS.get(child.tag, "")
            yield from _pieces(child, boxes)


def _is_shown(element: Element) -> bool:
    switch = {"r": "rPr/vanish", "sdt": "sdtPr/showingPlcHdr"}.get(element.tag)
    if switch and (hidden := element.find(switch)) is not None:
        return _attribute(hidden, "val") in ("0", "false", "off")
    return element.tag not in _LEFT_OUT


def _attribute(element: Element | None, name: str) -> str:
    """Strict and transitional DOCX have different namespaces."""
    attributes = () if element is None else element.items()
    return next((str(value) for key, value in attributes if str(key).endswith(f"}}{name}")), "")


READER = Reader(
    name="DOCX",
    read=read_docx,
    shown_by=lambda head: head.startswith("PK\x03\x04") and "word/document" in head,
    suffixes=(".docx", ".docm"),
)
