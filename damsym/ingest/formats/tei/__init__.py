"""TEI XML, with CTS metadata where a corpus has it."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from damsym.engine.errors import InputError
from damsym.engine.language import Edition, Reader, Unit
from damsym.ingest import xml
from damsym.ingest.formats.tei.body import units_of
from damsym.ingest.formats.tei.citations import Scheme
from damsym.ingest.formats.tei.foreign import set_apart
from damsym.ingest.formats.tei.markers import cite_by_markers
from damsym.ingest.formats.tei.metadata import describe, is_ocr
from damsym.ingest.formats.tei.numbering import count_paragraphs, supply_numbers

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
        if included := [link.get("href") for part in parts for link in part.iter("include") if link.get("href")]:
            raise InputError(f"It includes {included[0]}, and no other file is read. Run `xmllint --xinclude` first.")
        edition = describe(document, parts[0], path)
        yield replace(edition, units=_units(document, parts, edition.language))


def _units(document: xml.Element, parts: list[xml.Element], language: str) -> Iterator[Unit]:
    for part in parts:
        set_apart(part, language)
        supply_numbers(part)
    scheme = Scheme(document)
    units = units_of(parts, scheme, is_ocr(document) and not scheme.is_declared)
    yield from units if scheme.is_declared else count_paragraphs(list(cite_by_markers(units)))


READER = Reader(
    name="TEI", read=read_tei, shown_by=lambda head: xml.root_name(head) in ROOTS, suffixes=(".xml", ".tei")
)
