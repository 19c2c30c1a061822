"""CSV and TSV with a text column, as spreadsheets save them and as people type them."""

import csv
import re
from collections.abc import Iterator
from io import StringIO
from pathlib import Path

from damsym.engine.errors import InputError
from damsym.engine.language import Edition, Reader
from damsym.ingest.decoding import decode
from damsym.ingest.rows import NAMES, TEXT, Row, Table, key_of

# The tab comes first: in a table of one column, commas and semicolons are punctuation.
_SEPARATORS = "\t,;|"
_LINES_ABOVE_HEADER = 50
_HEADER_CHARACTERS = 10_000
_COLUMN_NAME = re.compile(r'"?[A-Za-z_][\w .()-]{0,40}"?|', re.ASCII)


def read_table(path: Path) -> Iterator[Edition]:
    lines = StringIO(decode(path.read_bytes()), newline=None).readlines()
    start, separator = _header(lines)
    header, *records = _records(lines, start, separator)
    names = list(header.cells.values())
    rows = [row for row in records if row.cells != header.cells and not _is_blank_or_comment(row, len(names))]
    table = Table(names, rows)
    for row in rows:
        overflows = any(row.value(column) for column in range(len(names), len(row.cells)))
        if overflows or table.text not in row.cells:
            raise InputError(
                f"Line {row.line} has {'more' if overflows else 'fewer'} cells than the header. "
                "Put quotation marks round any cell that holds the separator or a line break."
            )
    yield from table.editions(path)


def _header(lines: list[str]) -> tuple[int, str]:
    """The line and the separator that give the most known column names. Titles and `sep=;` may stand above it."""

    def likelihood(choice: tuple[int, str]) -> tuple[bool, int, int]:
        cells = next(csv.reader([lines[choice[0]][:_HEADER_CHARACTERS]], delimiter=choice[1], skipinitialspace=True))
        keys = set(map(key_of, cells))
        return not keys.isdisjoint(TEXT), len(keys & NAMES), len(keys - {""}) if keys & NAMES else 0

    filled = [number for number, line in enumerate(lines[:_LINES_ABOVE_HEADER]) if line.strip()]
    if not filled:
        raise InputError("It has no text.")
    best = max(((number, separator) for number in filled for separator in _SEPARATORS), key=likelihood)
    return best if any(likelihood(best)) else (filled[0], max(_SEPARATORS, key=lines[filled[0]].count))


def _records(lines: list[str], start: int, separator: str) -> list[Row]:
    """Spreadsheets quote cells in TSV, but scripts do not: there a quotation mark is text, and need not close."""
    try:
        rows = list(_parse(lines, start, separator, '"'))
    except InputError:
        if separator != "\t":
            raise
    else:
        if separator != "\t" or not any("\t" in cell and "\n" in cell for row in rows for cell in row.cells.values()):
            return rows
    return list(_parse(lines, start, separator, None))


def _parse(lines: list[str], start: int, separator: str, quote: str | None) -> Iterator[Row]:
    csv.field_size_limit(2**31 - 1)
    reader = csv.reader(lines[start:], delimiter=separator, quotechar=quote, skipinitialspace=True, strict=True)
    line = start + 1
    try:
        for cells in reader:
            yield Row(line, dict(enumerate(cells)))
            line = start + reader.line_num + 1
    except csv.Error as error:
        raise InputError(
            f"Line {line}: a cell opens with a quotation mark but does not end with one. "
            "Quote the whole cell, and double the marks within it."
        ) from error


def _is_blank_or_comment(row: Row, width: int) -> bool:
    return not "".join(row.cells.values()).strip() or (len(row.cells) < width and row.cells[0].startswith("#"))


def _opens_with_header(head: str) -> bool:
    """Spreadsheets save tab-separated tables as .txt."""
    first = head.partition("\n")[0]
    for separator in _SEPARATORS:
        names = [name.strip() for name in first.split(separator)]
        keys = set(map(key_of, names))
        if len(names) > 1 and all(map(_COLUMN_NAME.fullmatch, names)):
            if not keys.isdisjoint(TEXT) and len(keys & NAMES) > 1:
                return True
            if separator == "\t" and len(NAMES.intersection(re.findall("[a-z]+", first.lower()))) > 2:
                return True
    return False


READER = Reader(name="CSV or TSV", read=read_table, shown_by=_opens_with_header, suffixes=(".csv", ".tsv", ".tab"))
