"""Ranking compares all words by their lemmas already. Finding every form of one is the concordance's job."""

from collections.abc import Sequence
from dataclasses import replace

from damsym.engine.concordance.lemmas import offers
from damsym.engine.concordance.query import LEMMA_MARKER, Term
from damsym.engine.results import LemmaSearch, Notice, Sentence
from damsym.engine.search.inquiry import Inquiry
from damsym.engine.search.request import Request

_IGNORED = Notice(
    "lemma_ignored",
    "“lemma:” was left out, as ranked search compares all words by their lemmas. "
    "The concordance finds and counts every form.",
)


def unmarked(request: Request) -> tuple[Request, list[Notice]]:
    if request.like or not any(LEMMA_MARKER.search(sentence.text) for sentence in request.sentences):
        return request, []
    sentences = [Sentence(LEMMA_MARKER.sub("", sentence.text), sentence.weight) for sentence in request.sentences]
    return replace(request, sentences=sentences), [_IGNORED]


def lemma_searches(inquiries: Sequence[Inquiry]) -> list[LemmaSearch]:
    """For a query of a few words, the concordance of each of their lemmas."""
    found = []
    for inquiry in inquiries:
        read = [inquiry.query.read[number] for number in inquiry.query.positive]
        terms = [Term(*pair) for each in read if each.words for pair in zip(each.written, each.words, strict=True)]
        found += [
            LemmaSearch(lemma=each.lemma, query=f"lemma:{each.lemma}", language=each.language)
            for each in offers(terms, {}, inquiry.corpus)
        ]
    return found
