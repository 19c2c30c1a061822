"""DIACU: Church Slavonic documents in one JSON file. Each is a work, cited by its lines that are not blank."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from damsym.engine.errors import InputError
from damsym.engine.language import Edition, Reader, Unit, Work
from damsym.engine.language.edition import LINE
from damsym.ingest.decoding import decode
from damsym.ingest.documents import lines_of

_BEGINNING = re.compile(r'\s*\{.*?"Documents"\s*:\s*\[\s*\{', re.DOTALL)
_STYLE = re.compile(r"</?[a-zA-Z]>")


def read_diacu(path: Path) -> Iterator[Edition]:
    for number, document in enumerate(_documents(path), 1):
        if units := list(_lines(document["Content"])):
            title = _fact(document, "Title") or _fact(document, "Original_title") or f"Document {number}"
            traits = {"variety": variety} if (variety := _fact(document, "Epoch")) else {}
            yield Edition(
                id="",
                work=Work(id="", author="", title=title, place=_fact(document, "Area"), traits=traits),
                units=units,
                language="cu",
                # The century may be the manuscript's, so it does not date the work.
                description="; ".join(filter(None, (_fact(document, "Century"), _fact(document, "Source")))),
                licence="That of its source, as DIACU states",
            )


def _documents(path: Path) -> list[dict[str, Any]]:
    try:
        documents = json.loads(decode(path.read_bytes()).lstrip("\ufeff")).get("Documents")
    except (ValueError, RecursionError) as error:
        raise InputError(f"It is not valid JSON: {error}.") from error
    if not isinstance(documents, list):
        raise InputError("It has no list of “Documents” at its top level.")
    for number, document in enumerate(documents, 1):
        if not (isinstance(document, dict) and isinstance(document.get("Content"), str)):
            raise InputError(f"Document {number} has no text under “Content”.")
    return documents


def _fact(document: dict[str, Any], name: str) -> str:
    value = " ".join(filter(None, lines_of(str(document.get(name) or ""))))
    return "" if value.lower() in ("not given", "unknown") else value


def _lines(content: str) -> Iterator[Unit]:
    lines = filter(None, lines_of(_STYLE.sub("", content)))
    return (Unit(str(number), line, LINE) for number, line in enumerate(lines, 1))


def _is_shown_by(head: str) -> bool:
    return bool(_BEGINNING.match(head)) and any(key in head for key in ('"Content"', '"Epoch"'))


READER = Reader(name="DIACU JSON", read=read_diacu, shown_by=_is_shown_by)
