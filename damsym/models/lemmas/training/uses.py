"""What a lemmatizer learns from."""

from typing import NamedTuple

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
