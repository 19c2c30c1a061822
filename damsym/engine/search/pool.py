"""Scores the candidates and keeps the best. A result's total, facets and pages all come from this one pool."""

from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise

import numpy as np

from damsym.engine.catalog.records import Passage, StoredEdition
from damsym.engine.concordance.occurrences import find_occurrences, repeats
from damsym.engine.corpus import Corpus
from damsym.engine.scope import Scope
from damsym.engine.search.candidates import Candidates
from damsym.engine.search.query import Mode, Query, QueryVectors
from damsym.engine.search.wording import Wording

WORDING_SHARE = {"lexical": 1.0, "hybrid": 0.7, "semantic": 0.0}

# Two editions' passages are the same one if they share this much of the shorter's pairs of words.
SAME_TEXT = 0.5
# The preferred edition speaks for the others unless one of them scores this much better.
CLEARLY_BETTER = 0.1


@dataclass(slots=True)
class Scored:
    passage: Passage
    edition: StoredEdition
    score: float
    wording: float | None
    meaning: float | None
    verbatim: bool
    matched: list[bool]
    others: list["Scored"] = field(default_factory=list)


class Quotations:
    """The passages in which a positively weighted sentence stands word for word, found in the word arrays."""

    def __init__(self, scope: Scope, query: Query) -> None:
        self.by_sentence: dict[int, set[int]] = {}
        self._shortest: list[list[int]] = []
        distinct: set[int] = set()
        for number, phrase in query.phrases.items():
            found = find_occurrences(scope.corpus.segments, scope.editions, phrase)
            places = set(found.first_place.tolist())
            running_on = found[found.last_place > found.first_place]
            for first, last in zip(running_on.first_place.tolist(), running_on.last_place.tolist(), strict=True):
                places.update(range(first, last + 1))
            self.by_sentence[number] = places
            repeated = repeats(found, scope.editions, scope.corpus.preferred_among(scope.editions))
            distinct.update(found.first_place[~repeated].tolist())
            self._shortest.append(found.first_place[np.lexsort((found.passage_length, repeated))].tolist())
        self.places: set[int] = set().union(*self.by_sentence.values())
        self.count = len(distinct)
        """How many hits they would make, with a work's editions taken together."""

    def best(self, most: int) -> set[int]:
        """For each sentence, the passages that have least else in them."""
        return {place for places in self._shortest for place in places[:most]}


@dataclass(frozen=True, slots=True)
class Ranker:
    query: Query
    vectors: QueryVectors | None
    mode: Mode
    size: int
    candidates: Candidates

    def pool(self, scope: Scope, quotations: Quotations, *, exclude_verbatim: bool) -> list[Scored]:
        corpus = scope.corpus
        # Forty manuscripts of one work must not crowd everything else out of the candidates.
        groups = [
            [edition.revision for edition in scope.editions if corpus.is_preferred(edition) == preferred]
            for preferred in (True, False)
        ]
        by_wording = self.mode != "semantic"
        barred = quotations.places if exclude_verbatim else set()
        places = self.candidates.draw(self.query if by_wording else None, self.vectors, groups, barred, self.size)
        if not exclude_verbatim:
            places |= quotations.best(self.size)
        if not places:
            return []
        passages = list(corpus.passages(places).values())
        return _best_first(_collapsed(self._scored(scope, passages, quotations), corpus))[: self.size]

    def _scored(self, scope: Scope, passages: list[Passage], quotations: Quotations) -> list[Scored]:
        query, places = self.query, [passage.place for passage in passages]
        comparison = Wording(scope.corpus, [passage.text for passage in passages])
        likeness = np.array(
            [
                comparison.compare(
                    words,
                    np.array([place in quotations.by_sentence.get(number, ()) for place in places]),
                    mark=number in query.positive,
                )
                for number, words in enumerate(query.words)
            ]
        )
        wording, meaning = query.shares @ likeness, np.zeros(len(places))
        relevant = likeness[query.positive].sum(axis=0) > 0
        if self.vectors:
            self.candidates.complete_cosines(self.vectors, places)
            meaning = self.vectors.length * np.array([self.candidates.cosines.get(place, 0) for place in places])
            relevant[:] = True
        share = WORDING_SHARE[self.mode]
        scores = share * wording + (1 - share) * meaning
        return [
            Scored(
                passage=passages[row],
                edition=scope.corpus.edition_at(places[row]),
                score=round(float(scores[row]), 6),
                wording=float(wording[row]) if share else None,
                meaning=float(meaning[row]) if self.vectors else None,
                verbatim=places[row] in quotations.places,
                matched=comparison.matched(row),
            )
            for row in np.flatnonzero(relevant).tolist()
        ]


def _best_first(hits: list[Scored]) -> list[Scored]:
    return sorted(hits, key=lambda hit: (-hit.score, hit.passage.id))


def _collapsed(hits: list[Scored], corpus: Corpus) -> list[Scored]:
    """The same passage in several editions becomes one hit that lists the others."""

    @cache
    def pairs(text: str) -> set[tuple[str, str]]:
        return set(pairwise(["", *(word.loose for word in corpus.language.analyzer.words(text))]))

    def belongs(hit: Scored, group: list[Scored]) -> bool:
        is_preferred = corpus.is_preferred(hit.edition)
        if any(
            other.edition is hit.edition or (is_preferred and corpus.is_preferred(other.edition)) for other in group
        ):
            return False
        ours, theirs = pairs(hit.passage.text), pairs(group[0].passage.text)
        return len(ours & theirs) >= SAME_TEXT * min(len(ours), len(theirs))

    reprinted = {hit.edition.work.id for hit in hits if not corpus.is_preferred(hit.edition)}
    groups: dict[str, list[list[Scored]]] = {work: [] for work in reprinted}
    for hit in _best_first([hit for hit in hits if hit.edition.work.id in reprinted]):
        of_work = groups[hit.edition.work.id]
        if group := next((group for group in of_work if belongs(hit, group)), None):
            group.append(hit)
        else:
            of_work.append([hit])
    alone = [hit for hit in hits if hit.edition.work.id not in reprinted]
    return alone + [_spokesman(group) for of_work in groups.values() for group in of_work]


def _spokesman(group: list[Scored]) -> Scored:
    best = group[0]
    group.sort(key=lambda hit: hit.edition.preference)
    chosen = next(hit for hit in group if hit.verbatim >= best.verbatim and best.score - hit.score < CLEARLY_BETTER)
    chosen.others = [hit for hit in group if hit is not chosen]
    return chosen
