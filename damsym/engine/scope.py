"""The editions that a request searches. This one filter serves BM25, k-NN and the word arrays."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from damsym.engine.catalog.records import StoredEdition
from damsym.engine.corpus import Corpus
from damsym.engine.filters import EXCLUDE, Filters, Vocabulary
from damsym.engine.language import Dates, Facet, Work
from damsym.engine.language.facet import CENTURY, UNDATED
from damsym.engine.messages import counted
from damsym.engine.results import Choice, FacetValue, Notice, Searched


class Scope:
    def __init__(self, corpus: Corpus, filters: Filters) -> None:
        self.corpus = corpus
        self.filters = filters
        self.notices: list[Notice] = []
        self._works = corpus.works.values()
        self._chosen: dict[str, dict[str, str]] = {}
        """For each filter in use, its values with their labels."""
        for facet in corpus.language.facets:
            for name in (facet.name, EXCLUDE + facet.name):
                if name in filters.values:
                    self._chosen[name] = self._resolve(facet, filters.values[name])

        admitted = [work for work in self._works if self._has_chosen_values(work)]
        kept = {work.id for work in admitted if self._has_chosen_date(work)}
        self.editions = [edition for edition in corpus.editions if edition.work.id in kept]
        self._note_gaps(undated=sum(1 for work in admitted if work.dates is None and work.id not in kept))

    @property
    def is_filtered(self) -> bool:
        return len(self.editions) < len(self.corpus.editions)

    def without_exclusions(self) -> "Scope":
        values = {name: given for name, given in self.filters.values.items() if not name.startswith(EXCLUDE)}
        return self if values == self.filters.values else Scope(self.corpus, replace(self.filters, values=values))

    def searched(self) -> Searched:
        corpus, filters = self.corpus, self.filters
        works = len({edition.work.id for edition in self.editions})
        preferred = list(filter(corpus.is_preferred, self.editions))
        words = sum(corpus.words[edition.revision] for edition in preferred)
        sample = any(edition.is_sample for edition in corpus.editions)
        applied = {
            name: [Choice(*pair) for pair in labels.items()] or [Choice(text, text) for text in filters.values[name]]
            for name, labels in self._chosen.items()
        }
        for name, year in (("date_from", filters.date_from), ("date_to", filters.date_to)):
            if year is not None:
                applied[name] = [Choice(str(year), str(Dates(year, year)))]
        summary = f"Searched {counted(works, f'{corpus.language.name} work')}"
        if self.is_filtered:
            summary += f" of {len(self._works):,}"
        summary += f", {counted(words, 'word')}"
        if others := len(self.editions) - len(preferred):
            summary += f", and {counted(others, 'further edition')}"
        return Searched(
            language=corpus.language.code,
            works=works,
            editions=len(self.editions),
            words=words,
            sample=sample,
            filters=applied,
            summary=f"{summary}.",
        )

    def facets(self, counts: Mapping[StoredEdition, int]) -> dict[str, list[FacetValue]]:
        """Sum what was counted for each edition under every facet's values."""
        return {facet.name: self._facet(facet, counts) for facet in self.corpus.language.facets}

    def _facet(self, facet: Facet, counts: Mapping[StoredEdition, int]) -> list[FacetValue]:
        chosen = self._chosen.get(facet.name, {})
        labels, totals = dict(chosen), Counter(dict.fromkeys(chosen, 0))
        for edition, count in counts.items():
            for value in self.corpus.facet_values[edition.work.id][facet.name] if count else ():
                totals[value] += count
                if value not in labels:
                    labels[value] = facet.label(value, edition.work)
        order = facet.order or (lambda value: -totals[value])
        return [
            FacetValue(value=value, label=labels[value], count=totals[value], chosen=value in chosen)
            for value in sorted(totals, key=lambda value: (order(value), labels[value].casefold()))
        ]

    def _resolve(self, facet: Facet, typed: list[str]) -> dict[str, str]:
        vocabulary = Vocabulary(facet, self._works)
        labels: dict[str, str] = {}
        for name in typed:
            values = vocabulary.resolve(name)
            labels |= {value: vocabulary.labels[value] for value in values}
            if not values and self._works:
                message = f"No {self.corpus.language.name} text here has the {facet.title.lower()} “{name}”."
                self.notices.append(Notice("unknown_filter", message))
        return labels

    def _has_chosen_values(self, work: Work) -> bool:
        values = self.corpus.facet_values[work.id]
        for name, chosen in self._chosen.items():
            has_one = not chosen.keys().isdisjoint(values[name.removeprefix(EXCLUDE)])
            if name != CENTURY.name and has_one == name.startswith(EXCLUDE):
                return False
        return True

    def _has_chosen_date(self, work: Work) -> bool:
        filters, centuries = self.filters, self._chosen.get(CENTURY.name)
        if centuries is None and filters.date_from is None and filters.date_to is None:
            return True
        if work.dates is None:
            return filters.include_undated or UNDATED in (centuries or ())
        in_century = centuries is None or not centuries.keys().isdisjoint(CENTURY.of(work))
        return in_century and filters.admits_dates(work)

    def _note_gaps(self, undated: int) -> None:
        corpus = self.corpus
        if any(edition.is_sample for edition in corpus.editions):
            message = (
                f"Only the {corpus.language.name} sample was searched, so this says nothing about the literature. "
                "Add real texts with `damsym add`."
            )
            self.notices.append(Notice("sample", message))
        if undated:
            self.notices.append(Notice("undated", f"The date filter left out {counted(undated, 'undated work')}."))
        if corpus.waiting:
            message = (
                f"Not searched, because not yet indexed: {counted(len(corpus.waiting), 'new or changed edition')}. "
                "If no `damsym add` is running, run `damsym sync`."
            )
            self.notices.append(Notice("not_indexed", message))
