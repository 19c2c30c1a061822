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
# Endings that the DCS generated, what the text has where no sandhi could have made it, and the right ending.
MISGENERATED = (
    ("ā", ("ī",), "ī"),
    ("ām", ("īm", "īṃ"), "īm"),
    ("āt", ("ataḥ", "ato", "atas", "ataś"), "ataḥ"),
    ("eṇa", ("ena",), "ena"),
    ("van", ("vān",), "vān"),
    ("vāḥ", ("vān",), "vān"),
)
# An export damaged these two letters.
_DAMAGED = str.maketrans("\uffb1\uffde", "ḷṝ")
_UNSANDHIED = re.compile(r"Unsandhied=([^|]+)")


def in_ud(sentence: Sentence) -> Sentence:
    words = list(sentence.written_words())
    fused = {token.id for _, tokens in words if len(tokens) > 1 for token in tokens}
    ending = {tokens[-1].id: written for written, tokens in words}
    rows = [_token(row, row.id in fused, ending.get(row.id, "")) if row.id.isdigit() else row for row in sentence.rows]
    return Sentence(rows, sentence.comments)


def unsandhied(token: Row) -> str:
    return given[1] if (given := _UNSANDHIED.search(token.misc)) else token.form


def mended_letters(word: str) -> str:
    return word if word.isascii() else word.translate(_DAMAGED)


def _token(row: Row, is_fused: bool, written: str) -> Row:
    """`written` is the word that the token ends, if it ends one."""
    form = unsandhied(row)
    form = mended_letters(row.form if form == NONE else _as_written(_inflected(form, row.features), written))
    upos = CLASSES_BY_RELATION.get((row.upos, row.relation.partition(":")[0])) or CLASSES.get(row.upos, row.upos)
    tags = NONE if upos == "SCONJ" else _features(row.features)
    misc = NONE if is_fused or form == row.form or row.form.endswith("ant") else f"Written={row.form}"
    return Row(row.id, form, row.lemma, upos, NONE, tags, row.head, row.relation, NONE, misc)


def _inflected(form: str, tags: str) -> str:
    """Where the DCS generated a form, it gave -aiḥ for a vocative, and the bare stem for a word in -ant."""
    if form.endswith("aiḥ") and "Case=Voc" in tags:
        return form[:-2]
    if not form.endswith("ant"):
        return form
    if "Gender=Masc" not in tags or "Case=Cpd" in tags:
        return form[:-3] + "at"
    is_long = "Case=Nom" in tags and form.endswith(("vant", "mant", "mahant"))
    return form[:-3] + ("ān" if is_long else "an")


def _as_written(form: str, written: str) -> str:
    for generated, shown, right in MISGENERATED:
        if form.endswith(generated) and written.endswith(shown):
            return form.removesuffix(generated) + right
    return form


@cache
def _features(tags: str) -> str:
    unused = ("Formation", "Gender") if "Case=Cpd" in tags else ("Formation",)
    implied = "Tense=Past" if "VerbForm=Part" in tags else ""
    return features([implied, *(RENAMED.get(tag, tag) for tag in tags.split("|") if not tag.startswith(unused))])
