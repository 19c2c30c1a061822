"""Universal Dependencies' tags in the abbreviations of a grammar: "verb aor. ind. act. 3 sg."."""

import csv
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from pathlib import Path

from damsym.engine.language import Language

Wording = Callable[[str, str], str]
"""From a part of speech and its features."""

TABLE = "morphology.csv"
_CACHED_TAGS = 20_000


def wording_for(language: Language) -> Wording:
    return _wording(language.tables)


@cache
def _wording(tables: Path | None) -> Wording:
    common = _read(Path(__file__).with_name(TABLE))
    own = _read(tables / TABLE) if tables and (tables / TABLE).exists() else {}
    return lru_cache(_CACHED_TAGS)(_Terms(common, own).wording)


def _read(path: Path) -> dict[str, str]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        return {row["tags"]: row["term"] for row in csv.DictReader(file)}


class _Terms:
    """A language's own terms prevail: the same tags are an aorist in Greek and a perfect in Latin."""

    def __init__(self, common: dict[str, str], own: dict[str, str]) -> None:
        self._terms = common | own
        self._places = {tag: place for place, tag in enumerate(self._terms)}
        self._feature_places = {tag.partition("=")[0]: place for place, tag in enumerate(common) if "|" not in tag}
        joint = [tags for tags in self._terms if "|" in tags]
        joint.sort(key=lambda tags: (tags not in own, -tags.count("|")))
        self._joint = [(frozenset(tags.split("|")), self._terms[tags]) for tags in joint]

    def wording(self, upos: str, features: str) -> str:
        placed = sorted(self._placed({upos, *features.split("|")} - {""}))
        return " ".join(term for _, term in placed if term)

    def _placed(self, tags: set[str]) -> Iterator[tuple[int, str]]:
        for joint, term in self._joint:
            if joint <= tags:
                tags -= joint
                yield min(map(self._place, joint)), term
        for tag in tags:
            yield self._place(tag), self._term(tag)

    def _place(self, tag: str) -> int:
        """Features stand in the order of the common table, and others after them."""
        return self._feature_places.get(
            tag.partition("=")[0], len(self._terms) + self._places.get(tag, len(self._terms))
        )

    def _term(self, tag: str) -> str:
        name, sign, values = tag.partition("=")
        choices = [f"{name}{sign}{value}" for value in values.split(",")]  # Gender=Fem,Masc
        if not all(choice in self._terms for choice in choices):
            return tag
        return "/".join(self._terms[choice] for choice in sorted(choices, key=self._places.__getitem__))
