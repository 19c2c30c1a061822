"""Universal Dependencies' tags in the abbreviations of a grammar: "verb aor. ind. act. 3 sg."."""

import csv
from collections.abc import Callable, Iterator
from functools import cache, lru_cache, partial
from pathlib import Path

from damsym.engine.language import Language

Wording = Callable[[str, str], str]
"""From a part of speech and its features."""
_Terms = dict[frozenset[str], str]

TABLE = "morphology.csv"
_CACHED_TAGS = 20_000


def wording_for(language: Language) -> Wording:
    return _wording(language.tables)


@cache
def _wording(tables: Path | None) -> Wording:
    """A language's own terms come first: the same tags are an aorist in Greek and a perfect in Latin."""
    common = _read(Path(__file__).with_name(TABLE))
    own = _read(tables / TABLE) if tables and (tables / TABLE).exists() else {}
    return lru_cache(_CACHED_TAGS)(partial(_worded, own, common))


def _read(path: Path) -> _Terms:
    with path.open(encoding="utf-8-sig", newline="") as file:
        return {frozenset(row["tags"].split("|")): row["term"] for row in csv.DictReader(file)}


def _worded(own: _Terms, common: _Terms, upos: str, features: str) -> str:
    return " ".join(filter(None, (term for _, term in sorted(_terms(own, common, upos, features)))))


def _terms(own: _Terms, common: _Terms, upos: str, features: str) -> Iterator[tuple[int, str]]:
    """Each with its place, which is that of its first tag in the common table."""
    tags = [tag for tag in (upos, *features.split("|")) if tag]
    places = {tag: place for place, row in enumerate(common) for tag in row if len(row) == 1}
    left = set(tags)
    for row, term in sorted([*own.items(), *common.items()], key=lambda entry: (entry[0] not in own, -len(entry[0]))):
        if row <= left:
            left -= row
            yield min(places.get(tag, len(common)) for tag in row), term
    for tag in left:
        name, _, values = tag.partition("=")
        singles = [frozenset([f"{name}={value}"]) for value in values.split(",")]
        if all(single in common for single in singles):  # Gender=Masc,Neut
            yield places[min(singles[0])], "/".join(filter(None, (own.get(one, common[one]) for one in singles)))
        else:
            yield len(common), tag
