"""Which elements of a TEI document make up its citations, and where in them a reader stands."""

import re

from damsym.ingest.xml import Element

DIVISIONS = frozenset(["div", *(f"div{depth}" for depth in range(1, 8))])
USUAL_UNITS = ("book", "chapter", "section", "verse")

# The XPath comes from the file, so only this much of the language is run.
_STEP = r"//?(?:\w+|\*)(?:\[(?:@\w+=['\"][^'\"]*['\"]|self::\w+(?: or self::\w+)*)\])*"
_SIMPLE_PATH = re.compile(rf"(?:{_STEP}){{1,12}}")
_LEVEL = re.compile(r"""\[@n=['"]\$\d['"]\]""")


class Scheme:
    """The levels of citation that a document declares for CTS; or else its numbered divisions and lines."""

    def __init__(self, document: Element) -> None:
        patterns = [
            p for p in document.iterfind("teiHeader//cRefPattern") if "#xpath" in p.get("replacementPattern", "")
        ]
        patterns.sort(key=lambda pattern: pattern.get("replacementPattern", "").count("$"))
        self.levels = _declared_levels(document, patterns[-1].get("replacementPattern", "")) if patterns else {}
        if self.levels:
            self.milestones = {pattern.get("n", "").lower(): level for level, pattern in enumerate(patterns)}
        else:
            declared = [state.get("unit", "") for state in document.iterfind("teiHeader//refsDecl/*")]
            self.levels, self.milestones = _structural_levels(document, [unit.lower() for unit in declared if unit])


class Position:
    """The citation of the place that a walk through the document has reached."""

    def __init__(self) -> None:
        self._parts: dict[int, str] = {}

    def enter(self, level: int, name: str) -> None:
        self.leave(level)
        self._parts[level] = name

    def leave(self, level: int) -> None:
        self._parts = {outer: name for outer, name in self._parts.items() if outer < level}

    @property
    def next_level(self) -> int:
        return max(self._parts, default=-1) + 1

    def __str__(self) -> str:
        return ".".join(self._parts.values())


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


def _structural_levels(document: Element, declared: list[str]) -> tuple[dict[Element, int], dict[str, int]]:
    levels: dict[Element, int] = {}
    divided: set[str] = set()
    for element in document.iterfind("text//body//*[@n]"):
        unit = (element.get("subtype") or element.get("type") or "").lower()
        is_division = element.tag in DIVISIONS and element.get("type") not in ("edition", "translation")
        if is_division or (element.tag in ("p", "ab", "seg", "lg", "l") and _is_cited(element)):
            levels[element] = next((levels[outer] + 1 for outer in element.iterancestors() if outer in levels), 0)
            divided.add(unit)
    # Milestones subdivide the divisions. A unit that contains a division's unit is a rival numbering.
    units = list(dict.fromkeys(declared or USUAL_UNITS))
    inner = units[max((units.index(unit) + 1 for unit in divided if unit in units), default=0) :]
    below = max(levels.values(), default=-1) + 1
    return levels, {unit: level for level, unit in enumerate(inner, below)}


def _is_cited(element: Element) -> bool:
    """Lines quoted from a poet carry the poet's numbers, and a stanza's lines are cited without it."""
    is_quoted = next(element.iterancestors("quote", "cit"), None) is not None
    return not is_quoted and not (element.tag == "lg" and element.find("l[@n]") is not None)
