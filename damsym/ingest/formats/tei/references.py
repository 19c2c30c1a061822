"""Citations that are written whole, after an abbreviation of the title: Manu_1.1, RV_1,1.1, manu.7.160cd."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from damsym.ingest.xml import XML_ID, Element

_IDENTIFIER = re.compile(r"\*?(?P<siglum>[^\d\s]*?[^\W\d_])[_.]+(?P<number>\d[\w.,*@:-]*?)\.?")
_LONGEST_IDENTIFIER = 80
_DIGITS = re.compile(r"\d{1,9}")
_NEARLY_ALL = 0.9


class Reference(NamedTuple):
    siglum: str
    number: str


class Citer:
    """Writes references without their siglum, unless it tells a text from its commentary or its interpolations."""

    def __init__(self, references: Iterable[Reference]) -> None:
        sigla = Counter(reference.siglum for reference in references)
        self._understood = {siglum for siglum, count in sigla.items() if count >= _NEARLY_ALL * sigla.total()}

    def __call__(self, reference: Reference) -> str:
        # int() reads the digits of any script, and drops the zeros that pad them.
        number = _DIGITS.sub(lambda digits: str(int(digits[0])), re.sub(r"[,| ]+", ".", reference.number))
        return number if reference.siglum in self._understood else f"{reference.siglum} {number}".strip()


def identified(elements: Sequence[Element]) -> dict[Element, str]:
    """The citations that elements have in their identifiers. A stanza is cited without the letters of its lines."""
    found: dict[Element, Reference] = {}
    for element in elements:
        is_line_of_stanza = element.tag == "l" and any(stanza in found for stanza in element.iterancestors("lg"))
        if not is_line_of_stanza and (reference := _reference(element)):
            found[element] = reference
    cite = Citer(found.values())
    citations = {element: cite(reference) for element, reference in found.items()}
    # A commentary is cited by the one sūtra that it shares a division with.
    for division in (element for element in elements if element.tag == "div"):
        quotes = division.findall("quote")
        if len(quotes) == 1 and quotes[0] in found:
            citations.setdefault(division, citations[quotes[0]])
    return citations


def _reference(element: Element) -> Reference | None:
    identifier = element.get(XML_ID) or element.get("target", "").removeprefix("#")
    # An xml:id cannot hold an asterisk, so the true form may stand in n.
    for name in (element.get("n", ""), identifier) if identifier else ():
        match = _IDENTIFIER.fullmatch(name) if len(name) <= _LONGEST_IDENTIFIER else None
        # Serial numbers such as "p_17" were made by a program, and cite nothing.
        if match and (not match["siglum"].islower() or "." in match["number"]):
            return Reference(match["siglum"], match["number"])
    return None
