"""CoNLL-U, the format of Universal Dependencies. Each document, or each source that its comments name, is a work."""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from damsym.engine.errors import InputError
from damsym.engine.language import Dates, Edition, Reader, Unit, Work
from damsym.engine.language.edition import PARAGRAPH, SPACE
from damsym.ingest.decoding import decode
from damsym.ingest.documents import lines_of, title_of
from damsym.ingest.formats.proiel import TRAITS_BY_TAG

_COLUMNS = 10
_BEGINNING = re.compile(r"(?:(?:#.*|[ \t]*)\n)*+1(?:-\d+)?(?:\t[^\t\n]+){5}\t(?:\d+|_)(?:\t[^\t\n]+){3}$", re.MULTILINE)
_ID = re.compile(r"(\d{1,9})(?:([-.])(\d{1,9}))?")
_REFERENCE = re.compile(r"(?:^|\|)(?:ref|citation)=([^|]+)", re.IGNORECASE)
_RELEASE_NAME = re.compile(r"([a-z]{2,3})_\w+-ud-")
# Treebanks that come from PROIEL write "Work, division", or "Work, manuscript, division".
_SOURCE = re.compile(r"([^,]+(?:, Codex [^,]+)?), (.+)")
_UNFILLED = ("", "_", "n/a", "none", "unknown")
_CITING = ("citation", "citation_hierarchy", "citation_chapter", "ref", "reference")


class _Token(NamedTuple):
    form: str
    reference: str
    space: str


class _Sentence(NamedTuple):
    comments: dict[str, str]
    tokens: list[_Token]


def read_conllu(path: Path) -> Iterator[Edition]:
    release = _RELEASE_NAME.match(path.name)
    language = release[1] if release else ""
    works = _works(decode(path.read_bytes()), title_of(path))
    if not works:
        raise InputError("It has no sentences.")
    for work, units in works:
        yield Edition(id="", work=replace(work, traits=TRAITS_BY_TAG.get(language, {})), units=units, language=language)


def _works(text: str, file_title: str) -> list[tuple[Work, list[Unit]]]:
    """Treebanks are cut into parts for training, so a work's sentences need not lie together."""
    works: dict[tuple[str, str], Work] = {}
    units: dict[tuple[str, str], list[Unit]] = defaultdict(list)
    document = Work(id="", author="", title=file_title)
    for number, sentence in enumerate(_sentences(text), 1):
        comments = sentence.comments
        if number == 1 or {"newdoc", "newdoc id", "newdoc_id"} & comments.keys():
            document = _document(comments, file_title)
        source = _SOURCE.fullmatch(comments.get("source", ""))
        title = comments.get("citation_text") or (source[1] if source else document.title)
        if sentence.tokens or comments.get("text"):
            if (key := (document.author, title)) not in works:
                works[key] = replace(document, title=title)
            name = comments.get("sent_id") or str(number)
            citation = _first(comments, *_CITING) or (f"{source[2]}, sentence {name}" if source else name)
            units[key].extend(_units(sentence, citation))
    return [(work, units[key]) for key, work in works.items()]


def _document(comments: dict[str, str], file_title: str) -> Work:
    title = _first(comments, "title", "meta::title", "newdoc id", "newdoc_id", "newdoc") or file_title
    work = Work(id="", author=_first(comments, "author", "meta::author"), title=title)
    with suppress(InputError):
        dates = Dates.parse(_first(comments, "date_created", "created"))
        return replace(work, dates=dates, date_source="CoNLL-U comment")
    return work


def _first(comments: dict[str, str], *keys: str) -> str:
    return next((comments[key] for key in keys if comments.get(key, "").lower() not in _UNFILLED), "")


def _clean(text: str) -> str:
    return " ".join(filter(None, lines_of(text)))


def _sentences(text: str) -> Iterator[_Sentence]:
    comments: dict[str, str] = {}
    rows: list[tuple[int, str]] = []
    for number, line in enumerate([*re.split(r"\r\n?|\n", text.lstrip("\ufeff")), ""], 1):
        line = line.strip()
        # The blank line between two sentences is easily lost, as when files are joined.
        if rows and (not line or line.startswith("#")):
            yield _Sentence(comments, list(_tokens(rows)))
            comments, rows = {}, []
        if line.startswith("#"):
            key, _, value = line[1:].partition("=")
            key = key.strip()
            if key == "text" and key in comments:
                raise InputError(f"Line {number}: a second “# text” follows one that has no words listed.")
            comments[key] = _clean(value)
        elif line:
            rows.append((number, line))
    if "text" in comments:
        yield _Sentence(comments, [])


def _tokens(rows: list[tuple[int, str]]) -> Iterator[_Token]:
    """The words as written: a multiword token stands for its parts, and empty nodes are only understood."""
    covered = range(0)
    for number, row in rows:
        cells = row.split("\t")
        if len(cells) != _COLUMNS or not (place := _ID.fullmatch(cells[0])):
            raise InputError(f"Line {number}: a word needs {_COLUMNS} columns parted by tabs, with its number first.")
        first, sign, last = place.groups()
        if sign == "." or int(first) in covered:
            continue
        covered = range(int(first), int(last or first) + 1) if sign else range(0)
        reference = _REFERENCE.search(cells[-1])
        space = "" if "SpaceAfter=No" in cells[-1].split("|") else SPACE
        yield _Token(cells[1], reference[1].replace("_", " ").strip(". ") if reference else "", space)


def _units(sentence: _Sentence, citation: str) -> Iterator[Unit]:
    """A sentence, divided where its words' references change."""
    tokens = sentence.tokens
    text = sentence.comments.get("text") or _clean("".join(token.form + token.space for token in tokens))
    starts = [(0, next((token.reference for token in tokens if token.reference), citation))]
    end = 0
    for token in tokens:
        if (start := text.find(token.form, end)) < 0:
            break
        end = start + len(token.form)
        if token.reference not in ("", starts[-1][1]) and start > starts[-1][0]:
            starts.append((start, token.reference))
    opens = PARAGRAPH
    for (start, reference), (stop, _) in pairwise([*starts, (len(text), "")]):
        if words := text[start:stop].rstrip():
            yield Unit(reference, words, opens)
        opens = text[start + len(words) : stop]


def begins_conllu(head: str) -> bool:
    return bool(_BEGINNING.match(head))


READER = Reader(name="CoNLL-U", read=read_conllu, shown_by=begins_conllu, suffixes=(".conllu",))
