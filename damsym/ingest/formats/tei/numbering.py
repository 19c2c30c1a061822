"""Supplies the numbers that an edition leaves to be counted, or prints as headings and labels."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from damsym.engine.language import Kind, Unit
from damsym.engine.language.edition import PARAGRAPH
from damsym.ingest.formats.tei.citations import DIVISIONS, LABEL_UNIT, is_quoted
from damsym.ingest.xml import Element, text_of

TITLE = "[title]"

_PARAGRAPHS_WORTH_COUNTING, _CHARACTERS_WORTH_COUNTING = 10, 3_000
_DIGITS = re.compile(r"\d{1,9}")
_NUMERAL = re.compile(r"(\d+|[IVXLC]+)\.?")
_NUMBER_LABEL = re.compile(r"\[?(?:[A-Za-z]{1,3}\.? )?(\d+\.\d[\w.-]*)(?:\[[\w.-]+\])?\]?")


def supply_numbers(text: Element) -> None:
    _count_lines([line for line in text.iter("l") if not is_quoted(line)])
    for division in text.iter(*DIVISIONS):
        if division.get("type") == "title":
            division.set("n", TITLE)
        elif not division.get("n") and (numeral := _NUMERAL.fullmatch(text_of(division.find("head")))):
            division.set("n", numeral[1])
    for label in list(text.iter("label")):
        if number := _NUMBER_LABEL.fullmatch(text_of(label)):
            label.clear(keep_tail=True)  # type: ignore[call-arg]
            label.tag = "milestone"
            label.attrib.update({"unit": LABEL_UNIT, "n": number[1]})


def count_paragraphs(units: Sequence[Unit]) -> Iterator[Unit]:
    """A long text without numbers is cited by its paragraphs, so that a hit can be found again."""
    uncited = [unit for unit in units if unit.kind == Kind.TEXT and not unit.citation]
    is_counted = (
        sum(unit.opens == PARAGRAPH for unit in uncited) >= _PARAGRAPHS_WORTH_COUNTING
        or sum(len(unit.text) for unit in uncited) >= _CHARACTERS_WORTH_COUNTING
    )
    number = 0
    for unit in units:
        is_text = unit.kind == Kind.TEXT and unit.citation != TITLE
        number += is_text and unit.opens == PARAGRAPH
        yield unit._replace(citation=f"¶ {number}") if is_counted and is_text and not unit.citation else unit


def _count_lines(lines: Sequence[Element]) -> None:
    """Where every fifth line has its number, give the others theirs."""
    numbers = [number for line in lines if (number := _number(line))]
    if not numbers or 2 * len(numbers) > len(lines) or 2 * sum(number % 5 == 0 for number in numbers) <= len(numbers):
        return
    restarts = numbers.count(numbers[0]) > 1
    for _, poem in groupby(lines, key=lambda line: _poem(line) if restarts else None):
        last = None
        waiting: list[Element] = []
        for line in poem:
            if (number := _number(line)) is None:
                waiting.append(line)
            else:
                _count(waiting, last, number)
                last, waiting = number, []
        _count(waiting, last, None)


def _count(lines: Sequence[Element], before: int | None, after: int | None) -> None:
    if before is None:
        before = max(0, after - len(lines) - 1) if after else 0
    # Speakers share a line, and lyrics are printed in more lines than they are counted in: the printed number holds.
    is_crowded = after is None or before + len(lines) >= after
    last = max(before, after - 1) if after and after > before else None
    number, is_open = before, False
    for line in lines:
        part = line.get("part", "N")
        number += not (is_crowded and (part in "MF" or (part == "Y" and is_open)))
        is_open = part == "Y" and not is_open
        if not line.get("n"):
            line.set("n", str(number if last is None else min(number, last)))


def _number(line: Element) -> int | None:
    digits = _DIGITS.match(line.get("n", ""))
    return int(digits[0]) if digits else None


def _poem(line: Element) -> Element | None:
    return next((division for division in line.iterancestors(*DIVISIONS) if division.get("n")), None)
