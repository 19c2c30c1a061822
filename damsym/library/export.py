"""Results as JSON and as CSV."""

import csv
from collections.abc import Sequence
from typing import TextIO

import msgspec

from damsym.engine.results import Excerpt

SEARCH_COLUMNS = ("author", "work", "citation", "date", "similarity", "before", "text", "after", "urn", "id")
CONCORDANCE_COLUMNS = tuple(column for column in SEARCH_COLUMNS if column != "similarity")


def as_json(result: object) -> bytes:
    return msgspec.json.encode(result)


def write_csv(hits: Sequence[Excerpt], columns: Sequence[str], output: TextIO) -> None:
    writer = csv.writer(output)
    writer.writerow(columns)
    writer.writerows([_cell(getattr(hit, column)) for column in columns] for hit in hits)


def _cell(value: object) -> object:
    """A spreadsheet would run a cell that begins like a formula; an apostrophe makes it text."""
    if not isinstance(value, str):
        return value
    text = " ".join(value.split())
    return f"'{text}" if text.startswith(("=", "+", "-", "@")) else text
