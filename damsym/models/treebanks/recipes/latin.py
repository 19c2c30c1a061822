"""The lemmas of EvaLatin 2020 are the norm: u for v, i for j, and a capital for a name but not for its adjective."""

import re
from functools import partial
from pathlib import Path

from damsym.models import conllu
from damsym.models.conllu import NONE, Row, Sentence
from damsym.models.treebanks.formats import Treebanks, features, glossed, proiel
from damsym.models.treebanks.recipe import Recipe, Source
from damsym.models.treebanks.recipes.latin_enclitics import Enclitics
from damsym.models.treebanks.recipes.latin_names import LaterLemma, assimilated, evalatin_lemma, lasla_lemma, spell
from damsym.models.treebanks.recipes.latin_tags import ClassicalTags

OTHER_TESTS = ("lat-evalatin2022", "lat-ud-llct", "lat-ud-perseus", "lat-ud-udante")
VERSE_DEV = ("VerGeor4", "OviAmor3")
PROSE_DEV = ("QCurt10",)
SHOWN = {"Aspect", "Case", "Degree", "Gender", "Mood", "Number", "Person", "Tense", "VerbForm", "Voice"}
# One line of EvaLatin has its lemma twice.
_EXTRA_COLUMN = re.compile(r"^(\d+\t\w+)\t\w+(?=(?:\t\w+){8}$)", re.MULTILINE)


def recipe(data: Path) -> Recipe:
    banks = Treebanks(data / "treebanks")
    works = [conllu.read(_EXTRA_COLUMN.sub(r"\1", text)) for text in banks.texts("lat-evalatin2020/train/*")]
    lasla = banks.conllu("lat-lasla/texts/*", "VerAen06", *VERSE_DEV, *PROSE_DEV)
    classical = [sentence for work in works for sentence in work]
    enclitics = Enclitics(classical, lasla)
    return Recipe(
        [
            _evalatin(banks, list(map(enclitics.marked, works))),
            _lasla(banks, lasla, enclitics),
            *_later(banks, enclitics, LaterLemma(lasla), ClassicalTags(classical)),
        ],
        barred=[sentence for name in OTHER_TESTS for sentence in banks.conllu(f"{name}/*test*.conllu")],
        headwords=_collatinus(banks) + glossed(data, "lat"),
        spell=spell,
        key=assimilated,
    )


def _evalatin(banks: Treebanks, works: list[list[Sentence]]) -> Source:
    """The last twentieth of each work is held out."""
    source = Source("EvaLatin", dev={"EvaLatin": []}, lemma=evalatin_lemma)
    for work in works:
        cut = len(work) - len(work) // 20
        source.train += work[:cut]
        source.dev["EvaLatin"] += work[cut:]
    for part in ("classical", "cross-genre", "cross-time"):
        texts = banks.texts(f"lat-evalatin2020/test-{part}/*")
        source.tests[f"EvaLatin 2020 {part}"] = [s for text in texts for s in conllu.read(f"# newdoc\n{text}")]
    return source


def _lasla(banks: Treebanks, train: list[Sentence], enclitics: Enclitics) -> Source:
    def read(works: tuple[str, ...]) -> list[Sentence]:
        return _shown(enclitics.divided([s for work in works for s in banks.conllu(f"lat-lasla/texts/*{work}*")]))

    dev = {"LASLA verse": read(VERSE_DEV), "LASLA prose": read(PROSE_DEV)}
    return Source("LASLA", _shown(enclitics.divided(train)), dev, lemma=lasla_lemma)


def _later(banks: Treebanks, enclitics: Enclitics, lemma: LaterLemma, tags: ClassicalTags) -> list[Source]:
    def ours(sentences: list[Sentence]) -> list[Sentence]:
        return _shown(enclitics.divided(sentences))

    def ud(name: str, split: str) -> list[Sentence]:
        return banks.conllu(f"lat-ud-{name}/*{split}.conllu")

    # The only Aquinas to learn from. It shares no passage with a test set.
    aquinas = ours(ud("ittb", "dev"))
    cut = len(aquinas) * 4 // 5
    oslo = ours(proiel(banks.conllu("lat-proiel/*.conll", "caes-gal")))
    source = partial(Source, lemma=lemma)
    # Medieval Latin joins the first file, lest the parts of speech that we give be learnt from the classics alone.
    medieval = partial(source, "EvaLatin", rewritten=tags)
    return [
        source("PROIEL", oslo, {"UD PROIEL": ours(ud("proiel", "dev"))}, {"UD PROIEL": ud("proiel", "test")}),
        medieval(aquinas[:cut], {"UD ITTB": aquinas[cut:]}, {"UD ITTB": ud("ittb", "test")}),
        medieval(ours(ud("udante", "train")), {"UD UDante": ours(ud("udante", "dev"))}),
        source("Perseus", ours(ud("perseus", "train"))),
    ]


def _shown(sentences: list[Sentence]) -> list[Sentence]:
    """With those features only that a reader parses a form by."""
    named = {row.features for sentence in sentences for row in sentence.rows}
    kept = {
        whole: features(pair for pair in whole.replace("Plural", "Plur").split("|") if pair.split("=")[0] in SHOWN)
        for whole in named
    }
    return [Sentence([Row(*row[:5], kept[row.features], *row[6:]) for row in s.rows], s.comments) for s in sentences]


def _collatinus(banks: Treebanks) -> list[tuple[str, str]]:
    lines = (line for name in ("lemmes", "lem_ext") for line in banks.text(f"lat-collatinus/{name}.la").splitlines())
    entries = (line.split("|") for line in lines if line.count("|") >= 4 and not line.startswith("!"))
    return [_headword(key.partition("=")[0], model, grammar) for key, model, _, _, grammar, *_ in entries]


def _headword(lemma: str, model: str, grammar: str) -> tuple[str, str]:
    if re.search(r"\b[mfn]\.", grammar):
        return lemma, "PROPN" if lemma[:1].isupper() else "NOUN"
    if re.search(r"\ba, um|\badj\.", grammar) or model in ("doctus", "fortis"):
        return lemma.lower(), "ADJ"
    if "adv." in grammar:
        return lemma.lower(), "ADV"
    return lemma, "VERB" if re.search(r"r[eiĕī]\b", grammar) and model != "inv" else NONE
