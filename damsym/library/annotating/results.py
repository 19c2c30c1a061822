"""What annotating returns. This is also the JSON of the command line and the API, so fields are only ever added."""

from collections.abc import Iterator

from msgspec import Struct


class OtherLemma(Struct, gc=False):
    lemma: str
    upos: str
    features: str
    morphology: str
    probability: float


class AnnotatedToken(Struct, gc=False):
    """A word, a part of one, a number or a punctuation mark."""

    id: int
    form: str
    lemma: str
    upos: str
    features: str
    morphology: str
    probability: float
    alternatives: tuple[OtherLemma, ...]
    ambiguous: bool
    guessed: bool
    head: int | None
    relation: str | None
    corrected_from: str | None = None


class AnnotatedWord(Struct, gc=False):
    """What is written as one word, with the space or line break that follows it."""

    text: str
    after: str
    tokens: tuple[AnnotatedToken, ...]


class AnnotatedSentence(Struct):
    id: str
    text: str
    opens_paragraph: bool
    words: list[AnnotatedWord]

    def tokens(self) -> Iterator[AnnotatedToken]:
        return (token for word in self.words for token in word.tokens)


class AnnotatedText(Struct):
    language: str
    parsed: bool
    sentences: list[AnnotatedSentence]
