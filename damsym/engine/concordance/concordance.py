"""Answers a concordance query: an exact total, and a page of occurrences in their context."""

from collections.abc import Iterator
from functools import lru_cache

from damsym.engine.catalog.records import StoredEdition, citation_range
from damsym.engine.concordance import lemma_notices
from damsym.engine.concordance.lemmas import offers
from damsym.engine.concordance.occurrences import Occurrences, find_occurrences
from damsym.engine.concordance.request import ConcordanceRequest
from damsym.engine.concordance.sought import Sought
from damsym.engine.concordance.tally import Tally
from damsym.engine.context import Context
from damsym.engine.emptiness import explain_empty
from damsym.engine.results import ConcordanceResult, FacetValue, Notice, Occurrence, Page
from damsym.engine.scope import Scope

OCCURRENCES_AT_ONCE = 2_000


def concordance(scope: Scope, request: ConcordanceRequest) -> ConcordanceResult:
    sought = Sought(request.query, scope.corpus, all_forms=request.all_forms)
    editions = scope.editions
    if request.sort == "date":
        editions = sorted(editions, key=lambda edition: edition.work.chronology)
    tally = Tally(scope.corpus, editions, sought, request)
    return ConcordanceResult(
        total=len(tally.counted),
        hits=_page(scope, tally, request.page),
        offset=request.page.offset,
        query=request.query,
        only_in_other_editions=len(tally.listed) - len(tally.counted),
        searched=scope.searched(),
        facets=_facets(scope, tally),
        notices=[
            *scope.notices,
            *sought.notices,
            *lemma_notices.about_reading(sought),
            *tally.notices,
            *([lemma_notices.about_coverage(scope.corpus.language)] if sought.lemmas else ()),
        ],
        empty=None if len(tally.listed) else lemma_notices.ALL_DROPPED if len(tally.found) else _why(scope, sought),
        ambiguous=len(tally.ambiguous),
        sought=list(sought.lemmas.values()),
        forms=tally.forms.commonest_first() if tally.forms else [],
        lemma_searches=offers(sought.terms, sought.lemmas, scope.corpus),
    )


def _facets(scope: Scope, tally: Tally) -> dict[str, list[FacetValue]]:
    facets = scope.facets(tally.by_edition(tally.counted))
    for name, values in scope.facets(tally.by_edition(tally.ambiguous)).items() if len(tally.ambiguous) else ():
        ambiguous = {value.value: value.count for value in values}
        for value in facets[name]:
            value.ambiguous = ambiguous.get(value.value, 0)
    return facets


def _why(scope: Scope, sought: Sought) -> Notice:
    corpus = scope.corpus
    reason = explain_empty(
        scope,
        sought.only_as_typed(),
        exhaustive=True,
        matches_unfiltered=lambda: len(find_occurrences(corpus.segments, corpus.editions, sought.lattice)) > 0,
    )
    is_own_script = all(term.word.readings for term in sought.terms)
    if reason.code == "no_such_word" and is_own_script and (absent := sought.absent_lemmas()):
        return lemma_notices.no_such_lemma(corpus, absent)
    return reason


def _page(scope: Scope, tally: Tally, page: Page) -> list[Occurrence]:
    rows = tally.listed[page.rows]
    hits = [
        hit
        for start in range(0, len(rows), OCCURRENCES_AT_ONCE)
        for hit in _hits(scope, tally.editions, tally.found[rows[start : start + OCCURRENCES_AT_ONCE]], page.context)
    ]
    if forms := tally.forms:
        for hit, number in zip(hits, forms.numbers[rows].tolist(), strict=True):
            hit.form, hit.ambiguous = forms.listed[number].form, forms.listed[number].ambiguous
    return hits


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
