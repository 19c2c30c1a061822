"""Answers a concordance query: an exact total, and a page of occurrences in their context."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, get_args

import numpy as np

from damsym.engine.catalog.records import StoredEdition, citation_range
from damsym.engine.concordance.lattice import Lattice
from damsym.engine.concordance.occurrences import Occurrences, find_occurrences, repeats
from damsym.engine.concordance.query import check_length, parse_phrase
from damsym.engine.context import Context
from damsym.engine.emptiness import explain_empty
from damsym.engine.messages import check_choice, counted
from damsym.engine.results import ConcordanceResult, Notice, Occurrence, Page
from damsym.engine.scope import Scope
from damsym.engine.spelling import as_meant

Order = Literal["author", "date"]

OCCURRENCES_AT_ONCE = 2_000


def concordance(scope: Scope, query: str, page: Page, *, sort: Order, all_editions: bool) -> ConcordanceResult:
    check_choice("sort", sort, get_args(Order))
    corpus = scope.corpus
    check_length(query)
    notices = list(scope.notices)
    meant = as_meant(corpus, query, notices)
    phrase = Lattice(parse_phrase(meant, corpus.language.analyzer), corpus.language.analyzer)
    editions = sorted(scope.editions, key=lambda edition: edition.work.chronology) if sort == "date" else scope.editions
    found = find_occurrences(corpus.segments, editions, phrase)
    total = len(found)
    if not all_editions:
        preferred = corpus.preferred_among(editions)
        repeated, is_counted = repeats(found, editions, preferred), preferred[found.edition]
        total, unique = int(is_counted.sum()), ~is_counted & ~repeated
        found = found[np.concatenate([np.flatnonzero(is_counted), np.flatnonzero(unique)])]
        notices += _edition_notices(int(unique.sum()), int(repeated.sum()))
    counts = dict(zip(editions, np.bincount(found.edition[:total], minlength=len(editions)).tolist(), strict=True))
    shown = found[page.rows]
    return ConcordanceResult(
        total=total,
        hits=[
            hit
            for start in range(0, len(shown), OCCURRENCES_AT_ONCE)
            for hit in _hits(scope, editions, shown[start : start + OCCURRENCES_AT_ONCE], page.context)
        ],
        offset=page.offset,
        query=query,
        only_in_other_editions=len(found) - total,
        searched=scope.searched(),
        facets=scope.facets(counts),
        notices=notices,
        empty=None
        if len(found)
        else explain_empty(
            scope,
            meant,
            exhaustive=True,
            matches_unfiltered=lambda: len(find_occurrences(corpus.segments, corpus.editions, phrase)) > 0,
        ),
    )


def _edition_notices(unique: int, repeated: int) -> Iterator[Notice]:
    if unique:
        message = f"Listed last and not in the total: {counted(unique, 'occurrence')} that only other editions have."
        yield Notice("only_in_other_editions", message)
    if repeated:
        message = f"Counting one edition per work leaves out {counted(repeated, 'repetition')} in other editions."
        yield Notice("other_editions", message)


def _hits(scope: Scope, editions: list[StoredEdition], found: Occurrences, words: int) -> Iterator[Occurrence]:
    corpus = scope.corpus
    spans = list(zip(found.first_place.tolist(), found.last_place.tolist(), strict=True))
    context = Context(corpus, spans, words)
    tokens = lru_cache(8)(corpus.language.analyzer.tokens)
    for number, (first_place, last_place), first_word, last_word in zip(
        found.edition.tolist(), spans, found.first_word.tolist(), found.last_word.tolist(), strict=True
    ):
        first, last = context.passages[first_place], context.passages[last_place]
        opening, closing = tokens(first.text)[first_word], tokens(last.text)[last_word]
        before, text, after = context.around(first_place, opening.start, last_place, closing.end)
        citations = first.citation_at(opening.start), last.citation_at(closing.start)
        yield Occurrence(
            id=first.id,
            text=text,
            citation=citation_range(*citations),
            before=before,
            after=after,
            start=opening.start,
            **corpus.attribution(editions[number], *citations),
        )
