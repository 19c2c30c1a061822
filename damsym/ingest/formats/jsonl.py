"""JSON Lines: each record is a row of a table, and its keys name the columns."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from damsym.engine.errors import InputError
from damsym.engine.language import Edition, Reader
from damsym.ingest.decoding import decode
from damsym.ingest.rows import TEXT, Row, Table, key_of

# Numbers stay as they were written: section 1.10 is not 1.1.
_DECODER = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=str, strict=False)
_BETWEEN_RECORDS = re.compile(r"[\s,\ufeff\0\x1a\x1e]*")
_NESTED = ("metadata", "meta")


def read_jsonl(path: Path) -> Iterator[Edition]:
    names: dict[str, str] = {}
    columns: dict[str, int] = {}
    rows = []
    for line, record in _records(decode(path.read_bytes())):
        cells = {}
        for name, value in _fields(record):
            names.setdefault(key := key_of(name), name)
            cells[columns.setdefault(key, len(columns))] = _cell(value, key, line)
        rows.append(Row(line, cells))
    table = Table(list(names.values()), rows)
    for row in rows:
        if row.cells and table.text not in row.cells:
            raise InputError(f"Line {row.line} has no “{list(names.values())[table.text]}”, as other records do.")
    yield from table.editions(path)


def _records(text: str) -> Iterator[tuple[int, dict[str, Any]]]:
    """Records that are indented over several lines, or gathered in an array, are just as plain."""
    line, start, end = 1, 0, 0
    while (gap := _BETWEEN_RECORDS.match(text, end)) and gap.end() < len(text):
        line, start = line + text.count("\n", start, gap.end()), gap.end()
        try:
            value, end = _DECODER.raw_decode(text, start)
        except json.JSONDecodeError as error:
            raise InputError(f"Line {line} is not valid JSON: {error.msg.removesuffix(' at')}.") from error
        except RecursionError as error:
            raise InputError(f"Line {line} is nested too deeply.") from error
        for record in value if isinstance(value, list) else [value]:
            if not isinstance(record, dict):
                raise InputError(f'Line {line} is not a record such as {{"text": "…"}}.')
            yield line, record


def _fields(record: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    """Data sets often keep author and title in an object of their own. The record's own keys come last, and win."""
    for name in _NESTED:
        if isinstance(nested := record.get(name), dict):
            yield from nested.items()
    yield from record.items()


def _cell(value: Any, key: str, line: int) -> str:
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        return ("\n" if key in TEXT else "; ").join(value)
    if key in TEXT and isinstance(value, list | dict):
        raise InputError(f"Line {line}: “{key}” is neither a string nor a list of strings.")
    return value if isinstance(value, str) else ""


def _opens_with_record(head: str) -> bool:
    try:
        record = _DECODER.decode(head.partition("\n")[0])
    except (ValueError, RecursionError):
        return False
    return isinstance(record, dict) and any(key_of(name) in TEXT for name in record)


READER = Reader(name="JSON Lines", read=read_jsonl, shown_by=_opens_with_record, suffixes=(".jsonl", ".ndjson"))
