"""A reader's corrections. They live in the CoNLL-U itself, so a downloaded file can be taken up again."""

import unicodedata
from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from damsym.ingest.documents import lines_of
from damsym.library.annotating.morphology import Wording
from damsym.library.annotating.remarks import CORRECTED, replacing_ours
from damsym.library.annotating.results import AnnotatedToken, OtherLemma
from damsym.models.conllu import NONE, Row, Sentence


def correct(sentences: Sequence[Sentence], lemmas: Mapping[tuple[str, str], str]) -> None:
    """Set lemmas, by the numbers of their sentence and token. An empty one takes a correction back."""
    numbers = {number for number, _ in lemmas}
    for number, sentence in enumerate(sentences, 1):
        if (key := str(number)) in numbers:
            sentence.rows = [
                _with(row, lemmas[key, row.id]) if (key, row.id) in lemmas else row for row in sentence.rows
            ]


def _with(row: Row, typed: str) -> Row:
    lemma = unicodedata.normalize("NFC", " ".join(filter(None, lines_of(typed))))
    misc = replacing_ours(row.misc, [CORRECTED] if lemma else [])
    return row._replace(lemma=lemma or NONE, upos=NONE, features=NONE, misc=misc)


def corrected(token: AnnotatedToken, row: Row, wording: Wording) -> AnnotatedToken:
    """The row's own morphology; failing that, the one that goes with its lemma; failing that, the automatic one."""
    automatic = OtherLemma(token.lemma, token.upos, token.features, token.morphology, token.probability)
    choices = (automatic, *token.alternatives)
    chosen = next((choice for choice in choices if choice.lemma == row.lemma), automatic)
    upos, features = (chosen.upos, chosen.features) if row.upos == NONE else (row.upos, row.features.strip(NONE))
    return replace(
        token,
        lemma=row.lemma,
        upos=upos,
        features=features,
        morphology=wording(upos, features),
        probability=1.0,
        alternatives=tuple(choice for choice in choices if choice.lemma != row.lemma),
        ambiguous=False,
        guessed=False,
        corrected_from=token.lemma,
    )
