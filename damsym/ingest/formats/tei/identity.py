"""The identifier of a TEI document: its CTS URN, or its name in a collection that has stable ones."""

import re
from pathlib import Path

from lxml import etree

from damsym.engine.errors import InputError
from damsym.ingest import xml
from damsym.ingest.xml import Element, text_of

CTS_FILE = "__cts__.xml"
URN = re.compile(r"(urn:cts:[^:\s]+:[^:.\s]+)\.([^:.\s]+)(\.[^:\s]+)?")
VERSION_FILE = re.compile(r"(?P<canon>[a-z]+)\d+[a-z]?\.[a-z]+\d+[a-z]?\.[\w-]+?-(?P<language>[a-z]{3})\d+")

_NAMESPACES = {"phi": "latinLit", "stoa": "latinLit", "tlg": "greekLit"}
_SYRIAC_CORPUS = re.compile(r"syriaccorpus\.org/(\d+)")


def edition_urn(text: Element, path: Path) -> str:
    for element in (text, *text.iterchildren("div"), *text.iterancestors()):
        for value in (element.get("n", ""), element.get("{http://www.w3.org/XML/1998/namespace}base", "")):
            if URN.fullmatch(value.strip()):
                return value.strip()
    # Older files do not state their URN, but are named after it.
    if not (named := VERSION_FILE.fullmatch(path.stem)):
        return ""
    for folder in (path.parent, path.parent.parent):
        if (folder / CTS_FILE).is_file():
            namespace, _, name = _parse_cts(folder).get("urn", "").rpartition(":")
            if name and path.stem.startswith(f"{name}."):
                return f"{namespace}:{path.stem}"
    return f"urn:cts:{_NAMESPACES[named['canon']]}:{path.stem}" if named["canon"] in _NAMESPACES else ""


def collection_id(header: Element, path: Path) -> str:
    publication = text_of(header.find("fileDesc/publicationStmt"))
    if number := _SYRIAC_CORPUS.search(publication):
        # Headers were copied from one text to the next, at times with the number; the file's name is right.
        return f"syriac:{path.stem if path.stem.isdecimal() else number[1]}"
    # SARIT took texts from GRETIL, and says so.
    for collection in ("SARIT", "GRETIL"):
        if collection in publication:
            return f"{collection.lower()}:{path.stem}"
    return ""


def cts_entry(folder: Path, urn: str) -> Element:
    """The folder's CTS entry, if it is about this URN; a file may have been copied among others."""
    if urn and (folder / CTS_FILE).is_file() and (entry := _parse_cts(folder)).get("urn") == urn:
        return entry
    return etree.Element("absent")


def _parse_cts(folder: Path) -> Element:
    try:
        return xml.parse(folder / CTS_FILE)
    except InputError as error:
        raise InputError(f"Its metadata, {folder.name}/{CTS_FILE}, cannot be read. {error}") from error
