"""Lays out an annotated sentence: a cell for each word, and the lemmas that it offers."""

from dataclasses import dataclass
from typing import NamedTuple

from damsym.library.annotating.results import AnnotatedSentence, AnnotatedToken, AnnotatedWord
from damsym.library.annotating.writing import is_punctuation

_LEMMA, _AUTOMATIC = "=", "automatic"


@dataclass(slots=True)
class Cell:
    """Punctuation stands beside its word, as the gloss below is often far wider."""

    word: AnnotatedWord | None
    before: str = ""
    after: str = ""
    ends_line: bool = False


class Choice(NamedTuple):
    value: str
    """What the form sends. It is empty for the lemma that the token has."""
    lemma: str
    morphology: str
    probability: float | None


def cells(sentence: AnnotatedSentence) -> list[Cell]:
    laid_out: list[Cell] = []
    opening, space = "", ""
    for word in sentence.words:
        if not is_punctuation(word.text):
            laid_out.append(Cell(word, opening))
            opening = ""
        elif opening or not laid_out or space == "\n" or (space and not word.after and word is not sentence.words[-1]):
            opening += word.text + word.after
        else:
            laid_out[-1].after += space + word.text
        space = word.after
        if laid_out and space == "\n":
            laid_out[-1].ends_line = True
    return [*laid_out, Cell(None, opening)] if opening else laid_out


def choices(token: AnnotatedToken) -> list[Choice]:
    present = Choice("", token.lemma, token.morphology, token.probability if token.corrected_from is None else None)
    others = (
        Choice(
            _AUTOMATIC if lemma == token.corrected_from else _LEMMA + lemma, lemma, other.morphology, other.probability
        )
        for other in token.alternatives
        for lemma in [other.lemma]
    )
    return [present, *others]


def lemma_picked(value: str) -> str:
    """Empty for the automatic one, which takes a correction back."""
    return "" if value == _AUTOMATIC else value.removeprefix(_LEMMA)
