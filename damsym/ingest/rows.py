"""Makes editions of a table's rows, whatever format the table came in. Columns are found by their names."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from damsym.engine.errors import InputError
from damsym.engine.language import Dates, Edition, Unit, Work
from damsym.engine.language.edition import LINE, PARAGRAPH
from damsym.engine.messages import quoted
from damsym.ingest.documents import lines_of, title_of, units_of
from damsym.ingest.readers import UnknownFormatError

# "verse", "passage" and the like hold the text in some tables and its number in others.
_TEXT_OR_NUMBER = ("passage", "paragraph", "sentence", "verse", "line")
TEXT = ("text", "content", "contents", "body", "fulltext", "versetext", "textus", "texte", "testo", *_TEXT_OR_NUMBER)
_CITATION = ("citation", "cite", "ref", "reference", "locus", "location")
_LEVELS = ("part", "canto", "poem", "letter", "act", "scene", "chapter", "section", *_TEXT_OR_NUMBER)
_ID = ("id", "urn", "page")
_BOOK = ("book",)
_AUTHOR = ("author", "authorname")
_TITLE = ("work", "worktitle", "title")
_DATE = ("date", "dates", "year")
_GENRE = ("genre", "genres")
_LANGUAGE = ("language", "lang")
NAMES = frozenset(TEXT + _CITATION + _LEVELS + _ID + _BOOK + _AUTHOR + _TITLE + _DATE + _GENRE + _LANGUAGE)

# What spreadsheets, R, pandas and people write for an empty cell.
_UNKNOWN = frozenset(["-", "–", "—", "?", "NA", "N/A", "n/a", "#N/A", "NaN", "nan", "NULL", "null", "None", "\\N"])
_UNDATED = frozenset(["", "unknown", "undated", "n.d."])
_ROWS_TO_JUDGE_BY = 200


class Row(NamedTuple):
    line: int
    cells: Mapping[int, str]
    """By the column's position."""

    def value(self, column: int | None) -> str:
        value = "" if column is None else " ".join(filter(None, lines_of(self.cells.get(column, ""))))
        return "" if value in _UNKNOWN else value

    def number(self, column: int | None) -> str:
        """A column of whole numbers with gaps is exported as 397.0."""
        return self.value(column).removesuffix(".0")


def key_of(name: str) -> str:
    """Makes one name of "Verse no.", "verse_number" and "VERSE"."""
    return re.sub(r"(?<=.)(?:number|num|no|nr)$", "", re.sub(r"[\W_]+", "", name.casefold()))


def text_column(names: Sequence[str], rows: Sequence[Row]) -> int:
    named = [column for column, name in enumerate(names) if key_of(name) in TEXT]
    fitting = [column for column in named if _holds_words(column, rows)]
    if len(fitting) > 1:
        raise InputError(
            f"Several columns could hold the text: {quoted([names[column] for column in fitting])}. "
            "Call the right one “text”, and rename the others."
        )
    fitting = fitting or [column for column in named if key_of(names[column]) not in _TEXT_OR_NUMBER]
    if not fitting:
        columns = quoted([name.strip()[:40] for name in names if name.strip()], 15) or "none"
        raise UnknownFormatError(f"It is a table with no column called “text”. Its columns are: {columns}.")
    return fitting[0]


def _holds_words(column: int, rows: Sequence[Row]) -> bool:
    """As against numbers and references, such as "12", "xii" or "Genesis 1:1"."""
    cells = [cell for row in rows[:_ROWS_TO_JUDGE_BY] if (cell := row.value(column))]
    references = [cell for cell in cells if re.fullmatch(r"(?:\S+ ){0,3}\S*\d\w?|[IVXLC]+|[ivxlc]+", cell[:200])]
    return 2 * len(references) < len(cells)


class Table:
    def __init__(self, names: Sequence[str], rows: Sequence[Row]) -> None:
        self._rows = rows
        self.text = text_column(names, rows)
        self._columns = {key_of(name): at for at, name in reversed(list(enumerate(names))) if at != self.text}

    def editions(self, path: Path) -> Iterator[Edition]:
        """One for each author, title and language. All are checked first, so that a faulty table adds nothing."""
        groups: dict[tuple[str, ...], list[Row]] = defaultdict(list)
        names: dict[tuple[str, ...], list[str]] = {}
        for row, named in zip(self._rows, self._names(), strict=True):
            if row.value(self.text):
                groups[key := tuple(map(_folded, named))].append(row)
                names.setdefault(key, named)
        if not groups:
            raise InputError("It has no text.")
        editions = []
        for key, rows in groups.items():
            author, title, language = names[key]
            editions.append(Edition("", self._work(author, title or title_of(path), rows), self._units(rows), language))
        return iter(editions)

    def _names(self) -> Iterator[list[str]]:
        """Each row's author, title and language. Merged cells are exported as a value in their first row only."""
        columns = [self._column(names) for names in (_AUTHOR, _TITLE, _LANGUAGE)]
        written = [list(map(row.value, columns)) for row in self._rows]
        works = [tuple(map(_folded, named[:2])) for named in written if any(named[:2])]
        # Where a work is named again in its later rows, a blank is a work unknown.
        is_merged = len(set(works)) == len(works)
        last = ["", "", ""]
        for named in written:
            yield (last := [*last[:2], named[2] or last[2]] if is_merged and not any(named[:2]) else named)

    def _column(self, names: Sequence[str]) -> int | None:
        return next((self._columns[name] for name in names if name in self._columns), None)

    def _work(self, author: str, title: str, rows: Sequence[Row]) -> Work:
        date, genre = self._column(_DATE), self._column(_GENRE)
        years = [year for row in rows for year in _years(row, date)]
        genres = [name.strip() for row in rows for name in re.split("[|;]", row.value(genre))]
        return Work(
            id="",
            author=author,
            title=title,
            dates=Dates(min(years), max(years)) if years else None,
            genres=tuple(dict.fromkeys(filter(None, genres))),
            date_source="the table's date column" if years else "",
        )

    def _units(self, rows: Sequence[Row]) -> Iterator[Unit]:
        citation, book, identifier = self._column(_CITATION), self._column(_BOOK), self._column(_ID)
        levels = [self._columns[name] for name in _LEVELS if name in self._columns]
        # Sentences run on from one numbered verse or line to the next.
        opens = PARAGRAPH if self._column(("verse", "line")) is None else LINE
        for number, row in enumerate(rows, 1):
            place = ".".join(filter(None, map(row.number, levels))) or row.number(identifier) or str(number)
            if name := row.number(book):
                place = f"{name}{'.' if name.isdigit() else ' '}{place}"
            yield from units_of(row.value(citation) or place, row.cells[self.text], opens)


def _folded(name: str) -> str:
    """A name that is typed again in every row is not always typed alike."""
    return normalize("NFKC", name).casefold().rstrip(".")


def _years(row: Row, column: int | None) -> tuple[int, ...]:
    written = row.value(column)
    try:
        return () if written.casefold() in _UNDATED else Dates.parse(written)
    except InputError as error:
        raise InputError(f"Line {row.line}: {error}") from error
