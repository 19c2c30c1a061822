"""Takes running heads and page numbers off pages, so that sentences and words can run from one to the next."""

from collections import Counter, defaultdict
from collections.abc import Sequence

import regex

_MARGIN_LINES = 3
_PAGES_TO_REPEAT_ON = 3
_NUMBERS_AND_SIGNS = regex.compile(r"\b(?:[ivxl]++|[IVXL]++)\b|\P{L}")


def without_margins(pages: Sequence[list[str]]) -> list[list[str]]:
    """Lines go from the edge inwards, a layer at a time: a file may draw both head and foot before the text."""
    bodies = list(pages)
    for _ in range(_MARGIN_LINES):
        for edge in (0, -1):
            heads = _heads(bodies, edge)
            bodies = [
                (lines[:-1] if edge else lines[1:])
                if lines and (lines[edge].isdecimal() or _wording(lines[edge]) in heads)
                else lines
                for lines in bodies
            ]
    return bodies


def _heads(pages: Sequence[list[str]], edge: int) -> set[str]:
    places = defaultdict(list)
    for number, lines in enumerate(pages):
        if lines:
            places[_wording(lines[edge])].append(number)
    # Left and right pages often have different heads.
    repeated = {
        wording: len(numbers)
        for wording, numbers in places.items()
        if (len(numbers) >= _PAGES_TO_REPEAT_ON or len(numbers) == len(pages) > 1)
        and numbers[-1] - numbers[0] < 3 * len(numbers)
    }
    # A refrain also stands within pages. A head seldom does.
    everywhere = Counter(_wording(line) for lines in pages for line in lines) if any(repeated) else Counter()
    return {wording for wording, count in repeated.items() if not wording or everywhere[wording] < 2 * count}


def _wording(line: str) -> str:
    return _NUMBERS_AND_SIGNS.sub("", line)
