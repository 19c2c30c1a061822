"""Word 97–2003, as it reads with all changes accepted. A passage is cited by its paragraph.

Offsets and names are those of Microsoft's specification [MS-DOC].
"""

import re
import struct
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from damsym.engine.errors import InputError
from damsym.engine.language import Edition, Kind, Reader
from damsym.ingest.documents import edition_of, numbered
from damsym.ingest.readers import UnknownFormatError

_SIGNATURE = bytes.fromhex("d0cf11e0a1b11ae1")
_SECTOR_SIZE, _SECTOR_SIZES = 0x1E, (9, 12)
_SAVE_AS_DOCX = "Open it in Word or LibreOffice and save it as DOCX."
_PASSWORD = "It is protected by a password. Save a copy without one."

# Places in the file information block, which opens the stream WordDocument.
_VERSION, _FLAGS, _MAIN_TEXT_LENGTH, _CHARACTER_PAGES, _PARAGRAPH_PAGES, _PIECES = 0x2, 0xA, 0x4C, 0xFA, 0x102, 0x1A2
_WORD_97 = 0xC0
_ENCRYPTED, _SECOND_TABLE, _ONE_BYTE_TEXT = 0x100, 0x200, 0x4000_0000
_PAGE = 512
_DELETED, _HIDDEN = 0x0800, 0x083C
_OPERAND_SIZES = (1, 1, 2, 4, 2, 2, None, 3)
_HEADING_STYLES = range(1, 10)

_FIELD, _FIELD_RESULT, _FIELD_END = "\x13", "\x14", "\x15"
_HEADING_END = "\x10"
"""Word has no use for this character, so it can stand in for the paragraph mark of a heading."""
_PARAGRAPH = re.compile(rf"([^\r\x07\x0c\x0e{_HEADING_END}]+)({_HEADING_END}?)")
_HYPHENS = str.maketrans({"\x1e": "-", "\x1f": ""})


def read_doc(path: Path) -> Iterator[Edition]:
    try:
        document, table = _streams(path)
        text = _main_text(_marked(document, table), table)
    except (OSError, struct.error, IndexError, ValueError, OverflowError) as error:
        raise InputError(f"It is damaged. {_SAVE_AS_DOCX}") from error
    paragraphs = _PARAGRAPH.findall("".join(_without_field_codes(text)).translate(_HYPHENS))
    yield edition_of(path, numbered((text, Kind.HEADING if heading else Kind.TEXT) for text, heading in paragraphs))


def _streams(path: Path) -> tuple[bytes, bytes]:
    import olefile

    with path.open("rb") as file:
        if not (start := file.read(_PAGE)).startswith(_SIGNATURE):
            what = "RTF" if start.startswith(b"{\\rtf") else "not a Word 97–2003 document, whatever its name"
            raise UnknownFormatError(f"It is {what}. {_SAVE_AS_DOCX}")
        # olefile would try to read sectors of any size that the header names.
        if _number(start, _SECTOR_SIZE, 2) not in _SECTOR_SIZES:
            raise ValueError("The sectors have no valid size.")
        with olefile.OleFileIO(file) as container:
            if container.exists("EncryptedPackage"):
                raise InputError(_PASSWORD)
            if not container.exists("WordDocument"):
                raise UnknownFormatError("It is an Office file, but not a Word document. Save it as DOCX or CSV.")
            document = container.openstream("WordDocument").read()
            if _number(document, _VERSION, 2) < _WORD_97:
                raise InputError(f"It is from Word 95 or earlier. {_SAVE_AS_DOCX}")
            flags = _number(document, _FLAGS, 2)
            if flags & _ENCRYPTED:
                raise InputError(_PASSWORD)
            return document, container.openstream("1Table" if flags & _SECOND_TABLE else "0Table").read()


def _number(data: bytes, offset: int, size: int = 4) -> int:
    return int(struct.unpack_from("<I" if size == 4 else "<H", data, offset)[0])


def _part(document: bytes, table: bytes, place: int) -> bytes:
    start = _number(document, place)
    return table[start : start + _number(document, place + 4)]


def _marked(document: bytes, table: bytes) -> bytes:
    """Formats apply to ranges of bytes, so it is there that deletions are blanked and headings marked."""
    marked = bytearray(document)
    for start, stop, properties in _formats(document, _part(document, table, _CHARACTER_PAGES), 1):
        if _is_unseen(properties[1 : 1 + properties[0]]):
            marked[start:stop] = bytes(len(document[start:stop]))
    for _, stop, properties in _formats(document, _part(document, table, _PARAGRAPH_PAGES), 13):
        mark = marked.rfind(b"\r", stop - 2, stop)
        if mark >= 0 and _number(properties, 1 if properties[0] else 2, 2) in _HEADING_STYLES:
            marked[mark] = ord(_HEADING_END)
    return bytes(marked)


def _formats(document: bytes, index: bytes, entry_size: int) -> Iterator[tuple[int, int, bytes]]:
    """Each formatted range of bytes, and its page of formats from where its own properties begin."""
    pages = len(index) // 8
    for number in {_number(index, 4 * (pages + 1 + entry)) & 0x3F_FFFF for entry in range(pages)}:
        page = document[number * _PAGE : (number + 1) * _PAGE]
        ranges = page[_PAGE - 1]
        for entry, (start, stop) in enumerate(pairwise(struct.unpack_from(f"<{ranges + 1}I", page))):
            if offset := 2 * page[4 * (ranges + 1) + entry * entry_size]:
                yield start, stop, page[offset:]


def _is_unseen(properties: bytes) -> bool:
    at = 0
    while at + 2 < len(properties):
        code, operand = _number(properties, at, 2), properties[at + 2]
        if code in (_DELETED, _HIDDEN) and operand & 1:
            return True
        at += 2 + (_OPERAND_SIZES[code >> 13] or 1 + operand)
    return False


def _main_text(document: bytes, table: bytes) -> str:
    """The pieces in reading order. Footnotes, page headers and comments come after the main text."""
    pieces, length = _part(document, table, _PIECES), _number(document, _MAIN_TEXT_LENGTH)
    at = 0
    while pieces[at] == 1:
        at += 3 + _number(pieces, at + 1, 2)
    count = _number(pieces, at + 1) // 12
    bounds = [min(bound, length) for bound in struct.unpack_from(f"<{count + 1}I", pieces, at + 5)]
    if length > len(document) or bounds != sorted(bounds):
        raise ValueError("The pieces do not fit the document.")
    places = (_number(pieces, at + 5 + 4 * len(bounds) + 8 * piece + 2) for piece in range(count))
    return "".join(
        _piece(document, place, stop - start) for place, (start, stop) in zip(places, pairwise(bounds), strict=True)
    )


def _piece(document: bytes, place: int, characters: int) -> str:
    if place & _ONE_BYTE_TEXT:
        start, size, encoding = (place ^ _ONE_BYTE_TEXT) // 2, characters, "cp1252"
    else:
        start, size, encoding = place, 2 * characters, "utf-16-le"
    if start + size > len(document):
        raise ValueError("A piece lies beyond the end.")
    return document[start : start + size].decode(encoding, "replace")


def _without_field_codes(text: str) -> Iterator[str]:
    """A field is a code, such as HYPERLINK "…", and then the result that is shown. Either can hold other fields."""
    hidden = [False]
    for piece in re.split(f"([{_FIELD}{_FIELD_RESULT}{_FIELD_END}])", text):
        if piece == _FIELD:
            hidden.append(True)
        elif piece == _FIELD_RESULT and len(hidden) > 1:
            hidden[-1] = hidden[-2]
        elif piece == _FIELD_END and len(hidden) > 1:
            hidden.pop()
        elif not hidden[-1]:
            yield piece


READER = Reader(
    name="DOC",
    read=read_doc,
    shown_by=lambda head: head.startswith((_SIGNATURE[:-1].decode(errors="replace"), "{\\rtf")),
    suffixes=(".doc",),
)
