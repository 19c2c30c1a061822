"""Gives the sentences of the Digital Corpus of Sanskrit the forms and tags of the Vedic treebank in UD."""

import re
from functools import cache

from damsym.models.conllu import NONE, Row, Sentence
from damsym.models.treebanks.formats import features

CLASSES = {"CONJ": "CCONJ"}
CLASSES_BY_RELATION = {
    ("VERB", "cop"): "AUX",
    ("VERB", "aux"): "AUX",
    ("ADP", "advmod"): "ADV",
    ("PRON", "advmod"): "ADV",
    ("PRON", "mark"): "SCONJ",
    ("ADJ", "det"): "DET",
}
RENAMED = {"Case=Cpd": "Compound=Yes", "Tense=Impf": "Tense=Past", "Tense=Plp": "Tense=Pqp"}
# An export damaged these two letters.
_DAMAGED = str.maketrans("\uffb1\uffde", "ḷṝ")
_UNSANDHIED = re.compile(r"Unsandhied=([^|]+)")


def in_ud(sentence: Sentence) -> Sentence:
    fused = {token.id for _, tokens in sentence.written_words() if len(tokens) > 1 for token in tokens}
    return Sentence(
        [_token(row, row.id in fused) if row.id.isdigit() else row for row in sentence.rows], sentence.comments
    )


def unsandhied(token: Row) -> str:
    return given[1] if (given := _UNSANDHIED.search(token.misc)) else token.form


def mended_letters(word: str) -> str:
    return word if word.isascii() else word.translate(_DAMAGED)


def _token(row: Row, is_fused: bool) -> Row:
    form = unsandhied(row)
    form = mended_letters(row.form if form == NONE else _inflected(form, row.features))
    upos = CLASSES_BY_RELATION.get((row.upos, row.relation.partition(":")[0])) or CLASSES.get(row.upos, row.upos)
    tags = NONE if upos == "SCONJ" else _features(row.features)
    misc = NONE if is_fused or form == row.form or row.form.endswith("ant") else f"Written={row.form}"
    return Row(row.id, form, row.lemma, upos, NONE, tags, row.head, row.relation, NONE, misc)


def _inflected(form: str, tags: str) -> str:
    """Where the DCS generated the form of a word in -ant, it gave the bare stem, which no text has."""
    if not form.endswith("ant"):
        return form
    if "Gender=Masc" not in tags or "Case=Cpd" in tags:
        return form[:-3] + "at"
    is_long = "Case=Nom" in tags and form.endswith(("vant", "mant", "mahant"))
    return form[:-3] + ("ān" if is_long else "an")


@cache
def _features(tags: str) -> str:
    unused = ("Formation", "Gender") if "Case=Cpd" in tags else ("Formation",)
    implied = "Tense=Past" if "VerbForm=Part" in tags else ""
    return features([implied, *(RENAMED.get(tag, tag) for tag in tags.split("|") if not tag.startswith(unused))])
