"""Lays out a dependency tree as arcs over a line of words, in pixels."""

import unicodedata
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from damsym.library.annotating.results import AnnotatedSentence, AnnotatedToken

# The reader's fonts are not known here, so a letter is given the width of a broad one.
LETTER, LABEL_LETTER, GAP = 11, 6, 22
LEVEL, CORNER, ASIDE, WORD_LINE = 22, 8, 5, 34


class Arc(NamedTuple):
    path: str
    x: int
    y: int
    """With `x`, the middle of its label."""
    dependent: AnnotatedToken


class Tree(NamedTuple):
    width: int
    height: int
    baseline: int
    words: list[tuple[int, AnnotatedToken]]
    """Each with its middle."""
    arcs: list[Arc]


def tree(sentence: AnnotatedSentence, direction: str) -> Tree:
    tokens = list(sentence.tokens())
    widths = [
        GAP + max(LETTER * _letters(token.form), LABEL_LETTER * len(token.relation or "") + GAP) for token in tokens
    ]
    middles = [end - width // 2 for end, width in zip(accumulate(widths), widths, strict=True)]
    if direction == "rtl":
        middles = [sum(widths) - middle for middle in middles]
    levels = _levels(tokens)
    floor = (max(levels.values(), default=0) + 1) * LEVEL + LEVEL // 2
    arcs = [
        _arc(token, middles[token.head - 1], middle, floor, floor - levels[token.id] * LEVEL)
        if token.head
        else Arc(f"M{middle} {LEVEL // 2}V{floor}{_ARROWHEAD}", middle, LEVEL // 2, token)
        for middle, token in zip(middles, tokens, strict=True)
    ]
    return Tree(
        sum(widths), floor + WORD_LINE, floor + WORD_LINE * 2 // 3, list(zip(middles, tokens, strict=True)), arcs
    )


_ARROWHEAD = "m-3-6l3 6l3-6"


def _letters(form: str) -> int:
    return sum(not unicodedata.combining(letter) for letter in form)


def _levels(tokens: Sequence[AnnotatedToken]) -> dict[int, int]:
    """An arc stands above all the shorter ones that share a gap between words with it."""
    gaps = {token.id: range(*sorted((token.id, token.head))) for token in tokens if token.head}
    heights, levels = [0] * (len(tokens) + 1), {}
    for number, spanned in sorted(gaps.items(), key=lambda arc: len(arc[1])):
        levels[number] = level = 1 + max(heights[spanned.start : spanned.stop], default=0)
        heights[spanned.start : spanned.stop] = [level] * len(spanned)
    return levels


def _arc(dependent: AnnotatedToken, head: int, end: int, floor: int, top: int) -> Arc:
    way = 1 if end > head else -1
    start, corner = head + way * ASIDE, way * CORNER
    up = f"M{start} {floor}V{top + CORNER}q0 {-CORNER} {corner} {-CORNER}"
    down = f"H{end - corner}q{corner} 0 {corner} {CORNER}V{floor}"
    # In a wide tree the middle of a long arc is out of sight, so the label stays near the word that it describes.
    reach = min(abs(end - start) // 2, 2 * GAP + LABEL_LETTER * len(dependent.relation or "") // 2)
    return Arc(up + down + _ARROWHEAD, end - way * reach, top, dependent)
