"""Walks a TEI text, keeping what the edition prints as the author's and leaving out notes and apparatus."""

import re
from collections.abc import Iterator, Sequence

from damsym.engine.language import Unit
from damsym.ingest import flow
from damsym.ingest.flow import Flow
from damsym.ingest.formats.tei.citations import DIVISIONS, Position, Scheme
from damsym.ingest.xml import Element, entity_text, language_of, text_of

LEFT_OUT = frozenset(
    [
        "note",
        "noteGrp",
        "rdg",
        "witDetail",
        "wit",
        "listApp",
        "listWit",
        "listBibl",
        "listPerson",
        "castList",
        "fw",
        "figure",
        "figDesc",
        "desc",
        "index",
        "am",
        "teiHeader",
        "front",
        "back",
    ]
)
EDITORS_DIVISIONS = frozenset(["apparatus", "bibliography", "mss", "sigla", "notes"])
EDITORS_LANGUAGES = frozenset(
    ["en", "eng", "de", "deu", "ger", "fr", "fra", "fre", "it", "ita", "es", "spa", "nl", "nld"]
)
PARAGRAPHS = DIVISIONS | {
    "p",
    "ab",
    "lg",
    "sp",
    "item",
    "label",
    "argument",
    "opener",
    "closer",
    "trailer",
    "row",
}
CHOICES = ("corr", "expan", "reg")
"""Of the alternatives in a <choice>, the editor's."""


def units_of(parts: Sequence[Element], scheme: Scheme) -> Iterator[Unit]:
    walk = _Walk(scheme)
    for part in parts:
        walk.visit(part)
    yield from walk.flow.units()


class _Walk:
    def __init__(self, scheme: Scheme) -> None:
        self.flow = Flow()
        self._write = self.flow.write
        self._scheme = scheme
        self._position = Position()

    def visit(self, element: Element) -> None:
        tag = element.tag
        if tag in ("lb", "pb", "cb", "milestone"):
            self._milestone(element)
        elif not isinstance(tag, str):
            self._write(entity_text(element))
        elif tag in LEFT_OUT or (tag in _MAY_BE_LEFT_OUT and _is_left_out(element)):
            # Text may touch a note on both sides, and be two words. A cancelled letter lies within one.
            self._write(flow.WORD_END if tag in ("note", "bibl") else "")
        elif (level := self._level(element)) is not None:
            self._position.enter(level, _number(element))
            self.flow.cite(str(self._position))
            self._element(element)
            self._position.leave(level)
            self.flow.cite(str(self._position))
        else:
            self._element(element)

    def _level(self, element: Element) -> int | None:
        level = self._scheme.levels.get(element)
        if level is None and element.tag in DIVISIONS and element.get("subtype") and not element.get("n"):
            # An unnumbered preface is cited by name, unless numbered parts lie within it.
            is_leaf = not any(inner in self._scheme.levels for inner in element.iterdescendants())
            return self._position.next_level if is_leaf else None
        return level

    def _milestone(self, element: Element) -> None:
        if element.get("break") == "no":
            self._write(flow.NO_BREAK)
        elif element.tag == "lb":
            self._write(flow.PRINTED_LINE)
        elif element.tag != "milestone":
            self._write(flow.PRINTED_PAGE)
        if element.tag == "milestone" and element.get("n") and not element.get("edRef"):
            level = self._scheme.milestones.get(element.get("unit", "").lower())
            if level is not None:
                self._position.enter(level, _number(element))
                self.flow.cite(str(self._position))

    def _element(self, element: Element) -> None:
        tag = element.tag
        if tag in PARAGRAPHS:
            self._between(flow.PARAGRAPH, element, flow.PARAGRAPH)
        elif tag == "l":
            self._between(flow.VERSE, element, flow.VERSE)
        elif tag == "head":
            self._between(flow.HEADING, element, flow.END)
        elif tag in ("speaker", "stage"):
            self._between(flow.LABEL, element, flow.END)
        elif tag in ("w", "cell"):
            self._between(flow.WORD_END, element, flow.WORD_END)
        elif tag == "gap":
            self._write("…")
        elif tag == "space":
            self._write(" ")
        elif (kept := _chosen_children(element)) is not None:
            for child in kept:
                self.visit(child)
        else:
            self._content(element)

    def _between(self, opening: str, element: Element, closing: str) -> None:
        self._write(opening)
        self._content(element)
        self._write(closing)

    def _content(self, element: Element) -> None:
        if text := element.text:
            self._write(text)
        for child in element:
            self.visit(child)
            if text := child.tail:
                self._write(text)


_MAY_BE_LEFT_OUT = DIVISIONS | {"head", "del", "sic", "bibl"}


def _is_left_out(element: Element) -> bool:
    match element.tag:
        case "del":
            # What a scribe struck out is gone; what an editor brackets is still printed, and quoted.
            return element.get("rend", "merge") != "merge" or "hand" in element.attrib or _is_in(element, "subst")
        case "sic":
            following = element.getnext()
            return following is not None and following.tag == "corr" and not (element.tail or "").strip()
        case "bibl":
            return _is_in(element, "cit") or bool(re.search(r"\d", text_of(element)))
    kinds = {element.get("type", "").lower(), element.get("subtype", "").lower()}
    return language_of(element) in EDITORS_LANGUAGES or not kinds.isdisjoint(EDITORS_DIVISIONS)


def _chosen_children(element: Element) -> list[Element] | None:
    """The children to read, where an element holds alternatives and the white space between them is layout."""
    match element.tag:
        case "choice":
            return [child for tag in CHOICES for child in element.iterchildren(tag)][:1] or list(element)[:1]
        case "subst":
            return list(element)
        case "expan" if element.find("ex") is not None and text_of(element.find("abbr")).endswith("."):
            # Perseus writes "A." and then the whole word, "Auli".
            return element.findall("ex")
    return None


def _is_in(element: Element, tag: str) -> bool:
    parent = element.getparent()
    return parent is not None and parent.tag == tag


def _number(element: Element) -> str:
    return " ".join(element.get("n", "").split()) or f"[{element.get('subtype')}]"
