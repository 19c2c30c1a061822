"""Asks OpenSearch for the passages that are worth scoring."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any

from damsym.engine.index.cluster import Cluster
from damsym.engine.index.indexes import any_of
from damsym.engine.language import Word
from damsym.engine.search.query import Query, QueryVectors

# A query takes 1,024 clauses, and there is one for each word and each 4-gram.
CHARACTERS_IN_A_SEARCH = 600
DEPTH_AT_LEAST = 30

Clause = dict[str, Any]


class Candidates:
    def __init__(self, cluster: Cluster, index: str) -> None:
        self._cluster = cluster
        self._index = index
        self.cosines: dict[int, float] = {}
        """Cosines with the query's blended vector, by place."""

    def draw(
        self,
        query: Query | None,
        vectors: QueryVectors | None,
        groups: Sequence[Collection[int]],
        barred: Collection[int],
        depth: int,
    ) -> set[int]:
        """The best places by BM25 and by k-NN, from each group of revisions, apart from the barred ones."""
        pieces = [piece for number in query.positive for piece in _pieces(query.words[number])] if query else []
        searches: list[tuple[Clause, bool]] = []
        for revisions in filter(None, groups):
            allowed = {"filter": any_of("edition", revisions)}
            if barred:
                allowed["must_not"] = any_of("place", barred)
            searches += [(_bm25(piece, allowed, _share(depth, len(pieces))), False) for piece in pieces]
            if vectors:
                searches += [
                    (_knn(v, {"bool": allowed}, _share(depth, len(vectors.each))), False) for v in vectors.each
                ]
            if vectors and vectors.blend:
                searches.append((_knn(vectors.blend, {"bool": allowed}, depth), True))
        return self._run(searches)

    def complete_cosines(self, vectors: QueryVectors, places: Collection[int]) -> None:
        """With no more passages in the filter than it is asked for, k-NN is exact and returns them all."""
        missing = [place for place in places if place not in self.cosines]
        if vectors.blend:
            chunks = [missing[start : start + 5_000] for start in range(0, len(missing), 5_000)]
            self._run([(_knn(vectors.blend, any_of("place", chunk), len(chunk)), True) for chunk in chunks])

    def _run(self, searches: Sequence[tuple[Clause, bool]]) -> set[int]:
        places: set[int] = set()
        responses = self._cluster.search(self._index, [search for search, _ in searches])
        for (_, is_blend), response in zip(searches, responses, strict=True):
            scores = {hit["fields"]["place"][0]: hit["_score"] for hit in response.get("hits", {}).get("hits", ())}
            places.update(scores)
            if is_blend:
                # OpenSearch scores a cosine as (1 + cosine) / 2.
                self.cosines.update((place, 2 * score - 1) for place, score in scores.items())
        return places


def _share(depth: int, searches: int) -> int:
    return max(DEPTH_AT_LEAST, depth // searches)


def _pieces(words: Sequence[Word]) -> Iterator[str]:
    piece = ""
    for word in words:
        terms = word.terms[:CHARACTERS_IN_A_SEARCH]
        if len(piece) + len(terms) > CHARACTERS_IN_A_SEARCH:
            yield piece
            piece = ""
        piece += f"{terms} "
    yield piece


def _bm25(terms: str, allowed: Clause, size: int) -> Clause:
    should = [{"match": {"words": terms}}, {"match": {"grams": terms}}]
    return _search({"bool": {"should": should, "minimum_should_match": 1, **allowed}}, size)


def _knn(vector: list[int], allowed: Clause, size: int) -> Clause:
    # Beside the k-NN clause, a filter would run afterwards and could leave nothing.
    return _search({"knn": {"vector": {"vector": vector, "k": size, "filter": allowed}}}, size)


def _search(query: Clause, size: int) -> Clause:
    return {
        "query": query,
        "size": size,
        "track_total_hits": False,
        "stored_fields": "_none_",
        "docvalue_fields": ["place"],
    }
