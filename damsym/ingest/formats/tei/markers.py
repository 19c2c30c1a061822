"""Citations that stand in the running text, as in editions of Sanskrit: `// RV_1,1.1 //`, `|| 12 ||`, `(PB 13.8.1)`.

A marker between daṇḍas closes the verse that it numbers; any other opens a passage. Both leave the text.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum
from typing import NamedTuple

import regex

from damsym.engine.language import Kind, Unit
from damsym.engine.language.edition import PARAGRAPH, SPACE
from damsym.ingest.formats.tei.references import Citer, Reference

_SIGLUM = r"(?P<siglum>\p{Lu}\p{L}{0,11})"
_NUMBER = r"(?P<number>(?:[IVX]{1,4}[,.])?\d+(?:[.,]\d+){0,5}(?:-\d+)?[a-z]{0,2}\*?)"
_DANDA = r"(?:[/|।]{1,2}|॥)"
_DOUBLE_DANDA = r"(?://|\|\||।।|॥)"
_MARKER = regex.compile(
    "|".join(
        [
            rf"(?P<closes>{_DANDA}) ?{_SIGLUM}_{_NUMBER}(?:/[\d.,]+)? ?(?:{_DANDA}|$)",
            rf"(?P<closes>{_DOUBLE_DANDA}) ?(?P<number>\d+(?:[.,|]\d+){{0,5}}(?:-\d+)?\*?) ?(?:{_DANDA}|$)",
            rf"^(?P<ends>END) {_SIGLUM}[_ ]{_NUMBER}\S*",
            r"(?<=\p{L}[.\"] )(?P<ends>)(?P<number>\d+\.\d+)$",
            r"^Verse (?P<number>\d+)$",
            rf"^START {_SIGLUM}[_ ]{_NUMBER}\S*",
            rf"^{_SIGLUM}_{_NUMBER}(?:/0|[/:])?(?= |$)",
            rf"(?<!\S){_SIGLUM}(?=\d+\.\d){_NUMBER}/",
            rf"(?P<bracketed>\(){_SIGLUM}[_ ]{_NUMBER}\)",
            r"(?<!\S)(?P<number>\d(?: \d{1,2}){2,3} \d{2,4})[a-z](?= )",
            # A second numbering beside the first.
            rf"^(?P<aside>-){_SIGLUM}_[\d:/]+-",
        ]
    )
)
_HAS_LETTERS = regex.compile(r"\p{L}").search
_WORDS_IN_A_VERSE_AT_MOST = 60


class _Role(Enum):
    OPENS, CLOSES, ENDS, ASIDE = range(4)


class _Marker(NamedTuple):
    role: _Role
    reference: Reference


def cite_by_markers(units: Iterable[Unit]) -> Iterator[Unit]:
    units = list(units)
    found = [list(_MARKER.finditer(unit.text)) if unit.kind == Kind.TEXT else [] for unit in units]
    if not any(found):
        yield from units
        return
    sigla = _own_sigla([match for matches in found for match in matches])
    pieces = [piece for unit, matches in zip(units, found, strict=True) for piece in _split(unit, matches, sigla)]
    markers = [piece for piece in pieces if isinstance(piece, _Marker)]
    if len(markers) > 2 * len({unit.citation for unit in units} - {""}):
        yield from _cited(pieces, markers)
    else:
        yield from (piece for piece in pieces if isinstance(piece, Unit))


def _own_sigla(matches: Sequence[regex.Match[str]]) -> set[str]:
    """In brackets, a siglum is the text's own only if it is used throughout. The others are cross-references."""
    sigla = Counter(match["siglum"] for match in matches if match["siglum"])
    plain = {match["siglum"] for match in matches if not match["bracketed"]}
    return plain | {siglum for siglum, count in sigla.items() if count > 2 and 2 * count > len(matches)}


def _split(unit: Unit, matches: Sequence[regex.Match[str]], sigla: set[str]) -> Iterator[Unit | _Marker]:
    start, opens = 0, unit.opens
    for match in matches:
        if match["bracketed"] and match["siglum"] not in sigla:
            continue
        # The daṇḍa stays, as it ends the sentence.
        if _HAS_LETTERS(text := unit.text[start : match.start()] + (match["closes"] or "")):
            yield unit._replace(text=text.strip(), opens=opens)
            opens = SPACE
        elif start == 0 and match["closes"]:
            # A number alone on its line counts a group of verses.
            start = match.end()
            continue
        yield _Marker(_role(match), Reference(match["siglum"] or "", match["number"] or ""))
        start = match.end()
    if start == 0 or _HAS_LETTERS(unit.text, start):
        yield unit._replace(text=unit.text[start:].strip(), opens=opens)


def _role(match: regex.Match[str]) -> _Role:
    roles = {"closes": _Role.CLOSES, "ends": _Role.ENDS, "aside": _Role.ASIDE}
    return next((role for group, role in roles.items() if match[group] is not None), _Role.OPENS)


def _cited(pieces: Sequence[Unit | _Marker], markers: Sequence[_Marker]) -> Iterator[Unit]:
    named = [marker.reference for marker in markers if marker.reference.siglum and marker.role != _Role.ASIDE]
    has_sigla = 4 * len(named) > len(markers)
    cite = Citer(named if has_sigla else [marker.reference for marker in markers])
    waiting: list[Unit] = []
    last, opened = "", ""
    for piece in pieces:
        if isinstance(piece, Unit):
            waiting.append(piece)
        elif piece.role == _Role.ASIDE:
            continue
        elif piece.role == _Role.CLOSES and (piece.reference.siglum or not has_sigla):
            citation = _within_division(cite(piece.reference), waiting)
            start = 0 if _number(citation) == _number(last) else _start_of_verse(waiting)
            yield from _under(waiting[:start], opened or f"before {citation}")
            yield from _under(waiting[start:], citation)
            waiting, last, opened = [], citation, ""
        elif piece.role == _Role.OPENS:
            yield from _under(waiting, opened or _after(last))
            waiting, last = [], cite(piece.reference)
            opened = last
        elif piece.role == _Role.ENDS or last.rpartition(".")[2] == piece.reference.number:
            # A commentary ends with the bare number of the sūtra that it explains.
            yield from _under(waiting, last)
            waiting, opened = [], ""
    yield from _under(waiting, opened or _after(last))


def _within_division(citation: str, verse: Sequence[Unit]) -> str:
    division = verse[-1].citation if verse else ""
    return f"{division}.{citation}" if citation.isdecimal() and division.isdecimal() else citation


def _number(citation: str) -> str:
    return citation.rpartition(" ")[2]


def _after(citation: str) -> str:
    return citation and f"after {citation}"


def _start_of_verse(units: Sequence[Unit]) -> int:
    """A number covers its own paragraph and the short ones that lead up to it, but not the prose before those."""
    start, words = len(units), 0
    for index in reversed(range(len(units))):
        words += len(units[index].text.split())
        if start < len(units) and (words > _WORDS_IN_A_VERSE_AT_MOST or units[index].kind == Kind.HEADING):
            return start
        if units[index].opens == PARAGRAPH:
            start = index
    return 0


def _under(units: Sequence[Unit], citation: str) -> Iterator[Unit]:
    return (unit._replace(citation=citation or unit.citation) for unit in units)
