"""What analysing a text word by word needs of a model."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol


class Alternative(NamedTuple):
    """Another lemma that a word may have, with the morphology that it would then have, if that is known."""

    lemma: str
    upos: str
    features: str
    probability: float


class Analysis(NamedTuple):
    """Of one token in its sentence, in the terms of Universal Dependencies."""

    lemma: str
    upos: str
    features: str = ""
    """As CoNLL-U writes them: "Case=Nom|Number=Sing"."""
    probability: float = 1.0
    """That the lemma is right."""
    alternatives: tuple[Alternative, ...] = ()
    """The likeliest first."""
    is_guess: bool = False
    """Whether the lemma is one that the model has never met, and made up from the form."""
    head: int | None = None
    """In a parsed sentence, the number of the governing token, counted from 1. The root has 0."""
    relation: str = ""


class Annotator(Protocol):
    """Creating one must be cheap: load the model on first use. Both methods are far faster on many words at once."""

    @property
    def parses(self) -> bool: ...

    def split(self, written: Sequence[str]) -> list[tuple[str, ...]]:
        """Each written word as its tokens: ("uirum", "que"). One token may be respelled too: ("namaḥ",) for "namo"."""

    def annotate(self, sentences: Sequence[Sequence[str]], *, parse: bool = False) -> list[list[Analysis]]:
        """One analysis for each token, be it a word, a number or punctuation."""
