"""One dictionary for all the Slavic sources, whose spelling is that of the Codex Marianus in PROIEL."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from damsym.models.treebanks.recipes.slavonic_spelling import (
    blurred,
    folded,
    in_old_letters,
    outcomes,
    tidy,
    with_one_jer,
)

ANY = ""
CLASSES = {
    **dict.fromkeys(("ADJ", "DET", "PRON", "NUM"), "ADJ"),
    **dict.fromkeys(("VERB", "AUX"), "VERB"),
    **dict.fromkeys(("ADV", "ADP", "CCONJ", "SCONJ", "PART", "INTJ"), "ADV"),
    "NOUN": "NOUN",
    "PROPN": "PROPN",
}
# The same words, by no general law. The first table holds for Old Church Slavonic too.
DOUBLETS = {
    **dict.fromkeys(("небꙑти", "небыти"), "бꙑти"),
    "приити": "прити",
    "понеже": "понѥже",
    "зане": "занѥ",
    "ѥдьнъ": "ѥдинъ",
    "послати": "посълати",
    "кънига": "кънигꙑ",
}
IRREGULAR = {
    **DOUBLETS,
    "во": "въ",
    "со": "съ",
    "ко": "къ",
    "ото": "отъ",
    "з": "съ",
    **dict.fromkeys(("въити", "воити", "внити"), "вънити"),
    "книга": "кънигꙑ",
    **dict.fromkeys(("я", "язъ"), "азъ"),
    **dict.fromkeys(("тыи", "тътъ", "тотъ", "тои"), "тъ"),
    **dict.fromkeys(("сии", "сеи", "сьсь"), "сь"),
    **dict.fromkeys(("идти", "итти"), "ити"),
    **dict.fromkeys(("себя", "ся", "сѧ"), "себе"),
    **dict.fromkeys(("церковь", "церкы", "церкви"), "црькꙑ"),
    "тыиже": "тъжде",
    "сииже": "сьжде",
    "братъ": "братръ",
    "братия": "братриꙗ",
    "человѣкъ": "чловѣкъ",
    "царь": "цѣсарь",
    "царство": "цѣсарьство",
    "царствие": "цѣсарьствиѥ",
    "иисусъ": "исоусъ",
    "епископъ": "епискоупъ",
    "архиепископъ": "архиепискоупъ",
    "любовь": "любꙑ",
    "гдѣ": "къде",
}
REFLEXIVE = re.compile("(?:(?<=[тщч]и)|(?<=[тч]ь))(?:с[яѧꙗ]|сь)$")
_LONG_ENDING = re.compile("(?<=..)(?:[ыꙑо]и|(?<=[гкх])ии)$")
_SOFT_ENDING = re.compile("(?<=..)ии$")
_INFINITIVE = ((re.compile("ть$"), "ти"), (re.compile("ч[иь]$"), "щи"))
_NASAL_OR_NOT = re.compile("оу|[ѫѧꙗ]")
_WINDOWS = ((3, 3), (2, 3), (3, 2), (2, 2), (3, 1))
_NEVER_NASAL = ("роус", "госоудар")


class Dictionary:
    """Headwords are entered in order of authority, and the first spelling of a word stays its name."""

    def __init__(self) -> None:
        self._headwords: set[str] = set()
        self._folded: dict[tuple[str, str], str] = {}
        self._jers: dict[tuple[str, str], str] = {}
        self._later: dict[tuple[str, str], str] = {}
        self._vowels: defaultdict[tuple[str, str, str], Counter[str]] = defaultdict(Counter)

    def enter(self, name: str, upos: str) -> None:
        if not name or name in DOUBLETS:
            return
        self._headwords.add(name)
        for kind in (CLASSES.get(upos, ANY), ANY):
            self._folded.setdefault((folded(name), kind), name)
            self._jers.setdefault((with_one_jer(name), kind), name)
            for spelling in outcomes(name):
                self._later.setdefault((spelling, kind), name)

    def learn_nasals(self, others: Iterable[str]) -> None:
        """East Slavic spelling does not tell ѫ from оу or ѧ from ꙗ, but a related Old Church Slavonic word does."""
        for vowel in (found for word in sorted({*self._headwords, *others}) for found in _NASAL_OR_NOT.finditer(word)):
            for context in _contexts(vowel):
                self._vowels[context][vowel[0]] += 1

    def old_name(self, lemma: str, upos: str) -> str:
        """For a lemma of an Old Church Slavonic text. Empty if it is no word."""
        word, kind = tidy(lemma), CLASSES.get(upos, ANY)
        if word in DOUBLETS or word in self._headwords:
            return DOUBLETS.get(word, word)
        word = self._folded.get((folded(word), kind)) or self._jers.get((with_one_jer(word), kind), word)
        return in_old_letters(word) if re.search("[ыя]|шт", word) else word

    def listed_name(self, lemma: str, upos: str) -> str:
        """For a headword of another Old Church Slavonic dictionary."""
        return self.find(lemma, upos) or self.old_name(lemma, upos)

    def find(self, lemma: str, upos: str) -> str:
        """The headword for an East Slavic or later lemma, if there is one."""
        word, kind = REFLEXIVE.sub("", tidy(lemma)), CLASSES.get(upos, ANY)
        if word in IRREGULAR:
            return IRREGULAR[word]
        forms = _citation_forms(word, kind)
        found = [
            *(self._folded.get((folded(form), kind)) for form in forms),
            *(self._later.get((blurred(form), kind)) for form in forms),
            None if kind == "PROPN" else self._folded.get((folded(forms[0]), ANY)),
        ]
        return next(filter(None, found), "")

    def name(self, lemma: str, upos: str) -> str:
        """The headword, or the lemma as this dictionary would spell it."""
        word = _citation_forms(REFLEXIVE.sub("", tidy(lemma)), CLASSES.get(upos, "NOUN"))[0]
        return self.find(lemma, upos) or self._respelled(word)

    def _respelled(self, word: str) -> str:
        """A single letter that no dictionary has is a numeral or a remnant."""
        old = in_old_letters(word) if len(word) > 1 else ""
        return old if old.startswith(_NEVER_NASAL) else _NASAL_OR_NOT.sub(self._likeliest_vowel, old)

    def _likeliest_vowel(self, vowel: re.Match[str]) -> str:
        seen = next((self._vowels[context] for context in _contexts(vowel) if context in self._vowels), None)
        return seen.most_common(1)[0][0] if seen else vowel[0]


def _citation_forms(word: str, kind: str) -> list[str]:
    """Old Church Slavonic cites the short adjective and the infinitive in -ти or -щи. The likeliest comes first."""
    forms = [word, _SOFT_ENDING.sub("ь", word)] if kind in ("ADJ", ANY) else [word]
    if kind == "ADJ":
        forms.insert(0, _LONG_ENDING.sub("ъ", word))
    elif kind == ANY:
        forms.append(_LONG_ENDING.sub("ъ", word))
    elif kind == "VERB":
        forms[:0] = [ending.sub(old, word) for ending, old in _INFINITIVE if ending.search(word)]
    return forms


def _contexts(vowel: re.Match[str]) -> Iterator[tuple[str, str, str]]:
    before, after = f"^{vowel.string[: vowel.start()]}", f"{vowel.string[vowel.end() :]}$"
    return ((before[-left:], folded(vowel[0]), after[:right]) for left, right in _WINDOWS)
