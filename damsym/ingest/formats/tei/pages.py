"""Citation by the pages, columns and lines of the printed edition or the manuscript."""

from collections import Counter
from collections.abc import Sequence

from damsym.ingest.xml import XML_ID, Element

_BREAKS = ("pb", "cb", "lb")


class Pages:
    def __init__(self, breaks: Sequence[Element] = ()) -> None:
        """Of the breaks given, those of one edition count, and lines only if each one is marked and numbered."""
        named = [element for element in breaks if _name(element)]
        editions = Counter(_edition(page) for page in named if page.tag == "pb")
        edition = max(editions, key=editions.__getitem__, default="")
        own = [element for element in named if _edition(element) in ("", edition)]
        self.count = editions[edition]
        lines = [element.get("n", "") for element in own if element.tag == "lb"]
        has_every_line = 2 * sum(line.endswith(("0", "5")) for line in lines) <= len(lines)
        self._breaks = {element for element in own if element.tag != "lb" or has_every_line}
        self._at: dict[str, str] = {}
        self._first = next((_name(element) for element in own if element.tag == "pb"), "")

    def turn(self, element: Element) -> bool:
        """Move on, if this is a break that counts."""
        if element not in self._breaks:
            return False
        outer = _BREAKS[: _BREAKS.index(element.tag)]
        self._at = {tag: self._at[tag] for tag in outer if tag in self._at} | {element.tag: _name(element)}
        return True

    @property
    def has_begun(self) -> bool:
        return "pb" in self._at or not self._first

    def __str__(self) -> str:
        place = ".".join(self._at.values())
        if "pb" in self._at:
            return _prefix(self._at["pb"]) + place
        if not self.has_begun:
            return f"before {_prefix(self._first)}{self._first}"
        return f"col. {place}" if "cb" in self._at else place


def _prefix(page: str) -> str:
    """A leaf ("f.112r") or a page with its codex ("BA44") speaks for itself."""
    return "p. " if page[0].isdigit() or page.isalpha() else ""


def _name(element: Element) -> str:
    name = element.get("n") or (element.get(XML_ID) or element.get("id") if element.tag == "pb" else "")
    return " ".join((name or "").split()).removeprefix("p.").strip()


def _edition(element: Element) -> str:
    return element.get("ed") or element.get("edRef") or ""
