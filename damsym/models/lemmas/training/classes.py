"""Sorts headwords by what tells how they inflect: part of speech, gender and last letters."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from damsym.models.conllu import NONE
from damsym.models.hashing import Numbers
from damsym.models.lemmas.training.uses import Listed, Use

FEWEST = 12


class Classes(NamedTuple):
    names: list[str]
    used: Numbers
    listed: Numbers
    """As the dictionary alone has it. A headword that only a left-out fold uses must look like any other."""


def classify(keys: Mapping[str, str], tallies: Sequence[Counter[Use]], listed: Sequence[Listed]) -> Classes:
    """Of each headword, given with its loose form."""
    votes: dict[str, Counter[tuple[str, str]]] = defaultdict(Counter)
    for use, count in (item for tally in tallies for item in tally.items() if item[0].upos != NONE):
        votes[use.lemma][use.upos, use.gender] += count
    told = {row.lemma: row.upos for row in listed if not row.form and row.upos != NONE}
    bare = {name: (told.get(name, NONE), NONE, key[-2:]) for name, key in keys.items()}
    used = [(*_usual(votes[name]), kind[2]) if name in votes else kind for name, kind in bare.items()]
    common = {kind for kind, count in Counter([*bare.values(), *used]).items() if count >= FEWEST}
    numbers = {(NONE, NONE, "?"): 0}
    columns = [
        np.array([numbers.setdefault(kind if kind in common else (*kind[:2], ""), len(numbers)) for kind in kinds])
        for kinds in (used, bare.values())
    ]
    return Classes([" ".join(kind) for kind in numbers], *columns)


def _usual(votes: Counter[tuple[str, str]]) -> tuple[str, str]:
    """The commonest part of speech, and the gender of a noun."""
    parts: Counter[str] = Counter()
    for (upos, _), count in votes.items():
        parts[upos] += count
    upos = parts.most_common(1)[0][0]
    genders = (gender for (tag, gender), _ in votes.most_common() if tag == upos == "NOUN" and gender != NONE)
    return upos, next(genders, NONE)
