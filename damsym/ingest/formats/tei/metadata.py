"""Whose text a TEI document is: from the `__cts__.xml` files beside it, and from its own header."""

import re
from collections.abc import Iterable
from pathlib import Path

from lxml import etree

from damsym.engine.errors import InputError
from damsym.engine.language import Dates, Edition, Unit, Work
from damsym.ingest import xml
from damsym.ingest.xml import Element, language_of, text_of

CTS_FILE = "__cts__.xml"

_URN = re.compile(r"(urn:cts:[^:\s]+:[^:.\s]+)\.([^:.\s]+)(\.[^:\s]+)?")
_VERSION_FILE = re.compile(r"[a-z]+\d+[a-z]?\.[a-z]+\d+[a-z]?\.[\w-]+?-([a-z]{3})\d+")
_YEAR = re.compile(r"-?\d{1,4}(?!\d)")
_NO_GENRE = ("", "genre missing")


def describe(document: Element, text: Element, path: Path, units: Iterable[Unit]) -> Edition:
    header = _first(document, "teiHeader")
    urn = _edition_urn(text, path)
    group_urn, work_urn = (match[1], f"{match[1]}.{match[2]}") if (match := _URN.fullmatch(urn)) else ("", "")
    group, work = _cts(path.parent.parent, group_urn), _cts(path.parent, work_urn)
    version = next((entry for entry in work if entry.get("urn") == urn), _first(work, "none"))
    source = _first(header, "fileDesc/sourceDesc")
    licence = _first(header, ".//availability/licence")
    return Edition(
        id=urn,
        work=Work(
            id=work_urn,
            author=_name(group.findall("groupname")) or text_of(header.find("fileDesc/titleStmt/author")),
            title=text_of(work.find("title")) or text_of(header.find("fileDesc/titleStmt/title")) or path.stem,
            dates=_dates(header) or _cts_dates(work),
            genres=_genres(header, work),
        ),
        units=units,
        language=_language(text, header, path) or language_of(version) or language_of(work),
        description=text_of(version.find("description")) or _imprint(source),
        licence=licence.get("target") or text_of(licence),
        is_transcription=[child.tag for child in source] == ["msDesc"],
    )


def _first(parent: Element, path: str) -> Element:
    """The element at the path, or an empty one."""
    found = parent.find(path)
    return etree.Element("absent") if found is None else found


def _edition_urn(text: Element, path: Path) -> str:
    for element in (text, *text.iterchildren("div"), *text.iterancestors()):
        for value in (element.get("n", ""), element.get("{http://www.w3.org/XML/1998/namespace}base", "")):
            if _URN.fullmatch(value.strip()):
                return value.strip()
    # Older files do not state their URN, but are named after it.
    for folder in (path.parent, path.parent.parent):
        if (folder / CTS_FILE).is_file() and _VERSION_FILE.fullmatch(path.stem):
            namespace, _, name = _parse_cts(folder).get("urn", "").rpartition(":")
            if name and path.stem.startswith(f"{name}."):
                return f"{namespace}:{path.stem}"
    return ""


def _cts(folder: Path, urn: str) -> Element:
    """The folder's CTS entry, if it is about this URN; a file may have been copied among others."""
    if urn and (folder / CTS_FILE).is_file() and (entry := _parse_cts(folder)).get("urn") == urn:
        return entry
    return etree.Element("absent")


def _parse_cts(folder: Path) -> Element:
    try:
        return xml.parse(folder / CTS_FILE)
    except InputError as error:
        raise InputError(f"Its metadata, {folder.name}/{CTS_FILE}, cannot be read. {error}") from error


def _name(names: list[Element]) -> str:
    return text_of(min(names, key=lambda name: language_of(name) not in ("eng", "en"), default=None))


def _language(text: Element, header: Element, path: Path) -> str:
    # The root's language is often just the header's.
    inner = (*text.findall("div[@type='translation']"), text, *text.iterancestors("body", "text"))
    if declared := next(filter(None, map(language_of, inner)), ""):
        return declared
    if match := _VERSION_FILE.fullmatch(path.stem):
        return match[1]
    used = header.findall("profileDesc/langUsage/language")
    return (used[0].get("ident") or used[0].get("id") or "") if len(used) == 1 else ""


def _dates(header: Element) -> Dates | None:
    """Only `creation` dates the work. Dates elsewhere in the header belong to the edition."""
    date = _first(header, "profileDesc/creation//date")
    first, last = (
        _YEAR.match(date.get(start) or date.get(end) or date.get("when") or "")
        for start, end in (("notBefore", "from"), ("notAfter", "to"))
    )
    if first and last:
        return Dates(*sorted((int(first[0]), int(last[0]))))
    return _written_dates(text_of(date))


def _cts_dates(work: Element) -> Dates | None:
    return _written_dates(text_of(work.find("structured-metadata/created")))


def _written_dates(text: str) -> Dates | None:
    try:
        return Dates.parse(text)
    except InputError:
        return None


def _genres(header: Element, work: Element) -> tuple[str, ...]:
    terms = [
        term
        for keywords in header.iterfind("profileDesc/textClass/keywords")
        for term in keywords.iter("term")
        if term.get("type") == "genre" or re.search("genre|comphistsem", keywords.get("scheme", ""), re.IGNORECASE)
    ]
    names = map(text_of, [*terms, *work.iterfind("structured-metadata/type")])
    return tuple(dict.fromkeys(name.capitalize() for name in names if name.lower() not in _NO_GENRE))


def _imprint(source: Element) -> str:
    """The printed edition or the manuscript, in a line."""
    fields = ("editor", "title", "pubPlace", "date", "settlement", "repository", "idno")
    named = [text for field in fields if (text := text_of(source.find(f".//{field}")))]
    return ", ".join(named) or text_of(source)[:300]
