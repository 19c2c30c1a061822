"""What files without markup have in common: the file's name is the title, and lines and paragraphs are counted."""

from collections.abc import Iterable, Iterator
from pathlib import Path

import regex

from damsym.engine.language import Edition, Kind, Unit, Work
from damsym.engine.language.edition import LINE, PARAGRAPH

_TERMINAL_CODE = r"\x1b(?:\[[0-?]*+[ -/]*+[@-~]|\][^\x07\x1b\n]*+(?:\x07|\x1b\\)|\([0-~])"
_UNPRINTED = regex.compile(rf"{_TERMINAL_CODE}|[\p{{Cc}}\p{{Cs}}\ufeff--\s]", regex.VERSION1)


def title_of(path: Path) -> str:
    return " ".join(path.stem.replace("_", " ").split())


def edition_of(path: Path, units: Iterable[Unit], title: str = "") -> Edition:
    """The author that a document's properties name is its typist, so there is none."""
    return Edition(id="", work=Work(id="", author="", title=title or title_of(path)), units=units)


def lines_of(text: str) -> Iterator[str]:
    """Lines with single spaces and no control codes. A form feed adds no line, so a word can run over it."""
    for line in _UNPRINTED.sub("", text).replace("\f", " ").splitlines():
        yield " ".join(line.split())


def units_of(citation: str, text: str, opens: str = PARAGRAPH, kind: Kind = Kind.TEXT) -> Iterator[Unit]:
    """One unit for each line of a paragraph or cell."""
    for line in filter(None, lines_of(text)):
        yield Unit(citation, line, opens, kind)
        opens = LINE


def numbered(paragraphs: Iterable[tuple[str, Kind]]) -> Iterator[Unit]:
    """Cites by paragraph, counting only those that are not blank."""
    number = 1
    for text, kind in paragraphs:
        units = list(units_of(str(number), text, kind=kind))
        number += bool(units)
        yield from units
