"""What in a TEI text is not the author's: notes, apparatus, translations and the editor's signposts."""

import re
from functools import lru_cache

from damsym.ingest.formats.tei.citations import DIVISIONS
from damsym.ingest.xml import Element, language_of, text_of

LEFT_OUT = frozenset(
    {"noteGrp", "witDetail", "wit", "listApp", "listWit", "listBibl", "listPerson", "castList"}
    | {"fw", "figure", "figDesc", "desc", "index", "am", "teiHeader", "front", "back"}
)
EDITORS_DIVISIONS = frozenset(["apparatus", "auctores", "autores", "bibliography", "mss", "sigla", "notes"])
EDITORS_HEADINGS = frozenset(["editorial", "alternate"])
EDITORS_LANGUAGES = frozenset(
    ["en", "eng", "de", "deu", "ger", "fr", "fra", "fre", "it", "ita", "es", "spa", "nl", "nld"]
)

_RULE = re.compile(r"\s*(?:[-=_]{5,}|- o\)O\(o -)\s*")


def is_left_out(element: Element) -> bool:
    match element.tag:
        case "note":
            return not is_commentary(element)
        case "rdg":
            return not _is_base_text(element)
        case "del":
            # What a scribe struck out is gone; what an editor brackets is still printed, and quoted.
            return element.get("rend", "merge") != "merge" or "hand" in element.attrib or _is_in(element, "subst")
        case "sic":
            following = element.getnext()
            return following is not None and following.tag == "corr" and not (element.tail or "").strip()
        case "bibl":
            return _is_in(element, "cit") or bool(re.search(r"\d", text_of(element)))
        case "head":
            is_number = text_of(element).rstrip(".").isdecimal()
            return is_number or element.get("type") in EDITORS_HEADINGS or _is_editors(element)
        case "p" | "l" | "ab" | "lg" | "rs":
            return is_in_editors_language(element) or (not len(element) and bool(_RULE.fullmatch(element.text or "")))
    return element.tag in LEFT_OUT or (element.tag in DIVISIONS and _is_editors(element))


def is_commentary(note: Element) -> bool:
    """An ancient commentary, printed in paragraphs with the text that it explains. A modern one names its source."""
    is_modern = "resp" in note.attrib or bool(language_of(note))
    return note.get("type") == "commentary" and "target" in note.attrib and note.find("p") is not None and not is_modern


def is_in_editors_language(element: Element) -> bool:
    return language_of(element).partition("-")[0] in EDITORS_LANGUAGES


def is_translation_beside_text(division: Element) -> bool:
    before = division.itersiblings(*DIVISIONS, preceding=True)
    return division.get("type") == "translation" and any(other.get("type") != "translation" for other in before)


def _is_editors(element: Element) -> bool:
    kinds = {element.get("type", "").lower(), element.get("subtype", "").lower()}
    return (
        is_in_editors_language(element)
        or not kinds.isdisjoint(EDITORS_DIVISIONS)
        or is_translation_beside_text(element)
        or _is_footnotes(element)
    )


def _is_footnotes(division: Element) -> bool:
    """Converted plain files keep footnotes in a division that begins "FN:". If text follows them there, all stays."""
    is_marked = len(division) > 0 and (division[0].text or "").lstrip().startswith("FN:")
    return is_marked and all(
        child.tag == "p" and not len(child) and "//" not in (child.text or "") for child in division
    )


def _is_base_text(reading: Element) -> bool:
    """An entry without a lemma gives the text first: if that reading names no witness, or if no entry has a lemma."""
    following = reading.getnext()
    if not (_is_in(reading, "app") and reading.getprevious() is None and following is not None):
        return False
    if following.tag != "rdg" or next(reading.itersiblings("lem"), None) is not None:
        return False
    return not reading.attrib or not _has_lemmas(reading.getroottree().getroot())


@lru_cache(1)
def _has_lemmas(document: Element) -> bool:
    return next(document.iter("lem"), None) is not None


def _is_in(element: Element, tag: str) -> bool:
    parent = element.getparent()
    return parent is not None and parent.tag == tag
