"""TEI XML, with CTS metadata where a corpus has it."""

from collections.abc import Iterator
from pathlib import Path

from damsym.engine.errors import InputError
from damsym.engine.language import Edition, Reader
from damsym.ingest import xml
from damsym.ingest.formats.tei.body import units_of
from damsym.ingest.formats.tei.citations import Scheme
from damsym.ingest.formats.tei.metadata import describe

ROOTS = ("TEI", "TEI.2", "teiCorpus")


def read_tei(path: Path) -> Iterator[Edition]:
    root = xml.parse(path)
    if root.tag not in ROOTS:
        raise InputError(f"It is XML, but not TEI: its root element is <{root.tag}>.")
    for document in root.iter("TEI", "TEI.2"):
        # Where the edition is marked, what stands beside it is the editor's: a preface, a commentary.
        parts = document.findall("text//body/div[@type='edition']") or document.findall("text//body")
        if not parts:
            raise InputError("It has no <body>.")
        yield describe(document, parts[0], path, units_of(parts, Scheme(document)))


READER = Reader(
    name="TEI", read=read_tei, shown_by=lambda head: xml.root_name(head) in ROOTS, suffixes=(".xml", ".tei")
)
