"""A curator's tables of authors and works, which override the files and the plugin's tables."""

import csv
import json
from collections.abc import Iterator, Sequence
from io import StringIO
from pathlib import Path

from msgspec import Struct

from damsym.engine.attribution import attributed_revisions, curators_setting
from damsym.engine.catalog import changes
from damsym.engine.catalog.catalog import Catalog, latest
from damsym.engine.errors import InputError
from damsym.engine.language import Language, Work
from damsym.engine.language.facet import AUTHOR, CENTURY, GENRE, PLACE, WORK
from damsym.engine.messages import quoted
from damsym.engine.tables import AUTHOR_COLUMNS, WORK_COLUMNS, Row, Table, dates_in, keys_of, shipped
from damsym.ingest.decoding import decode
from damsym.ingest.documents import lines_of

_REMARKS = ("note", "notes", "remarks", "comment", "comments", "source")
_SYNONYMS = {"id": "ids", "work": "title", "genres": "genre", "alias": "aliases", "from": "earliest", "to": "latest"}


class Described(Struct):
    rows: int
    unmatched: list[str]
    """Rows that fit nothing in the library. They are kept, for texts that may come."""


def describe(catalog: Catalog, language: Language, path: Path) -> Described:
    """Take in a table. Its filled cells replace what earlier ones said of the same author or work."""
    rows = list(_rows(decode(path.read_bytes()), language))
    if not rows:
        raise InputError("The table has no rows.")
    kind, key = ("works", "ids") if "ids" in rows[0] else ("authors", "name")
    works = [edition.work for edition in (*catalog.revisions(language.code), *attributed_revisions(catalog, language))]
    unmatched = _unmatched_works(rows, works) if kind == "works" else _unmatched_authors(rows, works, language)
    saved = json.loads(catalog.setting(curators_setting(language)) or "{}")
    earlier = {row[key]: row for row in saved.get(kind, ())}
    fresh = {row[key]: earlier.pop(row[key], {}) | row for row in rows}
    saved[kind] = [*fresh.values(), *earlier.values()]
    _save(catalog, language, json.dumps(saved))
    return Described(len(rows), unmatched)


def forget(catalog: Catalog, language: Language) -> None:
    _save(catalog, language, None)


def works_table(catalog: Catalog, language: Language) -> Iterator[tuple[object, ...]]:
    """The library's works as they are now described, in the columns of `WORK_COLUMNS`."""
    for work in {edition.work.id: edition.work for edition in latest(attributed_revisions(catalog, language))}.values():
        first, last = work.dates or ("", "")
        yield work.id, work.author, work.title, work.abbreviation, first, last, "|".join(work.genres), work.place


def _save(catalog: Catalog, language: Language, tables: str | None) -> None:
    catalog.save_setting(curators_setting(language), tables)
    changes.note_description(catalog, language.code)


def _unmatched_works(rows: Sequence[Row], works: Sequence[Work]) -> list[str]:
    keys = list({key for work in works for key in keys_of(work)})
    return [row["ids"] for row in rows if not Table("", works=[row]).work(keys)[0]]


def _unmatched_authors(rows: Sequence[Row], works: Sequence[Work], language: Language) -> list[str]:
    plugins = shipped(language.tables)
    names = {name for author in {work.author for work in works} for name in plugins.names_of(author)}
    return [row["name"] for row in rows if not Table("", authors=[row]).author(names)]


def _rows(text: str, language: Language) -> Iterator[dict[str, str]]:
    lines = StringIO(text, newline=None).readlines()
    start, separator, columns = _header(lines)
    traits = [facet.name for facet in language.facets if facet not in (AUTHOR, WORK, CENTURY, GENRE, PLACE)]
    known = AUTHOR_COLUMNS if "name" in columns else (*WORK_COLUMNS, *traits)
    if unknown := [column for column in columns if column and column not in (*known, "date", *_REMARKS)]:
        raise InputError(f"The table has columns that are not known: {quoted(unknown)}. Known: {', '.join(known)}.")
    reader = csv.reader(lines[start + 1 :], delimiter=separator, skipinitialspace=True, strict=True)
    try:
        for cells in reader:
            if any(map(str.strip, cells)):
                yield _row(columns, [" ".join(lines_of(cell)).strip() for cell in cells])
    except (InputError, csv.Error) as error:
        raise InputError(f"Line {start + 1 + reader.line_num}: {error}") from error


def _header(lines: list[str]) -> tuple[int, str, list[str]]:
    for number, line in enumerate(lines[:50]):
        for separator in ",;\t":
            names = [name.strip().strip('"').strip().lower() for name in line.split(separator)]
            columns = [_SYNONYMS.get(name, name) for name in names]
            if {"ids", "title"}.isdisjoint(columns):
                columns = ["name" if column == "author" else column for column in columns]
            if len(columns) > 1 and not {"ids", "name", "title"}.isdisjoint(columns):
                return number, separator, columns
    raise InputError("The table needs a header with the column “ids” for works, or “name” for authors.")


def _row(columns: list[str], cells: list[str]) -> dict[str, str]:
    if any(cells[len(columns) :]):
        raise InputError(
            "There are more cells than columns. Put quotation marks round a cell that holds the separator."
        )
    row = {column: cell for column, cell in zip(columns, cells, strict=False) if column not in ("", *_REMARKS) and cell}
    if "date" in row:
        row["earliest"] = row["latest"] = row.pop("date")
    if "title" in row and "ids" not in columns:
        row["ids"] = f"{row.pop('author', '')}/{row.pop('title')}"
    if not row.keys() & {"ids", "name"}:
        raise InputError("The row names no work or author.")
    dates_in(row)
    return row
