"""Makes lines of glyphs by where they stand on the page.

A PDF draws right-to-left text from the left, and puts each vowel sign or titlo beside its letter's line. PDFium
then turns ligatures round, and breaks words and lines at the signs.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby, pairwise
from unicodedata import bidirectional, category

# As shares of the font size.
_LINE_STEP, _WORD_GAP, _REACH_OF_MARKS = 0.85, 0.15, 1.2
_NEIGHBOURS_AT_MOST = 50
_DIRECTIONS = {"R": "R", "AL": "R", "L": "L", "EN": "N", "AN": "N"}
_LAM_ALIF = frozenset(f"ل{alif}" for alif in "اأإآ")


@dataclass(slots=True)
class Glyph:
    text: str
    """Several letters, if it is a ligature."""
    origin: complex
    left: float
    right: float
    size: float
    marks: list[str] = field(default_factory=list)

    @property
    def middle(self) -> float:
        return (self.left + self.right) / 2

    @property
    def is_mark(self) -> bool:
        return all(category(character) == "Mn" for character in self.text)

    @property
    def direction(self) -> str:
        """R for right to left, L for left to right, N for a digit, and nothing for spaces and punctuation."""
        return max(_DIRECTIONS.get(bidirectional(character), "") for character in self.text)


def lines_from(glyphs: Sequence[Glyph]) -> Iterator[str]:
    # PDFium invents spaces of no width round marks.
    letters = [glyph for glyph in glyphs if not glyph.is_mark and (glyph.text.strip() or glyph.left < glyph.right)]
    clusters = {
        origin for origin, count in Counter(glyph.origin for glyph in glyphs if glyph.text.strip()).items() if count > 1
    }
    _turn_ligatures(letters)
    _attach([glyph for glyph in glyphs if glyph.is_mark], letters)
    for line in _lines(letters):
        visual = _spaced(sorted(line, key=lambda glyph: glyph.middle), clusters)
        yield "".join(glyph.text + "".join(glyph.marks) for glyph in _logical(visual))


def _turn_ligatures(letters: Sequence[Glyph]) -> None:
    """They come backwards unless the font names them as presentation forms. Lam-alif shows which it is."""
    ligatures = [glyph for glyph in letters if len(glyph.text) > 1 and glyph.direction == "R"]
    are_backwards = _LAM_ALIF.isdisjoint(glyph.text for glyph in ligatures)
    for glyph in ligatures:
        if are_backwards or glyph.text[::-1] in _LAM_ALIF:
            glyph.text = glyph.text[::-1]


def _attach(marks: Sequence[Glyph], letters: Sequence[Glyph]) -> None:
    """Each mark goes to the nearest letter, of those drawn as one cluster with it if there are any."""
    step = _REACH_OF_MARKS * max((mark.size for mark in marks), default=0) or 1
    squares: dict[tuple[float, float], list[Glyph]] = defaultdict(list)
    for letter in letters:
        if letter.text.strip():
            squares[letter.middle // step, letter.origin.imag // step].append(letter)
    for mark in marks:
        x, y = mark.middle // step, mark.origin.imag // step
        near = [
            letter for dx in (-1, 0, 1) for dy in (-1, 0, 1) for letter in squares[x + dx, y + dy][:_NEIGHBOURS_AT_MOST]
        ]
        if near:
            min(near, key=lambda letter: _distance(mark, letter)).marks.append(mark.text)


def _distance(mark: Glyph, letter: Glyph) -> tuple[bool, float]:
    # A mark that reaches back over its letter can have the same origin as the next one.
    if mark.origin == letter.origin and mark.middle > mark.origin.real:
        is_before = (mark.middle - letter.middle) * (-1 if letter.direction == "R" else 1) < 0
        return False, abs(mark.middle - letter.middle) + is_before * mark.size
    across = max(letter.left - mark.middle, mark.middle - letter.right, 0)
    height = abs(mark.origin.imag - letter.origin.imag)
    # Within a line a mark rises and falls freely, but it never belongs to the line above or below.
    return True, across + (height if height > letter.size / 2 else height / 100)


def _lines(letters: Sequence[Glyph]) -> list[list[Glyph]]:
    """In the order of drawing, which keeps columns apart."""
    lines: list[list[Glyph]] = []
    for glyph in letters:
        first = lines[-1][0] if lines else None
        if first is None or abs(glyph.origin.imag - first.origin.imag) > _LINE_STEP * max(glyph.size, first.size):
            lines.append([])
        lines[-1].append(glyph)
    return lines


def _spaced(line: Sequence[Glyph], clusters: set[complex]) -> list[Glyph]:
    """Gaps part words too: TeX draws no spaces, and PDFium drops some. Characters with one origin are a cluster."""
    spaced, right = [line[0]], line[0].right
    for last, glyph in pairwise(line):
        # A cluster's box may cover only its first glyph.
        least = _WORD_GAP * glyph.size * (1 if clusters.isdisjoint([last.origin, glyph.origin]) else 1.4)
        if glyph.origin != last.origin and min(glyph.left, glyph.origin.real) - right > least:
            spaced.append(Glyph(" ", glyph.origin, right, glyph.left, glyph.size))
        spaced.append(glyph)
        right = max(right, glyph.right)
    return spaced


def _logical(line: list[Glyph]) -> list[Glyph]:
    """From the order on the page to the order of reading. Runs in the other direction, and numbers, are turned."""
    directions = [glyph.direction for glyph in line]
    if directions.count("R") < directions.count("L"):
        return _turned(line, "R")
    runs = groupby(_turned(line[::-1], "L"), key=lambda glyph: glyph.direction == "N")
    return [glyph for is_number, run in runs for glyph in (sorted(run, key=lambda g: g.middle) if is_number else run)]


def _turned(line: list[Glyph], direction: str) -> list[Glyph]:
    letters = [at for at, glyph in enumerate(line) if glyph.direction in ("L", "R")]
    for is_run, places in groupby(letters, key=lambda at: line[at].direction == direction):
        run = list(places)
        if is_run:
            line[run[0] : run[-1] + 1] = line[run[0] : run[-1] + 1][::-1]
    return line
