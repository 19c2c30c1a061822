"""Finds a text's sentences and tokens, and lays them out as CoNLL-U that is yet to be annotated."""

import unicodedata
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import islice, pairwise
from typing import NamedTuple

import regex

from damsym.engine.language import Analyzer, Annotator
from damsym.engine.language.analyzer import LINE_END_HYPHEN
from damsym.ingest.cutting import clause_cuts
from damsym.library.annotating.limits import Limits
from damsym.library.annotating.remarks import READ_AS, SPACING
from damsym.models.conllu import NONE, Row, Sentence

ENDLESS = 150
"""In tokens. A longer sentence comes of an edition's sparing punctuation, and is cut as passages are."""

_NUMBER = r"\p{N}++(?:[.,:]\p{N}++)*+"
# An ellipsis or a double daṇḍa is one mark. Direction marks and their like are nothing.
_SIGN = r"(?:\.++|\|++|/++|-++|[^\s\p{Cf}])\p{M}*+"
_LINE_END_HYPHEN = regex.compile(LINE_END_HYPHEN)


class Written(NamedTuple):
    """A word, a number or a punctuation mark, at its place in the text."""

    start: int
    end: int
    form: str
    after: str
    is_word: bool


def sentences_in(text: str, analyzer: Analyzer, limits: Limits) -> list[list[Written]]:
    """Of one paragraph."""
    matches = list(islice(_tokens(analyzer.word_pattern).finditer(text), limits.tokens + 1))
    limits.check_tokens(len(matches))
    starts = [*(match.start() for match in matches), len(text)]
    written = [
        Written(start, end := match.end(), _form(match[0]), _space(text[end:following]), match[1] is not None)
        for match, (start, following) in zip(matches, pairwise(starts), strict=True)
    ]
    bounds = sorted({0, *(bisect_left(starts, cut) for cut in _cuts(text, starts, analyzer))})
    return [written[first:last] for first, last in pairwise(bounds)]


def as_conllu(paragraphs: Sequence[Sequence[Sequence[Written]]], annotator: Annotator) -> list[Sentence]:
    forms = list(dict.fromkeys(one.form for paragraph in paragraphs for s in paragraph for one in s if one.is_word))
    parts = dict(zip(forms, annotator.split(forms), strict=True))
    sentences: list[Sentence] = []
    for paragraph in paragraphs:
        opening = ["# newpar"]
        for written in paragraph:
            text = "".join(one.form + (one.after and " ") for one in written).rstrip()
            comments = [*opening, f"# sent_id = {len(sentences) + 1}", f"# text = {text}"]
            sentences.append(Sentence(list(_rows(written, parts)), comments))
            opening = []
    return sentences


@cache
def _tokens(word_pattern: str) -> regex.Pattern[str]:
    return regex.compile(rf"({word_pattern})|{_NUMBER}|{_SIGN}")


def _form(written: str) -> str:
    """CoNLL-U is in NFC, and a form cannot run over two lines."""
    return unicodedata.normalize(
        "NFC", " ".join(_LINE_END_HYPHEN.sub("", written).split()) if "\n" in written else written
    )


def _space(gap: str) -> str:
    if gap in (" ", ""):
        return gap
    return "\n" if "\n" in gap else " " * any(map(str.isspace, gap))


def _cuts(text: str, starts: Sequence[int], analyzer: Analyzer) -> Iterator[int]:
    for start, stop in pairwise([0, *_sentence_starts(text, analyzer), len(text)]):
        if bisect_left(starts, stop) - bisect_left(starts, start) > ENDLESS:
            yield from clause_cuts(text, start, stop, analyzer)
        yield stop


def _sentence_starts(text: str, analyzer: Analyzer) -> Iterable[int]:
    """Sentences run over the ends of verses and printed lines. Only where nothing is punctuated is a line the unit."""
    if any(mark in text for mark in "".join([analyzer.sentence_marks, *analyzer.clause_marks])):
        return analyzer.sentence_starts(text)
    return (match.end() for match in regex.finditer(rf"{LINE_END_HYPHEN}|(\n)", text) if match[1])


def _rows(written: Iterable[Written], parts: Mapping[str, tuple[str, ...]]) -> Iterator[Row]:
    number = 1
    for one in written:
        forms = parts.get(one.form, ())
        if len(forms) > 1:
            yield Row(f"{number}-{number + len(forms) - 1}", one.form, misc=SPACING.get(one.after, NONE))
            yield from (Row(str(number + place), form) for place, form in enumerate(forms))
        else:
            remarks = [SPACING.get(one.after), *(READ_AS + form for form in forms if form != one.form)]
            yield Row(str(number), one.form, misc="|".join(filter(None, remarks)) or NONE)
        number += len(forms) or 1
