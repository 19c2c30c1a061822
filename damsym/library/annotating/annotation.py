"""An annotated text, and the formats in which it is written."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import NamedTuple, Self

from damsym.engine.language import Language
from damsym.engine.messages import check_choice
from damsym.library import export
from damsym.library.annotating import writing
from damsym.library.annotating.analysing import analyse
from damsym.library.annotating.results import AnnotatedSentence, AnnotatedText, AnnotatedToken
from damsym.library.annotating.sources import Source, annotator_of
from damsym.models.conllu import Sentence


@dataclass(frozen=True, slots=True)
class Annotation:
    language: str
    parsed: bool
    sentences: list[AnnotatedSentence] = field(repr=False)
    sources: Sequence[Sentence] = field(repr=False)
    """The sentences as they came, with all that CoNLL-U keeps of them."""

    @classmethod
    def of(cls, sources: Sequence[Sentence], language: Language, *, parse: bool = False) -> Self:
        return cls(language.code, parse, list(analyse(sources, language, parse=parse)), sources)

    def tokens(self) -> Iterator[AnnotatedToken]:
        return (token for sentence in self.sentences for token in sentence.tokens())

    def export(self, format: str = "conllu") -> bytes:
        """As "conllu", "text", "csv" or "json", in UTF-8."""
        check_choice("format", format, list(FORMATS))
        return FORMATS[format].write(self)


class Format(NamedTuple):
    write: Callable[[Annotation], bytes]
    suffix: str
    media_type: str


FORMATS = {
    "conllu": Format(lambda it: writing.as_conllu(it.sentences, it.sources, it.parsed), "conllu", "text/plain"),
    "text": Format(lambda it: writing.as_text(it.sentences), "txt", "text/plain"),
    "csv": Format(lambda it: writing.as_csv(it.sentences, it.parsed), "csv", "text/csv"),
    "json": Format(
        lambda it: export.as_json(AnnotatedText(it.language, it.parsed, it.sentences)), "json", "application/json"
    ),
}


def annotate(text: str | PathLike[str], language: Language, *, parse: bool = False) -> Annotation:
    """A string is the text itself, and a path a file."""
    annotator_of(language, parse=parse)
    source = Source(language)
    sentences = source.text(text) if isinstance(text, str) else source.path(Path(text).expanduser())
    return Annotation.of(sentences, language, parse=parse)
