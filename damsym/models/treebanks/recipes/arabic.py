"""The Quranic Arabic Corpus, in today's spelling and in the Uthmani. Lemmas are dictionary forms without vowels."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path

from damsym.models.conllu import NONE, Row, Sentence
from damsym.models.encoder.training.parallel import queries, rows
from damsym.models.treebanks.formats import Treebanks, glossed, numbered, span, text_fabric
from damsym.models.treebanks.recipe import Recipe, Source
from damsym.models.treebanks.recipes.arabic_lemmas import Names, in_todays_letters
from damsym.models.treebanks.recipes.arabic_spellings import Words, respelled, unvowelled
from damsym.models.treebanks.recipes.arabic_tags import Segment, morphology, word_class

DEV, TEST = range(14, 115, 20), range(19, 115, 20)
_FEATURES = "unicode ascii lemma root component pos posx case gn nu ps definite tense mood voice formation"
_PRONOUNS = {
    "1s": "أنا", "1p": "نحن", "2s": "أنت", "2d": "أنتما", "2mp": "أنتم", "2fp": "أنتن",
    "3ms": "هو", "3fs": "هي", "3d": "هما", "3mp": "هم", "3fp": "هن",
}  # fmt: skip
_PREFIXES = {"'": "أ", "y": "يا", "h": "ها"}

Verses = dict[tuple[int, int], list[list[Segment]]]
"""The segments of each written word, by sura and aya."""


def recipe(data: Path) -> Recipe:
    headwords = [(lemma, upos) for headword, upos in glossed(data, "ara") if (lemma := _headword(headword))]
    verses = _verses(Treebanks(data / "treebanks"))
    lemmas = _lemmas(verses, Names(lemma for lemma, _ in headwords))
    modern = {row.ref.split()[-1]: row.text for row in rows(data, "pairs-ara-quran")}
    queried = {query["_id"].removeprefix("q") for query in queries(data, "ara-*")}
    source = Source("quran", [], defaultdict(list), defaultdict(list), reconcile=False)
    for (sura, aya), verse in verses.items():
        ref, words = f"{sura}:{aya}", [list(_tokens(word, lemmas)) for word in verse]
        plain, vowelled, uthmani = _spellings(ref, words, modern.get(ref, ""))
        if sura in DEV or sura in TEST:
            held = source.dev if sura in DEV else source.tests
            held["Quran, modern spelling"] += plain
            held["Quran, Uthmani spelling"] += uthmani
        elif ref not in queried:
            source.train += plain + ([], vowelled, uthmani)[aya % 3] if plain else uthmani
    return Recipe([source], headwords=headwords)


def _headword(headword: str) -> str:
    """Empty for a phrase or a root."""
    letters = re.sub("[\u064b-\u0652\u0670ـ]", "", unicodedata.normalize("NFC", headword)).replace("ٱ", "ا")
    return letters if letters == unvowelled(letters) and "ـ" not in headword else ""


def _verses(banks: Treebanks) -> Verses:
    values = {name: text_fabric(banks.text(f"ara-quran/{name}.tf")) for name in _FEATURES.split()}
    number, kind, slots = (text_fabric(banks.text(f"ara-quran/{name}.tf")) for name in ("number", "otype", "oslots"))

    def place(unit: str) -> dict[int, int]:
        return {slot: int(number[node]) for node in kind if kind[node] == unit for slot in span(slots[node])}

    sura, aya = place("sura"), place("aya")
    verses: Verses = defaultdict(list)
    for parts in (span(slots[node]) for node in kind if kind[node] == "group"):
        segments: list[Segment] = [{name: of.get(n, "") for name, of in values.items()} for n in parts]
        verses[sura[parts[0]], aya[parts[0]]].append(segments)
    return verses


def _lemmas(verses: Verses, names: Names) -> dict[tuple[str, bool], str]:
    """For each of the corpus' lemmas, and whether it is a verb's."""
    uses = defaultdict(list)
    for segment in (segment for verse in verses.values() for word in verse for segment in word if segment["lemma"]):
        uses[segment["lemma"], segment["pos"] == "verb"].append(segment)
    return {key: _name(used, names) for key, used in uses.items()}


def _name(uses: list[Segment], names: Names) -> str:
    lemma, root = uses[0]["lemma"], uses[0]["root"]
    if uses[0]["pos"] == "verb":
        return names.of_verb(lemma, root, uses[0]["formation"] or "I")
    is_adjective = any(use["pos"] == "adjective" or use["tense"] == "participle" for use in uses)
    return names.of_other(lemma, root, any(use["nu"] in ("p", "d") for use in uses), is_adjective)


def _tokens(word: list[Segment], lemmas: Mapping[tuple[str, bool], str]) -> Iterator[Row]:
    joined: list[Segment] = []
    for before, segment in zip([word[0], *word], word, strict=False):
        if _is_ending(segment, before):
            joined[-1] = {**joined[-1], "unicode": joined[-1]["unicode"] + segment["unicode"]}
        else:
            joined.append(segment)
    for segment in joined:
        lemma = lemmas.get((segment["lemma"], segment["pos"] == "verb")) or _unnamed(segment)
        form = "".join(segment["unicode"].split())
        yield Row("1", form, lemma, word_class(segment), NONE, morphology(segment))


def _is_ending(segment: Segment, before: Segment) -> bool:
    """The corpus has a verb's subject as a suffix, and the "my" of ربِّ as one without letters."""
    if segment["component"] != "suffix" or segment["pos"] == "preposition":
        return False
    if segment["pos"] != "pronoun" or not segment["ascii"]:
        return True
    if before["pos"] != "verb" or segment["ascii"][0] in "hk":
        return False
    return segment["ps"] != "1" or (before["tense"], before["ps"], before["nu"]) == ("perfect", "1", segment["nu"])


def _unnamed(segment: Segment) -> str:
    """Prefixes, personal pronouns and the letters at the head of a sura have no lemma in the corpus."""
    if segment["pos"] == "pronoun":
        person, gender, number = segment["ps"], segment["gn"], segment["nu"]
        return _PRONOUNS.get(person + number) or _PRONOUNS[person + gender + number]
    if segment["pos"] == "determiner":
        return "ال"
    if segment["pos"] == "initials":
        return unvowelled(segment["unicode"])
    return _PREFIXES.get(segment["ascii"][0]) or in_todays_letters(segment["ascii"][0])


def _spellings(ref: str, uthmani: Words, modern: str) -> list[list[Sentence]]:
    """Without vowels, with them, and as published. The modern text leaves out a verse that repeats another."""
    vowelled = respelled(uthmani, modern)
    plain = [[token._replace(form=unvowelled(token.form)) for token in word] for word in vowelled]
    spellings = {"plain": plain, "vowelled": vowelled, "uthmani": uthmani}
    return [[_sentence(f"{ref}-{name}", words)] if words else [] for name, words in spellings.items()]


def _sentence(name: str, words: Words) -> Sentence:
    return Sentence(numbered(("".join(token.form for token in word), word) for word in words), [f"# sent_id = {name}"])
