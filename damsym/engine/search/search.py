"""Answers a ranked query."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal, get_args

from damsym.engine.context import Context
from damsym.engine.corpus import Corpus
from damsym.engine.emptiness import explain_empty
from damsym.engine.errors import EngineError
from damsym.engine.filters import Filters
from damsym.engine.index.cluster import MissingIndexError
from damsym.engine.index.indexes import Indexes
from damsym.engine.language import Encoder
from damsym.engine.messages import check_choice, check_range, counted
from damsym.engine.results import Hidden, Hit, Notice, OtherEdition, Page, SearchResult, Sentence
from damsym.engine.scope import Scope
from damsym.engine.search.candidates import Candidates
from damsym.engine.search.pool import Quotations, Ranker, Scored
from damsym.engine.search.query import Mode, Query, QueryVectors

Order = Literal["similarity", "date"]

POOL, POOL_AT_MOST = 200, 2_000


@dataclass(frozen=True, slots=True)
class Request:
    sentences: Sequence[Sentence]
    mode: Mode
    sort: Order
    exclude_verbatim: bool
    pool: int
    page: Page

    def __post_init__(self) -> None:
        check_choice("mode", self.mode, get_args(Mode))
        check_choice("sort", self.sort, get_args(Order))
        check_range("pool", self.pool, 1, POOL_AT_MOST)


def search(
    scope: Scope,
    request: Request,
    indexes: Indexes,
    encoder_named: Callable[[str], Encoder],
    lexical_why: Callable[[], str],
) -> SearchResult:
    corpus, index = scope.corpus, scope.corpus.index
    notices = list(scope.notices)
    query = Query(request.sentences, corpus, notices)
    encoder = index.recipe.encoder if index and request.mode != "lexical" else None
    if index and not encoder and request.mode != "lexical":
        notices.append(Notice("lexical_only", f"Searched by wording only: {lexical_why()}"))
    mode: Mode = request.mode if encoder else "lexical"
    check_index(corpus, indexes)
    vectors = QueryVectors(query, encoder_named(encoder)) if encoder and corpus.editions else None
    ranker = Ranker(query, vectors, mode, request.pool, Candidates(indexes.cluster, index.name if index else ""))

    def pool_of(other: Scope) -> list[Scored]:
        return ranker.pool(other, Quotations(other, query), exclude_verbatim=False)

    quotations = Quotations(scope, query)
    pool = ranker.pool(scope, quotations, exclude_verbatim=request.exclude_verbatim)
    hidden = Hidden(verbatim=quotations.count if request.exclude_verbatim else 0)
    if (wider := scope.without_exclusions()) is not scope:
        kept = set(scope.editions)
        hidden.excluded = sum(1 for hit in pool_of(wider) if hit.edition not in kept)
        message = f"The exclusions hid {counted(hidden.excluded, 'hit')} of the best {request.pool:,}."
        notices.append(Notice("excluded", message))
    if request.exclude_verbatim:
        notices.append(Notice("verbatim", f"Hidden as word for word: {counted(hidden.verbatim, 'hit')}."))

    if pool:
        empty = None
    elif hidden.verbatim:
        empty = Notice("filters", "Every hit has the query word for word. Stop hiding those to see them.")
    else:
        empty = explain_empty(
            scope,
            query.text,
            exhaustive=False,
            matches_unfiltered=lambda: bool(pool_of(Scope(corpus, Filters()))),
        )
    if request.sort == "date":
        pool.sort(key=lambda hit: hit.edition.work.chronology)
    return SearchResult(
        total=len(pool),
        hits=_hits(corpus, pool[request.page.rows], request.page.context),
        offset=request.page.offset,
        pool=request.pool,
        query=query.sentences,
        mode=mode,
        encoder=encoder,
        hidden=hidden,
        searched=scope.searched(),
        facets=scope.facets(Counter(hit.edition for hit in pool)),
        notices=notices,
        empty=empty,
    )


def check_index(corpus: Corpus, indexes: Indexes) -> None:
    """An index that lacks passages, as after restoring an old copy of either side, would miss them in silence."""
    if corpus.index and corpus.editions and not corpus.index_checked:
        revisions = [edition.revision for edition in corpus.editions]
        held = indexes.count(corpus.index.name, revisions)
        if held is None:
            raise MissingIndexError
        if held != sum(corpus.indexed_passages[revision] for revision in revisions):
            raise EngineError("The search index does not agree with the catalog. Run `damsym sync`.")
        corpus.index_checked = True


def _hits(corpus: Corpus, page: list[Scored], words: int) -> list[Hit]:
    context = Context(corpus, [(hit.passage.place, hit.passage.place) for hit in page], words)
    hits = []
    for hit in page:
        passage = hit.passage
        tokens = corpus.language.analyzer.tokens(passage.text)
        hits.append(
            Hit(
                **context.excerpt(passage),
                similarity=_percent(hit.score),
                wording=None if hit.wording is None else _percent(hit.wording),
                meaning=None if hit.meaning is None else _percent(hit.meaning),
                verbatim=hit.verbatim,
                marks=[(token.start, token.end) for token, found in zip(tokens, hit.matched, strict=True) if found],
                other_editions=[
                    OtherEdition(id=other.passage.id, edition_id=other.edition.id, citation=other.passage.cited_as)
                    for other in hit.others
                ],
            )
        )
    return hits


def _percent(score: float) -> float:
    return round(100 * min(max(score, 0), 1), 1)
