"""Lemmas are the headwords of Liddell and Scott, as Gorman and Perseus give them."""

import re
from collections import Counter
from dataclasses import replace
from pathlib import Path

from damsym.models.conllu import Sentence
from damsym.models.treebanks.formats import Treebanks, glossed, proiel, unimorph
from damsym.models.treebanks.recipe import Recipe, Source
from damsym.models.treebanks.recipes.greek_formats import PERFECT, agdt, bare, morphgnt
from damsym.models.treebanks.recipes.greek_names import Names
from damsym.models.treebanks.recipes.greek_spelling import Spelling, tidy

IN_UD_PERSEUS = ("athen1", "thuc-1-", "plutarch-lycurgus", "plut-alcib")
MARK_COLOSSIANS_JUDE = ("-Mk-", "-Col-", "-Jud-")
BOOKS = {"Matthew": 1, "Mark": 2, "Luke": 3, "John": 4, "Acts": 5, "Romans": 6, "Revelation": 27}
UNLISTED = ("νυν", "σεαυτοῦ", "φίλτατος")
"""Headwords of Liddell and Scott that our glossaries lack."""


def recipe(data: Path) -> Recipe:
    banks = Treebanks(data / "treebanks")
    held = _chapters(banks.conllu("grc-ud-proiel/*.conllu"))
    pedalion = [s for text in banks.texts("grc-pedalion/*.xml", "genesis") for s in agdt(text, crasis_undone=True)]
    testament = _new_testament(banks, held)
    sphrantzes = proiel(banks.conllu("grc-proiel-sphrantzes/*.conll"), {"TENSr": PERFECT})
    sources = [
        Source("Perseus", _perseus(banks, held), *_splits(banks, "Perseus")),
        Source("Pedalion", pedalion),
        Source("MorphGNT", testament),
        Source("PROIEL", sphrantzes, *_splits(banks, "PROIEL")),
        Source("PTNK", banks.conllu("grc-ud-ptnk/*train.conllu"), *_splits(banks, "PTNK")),
        Source("UniMorph", listed=_paradigms(banks)),
    ]
    headwords = glossed(data, "grc")
    used = Counter(row.lemma for source in sources for sentence in source.train for row in sentence.rows)
    spelling = Spelling(
        [*UNLISTED, *(word for word, _ in headwords), *_unlisted(headwords, pedalion + testament)], used
    )
    names = Names(spelling, (source.train for source in sources))
    return Recipe([replace(source, lemma=names) for source in sources], headwords=headwords, spell=tidy)


def _splits(banks: Treebanks, name: str) -> tuple[dict[str, list[Sentence]], dict[str, list[Sentence]]]:
    dev, test = (banks.conllu(f"grc-ud-{name.lower()}/*{split}.conllu") for split in ("dev", "test"))
    return {f"UD {name}": dev}, {f"UD {name}": test}


def _unlisted(headwords: list[tuple[str, str]], careful: list[Sentence]) -> set[str]:
    """The lemmas that careful annotators have and the glossaries lack. These have κάλως, but no adverb καλῶς."""
    listed = {bare(word) for word, _ in headwords}
    rows = Counter((tidy(row.lemma), row.upos) for sentence in careful for row in sentence.rows)
    adverbs = {lemma for lemma, upos in rows if upos == "ADV" and lemma.endswith("ῶς")}
    spellings = {bare(lemma): lemma for (lemma, _), _ in reversed(rows.most_common())}
    return adverbs | {lemma for letters, lemma in spellings.items() if letters not in listed}


def _chapters(sentences: list[Sentence]) -> set[str]:
    """Those of UD's PROIEL, as Gorman and MorphGNT cite them."""
    comments = "\n".join(comment for sentence in sentences for comment in sentence.comments)
    herodotus = {f"{book}.{chapter}" for book, chapter in re.findall(r"Book (\d+), chapter (\d+)", comments)}
    return herodotus | {f"{BOOKS[book]:02}{int(n):02}" for book, n in re.findall(r"Testament, (\w+) (\d+)", comments)}


def _citation(sentence: Sentence) -> str:
    return sentence.comments[0].removeprefix("# source = ")


def _perseus(banks: Treebanks, held: set[str]) -> list[Sentence]:
    files = banks.files("grc-gorman/*.xml", *IN_UD_PERSEUS) | banks.files("grc-agdt/*.xml")
    return [
        sentence
        for name, text in files.items()
        for sentence in agdt(text)
        if "hdt-" not in name or ".".join(_citation(sentence).split(".")[:2]) not in held
    ]


def _new_testament(banks: Treebanks, held: set[str]) -> list[Sentence]:
    books = banks.texts("grc-morphgnt/*gnt.txt", "LICENSE", *MARK_COLOSSIANS_JUDE)
    return [verse for book in books for verse in morphgnt(book) if _citation(verse)[:4] not in held]


def _paradigms(banks: Treebanks) -> Counter[tuple[str, str, str]]:
    """The tables mark the length of vowels, which no text does."""
    entries = ((tidy(form), lemma, upos) for form, lemma, upos in unimorph(banks.text("grc-unimorph/grc")))
    return Counter({entry: 1 for entry in entries if entry[0] != "_"})
