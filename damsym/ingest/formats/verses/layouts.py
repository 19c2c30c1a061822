"""The ways in which files number their chapters and verses."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import regex

_LINES_TO_JUDGE_BY = 300
_LINES_IN_A_VERSE = 4
"""On average. A poem that numbers every fifth line is not in verses."""

_NUMBER = r"(?P<verse>[0-9]{1,3}[a-z]?)"
_REFERENCE = rf"(?P<chapter>[0-9]{{1,3}})[:.]{_NUMBER}[.:]?(?:\s+|$)"
_BOOK = r"(?P<book>(?:[1-4][. _]{0,2})?\p{L}[\p{L}\p{M}_]{0,30}+(?: \p{L}[\p{L}\p{M}]{0,30}+){0,3})"
_CHAPTER = r"(?i)(?:chapter|caput|capitulum|cap\.|psalm|psalmus|глава|κεφάλαιον)\s+(?P<chapter>[0-9]{1,3})\.?$"


class Layout(NamedTuple):
    verse: regex.Pattern[str]
    chapter: regex.Pattern[str] | None = None
    """The line that opens a chapter, where verses do not name theirs."""


PONOMAR = Layout(regex.compile(rf"{_NUMBER}\|"), regex.compile(r"#(?P<chapter>[0-9]{1,3})$"))
_LAYOUTS = (
    PONOMAR,
    Layout(regex.compile(_REFERENCE)),
    Layout(regex.compile(rf"{_BOOK}[.\s]\s*{_REFERENCE}")),
    Layout(regex.compile(rf"{_NUMBER}\.?(?:\s+|$)"), regex.compile(_CHAPTER)),
)


class Verse(NamedTuple):
    book: str
    chapter: str
    number: str
    lines: list[str]
    heading: str


def layout_of(lines: Sequence[str]) -> Layout | None:
    beginning = [line for line in lines if line][:_LINES_TO_JUDGE_BY]
    return next((layout for layout in _LAYOUTS if _fits(beginning, layout)), None)


def _fits(lines: Sequence[str], layout: Layout) -> bool:
    """Enough lines have a number, and most of the numbers follow one another."""
    found = list(verses(lines, layout))
    numbers = [int(verse.number.rstrip("abcdefghijklmnopqrstuvwxyz")) for verse in found if verse.number]
    steps = sum(1 for last, number in pairwise(numbers) if number == last + 1)
    return (
        any(verse.chapter for verse in found)
        and len(numbers) * _LINES_IN_A_VERSE >= len(lines)
        and 2 * steps >= max(1, len(numbers) - 1)
    )


def verses(lines: Sequence[str], layout: Layout) -> Iterator[Verse]:
    """A line without a number goes on with its verse, unless it stands apart before a chapter's first."""
    verse: Verse | None = None
    apart: list[str] = []
    chapter, is_apart = "", True
    for line in lines:
        if numbered := layout.verse.match(line):
            fields = numbered.groupdict()
            chapter, number = _plain(fields.get("chapter", chapter)), _plain(fields["verse"])
            if verse:
                if layout.chapter is None and number != "1":
                    verse.lines.extend(apart)
                    apart = []
                yield verse
            verse = Verse(fields.get("book", ""), chapter, number, [line[numbered.end() :]], " ".join(apart))
            apart, is_apart = [], False
        elif layout.chapter and (opening := layout.chapter.match(line)):
            if apart and chapter:
                if verse:
                    yield verse
                verse, apart = Verse("", chapter, "", apart, ""), []
            chapter, is_apart = _plain(opening["chapter"]), True
        elif not line:
            is_apart = is_apart or layout.chapter is None
        else:
            (verse.lines if verse and not is_apart else apart).append(line)
    if verse:
        verse.lines.extend(apart)
        yield verse


def _plain(number: str) -> str:
    """Files pad their numbers so that they sort: 001:007."""
    return number.lstrip("0") or number[:1]
