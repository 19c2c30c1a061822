"""Gives each word one name, whichever source it comes from."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from functools import cache

from rapidfuzz.distance import Prefix

from damsym.models.conllu import NONE
from damsym.models.treebanks.recipe import Recipe

STRAYS = 3
"""A lemma that the earlier sources use more often than this is a word of its own: uoluo, beside uolo."""
_HOMOGRAPH_MARK = re.compile(r"(?<=[^\d#])#?\d+$")
_PLACEHOLDERS = {"", "FIXME", "UNKNOWN", "unknown", "other", "expression", "monetary", "calendar", "punc"}

Pairs = Counter[tuple[str, str]]
"""Forms with their lemmas."""


def unmarked(lemma: str) -> str:
    return unicodedata.normalize("NFC", _HOMOGRAPH_MARK.sub("", lemma))


class Convention:
    """The lemmas of the sources that have been admitted so far."""

    def __init__(self, recipe: Recipe, fold: Callable[[str], str]) -> None:
        self._spell, self._key, self._fold = recipe.spell, recipe.key or str, fold
        self._lemmas_of: dict[str, Counter[str]] = defaultdict(Counter)
        self._uses: Counter[str] = Counter()
        self._spellings: dict[str, str] = {}
        self.spelled = cache(self._spelled)
        self._headwords = {self.spelled(headword) for headword, _ in recipe.headwords}

    def admit(self, pairs: Pairs, reconcile: bool) -> dict[str, str]:
        """Takes in a source's spelled lemmas, and tells which of them go by another name."""
        forms: dict[str, Counter[str]] = defaultdict(Counter)
        for (form, lemma), count in pairs.items():
            if lemma != NONE:
                forms[lemma][self._fold(form)] += count
        names = {}
        for lemma in sorted(forms, key=lambda lemma: -forms[lemma].total()):
            key = self._key(lemma)
            name = self._other_name(self.usual(lemma), forms[lemma]) if reconcile else None
            names[lemma] = name or self._spellings.setdefault(key, lemma)
        for lemma, name in names.items():
            self._uses[name] += forms[lemma].total()
            for form, count in forms[lemma].items():
                self._lemmas_of[form][name] += count
        return {lemma: name for lemma, name in names.items() if name != lemma}

    def usual(self, lemma: str) -> str:
        return self._spellings.get(self._key(lemma), lemma)

    def headwords(self, listed: list[tuple[str, str]], renamed: Mapping[str, str]) -> dict[str, str]:
        """Each under our name, with its part of speech.

        Those that the treebanks use stay in the list, for only from them can a lemmatizer learn to trust it.
        """
        commonest = {self._fold(lemma): lemma for lemma, _ in reversed(self._uses.most_common())}
        taken = {self._fold(old): name for old, name in renamed.items()} | commonest
        names: dict[str, str] = {}
        for headword, upos in listed:
            if (lemma := self.spelled(headword)) != NONE and self._fold(lemma):
                name = self.usual(lemma) if self.usual(lemma) in self._uses else taken.get(self._fold(lemma))
                names.setdefault(name or self._spellings.setdefault(self._key(lemma), lemma), upos)
        return names

    def _spelled(self, published: str) -> str:
        lemma = unmarked(published)
        lemma = NONE if lemma in _PLACEHOLDERS or lemma == NONE else self._spell(lemma)
        return unicodedata.normalize("NFC", lemma) if lemma.split() == [lemma] else NONE

    def _other_name(self, lemma: str, forms: Counter[str]) -> str | None:
        """γίνομαι is γίγνομαι, because the earlier sources put the same forms under that name."""
        shared = [form for form in forms if form in self._lemmas_of]
        # A dictionary's word is not given up for one shared form, nor its Πέτρος for πέτρος.
        if lemma in self._headwords and (len(shared) < 2 or lemma[0].isupper()):
            return None
        votes: dict[str, float] = defaultdict(float)
        for known in map(self._lemmas_of.__getitem__, shared):
            for name, count in known.items():
                votes[name] += count / known.total() / len(shared)
        name = max(votes, key=votes.__getitem__, default=lemma)
        # One shared form may be a homograph, unless the names differ only in their endings.
        is_alike = Prefix.similarity(lemma, name) >= max(5, min(len(lemma), len(name)) - 2)
        is_attested = len(shared) >= 2 and 2 * sum(forms[form] for form in shared) >= forms.total()
        is_stray = self._uses[lemma] <= max(STRAYS, self._uses[name] / 100)
        return name if (is_alike or is_attested) and is_stray and votes[name] >= 0.7 and votes[lemma] <= 0.1 else None
