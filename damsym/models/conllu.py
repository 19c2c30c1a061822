"""Reads and writes CoNLL-U, and loses nothing of it."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from damsym.engine.errors import InputError

NONE = "_"
_USUAL_NUMBERS = frozenset(map(str, range(1, 200)))
_NUMBER = re.compile(r"[0-9]{1,6}(?:[-.][0-9]{1,6})?")


class Row(NamedTuple):
    """A token (id "3"), a written word of several tokens ("3-4") or an empty node ("3.1")."""

    id: str
    form: str
    lemma: str = NONE
    upos: str = NONE
    xpos: str = NONE
    features: str = NONE
    head: str = NONE
    relation: str = NONE
    graph: str = NONE
    misc: str = NONE

    @property
    def notes(self) -> dict[str, str]:
        """What MISC says."""
        return dict(note.split("=", 1) for note in self.misc.split("|") if "=" in note)


@dataclass(slots=True)
class Sentence:
    rows: list[Row]
    comments: list[str] = field(default_factory=list)
    """Whole lines, each with its #."""

    @property
    def tokens(self) -> list[Row]:
        return [row for row in self.rows if row.id.isdigit()]

    def written_words(self) -> Iterator[tuple[str, list[Row]]]:
        """Each with its tokens."""
        rows = (row for row in self.rows if "." not in row.id)
        for row in rows:
            first, _, last = row.id.partition("-")
            parts = [part for _, part in zip(range(int(first), int(last) + 1), rows, strict=False)] if last else [row]
            yield row.form, parts


def read(text: str) -> list[Sentence]:
    sentences = [Sentence([])]
    for number, line in enumerate(text.split("\n"), 1):
        line = line.rstrip("\r")
        if line.startswith("#"):
            sentences[-1].comments.append(line)
        elif line.strip():
            sentences[-1].rows.append(_row(line, number))
        elif sentences[-1].rows:
            sentences.append(Sentence([]))
    return [sentence for sentence in sentences if sentence.rows]


def write(sentences: Iterable[Sentence]) -> str:
    return "".join("\n".join([*sentence.comments, *map("\t".join, sentence.rows), "\n"]) for sentence in sentences)


def _row(line: str, number: int) -> Row:
    """A spreadsheet leaves cells empty, and may add some."""
    fields = line.split("\t")
    if len(fields) == len(Row._fields) and fields[0] in _USUAL_NUMBERS and "" not in fields:
        return Row._make(fields)
    fields = [field or NONE for field in line.rstrip("\t").split("\t")]
    if not (2 <= len(fields) <= len(Row._fields) and _NUMBER.fullmatch(fields[0])):
        raise InputError(
            f"Line {number} is not CoNLL-U, which has a token's number and nine more columns between tabs."
        )
    return Row(*fields)
