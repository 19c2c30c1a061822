"""Whose text a TEI document is: from the `__cts__.xml` files beside it, and from its own header."""

import re
from pathlib import Path

from damsym.engine.errors import InputError
from damsym.engine.language import Dates, Edition, Work
from damsym.engine.language.edition import UNCORRECTED
from damsym.ingest.formats.tei.identity import URN, VERSION_FILE, collection_id, cts_entry, edition_urn
from damsym.ingest.formats.tei.omissions import EDITORS_LANGUAGES, is_translation_beside_text
from damsym.ingest.xml import Element, first, language_of, text_of

_YEAR = re.compile(r"-?\d{1,4}(?!\d)")
_DIGITAL_AGE = 1950
_NO_GENRE = ("", "genre missing")
_TITLE_OF_THE_FILE = re.compile(r"(?: \((?:Greek|Latin)\))?\.? Machine readable text\.?$", re.IGNORECASE)
_DIALECT = re.compile(r"\b(?:Sahidic|Bohairic|Fayyumic|Akhmimic|Lycopolitan|Oxyrhynchite)\b")
_UNCORRECTED_OCR = re.compile(r"\b(?:uncorrected|raw) h?OCR\b", re.IGNORECASE)


def describe(document: Element, text: Element, path: Path) -> Edition:
    """The edition, as yet without its units."""
    header = first(document, "teiHeader")
    urn = edition_urn(text, path)
    group_urn, work_urn = (match[1], f"{match[1]}.{match[2]}") if (match := URN.fullmatch(urn)) else ("", "")
    group, work = cts_entry(path.parent.parent, group_urn), cts_entry(path.parent, work_urn)
    version = next((entry for entry in work if entry.get("urn") == urn), first(work, "none"))
    source = first(header, ".//sourceDesc")
    licence = first(header, ".//availability/licence")
    identifier = urn or collection_id(header, path)
    dates, date_source = _dating(header, work)
    dialect = _DIALECT.search(text_of(header.find("profileDesc/langUsage")))
    return Edition(
        id=identifier,
        work=Work(
            id=work_urn or identifier,
            author=_name(group.findall("groupname")) or _author(header),
            title=text_of(work.find("title")) or _title(header) or text_of(text.find("head")) or path.stem,
            dates=dates,
            date_source=date_source,
            genres=_genres(header, work),
            traits={"dialect": dialect[0]} if dialect else {},
        ),
        units=(),
        language=_language(text, header, path) or language_of(version) or language_of(work),
        description=text_of(version.find("description")) or _imprint(source),
        licence=licence.get("target") or first(licence, ".//ref").get("target") or text_of(licence),
        is_transcription=[child.tag for child in source] == ["msDesc"],
        traits=UNCORRECTED if _is_uncorrected(header) else {},
    )


def is_ocr(document: Element) -> bool:
    return "OCR" in text_of(document.find("teiHeader/fileDesc/titleStmt"))


def _is_uncorrected(header: Element) -> bool:
    status = first(header, "revisionDesc").get("status", "")
    return status.lower().startswith("uncorrected") or bool(_UNCORRECTED_OCR.search(text_of(header.find("fileDesc"))))


def _author(header: Element) -> str:
    """A commentary is its commentator's work, though the header names the author of its base text first."""
    authors = header.findall("fileDesc/titleStmt/author")
    return text_of(min(authors, key=lambda author: author.get("role") != "commentator", default=None))


def _title(header: Element) -> str:
    titles = header.findall("fileDesc/titleStmt/title")
    title = min(titles, key=lambda title: title.get("subtype") != "commentary", default=None)
    if title is None:
        return ""
    # "On Faith - ܬܚܘܝܬܐ": the original's title follows the one by which the work is known.
    return _TITLE_OF_THE_FILE.sub("", text_of(title).removesuffix(f" - {text_of(title.find('foreign'))}"))


def _name(names: list[Element]) -> str:
    return text_of(min(names, key=lambda name: language_of(name) not in ("eng", "en"), default=None))


def _language(text: Element, header: Element, path: Path) -> str:
    translations = [div for div in text.findall("div[@type='translation']") if not is_translation_beside_text(div)]
    # The root's language is often just the header's.
    inner = (*translations, text, *text.iterancestors("body", "text"))
    if declared := next(filter(None, map(language_of, inner)), ""):
        return declared
    if match := VERSION_FILE.fullmatch(path.stem):
        return match["language"]
    # The text's language is listed first, and then those of the notes.
    used = [entry.get("ident") or entry.get("id") or "" for entry in header.findall("profileDesc/langUsage/language")]
    return used[0] if used and EDITORS_LANGUAGES.issuperset(used[1:]) else ""


def _dating(header: Element, work: Element) -> tuple[Dates | None, str]:
    """Only `creation` dates the work. Dates elsewhere in the header belong to the edition or the manuscript."""
    date = next(first(header, "profileDesc/creation").iter("date", "origDate"), None)
    if date is not None and (dates := _dates(date)):
        return dates, "TEI header, date of the translation" if date.get("type") == "translation" else "TEI header"
    dates = _written_dates(text_of(work.find("structured-metadata/created")))
    return dates, "CTS metadata" if dates else ""


def _dates(date: Element) -> Dates | None:
    earliest, latest = (
        _YEAR.match(date.get(bound) or date.get(end) or date.get("when") or "")
        for bound, end in (("notBefore", "from"), ("notAfter", "to"))
    )
    if earliest and latest:
        # Some headers give the day on which the file was created.
        return Dates(*sorted((int(earliest[0]), int(latest[0])))) if int(earliest[0]) < _DIGITAL_AGE else None
    return _written_dates(text_of(date))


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
