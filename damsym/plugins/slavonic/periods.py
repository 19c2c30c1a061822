"""The periods into which Slavists divide the written language."""

from damsym.engine.language import Dates, Facet, Work
from damsym.engine.language.edition import LAST_YEAR
from damsym.engine.language.facet import UNDATED

PERIODS = {
    "old": ("Old (to 1100)", Dates(-LAST_YEAR, 1100)),
    "middle": ("Middle (1101–1600)", Dates(1101, 1600)),
    "new": ("New (from 1601)", Dates(1601, LAST_YEAR)),
}


def _periods(work: Work) -> list[str]:
    """Every period that the work's dates touch, lest a filter hide a work that may belong to it."""
    if work.dates is None:
        return []
    earliest, latest = work.dates
    return [name for name, (_, years) in PERIODS.items() if earliest <= years.latest and latest >= years.earliest]


PERIOD = Facet(
    "period",
    "Period",
    _periods,
    missing=UNDATED,
    label=lambda value, _: PERIODS[value][0] if value in PERIODS else "Undated",
    order=lambda value: PERIODS[value][1].earliest if value in PERIODS else LAST_YEAR,
)
