"""What a concordance is asked."""

from dataclasses import dataclass
from typing import Literal, get_args

from damsym.engine.concordance.forms import Dropping
from damsym.engine.concordance.query import check_length
from damsym.engine.messages import check_choice
from damsym.engine.results import Page

Order = Literal["author", "date"]


@dataclass(frozen=True, slots=True, kw_only=True)
class ConcordanceRequest:
    query: str
    page: Page
    sort: Order
    all_editions: bool
    all_forms: bool
    """Whether every word of the query is widened to its lemmas."""
    dropping: Dropping

    def __post_init__(self) -> None:
        check_choice("sort", self.sort, get_args(Order))
        check_length(self.query)
