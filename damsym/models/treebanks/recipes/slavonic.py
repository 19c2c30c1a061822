"""Old Church Slavonic and Old East Slavic, all under the lemmas that TOROT gives to Old Church Slavonic."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path

from damsym.engine.language.registry import Registry
from damsym.models.conllu import NONE, Row, Sentence
from damsym.models.treebanks.formats import Treebanks, glossed, numbered, unimorph
from damsym.models.treebanks.recipe import Recipe, Source
from damsym.models.treebanks.recipes.slavonic_names import Dictionary
from damsym.models.treebanks.recipes.slavonic_spelling import tidy
from damsym.models.treebanks.recipes.slavonic_texts import (
    MARIANUS,
    PSALTER,
    ZOGRAPHENSIS,
    Works,
    identifier,
    loose,
    pedrazzini,
    training,
    unlike,
)

SOUTH = (MARIANUS, "supr", ZOGRAPHENSIS, PSALTER, "kiev-mis", "vit-const", "vit-meth")
SOUTH_TESTS = {
    "Marianus (cm)": [MARIANUS],
    "Suprasliensis (cs)": ["supr"],
    "Vita Constantini (vc)": ["vit-const"],
    "South Slavic (ss)": SOUTH,
}
EAST_TESTS = {
    "Primary Chronicle (pc)": ["lav"],
    "Sergij of Radonezh (sr)": ["sergrad"],
    "Avvakum (av)": ["avv"],
    "Birchbark letters (on)": ["birchbark"],
}
RUN_IN_LETTER = 4
STRAY_IN = 30
NO_STRAYS = "лѣть трѫдъ пооустити вратъ мъстъ облещи феодосиꙗ плеть господа ольга пътиць коура желѣза нѣ"
"""Rare words of their own, which only look like a form of a common one."""
_CITATION_ENDING = re.compile("(?:[ъьаꙗоеѥ]|[тщ]и)$")

Naming = Callable[[str, str], str]


def recipe(data: Path) -> Recipe:
    banks = Treebanks(data / "treebanks")
    dev, test = pedrazzini(banks, "dev"), pedrazzini(banks, "test")
    train = training(banks, dev, test)
    east = sorted({*train, *dev, *test} - {*SOUTH})
    letters = _other_letters(banks.conllu("chu-ud-birchbark/*.conllu", "test"), dev["birchbark"] + test["birchbark"])
    rnc = banks.conllu("chu-ud-rnc/*.conllu", "test")
    headwords = glossed(data, "chu")
    dictionary = _dictionary(train, [_of(train, east), letters, rnc], [headword for headword, _ in headwords])
    old, later = _by_row(dictionary.old_name), _by_row(dictionary.name)
    torot = _named(_of(train, SOUTH), old) + _named(_of(train, east), later)
    sources = [
        Source("torot", torot, reconcile=False, rewritten=_with_reflexives_joined),
        Source("birchbark", letters, lemma=later),
        Source("rnc", rnc, lemma=later),
        Source(
            "nawaz",
            banks.conllu("chu-nawaz2026/*train*"),
            tests={"Later texts (Nawaz)": banks.conllu("chu-nawaz2026/*test*")},
            lemma=_untagged(dictionary, torot),
        ),
        Source(
            "south",
            dev={"Marianus": dev[MARIANUS], "Suprasliensis": dev["supr"]},
            tests={name: _of(test, works) for name, works in SOUTH_TESTS.items()},
            lemma=old,
            reconcile=False,
        ),
        Source(
            "east",
            dev={"Primary Chronicle": dev["lav"], "East Slavic": _of(dev, (work for work in east if work != "lav"))},
            tests={name: _of(test, works) for name, works in {**EAST_TESTS, "East Slavic (es)": east}.items()},
            lemma=later,
            reconcile=False,
        ),
        Source("unimorph", listed=unimorph(banks.text("chu-unimorph/chu")), lemma=_by_row(dictionary.listed_name)),
    ]
    names = [(dictionary.listed_name(headword, upos), upos) for headword, upos in headwords]
    strays = _strays(torot + _named(letters + rnc, later))
    return Recipe(sources, _of(dev, SOUTH), names, spell=lambda lemma: strays.get(lemma, lemma), trees=True)


def _strays(named: list[Sentence]) -> dict[str, str]:
    """A rare lemma that is spelled like a form of a common one is a second name for that: церьковь, of црькꙑ."""
    analyzer = Registry.installed().get("chu").analyzer
    tokens = Counter(token[1:4] for sentence in named for token in sentence.tokens if token.lemma != NONE)
    uses: Counter[str] = Counter()
    lemmas: defaultdict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for (form, lemma, upos), count in tokens.items():
        uses[lemma] += count
        lemmas[analyzer.word(form).loose, upos][lemma] += count
    return {
        lemma: usual
        for _, lemma, upos in tokens
        for usual, count in lemmas[analyzer.word(lemma).loose, upos].most_common(1)
        if count > uses[lemma] and uses[usual] >= STRAY_IN * uses[lemma] and lemma not in NO_STRAYS.split()
    }


def _dictionary(train: Works, later: list[list[Sentence]], glosses: list[str]) -> Dictionary:
    dictionary = Dictionary()
    for lemma, upos in _lemmas(train[MARIANUS]):
        dictionary.enter(tidy(lemma), upos)
    for lemma, upos in _lemmas(_of(train, SOUTH)):
        dictionary.enter(dictionary.old_name(lemma, upos), upos)
    dictionary.learn_nasals(map(tidy, glosses))
    for sentences in later:
        for lemma, upos in _lemmas(sentences):
            dictionary.enter(dictionary.name(lemma, upos), upos)
    return dictionary


def _untagged(dictionary: Dictionary, named: list[Sentence]) -> Callable[[Row], str]:
    """Nawaz's lemma is often only the form again. TOROT's lemma for that form is then better, and so is none."""
    lemmas: defaultdict[str, set[str]] = defaultdict(set)
    for token in (token for sentence in named for token in sentence.tokens if token.lemma != NONE):
        lemmas[loose(token.form)].add(token.lemma)

    def name(token: Row) -> str:
        known = lemmas[loose(token.form)] if tidy(token.lemma) else set()
        found = dictionary.find(token.lemma, NONE)
        if len(known) == 1 and (not found or loose(token.lemma) == loose(token.form)):
            return min(known)
        guess = dictionary.name(token.lemma, NONE)
        return found or (guess if _CITATION_ENDING.search(guess) else NONE)

    return name


def _with_reflexives_joined(sentence: Sentence) -> Sentence:
    """As later print has them, so that the splitter learns to take them off: дивишѧ сѧ, дивишасѧ."""
    words: list[list[Row]] = []
    for token in sentence.tokens:
        if words and words[-1][-1].upos in ("VERB", "AUX") and loose(token.form) == "ся":
            words[-1].append(token)
        else:
            words.append([token])
    return Sentence(numbered(("".join(row.form for row in rows), rows) for rows in words), sentence.comments)


def _other_letters(letters: list[Sentence], held: list[Sentence]) -> list[Sentence]:
    """The two editions read a letter differently, so one shared phrase takes out the whole letter."""
    long = [sentence for sentence in letters if sum(bool(loose(t.form)) for t in sentence.tokens) >= RUN_IN_LETTER]
    shared = {*map(identifier, long)} - {*map(identifier, unlike(long, held, RUN_IN_LETTER))}
    numbers = {name.rpartition("-")[0] for name in shared}
    return [sentence for sentence in letters if identifier(sentence).rpartition("-")[0] not in numbers]


def _of(works: Works, names: Iterable[str]) -> list[Sentence]:
    return [sentence for name in names for sentence in works.get(name, [])]


def _lemmas(sentences: list[Sentence]) -> list[tuple[str, str]]:
    """The commonest first."""
    counts = Counter((token.lemma, token.upos) for sentence in sentences for token in sentence.tokens)
    return [pair for pair, _ in counts.most_common() if tidy(pair[0])]


def _by_row(naming: Naming) -> Callable[[Row], str]:
    cached = cache(naming)
    return lambda token: cached(token.lemma, token.upos) or NONE


def _named(sentences: list[Sentence], name: Callable[[Row], str]) -> list[Sentence]:
    return [Sentence([row._replace(lemma=name(row)) for row in s.rows], s.comments) for s in sentences]
