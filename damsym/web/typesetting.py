"""Lays out a page of the reading view: paragraphs, the citations within them, and the words to mark."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from damsym.engine.catalog.records import Passage
from damsym.engine.language.edition import PARAGRAPH

Marks = list[tuple[int, int]]


class Run(NamedTuple):
    text: str
    citation: str
    """The citation that takes over where this run begins, if one does."""
    is_marked: bool


def write_marks(marks: Marks) -> str:
    return ".".join(f"{start}-{end}" for start, end in marks)


def read_marks(written: str) -> Marks:
    return [(int(start), int(end)) for start, end in re.findall(r"([0-9]{1,6})-([0-9]{1,6})", written[:10_000])]


def paragraphs(passages: Sequence[Passage], target: str | None, marks: Marks) -> list[list[tuple[Passage, list[Run]]]]:
    laid_out: list[list[tuple[Passage, list[Run]]]] = []
    citation = ""
    for passage in passages:
        if passage.opens == PARAGRAPH or not laid_out:
            laid_out.append([])
        laid_out[-1].append((passage, list(_runs(passage, citation, marks if passage.id == target else []))))
        citation = passage.citations[-1] or citation
    return laid_out


def _runs(passage: Passage, citation_before: str, marks: Marks) -> Iterator[Run]:
    citations = dict(passage.later_citations) | ({0: passage.citation} if passage.citation != citation_before else {})
    length = len(passage.text)
    bounds = sorted({0, length, *citations, *(min(offset, length) for mark in marks for offset in mark)})
    for start, end in pairwise(bounds):
        yield Run(passage.text[start:end], citations.get(start, ""), any(a <= start < b for a, b in marks))
