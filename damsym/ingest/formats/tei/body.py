"""Walks a TEI text, writing what the edition prints under the citation that it has there."""

import re
from collections.abc import Iterator, Sequence

import regex

from damsym.engine.language import Unit
from damsym.ingest import flow
from damsym.ingest.flow import Flow
from damsym.ingest.formats.tei.citations import DIVISIONS, Position, Scheme
from damsym.ingest.formats.tei.omissions import is_left_out
from damsym.ingest.xml import Element, entity_text, text_of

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
    "note",
}
CHOICES = ("corr", "expan", "reg")
"""Of the alternatives in a <choice>, the editor's."""

_COPTIC = regex.compile(r"\p{Coptic}")
_HYPHEN_AT_LINE_END = re.compile(r"-[ \t\r]*\n")


def units_of(parts: Sequence[Element], scheme: Scheme, is_ocr: bool) -> Iterator[Unit]:
    follows_print = is_ocr or any(next(part.iter("lb", "pb"), None) is not None for part in parts)
    walk = _Walk(scheme, Flow(follows_print=follows_print or scheme.is_declared), is_ocr)
    walk.cite()
    for part in parts:
        walk.visit(part)
    yield from walk.flow.units()


class _Walk:
    def __init__(self, scheme: Scheme, text: Flow, is_ocr: bool) -> None:
        self.flow = text
        self._write = text.write
        self._scheme = scheme
        self._position = Position(scheme)
        self._is_ocr = is_ocr
        self._in_bound_group = False

    def visit(self, element: Element) -> None:
        tag = element.tag
        if tag in ("lb", "pb", "cb", "milestone"):
            self._milestone(element)
        elif not isinstance(tag, str):
            self._write(entity_text(element))
        elif is_left_out(element):
            # Text may touch a note on both sides, and be two words. A cancelled letter lies within one.
            self._write(flow.WORD_END if tag in ("note", "bibl") else "")
        elif (reference := self._scheme.references.get(element)) is not None:
            self._position.references.append(reference)
            self.cite()
            self._element(element)
            self._position.references.pop()
            self.cite()
        elif (level := self._level(element)) is not None:
            self._position.enter(level, _number(element))
            self.cite()
            self._element(element)
            self._position.leave(level)
            self.cite()
        else:
            self._element(element)

    def cite(self) -> None:
        self.flow.cite(str(self._position))

    def _level(self, element: Element) -> int | None:
        level = self._scheme.levels.get(element)
        if level is None and element.tag in DIVISIONS and element.get("subtype") and not element.get("n"):
            # An unnumbered preface is cited by name, unless numbered parts lie within it.
            is_leaf = not any(inner in self._scheme.levels for inner in element.iterdescendants())
            return self._position.next_level if is_leaf else None
        return level

    def _milestone(self, element: Element) -> None:
        if not self._in_bound_group:
            self._write(self._break(element))
        if element.get("unit") == "speaker":
            self._write(f"{flow.LABEL}{element.get('n', '')}{flow.END}")
        if self._position.pages.turn(element):
            self.cite()
        elif (level := self._scheme.level_of_milestone(element)) is not None:
            self._position.enter(level, _number(element))
            self.cite()

    def _break(self, milestone: Element) -> str:
        if milestone.get("break") == "no":
            return flow.NO_BREAK
        return {"lb": flow.PRINTED_LINE, "milestone": ""}.get(milestone.tag, flow.PRINTED_PAGE)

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
        elif tag in ("w", "s", "cl", "cell") and not self._in_bound_group:
            self._between(flow.WORD_END, element, flow.WORD_END)
        elif tag == "phr" and _COPTIC.search(text_of(element)) and not self._in_bound_group:
            # Coptic writes articles, prepositions and tense markers as one word with what they govern.
            self._in_bound_group = True
            self._between(flow.WORD_END, element, flow.WORD_END)
            self._in_bound_group = False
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
            self._text(text)
        for child in element:
            self.visit(child)
            if text := child.tail:
                self._text(text)

    def _text(self, text: str) -> None:
        if self._in_bound_group:
            text = "".join(text.split())
        elif self._is_ocr:
            # OCR keeps the printed lines, but may mark only every fifth.
            text = _HYPHEN_AT_LINE_END.sub(f"-{flow.PRINTED_LINE}", text)
        self._write(text)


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


def _number(element: Element) -> str:
    return " ".join(element.get("n", "").split()) or f"[{element.get('subtype')}]"
