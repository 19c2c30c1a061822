"""Tables of authors and works: what a plugin ships, and what a curator says instead."""

import csv
import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from fnmatch import translate
from functools import cache
from pathlib import Path

from damsym.engine.errors import InputError
from damsym.engine.language import Dates, Work

Row = Mapping[str, str]

ANONYMOUS = "Anonymous"

AUTHOR_COLUMNS = ("name", "aliases", "abbreviation", "earliest", "latest", "genre", "place")
WORK_COLUMNS = ("ids", "author", "title", "abbreviation", "earliest", "latest", "genre", "place")

_NOT_IN_A_NAME = re.compile(r"[^\w/*]|[_\u02b0-\u02ff]")


def listed(cell: str) -> list[str]:
    return [item.strip() for item in cell.split("|") if item.strip()]


def dates_in(row: Row) -> Dates | None:
    first, last = row.get("earliest"), row.get("latest")
    if not first and not last:
        return None
    if not first or not last:
        raise InputError("Give both the earliest and the latest year.")
    dates = Dates(Dates.parse(first).earliest, Dates.parse(last).latest)
    if dates.earliest > dates.latest:
        raise InputError(f"The years run backwards, from {first} to {last}. Years BCE are negative.")
    return dates


def name_key(name: str) -> str:
    """Names are compared without case, accents or punctuation."""
    return _NOT_IN_A_NAME.sub("", unicodedata.normalize("NFKD", name.casefold()))


class Table:
    def __init__(self, source: str, authors: Sequence[Row] = (), works: Sequence[Row] = ()) -> None:
        self.source = source
        """How the table is named to a reader, as the source of a date."""
        self._authors = {name_key(alias): row for row in authors for alias in listed(row.get("aliases", ""))}
        self._authors |= {name_key(row["name"]): row for row in authors}
        self._works: dict[str, tuple[Row, int]] = {}
        self._patterns: list[tuple[re.Pattern[str], Row]] = []
        for row in works:
            for rank, key in enumerate(map(_work_key, listed(row["ids"]))):
                if "*" in key:
                    self._patterns.append((re.compile(translate(key)), row))
                else:
                    self._works.setdefault(key, (row, rank))

    def author(self, names: Iterable[str]) -> Row:
        """The row for the first of these names that has one."""
        return next((row for name in names if (row := self._authors.get(name_key(name)))), {})

    def names_of(self, author: str) -> list[str]:
        """A name, and the others under which this table knows the same author."""
        row = self.author([author])
        return [author, *listed(f"{row.get('name', '')}|{row.get('aliases', '')}")]

    def work(self, keys: Sequence[str]) -> tuple[Row, int | None]:
        """A work's row and, unless a wildcard found it, which of the row's ids it has."""
        for key in keys:
            if key in self._works:
                return self._works[key]
        return next((row for pattern, row in self._patterns if any(map(pattern.match, keys))), {}), None


def keys_of(work: Work) -> list[str]:
    """The ways in which a table may point to a work."""
    keys = [work.id, work.id.rpartition(":")[2]] if work.id.startswith("urn:cts:") else [work.id]
    authors = [work.author] if work.author else ["", ANONYMOUS]
    return [*keys, *(_work_key(f"{author}/{work.title}") for author in authors)]


def shipped_rows(folder: Path | None, name: str) -> list[Row]:
    """The rows of one of a plugin's tables; none if it has no such table."""
    if folder is None or not (folder / name).is_file():
        return []
    with (folder / name).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file, restval=""))


@cache
def shipped(folder: Path | None) -> Table:
    authors, works = shipped_rows(folder, "authors.csv"), shipped_rows(folder, "works.csv")
    return Table("DaMSym's table (model-labelled)", authors, works)


def _work_key(key: str) -> str:
    """Identifiers are exact; "Author/Title" is compared like a name."""
    return name_key(key) if "/" in key and not re.match(r"\w+:\S", key) else key
