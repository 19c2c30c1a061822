"""The century of the Islamic calendar, by which Arabic scholarship dates an author."""

import math

from damsym.engine.language import Facet, Work
from damsym.engine.language.facet import UNDATED, ordinal

# The era began in mid-July 622, and its lunar year is eleven days shorter than the sun's.
EPOCH, YEAR = 622.54, 354.367 / 365.25
BEFORE_HIJRA = 0


def _century(year_ah: int) -> int:
    return max(BEFORE_HIJRA, (year_ah + 99) // 100)


def _year_ah(year_ce: int) -> int:
    """The year that holds the middle of this one."""
    return math.floor((year_ce + 0.5 - EPOCH) / YEAR) + 1


def _centuries(work: Work) -> list[str]:
    """An author belongs to the century of his death. Failing that, a work belongs to all that its dates touch."""
    if (death := work.traits.get("death_ah", "")).isdecimal():
        return [str(_century(int(death)))]
    if work.dates is None:
        return []
    first, last = (_century(_year_ah(year)) for year in work.dates)
    return [str(century) for century in range(first, last + 1)]


def _label(value: str, work: Work) -> str:
    if value == UNDATED:
        return "Undated"
    return "Before the Hijra" if int(value) == BEFORE_HIJRA else f"{ordinal(int(value))} century AH"


HIJRI_CENTURY = Facet(
    "hijri",
    "Hijri century",
    _centuries,
    missing=UNDATED,
    label=_label,
    order=lambda value: math.inf if value == UNDATED else int(value),
)
