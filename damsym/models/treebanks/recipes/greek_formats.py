"""Reads the Ancient Greek Dependency Treebank's XML and MorphGNT's columns, with UD's tags."""

import re
import unicodedata
from collections import defaultdict
from functools import cache
from xml.etree import ElementTree

from damsym.models.conllu import NONE, Row, Sentence
from damsym.models.treebanks.conventions import unmarked
from damsym.models.treebanks.formats import features, numbered

PERFECT = "Aspect=Perf|Tense=Pres"
"""UD's Greek treebanks do not agree on how to tell it from the aorist."""
CLASSES = {
    "a": "ADJ", "b": "CCONJ", "c": "SCONJ", "d": "ADV", "e": "INTJ", "g": "ADV", "i": "INTJ", "l": "DET", "m": "NUM",
    "n": "NOUN", "p": "PRON", "r": "ADP", "t": "VERB", "u": "PUNCT", "v": "VERB",
}  # fmt: skip
COORDINATING = {"καί", "ἀλλά", "ἤ", "οὐδέ", "μηδέ", "οὔτε", "μήτε", "εἴτε", "ἀτάρ", "αὐτάρ", "ἠδέ", "καίτοι"}
# The annotators have these as adverbs, conjunctions or particles, each by a rule of their own.
PARTICLES = {"δέ", "τε", "μέν", "γάρ", "ἄν", "γε", "δή", "οὖν", "ἄρα", "τοι", "μέντοι", "τοίνυν", "περ", "γοῦν"}
PLACES = (
    {"1": "Person=1", "2": "Person=2", "3": "Person=3"},
    {"s": "Number=Sing", "p": "Number=Plur", "d": "Number=Dual"},
    {
        "p": "Tense=Pres", "i": "Aspect=Imp|Tense=Past", "a": "Aspect=Perf|Tense=Past", "r": PERFECT,
        "l": "Tense=Pqp", "f": "Tense=Fut", "t": "Aspect=Perf|Tense=Fut",
    },
    {
        "i": "Mood=Ind|VerbForm=Fin", "s": "Mood=Sub|VerbForm=Fin", "o": "Mood=Opt|VerbForm=Fin",
        "m": "Mood=Imp|VerbForm=Fin", "n": "VerbForm=Inf", "p": "VerbForm=Part",
    },
    {"a": "Voice=Act", "m": "Voice=Mid", "p": "Voice=Pass", "e": "Voice=Mid,Pass"},
    {"m": "Gender=Masc", "f": "Gender=Fem", "n": "Gender=Neut"},
    {"n": "Case=Nom", "g": "Case=Gen", "d": "Case=Dat", "a": "Case=Acc", "v": "Case=Voc"},
    {"c": "Degree=Cmp", "s": "Degree=Sup"},
)  # fmt: skip
COMPOUNDS = {("ου", "δ"): "οὐδέ", ("μη", "δ"): "μηδέ", ("ου", "τ"): "οὔτε", ("μη", "τ"): "μήτε", ("ει", "τ"): "εἴτε"}
ELISION_MARKS = ("\u0313", "᾽", "ʼ", "’", "᾿")
_SECOND_HALVES = {"δε": "δ", "δ": "δ", "τε": "τ", "τ": "τ", "θ": "τ"}
_MORPHGNT_CLASSES = {"RA": "l", "RD": "p", "RI": "p", "RP": "p", "RR": "p", "P-": "r", "X-": "g"}


@cache
def bare(word: str) -> str:
    """Its letters, without accents and breathings."""
    return re.sub("[^α-ωϝΑ-Ω]", "", unicodedata.normalize("NFD", word))


def agdt(text: str, *, crasis_undone: bool = False) -> list[Sentence]:
    """Each sentence has its citation as its comment. Pedalion prints κἀγώ as κ- ἐγώ, and the others as κ- ἀγώ."""
    sentences = []
    for sentence in ElementTree.fromstring(text).iter("sentence"):
        words = (word for word in sentence.iter("word") if "artificial" not in word.attrib)
        tokens = [
            _token(*("".join(word.get(name, "").split()) for name in ("form", "lemma", "postag"))) for word in words
        ]
        whole = _rejoined([token for token in tokens if token.form and token.form[0] != "["], crasis_undone)
        if rows := numbered((token.form, [token]) for token in whole):
            sentences.append(Sentence(rows, [f"# source = {sentence.get('subdoc', '')}"]))
    return sentences


def morphgnt(text: str) -> list[Sentence]:
    """Verse by verse, each with its number as its comment: 010203 is Matthew 2:3."""
    verses = defaultdict(list)
    for verse, kind, code, _, word, _, lemma in map(str.split, text.splitlines()):
        person, tense, voice, mood, case, number, gender, degree = list(code.lower())
        tense, mood = {"x": "r", "y": "l"}.get(tense, tense), mood.replace("d", "m")
        tag = (
            f"{_MORPHGNT_CLASSES.get(kind, kind[0].lower())}{person}{number}{tense}{mood}{voice}{gender}{case}{degree}"
        )
        verses[verse].append((word, [_token(word, lemma.replace("(", "").replace(")", ""), tag)]))
    return [Sentence(numbered(words), [f"# source = {verse}"]) for verse, words in verses.items()]


@cache
def _token(form: str, lemma: str, tag: str) -> Row:
    lemma = unmarked(lemma) or NONE
    upos = CLASSES.get(tag[:1], NONE)
    if upos in ("ADV", "SCONJ", "CCONJ") and lemma in PARTICLES:
        upos = "PART"
    elif upos == "SCONJ" and lemma in COORDINATING:
        upos = "CCONJ"
    elif upos == "NOUN" and lemma[0].isupper():
        upos = "PROPN"
    values = (place.get(letter, "") for place, letter in zip(PLACES, tag[1:], strict=False))
    return Row("1", unicodedata.normalize("NFC", form), lemma, upos, NONE, features(values))


def _rejoined(tokens: list[Row], crasis_undone: bool) -> list[Row]:
    words: list[Row] = []
    for token in tokens:
        if words and (whole := _as_one(words[-1], token, crasis_undone)):
            words[-1] = whole
        else:
            words.append(token)
    return words


def _as_one(first: Row, second: Row, crasis_undone: bool) -> Row | None:
    if not bare(first.form):
        return None
    if first.form.endswith("-") and bare(second.form):
        return second if crasis_undone else second._replace(form=first.form[:-1] + second.form.lstrip("-"))
    form = first.form + second.form.lstrip("-")
    if lemma := COMPOUNDS.get((bare(first.form).lower(), _SECOND_HALVES.get(bare(second.form), ""))):
        # εἰ δέ is two words, and so is μὴ δέ with its grave.
        return Row("1", form, lemma, "CCONJ") if second.upos != "PRON" and not first.form.endswith("ὴ") else None
    if second.form in ELISION_MARKS or (second.form.startswith("-") and bare(second.form)):
        return first._replace(form=form)
    return None
