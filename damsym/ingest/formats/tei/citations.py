"""Which elements of a TEI document make up its citations, and where in them a reader stands."""

import re

from damsym.ingest.formats.tei.pages import Pages
from damsym.ingest.formats.tei.references import identified
from damsym.ingest.xml import Element

DIVISIONS = frozenset(["div", *(f"div{depth}" for depth in range(1, 8))])
USUAL_UNITS = ("book", "chapter", "section", "verse")
LABEL_UNIT = "label"
"""The unit of a number that is printed as a label. It cites only a text that has no other numbers."""

_PAGES_IN_A_UNIT_AT_MOST = 5

# The XPath comes from the file, so only this much of the language is run.
_STEP = r"//?(?:\w+|\*)(?:\[(?:@\w+=['\"][^'\"]*['\"]|self::\w+(?: or self::\w+)*)\])*"
_SIMPLE_PATH = re.compile(rf"(?:{_STEP}){{1,12}}")
_LEVEL = re.compile(r"""\[@n=['"]\$\d['"]\]""")


class Scheme:
    """How a document is cited: as it declares for CTS; or else by its identifiers, its numbered parts or its pages."""

    def __init__(self, document: Element) -> None:
        patterns = [
            p for p in document.iterfind("teiHeader//cRefPattern") if "#xpath" in p.get("replacementPattern", "")
        ]
        patterns.sort(key=lambda pattern: pattern.get("replacementPattern", "").count("$"))
        self.levels = _declared_levels(document, patterns[-1].get("replacementPattern", "")) if patterns else {}
        self.is_declared = bool(self.levels)
        self.references: dict[Element, str] = {}
        self.pages = Pages()
        self.needs_pages = False
        self._milestones = {pattern.get("n", "").lower(): level for level, pattern in enumerate(patterns)}
        if not self.is_declared:
            self._infer(document)

    def level_of_milestone(self, milestone: Element) -> int | None:
        is_cited = milestone.tag == "milestone" and milestone.get("n") and not milestone.get("edRef")
        level = self._milestones.get(milestone.get("unit", "").lower()) if is_cited else None
        # Where a division fills that level, a milestone of the same name counts something else.
        is_rival = level is not None and any(self.levels.get(outer) == level for outer in milestone.iterancestors())
        return None if is_rival else level

    def _infer(self, document: Element) -> None:
        elements = [element for body in document.iterfind("text//body") for element in body.iter("*")]
        units = [
            state.get("unit") or state.get("refunit") or "" for state in document.iterfind("teiHeader//refsDecl/*")
        ]
        self.levels, self._milestones = _structural_levels(elements, [unit.lower() for unit in units if unit])
        references = identified([e for e in elements if e.tag in ("div", "p", "ab", "lg", "l", "quote", "note")])
        divisions = {element: level for element, level in self.levels.items() if element.tag in DIVISIONS}
        if references and len(references) >= max(len(divisions), len(self.levels.keys() - references.keys()) // 2):
            self.references, self.levels = references, divisions
        if not self.levels and not self.references:
            self._milestones[LABEL_UNIT] = len(self._milestones)
        cited = len(self.levels) + len(self.references) + sum(self.level_of_milestone(e) is not None for e in elements)
        self.pages = Pages([element for element in elements if element.tag in ("pb", "cb", "lb")])
        # Inscriptions and papyri have no pages, and are cited by the lines of each face or fragment.
        has_only_faces = not self.pages.count and cited == len(divisions)
        self.needs_pages = has_only_faces or self.pages.count > _PAGES_IN_A_UNIT_AT_MOST * cited


class Position:
    """The citation of the place that a walk through the document has reached."""

    def __init__(self, scheme: Scheme) -> None:
        self.references: list[str] = []
        """The whole citations of the elements that the walk is in."""
        self.pages = scheme.pages
        self._scheme = scheme
        self._parts: dict[int, str] = {}

    def enter(self, level: int, name: str) -> None:
        self.leave(level)
        # Some editions repeat the chapter in the number of the section: 2, and within it 2.29.
        self._parts[level] = name if self._scheme.is_declared else name.removeprefix(f"{self._numbers()}.")

    def leave(self, level: int) -> None:
        self._parts = {outer: name for outer, name in self._parts.items() if outer < level}

    @property
    def next_level(self) -> int:
        return max(self._parts, default=-1) + 1

    def _numbers(self) -> str:
        return ".".join(self._parts.values())

    def __str__(self) -> str:
        numbers = self.references[-1] if self.references else self._numbers()
        if numbers and not self._scheme.needs_pages:
            return numbers
        page = str(self.pages)
        if numbers and not self.pages.has_begun:
            return numbers
        return ("." if page[:1].isdigit() else ", ").join(filter(None, (numbers, page)))


def _declared_levels(document: Element, replacement: str) -> dict[Element, int]:
    path = re.sub(r"\btei:", "", replacement.strip().removeprefix("#xpath(").removesuffix(")"))
    if not _SIMPLE_PATH.fullmatch(path) or path.count("//") > 3:
        return {}
    path = path.removeprefix("/TEI")
    levels: dict[Element, int] = {}
    for level, step in enumerate(_LEVEL.finditer(path)):
        found = document.xpath("." + _LEVEL.sub("[@n]", path[: step.end()]))
        assert isinstance(found, list)
        levels.update((element, level) for element in found if isinstance(element, Element))
    return levels


def _structural_levels(elements: list[Element], declared: list[str]) -> tuple[dict[Element, int], dict[str, int]]:
    numbered = [element for element in elements if re.search(r"\w", element.get("n", ""))]
    lines = [element for element in numbered if element.tag == "l" and not is_quoted(element)]
    if lines:
        # A card is a screenful in Perseus. The lines of a play or a single poem run on through its strophes.
        if declared and set(declared) <= {"line", "card"} and sum(line.get("n") == "5" for line in lines) < 2:
            return dict.fromkeys(lines, 0), {}
        declared = [unit for unit in declared if unit != "card"]
    levels: dict[Element, int] = {}
    divided: set[str] = set()
    for element in numbered:
        is_division = element.tag in DIVISIONS and element.get("type") not in ("edition", "translation")
        if is_division or (element.tag in ("p", "ab", "seg", "lg", "l") and _is_cited(element)):
            levels[element] = next((levels[outer] + 1 for outer in element.iterancestors() if outer in levels), 0)
            divided.add((element.get("subtype") or element.get("type") or "").lower())
    # Milestones subdivide the divisions. A unit that contains a division's unit is a rival numbering.
    units = list(dict.fromkeys(declared or USUAL_UNITS))
    inner = units[max((units.index(unit) + 1 for unit in divided if unit in units), default=0) :]
    below = max(levels.values(), default=-1) + 1
    return levels, {unit: level for level, unit in enumerate(inner, below)}


def is_quoted(element: Element) -> bool:
    """Lines quoted from a poet carry the poet's numbers."""
    return next(element.iterancestors("quote", "cit", "note"), None) is not None


def _is_cited(element: Element) -> bool:
    """A stanza's numbered lines are cited without it, and a verse without the letters of its quarters."""
    is_stanza = element.tag == "lg" and element.find("l[@n]") is not None
    is_quarter = element.tag == "seg" and any(True for _ in element.iterancestors("l"))
    return not (is_quoted(element) or is_stanza or is_quarter)
