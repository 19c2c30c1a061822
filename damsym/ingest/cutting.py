"""Cuts an edition's units into passages of about a sentence. No text is lost, and each keeps its citations."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from itertools import pairwise

import regex

from damsym.engine.catalog.records import Passage
from damsym.engine.language import Analyzer, Kind, Unit
from damsym.engine.language.analyzer import LINE_END_HYPHEN
from damsym.engine.language.edition import LINE, PARAGRAPH, SPACE

SHORTEST, LONGEST = 5, 60
"""In words. Only a whole paragraph can be shorter, and a short sentence joined on can make a passage longer."""

_CHARACTERS_IN_A_WORD = 500
_WORD = regex.compile(rf"(?:{LINE_END_HYPHEN}|\S){{1,{_CHARACTERS_IN_A_WORD}}}")


def cut(units: Iterable[Unit], analyzer: Analyzer) -> Iterator[Passage]:
    for block in blocks(units, analyzer):
        yield from _passages(block, analyzer)


def blocks(units: Iterable[Unit], analyzer: Analyzer) -> Iterator[list[Unit]]:
    """Paragraphs and headings: no passage runs from one into the next."""
    block: list[Unit] = []
    for unit in units:
        if block and (unit.kind != block[-1].kind or unit.opens == PARAGRAPH):
            if _runs_on(block[-1], unit, analyzer):
                unit = unit._replace(opens=SPACE)
            else:
                yield block
                block = []
        block.append(unit)
    if block:
        yield block


def _runs_on(last: Unit, following: Unit, analyzer: Analyzer) -> bool:
    """Page ends and verse numbers break paragraphs in mid-sentence."""
    return (
        last.kind == following.kind == Kind.TEXT
        and following.text[:1].islower()
        and last.text.rstrip("\"'’”»)]")[-1:] not in analyzer.sentence_marks
    )


def _passages(block: list[Unit], analyzer: Analyzer) -> Iterator[Passage]:
    pieces: list[str] = []
    citations: list[str] = []
    offsets, length = [], 0
    for unit in block:
        opens = unit.opens if pieces else ""
        if not citations or unit.citation != citations[-1]:
            offsets.append(length + len(opens))
            citations.append(unit.citation)
        pieces.append(opens + unit.text)
        length += len(pieces[-1])
    text, kind = "".join(pieces), block[0].kind
    opens = PARAGRAPH
    for start, stop in pairwise(_joined(text, _cuts(text, analyzer))):
        passage = text[start:stop].rstrip()
        first, last = bisect_right(offsets, start) - 1, bisect_left(offsets, start + len(passage))
        later = tuple((offsets[unit] - start, citations[unit]) for unit in range(first + 1, last))
        yield Passage(passage, citations[first], later, opens, kind if analyzer.has_own_script(passage) else Kind.LABEL)
        opens = text[start + len(passage) : stop]


def _cuts(text: str, analyzer: Analyzer) -> Iterator[int]:
    """Where each sentence, or each piece of an endless one, ends."""
    for start, stop in pairwise([0, *analyzer.sentence_starts(text), len(text)]):
        if stop - start > _CHARACTERS_IN_A_WORD or len(text[start:stop].split()) > LONGEST:
            yield from clause_cuts(text, start, stop, analyzer)
        yield stop


def clause_cuts(text: str, start: int, stop: int, analyzer: Analyzer) -> Iterator[int]:
    words = [word.span() for word in _WORD.finditer(text, start, stop)]
    ranks = {mark: rank for rank, marks in enumerate((*analyzer.clause_marks, LINE)) for mark in marks}

    def weakness(word: int) -> int:
        end = words[word - 1][1]
        return ranks.get(text[end - 1], ranks.get(text[end : end + 1], len(ranks)))

    first = 0
    while (left := len(words) - first) > LONGEST:
        middle = first + min(left, LONGEST + LONGEST // 3) // 2
        choices = range(first + 2 * SHORTEST, min(first + LONGEST, len(words) - 2 * SHORTEST) + 1)
        first = min((weakness(word), abs(word - middle), word) for word in choices)[-1]
        yield words[first][0]


def _joined(text: str, cuts: Iterable[int]) -> list[int]:
    """The bounds of passages. A short sentence goes with the next one, or at the end with the one before."""
    bounds = [0]
    for stop in cuts:
        length = stop - bounds[-1]
        if length > _CHARACTERS_IN_A_WORD or len(text[bounds[-1] : stop].split(maxsplit=SHORTEST)) >= SHORTEST:
            bounds.append(stop)
    return [*(bounds[:-1] or bounds), len(text)]
