"""One spelling for each Greek lemma, where the annotators have slipped on an accent, a breathing or a capital."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cache

from damsym.models.conllu import NONE
from damsym.models.treebanks.conventions import unmarked
from damsym.models.treebanks.recipes.greek_formats import bare

_NOT_SPELLING = re.compile("[\u0304\u0306^_()]|^-|-$")
_MARKS_BEFORE_CAPITAL = re.compile("^([\u0300-\u0345]+)([Α-Ω])")
_WORD = re.compile("[α-ωϝΑ-Ω][α-ωϝ\u0300-\u0345]+")


@cache
def tidy(lemma: str) -> str:
    letters = _NOT_SPELLING.sub("", unicodedata.normalize("NFD", unmarked(lemma))).replace("\u0300", "\u0301")
    letters = re.sub("σ$", "ς", _MARKS_BEFORE_CAPITAL.sub(r"\2\1", letters))
    return unicodedata.normalize("NFC", letters) if _WORD.fullmatch(letters) else NONE


class Spelling:
    """A lemma that the dictionaries have is a word of its own: εἷς beside εἰς. Any other may be a slip."""

    def __init__(self, headwords: Iterable[str], used: Counter[str]) -> None:
        self._headwords = set(map(tidy, headwords)) - {NONE}
        self._uses: Counter[str] = Counter()
        for lemma, count in used.items():
            self._uses[tidy(lemma)] += count
        self._alike = defaultdict(list)
        for lemma in sorted(self._headwords | self._uses.keys()):
            self._alike[bare(lemma)].append(lemma)

    def __call__(self, published: str) -> str:
        lemma = tidy(published)
        if lemma == NONE:
            return self._compound(published)
        if self.knows(lemma):
            return lemma
        letters = bare(lemma)
        return self._headword(letters, letters.capitalize()) or max(
            self._alike.get(letters, []), key=self._uses.__getitem__, default=lemma
        )

    def knows(self, lemma: str) -> bool:
        return lemma in self._headwords

    def _compound(self, published: str) -> str:
        """Perseus has κατά-ἀντάω for καταντάω, and κατά-κάθημαι for κάθημαι."""
        preverb, _, verb = map(bare, published.partition("-"))
        if not (preverb and verb):
            return NONE
        doubled = [verb] if verb[:2] == preverb[:2] else []
        joints = (preverb[-1], "", "γ", "μ", "λ", "ξ")
        return self._headword(*doubled, *(preverb[:-1] + joint + verb for joint in joints)) or NONE

    def _headword(self, *spellings: str) -> str | None:
        """The most used one for the first of these bare spellings that has any."""
        found = (list(filter(self.knows, self._alike.get(letters, []))) for letters in spellings)
        return max(next(filter(None, found), []), key=self._uses.__getitem__, default=None)
