"""Formats that are recognised only to be turned down, since another reader would take their markup for text."""

import re
from collections.abc import Iterator
from pathlib import Path

from damsym.engine.language import Edition, Reader
from damsym.ingest.decoding import decode
from damsym.ingest.readers import UnknownFormatError

_LITURGY = re.compile(r'\s*\{.*?"sections"\s*:\s*\[\s*\{[^{}]{0,500}"role"\s*:', re.DOTALL)
_TREETAGGER = re.compile(r"\s*<meta\s.*>\s*\n<")
_OFFICIUM_COMMAND = re.compile(r"^(?:!\*?\w|[&$][A-Z][a-z]|@[A-Z]\w+/)", re.MULTILINE)
_OFFICIUM_CUE = re.compile(r"^(?:[vVR]\. |\[[A-Z][\w ]+\] *$)", re.MULTILINE)


def _cause(head: str) -> str:
    if _LITURGY.match(head):
        return "It is liturgy JSON, a format that is not read. Save its prayers as plain text."
    if _TREETAGGER.match(head):
        return "It is TreeTagger SGML, a format that is not read. Add the TEI or CoNLL-U version of the text."
    if len(_OFFICIUM_COMMAND.findall(head)) >= 3 and len(_OFFICIUM_CUE.findall(head)) >= 2:
        return "It is Divinum Officium text, a format that is not read. Save its prayers alone as plain text."
    return ""


def refuse(path: Path) -> Iterator[Edition]:
    cause = _cause("\n".join(decode(path.read_bytes()).lstrip("\ufeff").splitlines()))
    raise UnknownFormatError(cause or "It is in a format that is not read.")


READER = Reader(name="refused formats", read=refuse, shown_by=lambda head: bool(_cause(head)))
