"""What a lemmatizer learns from."""

from typing import NamedTuple

from damsym.models.conllu import NONE
from damsym.models.lemmas.candidates import Form


class Use(NamedTuple):
    form: Form
    lemma: str
    upos: str
    gender: str


class Listed(NamedTuple):
    """A row of a lexicon or of a paradigm table. A dictionary's headword has no form."""

    form: str
    lemma: str
    upos: str
    frequency: int


def one_word(name: str) -> str:
    """No lemma or tag may hold white space."""
    return "_".join(name.split()) or NONE
