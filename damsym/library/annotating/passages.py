"""The library's own passages, annotated for the reading view."""

from collections.abc import Sequence
from typing import NamedTuple

from damsym.engine.catalog.records import Passage
from damsym.engine.language import Language
from damsym.library.annotating import tokenizing
from damsym.library.annotating.analysing import analyse
from damsym.library.annotating.limits import SERVED
from damsym.library.annotating.results import AnnotatedWord
from damsym.library.annotating.sources import annotator_of


class PlacedWord(NamedTuple):
    start: int
    end: int
    word: AnnotatedWord


def words_of(text: str, language: Language) -> list[PlacedWord]:
    """A passage's words in the language's script, each at its place in the untouched text."""
    sentences = tokenizing.sentences_in(text, language.analyzer, SERVED)
    annotated = analyse(tokenizing.as_conllu([sentences], annotator_of(language)), language, parse=False)
    return [
        PlacedWord(written.start, written.end, word)
        for tokens, sentence in zip(sentences, annotated, strict=True)
        for written, word in zip(tokens, sentence.words, strict=True)
        if written.is_word and language.analyzer.has_own_script(written.form)
    ]


def text_of(passages: Sequence[Passage]) -> str:
    """Without speakers' names and text in other languages."""
    return "".join(passage.opens + passage.text for passage in passages if passage.is_searched).strip()
