"""Results as JSON and as CSV."""

import csv
from collections.abc import Iterable, Sequence
from io import StringIO

import msgspec

SEARCH_COLUMNS = ("author", "work", "citation", "date", "similarity", "before", "text", "after", "urn", "id")
CONCORDANCE_COLUMNS = tuple(column for column in SEARCH_COLUMNS if column != "similarity")


def as_json(result: object) -> bytes:
    return msgspec.json.encode(result)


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
