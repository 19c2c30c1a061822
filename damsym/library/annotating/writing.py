"""Annotated sentences as CoNLL-U, as a table and as text to read."""

from collections.abc import Iterable, Iterator, Sequence

from damsym.library import export
from damsym.library.annotating.remarks import remarks_on, replacing_ours
from damsym.library.annotating.results import AnnotatedSentence, AnnotatedToken
from damsym.models import conllu
from damsym.models.conllu import NONE, Row, Sentence

COLUMNS = (
    *("sentence", "token", "word", "form", "lemma", "morphology", "upos", "features"),
    *("status", "probability", "alternatives"),
)


def status(token: AnnotatedToken) -> list[str]:
    holding = {"corrected": token.corrected_from is not None, "guessed": token.guessed, "ambiguous": token.ambiguous}
    return [name for name, holds in holding.items() if holds]


def as_conllu(sentences: Iterable[AnnotatedSentence], sources: Iterable[Sentence], parsed: bool) -> bytes:
    filled = (
        Sentence(list(_rows(source, sentence, parsed)), source.comments)
        for sentence, source in zip(sentences, sources, strict=True)
    )
    return conllu.write(filled).encode()


def _rows(source: Sentence, sentence: AnnotatedSentence, parsed: bool) -> Iterator[Row]:
    tokens = sentence.tokens()
    for row in source.rows:
        if row.id.isdigit():
            token = next(tokens)
            syntax = (str(token.head), token.relation or NONE) if parsed else (row.head, row.relation)
            misc = replacing_ours(row.misc, remarks_on(token))
            row = Row(
                row.id,
                row.form,
                token.lemma or NONE,
                token.upos or NONE,
                NONE,
                token.features or NONE,
                *syntax,
                row.graph,
                misc,
            )
        yield row


def as_csv(sentences: Sequence[AnnotatedSentence], parsed: bool) -> bytes:
    rows = (
        (
            *(sentence.id, token.id, word.text, token.form, token.lemma, token.morphology, token.upos, token.features),
            *(", ".join(status(token)), token.probability, ", ".join(other.lemma for other in token.alternatives)),
            *((token.head, token.relation) if parsed else ()),
        )
        for sentence in sentences
        for word in sentence.words
        for token in word.tokens
    )
    return export.as_csv((*COLUMNS, *(("head", "relation") if parsed else ())), rows)


def as_text(sentences: Iterable[AnnotatedSentence]) -> bytes:
    """Each sentence, and under it a line for each word. Tabs align in any script, where spaces would not."""
    blocks = ("\n".join([sentence.text, *_lines(sentence), ""]) for sentence in sentences)
    return "\n".join(blocks).encode()


def _lines(sentence: AnnotatedSentence) -> Iterator[str]:
    forms = {token.id: token.form for token in sentence.tokens()}
    for token in sentence.tokens():
        if not is_punctuation(token.form):
            notes = status(token)
            if token.ambiguous:
                notes[-1] += f": or {', '.join(other.lemma for other in token.alternatives)}"
            syntax = (
                [f"{token.relation} of {forms[token.head]}" if token.head else token.relation] if token.relation else []
            )
            cells = [token.form, token.lemma, token.morphology, *syntax, *([f"[{'; '.join(notes)}]"] if notes else [])]
            yield "\t" + "\t".join(cells)


def is_punctuation(form: str) -> bool:
    return not any(map(str.isalnum, form))
