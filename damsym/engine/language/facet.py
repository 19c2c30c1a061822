"""Facets: the properties of a work by which results are counted and filtered."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from damsym.engine.language.edition import Work

UNDATED = "undated"


@dataclass(frozen=True, slots=True)
class Facet:
    name: str
    """Names the filter in commands, URLs and Python."""
    title: str
    values: Callable[[Work], Sequence[str]]
    missing: str = "unspecified"
    """The value of a work that has none, so that such works can be seen and chosen."""
    label: Callable[[str, Work], str] = lambda value, work: value
    order: Callable[[str], float] | None = None
    """Sorts the values. Without it, the commonest comes first."""

    def of(self, work: Work) -> Sequence[str]:
        return self.values(work) or (self.missing,)


def _century(year: int) -> int:
    return (year + 99) // 100 if year > 0 else min(-1, year // 100)


def _centuries(work: Work) -> list[str]:
    """Every century that the work's dates touch, lest a filter hide a work that may belong to it."""
    if work.dates is None:
        return []
    return [str(n) for n in range(_century(work.dates.earliest), _century(work.dates.latest) + 1) if n]


def _century_label(value: str, work: Work) -> str:
    if value == UNDATED:
        return "Undated"
    number = abs(int(value))
    ending = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{ending} century{' BCE' if int(value) < 0 else ''}"


AUTHOR = Facet("author", "Author", lambda work: (work.author,))
WORK = Facet("work", "Work", lambda work: (work.id,), label=lambda _, work: f"{work.title} ({work.author})")
CENTURY = Facet(
    "century",
    "Century",
    _centuries,
    missing=UNDATED,
    label=_century_label,
    order=lambda value: float("inf") if value == UNDATED else int(value),
)
GENRE = Facet("genre", "Genre", lambda work: work.genres)

STANDARD_FACETS = (AUTHOR, WORK, CENTURY, GENRE)
