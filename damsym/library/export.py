"""Results as JSON and as CSV."""

import csv
from collections.abc import Iterable, Sequence
from io import StringIO
from operator import attrgetter

import msgspec

from damsym.engine.results import ConcordanceResult, SearchResult
from damsym.library.display import distinct_links, links_in_words

CONCORDANCE_COLUMNS = ("author", "work", "citation", "date", "before", "text", "after", "urn", "id")
LEMMA_COLUMNS = (*CONCORDANCE_COLUMNS, "form", "ambiguous")
SEARCH_COLUMNS = (
    *("author", "work", "citation", "date", "similarity", "before", "text", "after", "urn", "id"),
    *("language", "kind", "shared_words", "lexical_share", "semantic_share"),
)


def as_json(result: object) -> bytes:
    return msgspec.json.encode(result)


def hits_as_csv(result: SearchResult | ConcordanceResult) -> bytes:
    if isinstance(result, ConcordanceResult):
        columns = LEMMA_COLUMNS if result.sought else CONCORDANCE_COLUMNS
        return as_csv(columns, map(attrgetter(*columns), result.hits))
    rows = ((*attrgetter(*SEARCH_COLUMNS)(hit), links_in_words(distinct_links(hit))) for hit in result.hits)
    return as_csv((*SEARCH_COLUMNS, "links"), rows)


def as_csv(columns: Sequence[str], rows: Iterable[Iterable[object]]) -> bytes:
    """With a byte-order mark, without which Excel does not read UTF-8."""
    csv.writer(sheet := StringIO()).writerows([columns, *([_cell(value) for value in row] for row in rows)])
    return sheet.getvalue().encode("utf-8-sig")


def _cell(value: object) -> object:
    """A spreadsheet would run a cell that begins like a formula; an apostrophe makes it text."""
    if not isinstance(value, str):
        return value
    text = " ".join(value.split())
    return f"'{text}" if text.startswith(("=", "+", "-", "@")) else text
