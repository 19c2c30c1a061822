"""Runs a language's annotator over sentences of tokens."""

from collections.abc import Iterator, Sequence

from damsym.engine.language import Alternative, Analysis, Language
from damsym.library.annotating.corrections import corrected
from damsym.library.annotating.morphology import Wording, wording_for
from damsym.library.annotating.remarks import as_read, is_corrected, space_after
from damsym.library.annotating.results import AnnotatedSentence, AnnotatedToken, AnnotatedWord, OtherLemma
from damsym.library.annotating.sources import annotator_of
from damsym.models.conllu import Row, Sentence

SURE = 0.9
"""A lemma that is less probable is marked as ambiguous, if there is another to choose."""
TOKENS_AT_ONCE = 100_000


def analyse(
    sentences: Sequence[Sentence], language: Language, *, parse: bool, first: int = 1
) -> Iterator[AnnotatedSentence]:
    """`first` is the number of the first sentence in its text."""
    annotator, wording = annotator_of(language, parse=parse), wording_for(language)
    for run in runs(sentences, TOKENS_AT_ONCE):
        rows = [sentences[index].tokens for index in run]
        analyses = annotator.annotate([list(map(as_read, tokens)) for tokens in rows], parse=parse)
        for index, tokens, found in zip(run, rows, analyses, strict=True):
            annotated = [_token(row, analysis, wording) for row, analysis in zip(tokens, found, strict=True)]
            yield _sentence(sentences[index], annotated, first + index)


def runs(sentences: Sequence[Sentence], size: int) -> Iterator[range]:
    """Runs of whole sentences, each of about that many tokens."""
    start = count = 0
    for stop, sentence in enumerate(sentences, 1):
        count += len(sentence.rows)
        if count >= size or stop == len(sentences):
            yield range(start, stop)
            start, count = stop, 0


def _token(row: Row, analysis: Analysis, wording: Wording) -> AnnotatedToken:
    lemma, upos, features, probability, alternatives, is_guess, head, relation = analysis
    others = tuple(_other(alternative, wording) for alternative in alternatives) if alternatives else ()
    token = AnnotatedToken(
        *(int(row.id), row.form, lemma, upos, features, wording(upos, features), _rounded(probability), others),
        *(bool(others and probability < SURE), bool(is_guess), head, relation or None),
    )
    return corrected(token, row, wording) if is_corrected(row) else token


def _other(alternative: Alternative, wording: Wording) -> OtherLemma:
    lemma, upos, features, probability = alternative
    return OtherLemma(lemma, upos, features, wording(upos, features), _rounded(probability))


def _rounded(probability: float) -> float:
    return round(float(probability), 3)


def _sentence(source: Sentence, tokens: list[AnnotatedToken], number: int) -> AnnotatedSentence:
    comments = {name.strip(): value.strip() for name, _, value in (line[1:].partition("=") for line in source.comments)}
    words = list(_words(source.rows, tokens))
    return AnnotatedSentence(
        id=comments.get("sent_id") or str(number),
        text=comments.get("text") or "".join(word.text + (word.after and " ") for word in words).rstrip(),
        opens_paragraph=any(name.startswith(("newpar", "newdoc")) for name in comments),
        words=words,
    )


def _words(rows: Sequence[Row], tokens: list[AnnotatedToken]) -> Iterator[AnnotatedWord]:
    covered = 0
    for row in rows:
        if "." not in row.id:
            first, _, last = row.id.partition("-")
            if (start := int(first)) > covered:
                covered = int(last) if last else start
                yield AnnotatedWord(row.form, space_after(row.misc), tuple(tokens[start - 1 : covered]))
