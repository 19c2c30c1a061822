"""OpenITI mARkdown. A file is one version of a book, and is named 0505Ghazali.Munqidh.JK009330-ara1."""

import re
from collections.abc import Iterator
from pathlib import Path

from damsym.engine.language import Edition, Reader
from damsym.ingest.decoding import decode
from damsym.ingest.formats.openiti.citations import units
from damsym.ingest.formats.openiti.markup import paragraphs
from damsym.ingest.formats.openiti.metadata import edition
from damsym.ingest.readers import UnknownFormatError

_HEADER_END = "#META#Header#End#"
_TEXT = re.compile(rf"^[ \t]*(?:#{{6}}OpenITI#|{_HEADER_END})", re.MULTILINE)
_RECORD = re.compile(r"\s*\d\d#(?:AUTH|BOOK|VERS)#")
# A version's file gains a suffix as its annotation advances, and earlier stages may be left beside it.
_STAGES = (".mARkdown", ".completed", ".inProgress", "")


def read_openiti(path: Path) -> Iterator[Edition]:
    text = decode(path.read_bytes()).lstrip("\ufeff")
    if _RECORD.match(text):
        raise UnknownFormatError("It is an OpenITI metadata record, which is read with the text beside it.")
    header, end, body = text.partition(_HEADER_END)
    yield edition(path, header, units(paragraphs(body if end else header)))


def _stages(path: Path) -> list[Path]:
    version = path.stem if path.suffix in _STAGES else path.name
    return [stage for suffix in _STAGES if (stage := path.with_name(version + suffix)).is_file()]


READER = Reader(
    name="OpenITI mARkdown",
    read=read_openiti,
    shown_by=lambda head: bool(_TEXT.search(head) or _RECORD.match(head)),
    companions=_stages,
)
